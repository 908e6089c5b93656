import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { explore } from '../../test/helpers.ts';
import { printDetails, printTitle } from '../analysis/headline.ts';
import { errorsOn } from '../analysis/scales.ts';
import { OPERATOR_IDS } from '../catalog/operators.ts';
import { Peer } from '../protocol/features.ts';
import { restrictReport } from '../protocol/restrict.ts';
import { simulatorHost } from '../protocol/simulator-host.ts';
import { REPORTS_V1 } from '../protocol/v1.ts';
import { toTensor } from '../tensor/tensor.ts';
import { createSilentContext } from './job.ts';
import { sweepJson } from './job-json.ts';
import { performJob } from './jobs.ts';
import { JOB_SCHEMAS } from './schemas.ts';
import { takesOneValue } from './signature.ts';
import { writeSurvey } from './survey-csv.ts';
import { findPeaks } from './sweep-columns.ts';
import { describeEdges, writeSweepHeadline } from './sweep-headline.ts';
import { sweepInputs } from './sweep-inputs.ts';
import { RANGE_KIND } from './sweep-kinds.ts';
import { findRanges, limitRanges } from './sweep-ranges.ts';
import { judgeSweep } from './sweep-verdicts.ts';
import { usualSignature } from './usual-call.ts';

async function sweep(operator, dtype, { product = 'a2', onProgress = (_) => {}, ...more } = {}) {
  const request = {
    operator,
    dtype,
    outDtype: /int/.test(dtype) ? 'float32' : dtype,
    inplace: false,
    ...more,
  };
  const handle = simulatorHost().getDeviceHandle(`sim:${product}`);
  const report = await performJob('sweep', handle, request, createSilentContext(), onProgress);
  const headline = writeSweepHeadline(request, report);
  return {
    request,
    report,
    ...sweepJson(request, report),
    title: printTitle(headline),
    details: printDetails(headline),
  };
}

const printRanges = ({ answer }) => answer.ranges.map(({ kind, from, to }) => `${kind} ${from} ${to}`);

describe('safe ranges', () => {
  // NumPy gives these counts and ends for np.exp(x.astype(float)).astype(x.dtype).
  test('float16 exp leads with its faults, and is safe up to 11.086', async () => {
    const found = await sweep('exp', 'float16');
    expect(found.title).toBe('12,916 of 65,536 results are Inf, 12,202 are lost to 0');
    expect(found.details).toMatch(
      /^The safe range is x from -17.328 to 11.086,.* The cause is the dtype: .* 65504\./,
    );
    expect(printRanges(found)).toEqual([
      'lostToZero -65504 -17.344',
      'safe -17.328 11.086',
      'inf 11.094 65504',
    ]);
    expect(found).toMatchObject({
      safeRanges: [{ from: '-17.328', to: '11.086' }],
      accuracy: { nonFinite: 12916, lostToZero: 12202, kernelFaults: 0 },
      headline: { tone: 'wrong', cause: 'dtype' },
    });
    const [row] = Papa.parse(writeSurvey([found]), { header: true }).data;
    expect(row).toMatchObject({ safe_ranges: '[-17.328, 11.086]', exact_edges: 'true', non_finite: '12916' });
  });

  test('a saturating product has the same edge, and says that it saturates', async () => {
    const found = await sweep('exp', 'float16', { product: '310p', from: '11', to: '12' });
    expect(printRanges(found)).toEqual(['safe 11 11.086', 'saturated 11.094 12']);
    expect(found.details).toContain('neither saturated nor lost to 0');
  });

  // mpmath gives ln(2^128 - 2^103) = 88.7228390818…, and ln(2^1024 - 2^970) = 709.78271289338399678….
  test.each([
    ['float32', '88.72283', '88.72284'],
    ['float64', '709.782712893384', '709.7827128933841'],
  ])('a few samples of %s find the exact edge', async (dtype, last, next) => {
    const found = await sweep('exp', dtype, { from: '1', to: '1000', samples: 20 });
    expect(printRanges(found)).toEqual([`safe 1 ${last}`, `inf ${next} 1000`]);
    expect([found.summary.count, describeEdges(found.report).key]).toEqual([20, 'sweep.edges.refined']);
  });

  test('a pole between the samples is found, and inputs without an answer are no fault', async () => {
    const found = await sweep('log', 'float32', { samples: 1000 });
    expect(printRanges(found)).toEqual([
      'outsideDomain -3.4028235e38 -1.4013e-45',
      'pole -0 0',
      'safe 1.4013e-45 3.4028235e38',
    ]);
    expect(found.title).toBe('As exact as float32 allows');
  });

  // 1 / x rounds to Inf in float16 up to x = 1 / 65520, and the next number after 2^-16 is 257 * 2^-24.
  test('two ranges are both named', async () => {
    const { details } = await sweep('reciprocal', 'float16', { from: '-1e-4', to: '1e-4' });
    expect(details).toMatch(/^The safe ranges are x from \S+ to -1.5318e-5 and from 1.5318e-5 to /);
  });

  test('an unfinished sweep says that its edges are rough, and cannot pass', async () => {
    const reports = [];
    const onProgress = (report) => reports.push(report());
    const { request } = await sweep('exp', 'float32', { from: '88', to: '90.1', onProgress });
    const [first] = reports;
    expect(first.summary.count).toBeLessThan(first.total);
    expect(printDetails(writeSweepHeadline(request, first))).toContain('The edges are rough');
    expect(judgeSweep(request, first, { standard: 'ulp', bound: 1e9 }).passes).toBeNull();
  });

  test('too many ranges are joined, and a joined one is never safe', () => {
    const kind = fc.constantFrom(RANGE_KIND.safe, RANGE_KIND.inf, RANGE_KIND.lostToZero);
    fc.assert(
      fc.property(
        fc.array(kind, { minLength: 1, size: 'large' }),
        fc.integer({ min: 3, max: 20 }),
        (kinds, limit) => {
          const ranges = limitRanges(findRanges(Uint8Array.from(kinds), 0), limit);
          expect(ranges.length).toBeLessThanOrEqual(limit);
          const parts = ranges.map(({ first, last }) => kinds.slice(first, last + 1));
          expect(parts.flat()).toEqual(kinds);
          expect(ranges.map(({ kind, isMixed }) => [kind, isMixed])).toEqual(
            parts.map((part) => [Math.min(...part), new Set(part).size > 1]),
          );
        },
      ),
    );
  });
});

