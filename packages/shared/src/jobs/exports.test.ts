import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { failure } from '../catalog/failure.ts';
import { writeCsvTable } from '../formats/csv-table.ts';
import { nameFile } from '../formats/file-name.ts';
import { phrase } from '../messages/phrase.ts';
import { simulatorHost } from '../protocol/simulator-host.ts';
import { writeBenchCsv } from './bench-csv.ts';
import { createSilentContext } from './job.ts';
import { writeAttemptsJson } from './job-json.ts';
import { performJob } from './jobs.ts';
import { benchNotes } from './sentences.ts';
import { writeSupportCsv, writeSupportJson } from './support-table.ts';
import { writeSurvey, writeSweepCsv } from './survey-csv.ts';

const SQRT = { operator: 'sqrt', dtype: 'float16', outDtype: 'float16', inplace: false };
const asked = { kind: 'npu', device: 'npu:1', product: 'a2', host: 'atlas1' };

const parse = (csv) => Papa.parse(csv, { header: true, skipEmptyLines: true });
const fail = (kind, more = {}) => failure(kind, phrase('job.offline'), more);
const perform = (name, request) =>
  performJob(name, simulatorHost().getDeviceHandle('sim:a2'), request, createSilentContext(), () => {});

test('a survey keeps its released columns, and has a row for every outcome', async () => {
  // float16 has 1,024 steps from 1 to 2.
  const request = { ...SQRT, from: '1', to: '2' };
  const report = await perform('sweep', request);
  const sweeps = [
    { report },
    { report: { ...report, total: 5000 } },
    { pending: 'stopped' },
    { pending: 'waiting' },
    ...['refused', 'crashed', 'timeout', 'offline'].map((kind) => ({ failure: fail(kind) })),
    { report, isEarlier: true, failure: fail('failed', { status: 507035 }) },
  ].map((rest) => ({ request, asked, ...rest }));
  const { data, meta } = parse(writeSurvey(sweeps));
  expect(meta.fields.slice(0, 13).join()).toBe(
    'operator,dtype,product,max_ulp,mean_ulp,worst_input,not_correctly_rounded,nan_or_inf_mismatches,tried,coverage,from,to,origin',
  );
  expect(data.map(({ outcome, coverage, tried }) => `${outcome} ${coverage} ${tried}`)).toEqual([
    'finished exhaustive 1025',
    'stopped unfinished 1025',
    'stopped  0',
    'untried  0',
    'refused  0',
    'failed  0',
    'failed  0',
    'lost  0',
    'failed exhaustive 1025',
  ]);
  expect(data[7]).toMatchObject({ max_ulp: '', origin: 'No figures from npu:1: Atlas A2. Host: atlas1.' });
  expect(data[8]).toMatchObject({ earlier: 'true', status: '507035', kind: 'simulated' });

  const worst = parse(writeSweepCsv([sweeps[0], sweeps[7]])).data;
  expect(worst.map(({ outcome }) => outcome)).toEqual([...Array(10).fill('finished'), 'lost']);
  expect(Math.abs(worst[0].output - Math.sqrt(worst[0].input))).toBeLessThan(2 ** -9);
});

test('an unfinished bench says how far it came, and a simulator’s time is no device’s', async () => {
  const whole = await perform('bench', { ...SQRT, sizes: [4, 8], budgetMs: 1 });
  const report = { ...whole, total: 8 };
  expect(benchNotes(whole).map(({ key }) => key)).toEqual(['bench.simulated']);
  expect(benchNotes(report)[0].text).toBe('Unfinished: 2 of 8 sizes were timed.');

  const benches = [
    { request: SQRT, report },
    { request: SQRT, asked, failure: fail('failed', { status: 507035 }) },
  ];
  const { data } = parse(writeBenchCsv(benches));
  expect(data).toMatchObject([
    { elements: '4', bytes: '16', device_ms: '', outcome: 'stopped', sizes_timed: '2', sizes_total: '8' },
    { elements: '8', simulator_ms: String(whole.points[1].device.medianMs), kind: 'simulated' },
    { elements: '', outcome: 'failed', host: 'atlas1' },
  ]);
  const json = JSON.parse(writeAttemptsJson(benches, 0));
  expect(json).toMatchObject({ status: 0, complete: false, total: 8, outcome: 'stopped' });
  expect(json.targets[1]).toMatchObject({ status: 507035, complete: false, origin: { host: 'atlas1' } });
  expect(json.targets[1].origin.description).not.toContain('Measured');
});

