import { expect, test } from 'vitest';
import {
  changeJson,
  check,
  dumpOf,
  readSampleFolder,
  readSampleZip,
  tensorOfValues,
  writeDump,
} from '../../../test/dumps.ts';
import { numbersOf } from '../../../test/helpers.ts';
import { printHeadline } from '../../analysis/headline.ts';
import { DeviceError, failure } from '../../catalog/failure.ts';
import { importedFrom } from '../../catalog/origin.ts';
import { createExperiment, experimentSchema } from '../../experiment/experiment.ts';
import { writeNpy } from '../../formats/npy.ts';
import { readFile } from '../../formats/read-file.ts';
import { phrase } from '../../messages/phrase.ts';
import { Simulator } from '../../simulator/simulator.ts';
import { sizeOf } from '../../tensor/shape.ts';
import { readCallExperiment } from '../calls/call-experiment.ts';
import { indexInWindow } from '../calls/call-window.ts';
import { findKnownCall } from '../calls/known-call.ts';
import { judgeOwnResult } from '../calls/own-fault.ts';
import { readCall } from '../calls/read-call.ts';
import { writeCheckJson } from './export.ts';
import { summariseCheck } from './summary.ts';

// PyTorch made these calls on a CPU. Its results show whether each call and its arguments are understood.
const CALLS = readSampleZip('calls');
const UNKNOWN = ['Torch.div.1', 'Torch.addmm.1', 'Torch.max.0', 'Torch.cat.0', 'Functional.pad.0'].map(
  (name) => `${name}.forward`,
);
const [NPU, BENCH] = ['npu', 'bench'].map(readSampleFolder);

const on = (product) => ({
  run: (call) => new Simulator(product).run(call, { signal: new AbortController().signal, onTiming() {} }),
});
const namesOf = (rows, status) => rows.filter((row) => row.status === status).map(({ name }) => name);
const listFaults = (rows) =>
  rows.flatMap(({ name, judged }) => (judged?.fault ? `${name} ${judged.fault.reason}` : []));

test('each known call of PyTorch is right, and the others are listed and never passed', async () => {
  const requirements = [{ standard: 'finite' }];
  const rows = await check(CALLS, { requirements });
  expect([namesOf(rows, 'right').length, namesOf(rows, 'unknown')]).toEqual([91, UNKNOWN]);
  expect(Object.fromEntries(rows.map(({ name, symbol }) => [name, symbol]))).toMatchObject({
    'Tensor.asin_.0.forward': 'aclnnInplaceAsin',
    'Tensor.__add__.0.forward': 'aclnnAdds',
    'Functional.gelu.0.forward': 'aclnnGeluV2',
    'Functional.linear.1.forward': 'linear(x, w, b)',
    'Functional.softmax.1.forward': 'softmax(x.to(float32), dim=-1)',
  });
  const report = (more) =>
    JSON.parse(
      [...writeCheckJson({ name: 'a', rows, asked: importedFrom('a'), requirements, ...more })].join(''),
    );
  expect(report().rows.at(-1)).toMatchObject({
    operator: null,
    accuracy: null,
    verdicts: [{ standard: 'finite', pass: null }],
  });
  expect(report()).toMatchObject({
    headline: { tone: 'doubtful' },
    verdicts: [{ pass: null, passed: 91, withoutVerdict: 5 }],
  });
  expect(report({ skipsUnknown: true }).verdicts[0].pass).toBe(true);
});

test('each known call is wrong once its largest result is 10% off', async () => {
  const files = { ...CALLS };
  for (const path of Object.keys(files).filter((one) => one.endsWith('.output.0.npy'))) {
    const output = await readFile({
      name: path,
      size: files[path].length,
      read: async (at, length) => files[path].subarray(at, at + length),
    });
    const values = numbersOf(output);
    const largest = values.map(Math.abs).indexOf(Math.max(...values.map(Math.abs)));
    const changed = output.dtype === 'int64' ? values[largest] + 1 : 1.1 * values[largest];
    files[path] = writeNpy(tensorOfValues(values.with(largest, changed), output.dtype, output.shape));
  }
  const rows = await check(files);
  expect(rows.filter(({ judged }) => judged?.fault?.reason !== 'kernel').map(({ name }) => name)).toEqual(
    UNKNOWN,
  );
});

test('any window of a call is judged like the whole, and each call is an Experiment', async () => {
  const dump = dumpOf(CALLS);
  const { listed, read: readListed } = await dump.listCalls(dump.parts[0]);
  const known = (await Promise.all(listed.map(readListed))).flatMap((call) => findKnownCall(call) ?? []);
  let cut = 0;
  for (const one of known) {
    const last = sizeOf(one.output.shape) - 1;
    const read = await readCall(dump, one, 4, last);
    const output = await read.readOutput();
    if (sizeOf(output.shape) <= last) cut++;
    expect(indexInWindow(read.window, read.whole, last)).toBe(sizeOf(output.shape) - 1);
    expect(
      (await judgeOwnResult(read, output, importedFrom('a'), {})).fault,
      one.output.name,
    ).toBeUndefined();

    const { computation, dumped, request } = await readCallExperiment(dump, one);
    experimentSchema.parse(
      createExperiment(computation, [
        dumped,
        { kind: 'device', device: 'sim:a2', product: 'a2', ...request },
      ]),
    );
  }
  expect(cut).toBeGreaterThan(80);
});