describe('correct digits', () => {
  test('float32 ranks above float16, and that above bfloat16, for tanh', async () => {
    const found = [];
    for (const dtype of ['float32', 'float16', 'bfloat16'])
      found.push(await sweep('tanh', dtype, { samples: 2 ** 13 }));
    for (const key of ['typicalDigits', 'worstDigits', 'worstNormalDigits']) {
      const [float32, float16, bfloat16] = found.map(({ accuracy }) => accuracy[key]);
      expect([float32 > float16 + 2, float16 > bfloat16 + 0.5], key).toEqual([true, true]);
    }
  });

  test('a sweep finds the faults and the errors that a run of its inputs finds', async () => {
    const end = fc.oneof(fc.integer({ min: -800, max: 800 }), fc.float({ min: -2, max: 2, noNaN: true }));
    const call = fc.oneof(
      fc.constantFrom('float16', 'bfloat16', 'float32', 'float64').map((dtype) => ({ dtype, product: 'a2' })),
      fc.constantFrom('float16', 'float32').map((dtype) => ({ dtype, product: '310p' })),
    );
    await fc.assert(
      fc.asyncProperty(
        fc.constantFrom(...OPERATOR_IDS.filter(takesOneValue)),
        call,
        end,
        end,
        async (operator, { dtype, product }, a, b) => {
          const ends = { from: String(Math.min(a, b) - 0.25), to: String(Math.max(a, b) + 0.25) };
          const request = { ...usualSignature(operator, dtype), samples: 60, ...ends };
          const inputs = sweepInputs(request);
          const input = toTensor({ ...inputs.at(0, inputs.count), shape: [inputs.count] });
          const run = await explore(operator, input, { product, outDtype: request.outDtype }).catch(
            () => undefined,
          );
          fc.pre(run !== undefined);
          const handle = simulatorHost().getDeviceHandle(`sim:${product}`);
          const { answer } = await handle.sweepSlice(request, 0, createSilentContext());
          for (const [fault, count] of Object.entries(run.accuracy.faults))
            expect(answer.counts[RANGE_KIND[fault]], fault).toBe(count);
          expect(answer.kernelFaults > 0).toBe(run.evidence.kernelFault >= 0);
          for (const scale of ['relative', 'absolute']) {
            const errors = [...errorsOn(scale, run)].filter((error, i) => run.kinds[i] === 0 && error >= 0);
            expect(answer.counts[RANGE_KIND.safe]).toBe(errors.length);
            const largest = Math.max(0, ...errors);
            expect(Math.abs((answer[scale].worst[0]?.error ?? 0) - largest)).toBeLessThanOrEqual(
              largest * 1e-6 + 1e-320,
            );
          }
        },
      ),
      { numRuns: 120 },
    );
  });

  test('the peaks are those that sorting finds', () => {
    const value = fc.oneof(fc.nat(5), fc.nat(1e6), fc.constant(Number.NaN));
    fc.assert(
      fc.property(
        fc.array(value, { minLength: 1, size: 'large' }),
        fc.integer({ min: 1, max: 700 }),
        (errors, width) => {
          const parts = Array.from({ length: Math.ceil(errors.length / width) }, (_, column) => ({
            column,
            from: column * width,
            to: Math.min(errors.length, (column + 1) * width),
          }));
          const sorted = errors
            .map((error, index) => ({ index, error }))
            .filter(({ error }) => error >= 0)
            .reverse()
            .sort((a, b) => b.error - a.error);
          const { worst, columns } = findPeaks(Float64Array.from(errors), parts);
          expect(worst).toEqual(sorted.slice(0, 10));
          expect(columns.get(0)).toEqual(sorted.find(({ index }) => index < width));
        },
      ),
    );
  });
});