test('a time that may include the launch is marked in the notes and in the CSV', async () => {
  const found = await perform('bench', { ...SQRT, sizes: [4], budgetMs: 1 });
  const report = { ...found, origin: asked, points: [{ ...found.points[0], launchBound: true }] };
  expect(benchNotes(report).map(({ key }) => key)).toContain('bench.launchBound');
  expect(parse(writeBenchCsv([{ request: SQRT, report }])).data).toMatchObject([{ launch_bound: 'true' }]);
});

test('the support table keeps answers, faults and predictions apart', async () => {
  const found = await perform('probe', { operators: ['asin'], dtypes: ['float16', 'int8'] });
  const fault = {
    operator: 'sin',
    dtype: 'float16',
    inplace: false,
    departs: true,
    failure: fail('crashed'),
  };
  const probe = { request: {}, report: { ...found, rows: [...found.rows, fault], total: 600 } };
  const { data } = parse(writeSupportCsv('a2', probe));
  const rowOf = (symbol, dtype) => data.find((row) => row.symbol === symbol && row.dtype === dtype);
  expect(rowOf('aclnnAsin', 'float16')).toMatchObject({ outcome: 'finished', kind: 'simulated' });
  expect(rowOf('aclnnInplaceAsin', 'int8')).toMatchObject({ outcome: 'refused', status: '161002' });
  expect(rowOf('aclnnSin', 'float16')).toMatchObject({ outcome: 'failed', contradicts_catalog: 'false' });
  expect(rowOf('aclnnCos', 'float16')).toMatchObject({
    outcome: 'untried',
    predicted: 'accepted',
    origin: expect.stringContaining('not measured'),
    kind: 'predicted',
    probe_outcome: 'stopped',
  });
  expect(JSON.parse(writeSupportJson('a2', probe))).toMatchObject({
    complete: false,
    notes: ['Unfinished: 5 of 600 calls were tried.'],
    probe: { total: 600 },
  });
  expect(JSON.parse(writeSupportJson('910')).rows[2]).toMatchObject({
    dtype: 'bfloat16',
    predicted: 'refused',
  });
});

test('no text starts a formula, and numbers stay numbers', () => {
  const cells = ['=1+1', ' @host', '-1+2j', '-pi', '-3.4e+38', -0.5, '-Inf', 'a,"b"'];
  const { data } = parse(writeCsvTable({ cell: (cell) => cell }, cells));
  expect(data.map(({ cell }) => cell)).toEqual([
    "'=1+1",
    "' @host",
    "'-1+2j",
    "'-pi",
    '-3.4e+38',
    '-0.5',
    '-Inf',
    'a,"b"',
  ]);
});

const subject = (origin, more = {}) => ({
  ...SQRT,
  product: 'a2',
  origin: origin && { ...asked, ...origin },
  ...more,
});

test.each([
  ['sqrt-float16-a2-npu-atlas1.csv', [subject({})]],
  ['sqrt_inplace-float16-a2-simulated.csv', [subject({ kind: 'simulated' }, { inplace: true })]],
  ['sqrt-float16-a2-recorded_npu-atlas1.csv', [subject({ recorded: '?' })]],
  ['sqrt-float16-imported.csv', [subject({ kind: 'imported', host: undefined })]],
  ['sqrt-float16-a2-no_result.csv', [subject(undefined)]],
  ['sqrt-float16-a2-npu-.._a_b_7910.csv', [subject({ host: '../a\\b:7910' })]],
  [
    'sqrt-float16+int8-a2+910-npu-atlas1+b.csv',
    [subject({}), subject({ host: 'b' }, { dtype: 'int8', product: '910' })],
  ],
  [
    '4_operators-float16-a2-npu-atlas1.csv',
    ['sin', 'cos', 'tan', 'exp'].map((operator) => subject({}, { operator })),
  ],
])('a file is named %s', (name, subjects) => {
  expect(nameFile(subjects, '.csv')).toBe(name);
});
