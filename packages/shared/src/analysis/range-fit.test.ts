import '../../test/seed.ts';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { tensorOfNumbers } from '../../test/samples.ts';
import { findBestScale, fitRange } from './range-fit.ts';
import { PROFILED_FORMATS, profileSizes } from './size-profile.ts';

const entryOf = (id) => PROFILED_FORMATS.find((entry) => entry.id === id);
const profileOf = (values, dtype = 'float64') => profileSizes(tensorOfNumbers(values, dtype));

// NumPy and ml_dtypes gave these figures. In float4_e2m1 they clamp, so its overflows are the values
// from 7 on: 1.37^24 / 256 is the first of six.
test.each([
  ['float16', 0, 35, 0, 0.00016201946729921233],
  ['float16', 10, 13, 16, 0.00019290192943135983],
  ['float8_e4m3fn', -3, 75, 3, 0.014035271998738351],
  ['float8_e5m2', 4, 44, 3, 0.035004294934518496],
  ['float4_e2m1', -8, 104, 6, 0.7523501315615467],
])(
  '%s at the scale 2^%i has the figures of ml_dtypes',
  async (id, scale, lostToZero, overflowed, relativeL2) => {
    const profile = await profileOf(Array.from({ length: 120 }, (_, i) => (-1) ** i * 1.37 ** (i - 90)));
    const fit = fitRange(profile, entryOf(id), scale);
    expect(fit).toMatchObject({ lostToZero, overflowed });
    expect(fit.relativeL2 / relativeL2).toBeCloseTo(1, 9);
  },
);

test('the profile gives what rounding each value gives, also at ties and at both ends', async () => {
  const significand = fc.oneof(
    fc.integer({ min: 64, max: 127 }).map((n) => n / 64),
    fc.constantFrom(1, 65520 / 32768),
    fc.double({ min: 1, max: 2, noNaN: true }),
  );
  const sizes = fc.array(fc.tuple(significand, fc.integer({ min: -3, max: 3 })), { minLength: 1 });
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...PROFILED_FORMATS),
      sizes,
      fc.nat(2),
      fc.integer({ min: -700, max: 700 }),
      async (entry, drawn, end, scale) => {
        const { format } = entry;
        const centre = Math.floor(Math.log2([format.ulpAt(0), 1, format.max][end]));
        const values = drawn.map(([size, exponent]) => size * 2 ** (centre + exponent));
        const fit = fitRange(await profileOf(values.map((value) => value / 2 ** scale)), entry, scale);
        const finite = values.filter((value) => Number.isFinite(format.round(value)));
        const error =
          Math.hypot(...finite.map((value) => format.round(value) - value)) / Math.hypot(...finite);
        expect(fit.lostToZero).toBe(values.filter((value) => format.round(value) === 0).length);
        expect(fit.overflowed).toBe(values.filter(format.overflows).length);
        if (finite.length === 0) expect(fit.relativeL2).toBeUndefined();
        else expect(Math.abs(fit.relativeL2 - error)).toBeLessThan(1e-6 * error + 1e-7);
      },
    ),
    { numRuns: 600 },
  );
});

test('zeros, Inf and NaN are counted apart, and both parts of a complex value count', async () => {
  const profile = await profileOf([0, -0, Infinity, Number.NaN, 5e-324, -3], 'complex128');
  expect(profile).toMatchObject({
    count: 6,
    zeros: 2,
    nonFinite: 2,
    binades: [{ exponent: -1074 }, { exponent: 1 }],
  });
});

test.each([
  // 1e-9 is a normal float16 from 2^16 on, and 0.1 overflows from 2^20 on.
  [[1e-9, 0.1], 'float16', 16],
  [[1e-9, 0.1], 'bfloat16', 0],
  [[1000, 3], 'float8_e4m3fn', -2],
  [[0], 'float16', 0],
])('the best scale of %j in %s is 2^%i', async (values, id, scale) => {
  expect(findBestScale(await profileOf(values), entryOf(id))).toBe(scale);
});
