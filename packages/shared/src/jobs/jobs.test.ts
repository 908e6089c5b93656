import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { explore, numbersOf } from '../../test/helpers.ts';
import { atOrdinal, ordinalOf } from '../numbers/ordinal.ts';
import { simulatorHost } from '../protocol/simulator-host.ts';
import { toTensor } from '../tensor/tensor.ts';
import { createSilentContext } from './job.ts';
import { performJob } from './jobs.ts';
import { benchNotes } from './sentences.ts';
import { findCrossoverSize, statisticsOf } from './statistics.ts';
import { sweepInputs } from './sweep-inputs.ts';
import { measure } from './trial.ts';

const requestOf = (operator, dtype, more = {}) => ({
  operator,
  dtype,
  outDtype: /int|bool/.test(dtype) ? 'float32' : dtype,
  inplace: false,
  ...more,
});
const sweep = (request, onProgress = () => {}, signal?) =>
  performJob(
    'sweep',
    { ...simulatorHost().getDeviceHandle('sim:a2'), parallelSlices: signal ? 1 : 3 },
    request,
    createSilentContext(signal),
    onProgress,
  );
const valuesOf = (dtype, more) => {
  const inputs = sweepInputs(requestOf('tan', dtype, more));
  return numbersOf(inputs.at(0, inputs.count));
};

describe('the inputs of a sweep', () => {
  test('are every bit pattern, or every value between the ends', () => {
    expect(
      new Set(new Uint16Array(sweepInputs(requestOf('tan', 'bfloat16')).at(0, 65536).bytes.buffer)).size,
    ).toBe(65536);
    expect(sweepInputs(requestOf('tan', 'float32'))).toMatchObject({ count: 2 ** 32, exhaustive: true });
    expect(valuesOf('float16', { from: '-2^-23', to: '2^-24' })).toEqual([
      -(2 ** -23),
      -(2 ** -24),
      -0,
      0,
      2 ** -24,
    ]);
    expect(valuesOf('float16', { from: '65472' })).toEqual([65472, 65504, Infinity]);
    expect(valuesOf('float64', { from: '-1 - 2^-52', to: '-1' })).toEqual([-1 - 2 ** -52, -1]);
    expect(valuesOf('int8', { to: '-127' })).toEqual([-128, -127]);
    expect(valuesOf('uint8', { from: '254' })).toEqual([254, 255]);
    expect(valuesOf('bool', {})).toEqual([0, 1]);
  });

  test('rise from one end to the other when they are sampled', () => {
    fc.assert(
      fc.property(
        fc.constantFrom('float32', 'float64'),
        fc.float({ noNaN: true }),
        fc.float({ noNaN: true }),
        (dtype, a, b) => {
          fc.pre(a !== b && a !== 0 && b !== 0);
          const from = Math.min(a, b);
          const to = Math.max(a, b);
          const values = valuesOf(dtype, { from: String(from), to: String(to), samples: 50 });
          expect([values[0], values.at(-1)]).toEqual([from, to]);
          expect(
            values.every(
              (value, i) => i === 0 || value > values[i - 1] || (value === 0 && values[i - 1] === 0),
            ),
          ).toBe(true);
          expect(
            numbersOf(
              atOrdinal(
                dtype,
                ordinalOf(sweepInputs(requestOf('tan', dtype, { from: String(from) })).at(0, 1)),
              ),
            ),
          ).toEqual([from]);
        },
      ),
    );
  });

  test('cover a plane with points on both axes', () => {
    const { plane, at } = sweepInputs(requestOf('tan', 'complex64', { log: true, from: '0.01', to: '100' }));
    expect([plane.re[0], plane.re[63], plane.re[64], plane.im[128]]).toEqual([-100, -0.01, 0, 100]);
    expect(numbersOf(at(128, 1))).toEqual([100, -100]);
  });

  test.each([
    ['float32', { from: '2', to: '1' }, 'runs backwards'],
    ['float32', { from: 'nan' }, 'cannot end in NaN'],
    ['int8', { to: '300' }, 'holds -128 to 127'],
    ['complex64', { from: '1+1j', to: '2+1j' }, 'span no area'],
  ])('in %s, %o is refused', (dtype, ends, message) => {
    expect(() => sweepInputs(requestOf('tan', dtype, ends))).toThrow(message);
  });
});

