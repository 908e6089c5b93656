import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { tensorOfNumbers } from '../../test/samples.ts';
import { DeviceError, failure } from '../catalog/failure.ts';
import { inMemory } from '../formats/byte-source.ts';
import { readJsonFile } from '../formats/json-file.ts';
import { createSilentContext } from '../jobs/job.ts';
import { phrase } from '../messages/phrase.ts';
import { printElement } from '../numbers/print.ts';
import { Simulator } from '../simulator/simulator.ts';
import { compareReports } from './compare-reports.ts';
import { describeResult } from './describe-result.ts';
import { listFixedCalls } from './fixed-calls.ts';
import { makeDeviceReport } from './make-report.ts';
import {
  deviceReportSchema,
  REPORT_FORMAT,
  REPORT_VERSION,
  toHexTensor,
  writeDeviceReport,
} from './schema.ts';

const FROZEN = readFileSync(new URL('../../test/frozen/device-report-1.json', import.meta.url), 'utf8');
const read = (text) =>
  readJsonFile(inMemory('r.json', Buffer.from(text)), REPORT_FORMAT, REPORT_VERSION, deviceReportSchema);

test('a version 1 report is read whole, also as Notepad saves it, and written back', async () => {
  const report = await read(`\ufeff${FROZEN.replaceAll('\n', '\r\n')}`);
  expect(report).toEqual(JSON.parse(FROZEN));
  expect(JSON.parse(writeDeviceReport(report))).toEqual(report);
});

test('the fixed inputs are still those of version 1, so that old reports can be compared', () => {
  const keyOf = ({ operator, outDtype }, inputs) => JSON.stringify([operator, outDtype, inputs]);
  const today = listFixedCalls().map((call) => keyOf(call, call.inputs.map(toHexTensor)));
  expect(today).toEqual(
    expect.arrayContaining(JSON.parse(FROZEN).outputs.map((call) => keyOf(call, call.inputs))),
  );
});

test.each([
  ['"version": 1', '"version": 2', 'format version 2'],
  ['aclnn-device-report', 'aclnn-lesson', 'aclnn-device-report'],
  ['"bits":"0000 ', '"bits":"', 'the bits do not fit'],
  ['"operator":"tan"', '"operator":"add"', 'the inputs do not fit'],
])('a report with %s as %s is refused', async (right, wrong, message) => {
  await expect(read(FROZEN.replace(right, wrong))).rejects.toThrow(message);
});

const hexOf = (values, dtype = 'float16') =>
  toHexTensor({ ...tensorOfNumbers(values, dtype), shape: [values.length] });
const caseOf = (operator, inputs, reference, output, notPredicted?) => ({
  operator,
  outDtype: 'float16',
  inputs: [hexOf(inputs)],
  outcome: 'ran',
  result: { output: hexOf(output), reference: hexOf(reference), notPredicted },
});
const summarise = ({ call, inputs, elements, worst }) =>
  `${call.operator} ${elements} at ${printElement(inputs[0], worst)}`;

test('differing results are sorted into overflows and others, worst first, without the guessed ones', () => {
  const inputs = [Number.NaN, 12, 1, 2, 1e-7, 3];
  const reference = [Number.NaN, Infinity, 1, 2, 1e-7, 3];
  const side = (outputs, guessed?) => ({
    outputs: ['exp', 'sinh', 'tan'].map((operator, i) =>
      caseOf(operator, inputs, reference, outputs[i], guessed),
    ),
  });
  const changes = compareReports([
    side(
      [
        [0, Infinity, 1, 2, 0, 3],
        [0, 65504, 1.001, 2.5, 0, 3],
        [Number.NaN, Infinity, 1.001, 2, 1e-7, 99],
      ],
      [5],
    ),
    side([reference, reference, reference]),
  ]);
  expect(changes.overflows.map(summarise)).toEqual(['sinh 0,1 at 12', 'exp 0 at NaN']);
  expect(changes.results.map(summarise)).toEqual(['sinh 2,3,4 at 2', 'tan 2 at 1', 'exp 4 at 1e-7']);
  expect(changes).toMatchObject({ compared: 15, notPredicted: 3, unmatched: 0 });
});

