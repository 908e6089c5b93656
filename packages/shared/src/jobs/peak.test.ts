import { expect, test } from 'vitest';
import { writeBenchCsv } from './bench-csv.ts';
import { signFormula } from './job-call.ts';
import { benchJson } from './job-json.ts';
import { findThroughput } from './peak.ts';
import { statisticsOf } from './statistics.ts';

const requestOf = (operator, dtype, attributes?) => ({
  operator,
  dtype,
  outDtype: dtype,
  inplace: false,
  attributes,
});

/** Each call takes 2 ms, for 6 GB and, in a matrix product, 8e10 operations. */
function reportOf(request, chip, product, kind = 'npu') {
  const flops = request.operator === 'softmax' ? undefined : 8e10;
  const point = { count: 1, bytes: 6e9, flops, batch: 1, device: statisticsOf([2]), stoppedBy: 'noise' };
  const origin = { kind, device: 'npu:0', chip, product };
  return { origin, firstCall: { ms: 1, cold: true }, points: [point], total: 1, skipped: [], elapsedMs: 1 };
}

// A cube makes 2 × 16³ float16 operations in a cycle, half as many in HF32, and a quarter on an A2 in float32.
test.each([
  ['Ascend910B1', 'a2', requestOf('matmul', 'bfloat16'), 'TFLOPS', 40, 363.7],
  ['Ascend910B4', 'a2', requestOf('matmul', 'float32'), 'TFLOPS', 40, 61.4],
  ['Ascend910_9372', 'a3', requestOf('matmul', 'float32', { cubeMathType: '3' }), 'TFLOPS', 40, 147.5],
  ['Ascend310P3', '310p', requestOf('matmul', 'float32'), 'TFLOPS', 40, 69.5],
  ['Ascend910B', '910', requestOf('matmul', 'float16'), 'TFLOPS', 40, 221.2],
  ['Ascend910B2', 'a2', requestOf('softmax', 'float16'), 'GB/s', 3000, 1382.4],
])('the peak of the %s (%s) for %j', (chip, product, request, unit, best, peak) => {
  expect(findThroughput(request, reportOf(request, chip, product))).toMatchObject({
    unit,
    best,
    peak: { value: expect.closeTo(peak, 1) },
  });
});

test.each([
  ['Ascend960', 'unknown', requestOf('matmul', 'float16')],
  ['Ascend910B3', 'a2', signFormula({ formula: 'x @ y + 1', dtype: 'float16' })],
])('an unknown chip and a formula have a rate and no peak: %s', (chip, product, request) => {
  const { throughput } = benchJson(request, reportOf(request, chip, product));
  expect([throughput.peak, throughput.text]).toEqual([
    undefined,
    expect.stringMatching(/40 TFLOPS\. No peak/),
  ]);
});

test('a rate above the memory’s peak is explained', () => {
  const request = requestOf('softmax', 'float16');
  expect(benchJson(request, reportOf(request, 'Ascend910B3', 'a2')).throughput.text).toMatch(
    /260% of the peak of 1152 GB\/s.*computed from the configuration.*L2 cache/,
  );
});

test('a simulator claims no TFLOPS and no peak, in JSON or in CSV', () => {
  const request = requestOf('matmul', 'float16');
  const readBoth = (kind) => {
    const report = reportOf(request, 'Ascend910B3', 'a2', kind);
    const { throughput, points } = benchJson(request, report);
    const csvEnd = writeBenchCsv([{ request, report }]).trimEnd().split(',').slice(-3);
    return [throughput?.best, points[0].teraflops, ...csvEnd];
  };
  expect(readBoth('npu')).toEqual([40, 40, '40', '294.912', '']);
  expect(readBoth('simulated')).toEqual([undefined, undefined, '', '', '']);
});