test.each([
  ['exp', { from: '1', to: '11' }, 'finite', true, undefined],
  ['exp', { from: '11', to: '12' }, 'finite', false, true],
  ['exp', { from: '-18', to: '-17' }, 'finite', true, undefined],
  ['exp', { from: '-18', to: '-17' }, 'digits:0', false, true],
  ['log', { from: '0', to: '1e-6' }, 'finite', false, true],
  ['tanh', { from: '65000' }, 'finite', true, undefined],
  // A correctly rounded float16 has 11 bits, or 3.31 digits.
  ['sqrt', { from: '1', to: '2' }, 'digits:3.3', true, undefined],
  ['sqrt', { from: '1', to: '2' }, 'digits:4', false, true],
  ['sqrt', { from: '-2', to: '-1' }, 'digits:3', null, undefined],
  ['sqrt', { from: '1', to: '2' }, 'ulp:0.5', true, undefined],
  ['sqrt', { from: '1', to: '2' }, 'ulp:0.1', false, true],
  ['asin', { from: '0.7', to: '0.71' }, 'ulp:0.55', false, false],
  ['tan', { dtype: 'float32', from: '1e6', to: '1000001' }, 'finite', null, undefined],
])('%s over %o: %s is %s', async (operator, { dtype = 'float16', ...ends }, text, passes, unattainable) => {
  const { request, report } = await sweep(operator, dtype, ends);
  const [standard, bound] = text.split(':');
  const verdict = judgeSweep(request, report, bound ? { standard, bound: Number(bound) } : { standard });
  expect([verdict.passes, verdict.unattainable]).toEqual([passes, unattainable]);
});

test('reports cross between releases', async () => {
  const { request, report } = await sweep('sqrt', 'float16', { from: '1', to: '2' });
  const sent = JSON.parse(JSON.stringify(report));
  expect(JOB_SCHEMAS.sweep.report.parse(sent)).toEqual(report);

  const older = JOB_SCHEMAS.sweep.report.parse(REPORTS_V1.sweep.parse(restrictReport(sent, new Peer())));
  const newer = JOB_SCHEMAS.sweep.report.parse({ ...sent, answer: { ...sent.answer, counts: { novel: 1 } } });
  for (const read of [older, newer]) {
    expect(sweepJson(request, read)).toMatchObject({
      headline: { title: expect.stringMatching(/^The kernel is up to 0\.49\d+ ULP off/) },
      accuracy: undefined,
      summary: { count: 1025 },
    });
  }
});

test('one safe range of an unfinished sweep is not given as the whole answer', async () => {
  const { request, report } = await sweep('sqrt', 'float16', { from: '1', to: '2' });
  const keysOf = (total) => writeSweepHeadline(request, { ...report, total }).details.map(({ key }) => key);
  expect(keysOf(report.total)).not.toContain('sweep.edges.soFar');
  expect(keysOf(2 * report.total)).toContain('sweep.edges.soFar');
});