test('a result that a subnormal input spoils comes after the least change of an ordinary one', () => {
  const side = (root, tangent) => ({
    outputs: [caseOf('sqrt', [2 ** -24], [2 ** -12], [root]), caseOf('tan', [1], [1.558], [tangent])],
  });
  const { results } = compareReports([side(2 ** -12, 1.558), side(0, 1.557)]);
  expect(results.map(({ call }) => call.operator)).toEqual(['tan', 'sqrt']);
});

test('calls are matched by their inputs, and a call that only one side runs is listed once', () => {
  const row = (operator, outcome) => ({ operator, dtype: 'float16', inplace: false, outcome });
  const ran = (operator, input = 1) => caseOf(operator, [input], [1], [1]);
  const stopped = (operator, outcome) => ({ ...ran(operator), outcome, result: undefined });
  const changes = compareReports([
    {
      probe: [row('tan', 'ran'), row('exp', 'ran'), row('asin', 'refused')],
      outputs: [ran('tan'), ran('exp'), ran('sin')],
    },
    {
      probe: [row('tan', 'refused'), row('exp', 'ran'), row('asin', 'ran'), row('cos', 'ran')],
      outputs: [stopped('tan', 'refused'), stopped('exp', 'failed'), ran('sin', 2)],
    },
  ]);
  const name = ({ signature, answer }) => `${signature.operator} ${answer.outcome}`;
  expect([changes.refused.map(name), changes.accepted.map(name)]).toEqual([
    ['exp failed', 'tan refused'],
    ['asin refused'],
  ]);
  expect(changes.unmatched).toBe(3);
});

test('a report does not differ from itself, and a loss of digits comes before a gain', async () => {
  const report = await read(FROZEN);
  const { compared, notPredicted: _, ...none } = compareReports([report, report]);
  expect(Object.values(none).flat()).toEqual([0]);
  expect(compared).toBeGreaterThan(100);
  const factors = [0.01, 1.1, 100];
  const survey = report.survey
    .slice(0, 3)
    .map((row, i) => ({ ...row, worst: { ...row.worst, relError: row.worst.relError * factors[i] } }));
  const fingerprint = report.fingerprint.with(0, { ...report.fingerprint[0], value: 'other' });
  const { accuracy, arithmetic } = compareReports([report, { ...report, survey, fingerprint }]);
  expect(accuracy.map(([, to]) => to)).toEqual([survey[2], survey[0]]);
  expect(arithmetic).toHaveLength(1);
});

test.each([
  ['offline', 1],
  ['crashed', 5],
])('a device that is %s gives no report, and is asked %i times', async (kind, times) => {
  let asked = 0;
  const run = async () => {
    asked++;
    throw new DeviceError(failure(kind, phrase('job.offline')));
  };
  await expect(makeDeviceReport({ run })).rejects.toMatchObject({ failure: { kind } });
  expect(asked).toBe(times);
});

test('from the 310P to A2, exp of 12 in float16 changes from 65504 to Inf', async () => {
  const call = listFixedCalls().find(
    ({ operator, outDtype }) => operator === 'exp' && outDtype === 'float16',
  );
  const sideOf = async (product) => {
    const result = await describeResult(call, await new Simulator(product).run(call, createSilentContext()));
    return { outputs: [{ ...call, inputs: call.inputs.map(toHexTensor), outcome: 'ran', result }] };
  };
  const [{ inputs, outputs, worst }] = compareReports([await sideOf('310p'), await sideOf('a2')]).overflows;
  expect([inputs[0], ...outputs].map((tensor) => printElement(tensor, worst))).toEqual([
    '12',
    '65504',
    'Inf',
  ]);
});