test('a large call is judged in four blocks with its last, or in all, and says which', async () => {
  const x = tensorOfValues(Array(150).fill(2), 'float32', [5, 30]);
  async function judgeWithFault(element, options) {
    const output = tensorOfValues(
      Array(150)
        .fill(4)
        .fill(0, element, element + 1),
      'float32',
      [5, 30],
    );
    const requirements = [{ standard: 'torch' }];
    return check(writeDump([['Torch.mul.0.forward', [x, x], output]]), {
      blockSize: 8,
      requirements,
      ...options,
    });
  }
  expect((await judgeWithFault(149))[0].judged).toMatchObject({
    fault: { element: 149 },
    verdicts: [[{}, { offender: 149 }]],
  });
  expect(summariseCheck(await judgeWithFault(70)).headline).toMatchObject({
    tone: 'doubtful',
    title: [{}, { text: 'as far as they were judged' }],
  });
  for (const element of [0, 29, 70, 141])
    expect((await judgeWithFault(element, { isWhole: true }))[0].judged).toMatchObject({
      fault: { element },
      sample: undefined,
    });
});

test('in msprobe’s samples only the overflow is wrong, as dumped and on a simulator', async () => {
  expect(summariseCheck(await check(BENCH)).headline).toMatchObject({ tone: 'good' });
  for (const options of [{}, on('a2')]) {
    const rows = await check(NPU, options);
    expect(listFaults(rows)).toEqual(['Tensor.__mul__.0.forward overflow']);
    expect(rows[1].judged.fault).toMatchObject({ element: 21, truth: 300 * 300 });
    expect(summariseCheck(rows).origin.kind).toBe(options.run ? 'simulated' : 'imported');
  }
});

test('a product that multiplies float32 in float16 is named, and so is what it refuses', async () => {
  expect(listFaults(await check(BENCH, on('310p')))).toEqual(
    ['Torch.matmul.0', 'Functional.linear.0', 'Torch.matmul.1'].map((name) => `${name}.forward casts`),
  );
  const x = tensorOfValues([1], 'bfloat16');
  const [row] = await check(writeDump([['Torch.sin.0.forward', [x], x]]), on('310p'));
  expect(row).toMatchObject({ status: 'unchecked', failure: { kind: 'refused' } });
});

test.each(['float16', 'bfloat16', 'float32'])(
  'a clean transformer in %s has no wrong call',
  async (dtype) => {
    expect(summariseCheck(await check(readSampleZip('models', `${dtype}/`))).counts).toEqual({
      right: 24,
      wrong: 0,
      unknown: 3,
      unchecked: 0,
    });
  },
);

test('GELU in the other form, and a call without a finite answer, are named', async () => {
  const x = tensorOfValues([-2.5, -1, 0, 2], 'float32');
  const tanhForm = (v) => 0.5 * v * (1 + Math.tanh(Math.sqrt(2 / Math.PI) * (v + 0.044715 * v ** 3)));
  const calls = [
    ['Functional.gelu', tanhForm],
    ['Torch.log', Math.log],
  ].map(([api, compute]) => [`${api}.0.forward`, [x], tensorOfValues(numbersOf(x).map(compute), 'float32')]);
  expect(listFaults(await check(writeDump(calls)))).toEqual([
    'Functional.gelu.0.forward tanhForm',
    'Torch.log.0.forward noAnswer',
  ]);
});

test('a file that cannot be read spoils one row, and statistics check nothing', async () => {
  const rows = await check(
    changeJson(BENCH, (json) =>
      json.replace('Torch.rsqrt.0.forward.input.0.pt', 'Tensor.mean.0.forward.input.0.pt'),
    ),
  );
  expect(namesOf(rows, 'unchecked')).toEqual(['Torch.rsqrt.0.forward']);
  expect(rows[4].problem.text).toContain('holds float32 [1, 4, 8], where dump.json says float32 [1, 4, 1]');
  const { headline } = summariseCheck(await check(readSampleFolder('npu-statistics')));
  expect(printHeadline(headline)).toMatch(/^No call could be checked.*the task "tensor"/);
});

test('a device that keeps crashing, or has gone, ends the check', async () => {
  for (const [kind, calls] of [
    ['crashed', 5],
    ['offline', 1],
  ]) {
    let asked = 0;
    async function run() {
      asked++;
      throw new DeviceError(failure(kind, phrase('error.unexpected', { detail: kind })));
    }
    await expect(check(BENCH, { run })).rejects.toThrow(kind);
    expect(asked).toBe(calls);
  }
});
