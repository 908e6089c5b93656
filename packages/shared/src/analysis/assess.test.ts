import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { assessText, numbersOf } from '../../test/helpers.ts';
import { bestFirst } from './accuracy.ts';
import { printCosine, printDigits } from './digits.ts';
import { medianError } from './median.ts';
import { Norms } from './norms.ts';
import { printTruth } from './print-truth.ts';
import { errorsOn, worstElementOn } from './scales.ts';

const near = (value, digits = 6) => expect.closeTo(value, digits - Math.floor(Math.log10(Math.abs(value))));

describe('accuracy against the true answer', () => {
  // mpmath gave these figures at 50 digits, for outputs that NumPy and ml_dtypes rounded.
  const TANH = {
    float32: {
      got: '0.0996679961681366 0.29131263494491577 0.6043677926063538 0.8004990220069885 0.9939631819725037',
      figures: [7.810138916, 7.112305632, 2.249332488e-8, 2.146156553e-8, 0.9999999999999999],
    },
    float16: {
      got: '0.09967041015625 0.291259765625 0.6044921875 0.80029296875 0.994140625',
      figures: [3.741340375, 3.589381841, 0.0002060530106, 0.0002101238939, 0.9999999785109042],
    },
    bfloat16: {
      got: '0.099609375 0.29296875 0.60546875 0.80078125 0.9921875',
      figures: [2.748008682, 2.245262884, 0.001775667351, 0.001855430862, 0.9999982961080665],
    },
  };
  const assessTanh = (dtype) => assessText('tanh', '0.1 0.3 0.7 1.1 2.9', { dtype, got: TANH[dtype].got });

  test.each(Object.keys(TANH))('tanh in %s has the figures of mpmath', async (dtype) => {
    const [typical, worst, absolute, l2, cosine] = TANH[dtype].figures;
    expect((await assessTanh(dtype)).accuracy).toMatchObject({
      nonFinite: 0,
      lostToZero: 0,
      typicalDigits: near(typical),
      worstDigits: near(worst),
      maxAbsError: near(absolute),
      relativeL2: near(l2),
      cosine: near(cosine, 14),
    });
  });

  test('dtypes rank by their error, and a fault is worse than any error', async () => {
    const tanh = await Promise.all(['bfloat16', 'float32', 'float16'].map(assessTanh));
    const exp = await Promise.all(
      ['float16', 'bfloat16'].map((dtype) => assessText('exp', '1 13', { dtype })),
    );
    const rank = (all) =>
      all.toSorted((a, b) => bestFirst(a.accuracy, b.accuracy)).map(({ output }) => output.dtype);
    expect(rank(tanh)).toEqual(['float32', 'float16', 'bfloat16']);
    expect(rank(exp)).toEqual(['bfloat16', 'float16']);
  });

  test('the true answers are the same in every dtype, and follow a view', async () => {
    for (const dtype of ['float16', 'bfloat16', 'float32']) {
      const { truth } = await assessText('sqrt', '0.01 5 1e10', { dtype, view: '[::2]' });
      expect(numbersOf(truth)).toEqual([0.1, 1e5]);
    }
  });

  test('a float64 result has an error although it is the nearest double', async () => {
    // The double nearest to the root of 2 lies 9.667293e-17 above it.
    const { accuracy } = await assessText('sqrt', '2', { dtype: 'float64', got: '1.4142135623730951' });
    expect(accuracy.maxAbsError).toEqual(near(9.667293e-17, 3));
  });

  test('an answer that float64 cannot hold is still finite, or not zero', async () => {
    const assessed = await assessText('exp', '1000 -1000 inf -inf');
    expect(assessed.accuracy).toMatchObject({ nonFinite: 1, lostToZero: 1, alike: 1 });
    expect([0, 1, 2, 3].map((element) => printTruth(assessed, element))).toEqual([
      '> 1.8e308',
      '< 5e-324',
      'Inf',
      '0',
    ]);
  });

  test('without a finite result there are no figures', async () => {
    const { accuracy } = await assessText('exp', '13', { dtype: 'float16' });
    expect(accuracy).toMatchObject({ nonFinite: 1, typicalDigits: null, relativeL2: null, cosine: null });
  });
});

test('each scale has its own worst element', async () => {
  // The true roots are 1, 1000 and 1.5. The errors are 16,384, 8,192 and 20,480 ULP.
  const assessed = await assessText('sqrt', '1 1000000 2.25', { got: '1+2^-9, 1000.5, 1.5+2.5*2^-10' });
  expect([...errorsOn('absolute', assessed)]).toEqual([2 ** -9, 0.5, 2.5 * 2 ** -10]);
  const worst = ['digits', 'relative', 'absolute', 'ulp'].map((scale) => worstElementOn(scale, assessed));
  expect(worst).toEqual([0, 0, 1, 2]);
});

test('the fast path for plain blocks finds what the general one does', async () => {
  const values = fc.array(fc.double({ min: 0.01, max: 0.99, noNaN: true }), { minLength: 1, maxLength: 20 });
  const dtypes = fc.constantFrom('float16', 'bfloat16', 'float32');
  await fc.assert(
    fc.asyncProperty(values, dtypes, async (xs, dtype) => {
      const plain = await assessText('asin', xs.join(' '), { dtype });
      // A NaN sends its block down the general path, and adds nothing to the figures.
      const general = await assessText('asin', `${xs.join(' ')} nan`, { dtype });
      const { alike, inputs, faults, ...figures } = general.accuracy;
      const close = Object.entries(figures).map(([name, value]) => [name, value && near(value, 10)]);
      expect(plain.accuracy).toMatchObject(Object.fromEntries(close));
      expect(plain.evidence).toEqual(general.evidence);
      expect([...plain.relative, Number.NaN]).toEqual([...general.relative]);
    }),
    { numRuns: 40 },
  );
});

test('the median is that of a sort', () => {
  const errors = fc.float32Array({ min: 0, maxLength: 60 });
  fc.assert(
    fc.property(errors, (values) => {
      const sorted = values.filter((value) => !Number.isNaN(value)).sort();
      expect(medianError(values)).toBe(sorted[sorted.length >> 1] ?? null);
    }),
  );
});

test('the norms are those of the plain formulas, at every magnitude', () => {
  const number = fc.integer({ min: -1000, max: 1000 }).filter(Boolean);
  const pairs = fc.array(fc.tuple(number, number), { minLength: 1, maxLength: 30 });
  fc.assert(
    fc.property(pairs, fc.integer({ min: -1000, max: 1000 }), (values, exponent) => {
      const norms = new Norms();
      const scale = 2 ** exponent;
      for (const [result, truth] of values)
        norms.add(result * scale, truth * scale, (result - truth) * scale);
      const length = (pick) => Math.hypot(...values.map(pick));
      const product = values.reduce((sum, [result, truth]) => sum + result * truth, 0);
      expect(norms.relativeL2()).toBeCloseTo(length(([a, b]) => a - b) / length(([, b]) => b), 9);
      expect(norms.cosine()).toBeCloseTo(product / length(([a]) => a) / length(([, b]) => b), 12);
    }),
  );
});

test('a printed figure never promises more than there is', () => {
  expect([2.999, 3, 17, null].map(printDigits)).toEqual(['2.9', '3.0', '17+', '–']);
  expect([1, 1 - 1e-12, 0.99].map(printCosine)).toEqual(['>0.999999', '>0.999999', '0.990000']);
});