test('a sweep in slices finds what one analysis of all its inputs finds', async () => {
  const request = requestOf('tan', 'float32', { from: '1.5', to: '1.6' });
  const inputs = sweepInputs(request);
  const input = toTensor({ ...inputs.at(0, inputs.count), shape: [inputs.count] });
  const { summary, ulps } = await explore('tan', input);
  const report = await sweep(request);
  expect(inputs.count).toBeGreaterThan(3 * 2 ** 18);
  expect(report.summary).toEqual({ ...summary, meanUlp: expect.closeTo(summary.meanUlp, 9) });
  expect(report.worst.map(({ ulp }) => Math.fround(ulp))).toEqual([...ulps.toSorted().slice(-10)].reverse());
  const third = ulps.slice(Math.ceil((2 * inputs.count) / 512), Math.ceil((3 * inputs.count) / 512));
  expect(report.columns.max[2]).toBeCloseTo(Math.max(...third), 3);
  expect(report.columns.mean[2]).toBeCloseTo(third.reduce((sum, ulp) => sum + ulp) / third.length, 3);
  expect(ulps[report.columns.worstIndex[2]]).toBe(Math.max(...third));
});

test('a cancelled sweep stops, with its findings spread over the whole range', async () => {
  const controller = new AbortController();
  let last;
  const onProgress = (report) => {
    last = report();
    if (last.summary.count >= 4 * 2 ** 18) controller.abort();
  };
  await expect(sweep(requestOf('atan', 'float32'), onProgress, controller.signal)).rejects.toThrow();
  expect(last.columns.max.flatMap((max, column) => (max === null ? [] : [column]))).toEqual(
    expect.arrayContaining([128, 256, 384]),
  );
});

describe('timing', () => {
  test('quantiles are those of NumPy’s linear method', () => {
    expect(statisticsOf([4, 1, 100, 3, 2])).toMatchObject({ samples: 5, medianMs: 3, spread: 1 / 3 });
    expect(statisticsOf([1, 2]).quantilesMs[5]).toBe(1.25);
  });

  test('the device overtakes where it stays ahead', () => {
    const points = [1, 3, 1, 1].map((ms, i) => ({
      count: 10 ** i,
      device: { medianMs: ms },
      endToEnd: { medianMs: 5 },
      cpu: { medianMs: 2 },
    }));
    expect([findCrossoverSize(points, 'device'), findCrossoverSize(points, 'endToEnd')]).toEqual([
      100,
      undefined,
    ]);
  });

  /** Runs a bench on a fake device that gives made-up times and records each trial. */
  async function benchOf(timeOf, sizes) {
    const trials = [];
    const measureTrial = async (trial) => {
      trials.push(trial);
      return {
        ms: Array.from({ length: 5 }, (_, i) => timeOf(trial, i)),
        origin: { kind: 'stand-in' },
        firstCall: trials.length === 1,
      };
    };
    return {
      trials,
      report: await performJob(
        'bench',
        { measure: measureTrial },
        { ...requestOf('tan', 'float32'), sizes, budgetMs: 8 },
        createSilentContext(),
        () => {},
      ),
    };
  }

  test('the first call stands apart, a short kernel is batched, and quiet samples end it', async () => {
    const { trials, report } = await benchOf(
      ({ what, ms }) => (ms === 0 ? 900 : { device: 0.0625, endToEnd: 2, cpu: 2 }[what]),
      [256],
    );
    expect(report).toMatchObject({
      firstCall: { ms: 900, cold: true },
      points: [{ batch: 16, bytes: 2048, device: { medianMs: 0.0625 }, endToEnd: { medianMs: 2 } }],
    });
    expect(trials.find(({ what }) => what === 'device').batch).toBe(1);
    expect(benchNotes(report).map(({ key }) => key)).toEqual([
      'bench.firstCall',
      'bench.overtakes.device',
      'bench.behind.endToEnd',
      'bench.baseline',
    ]);
  });

  test('one launch-bound sample marks its point, and end-to-end calls do not hold the stream', async () => {
    const untimed = new Set();
    let batches = 0;
    const device = {
      async run(_, context) {
        untimed.add(context.untimed);
        return { origin: { kind: 'stand-in' } };
      },
      // The warm-up has batches of one, so the first real sample is the only one with the mark.
      timeBatch: (_, batch) => ({ ms: 0.0625, launchBound: batch > 1 && ++batches === 1 }),
    };
    const { points } = await performJob(
      'bench',
      { measure: (trial) => measure(device, trial, createSilentContext()) },
      { ...requestOf('tan', 'float32'), sizes: [1, 2], budgetMs: 4 },
      createSilentContext(),
      () => {},
    );
    expect([points.map(({ launchBound }) => launchBound), [...untimed]]).toEqual([[true, false], [true]]);
  });

  test('noisy samples end with the budget, and a size that would take seconds is left out', async () => {
    const { report } = await benchOf((_, i) => 400 + 20 * i, [1024, 4096]);
    expect(report).toMatchObject({
      points: [{ count: 1024, batch: 1, stoppedBy: 'budget' }],
      skipped: [4096],
    });
  });
});
