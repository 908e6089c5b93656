import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { numbersOf } from '../../test/helpers.ts';
import { COMPUTED_DTYPES } from '../../test/samples.ts';
import { isComplex } from '../numbers/dtypes.ts';
import { lognormal, normal } from '../tensor/generators.ts';
import { buildInput } from './build.ts';
import { defaultDistribution } from './defaults.ts';
import { specOf } from './experiment.ts';
import { valuesOf } from './values.ts';

const COUNT = 200_000;
const draw = (generator, count = COUNT) => Array.from({ length: count }, (_, index) => generator(index));
const meanOf = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** Each share must be within four standard errors of the distribution function’s value. */
function expectShares(values, shares) {
  for (const [below, expected] of shares) {
    const share = values.filter((value) => value < below).length / values.length;
    expect(Math.abs(share - expected), `below ${below}`).toBeLessThan(
      4 * Math.sqrt((expected * (1 - expected)) / values.length),
    );
  }
}

test.each([0, 1, 999_999_999])('normal values of seed %i have the normal distribution', (seed) => {
  expectShares(draw(normal(10, 2, COUNT, seed)), [
    [4, 0.0013499],
    [6, 0.0227501],
    [8, 0.158655],
    [9, 0.308538],
    [10, 0.5],
    [12, 0.841345],
    [14, 0.97725],
    [16, 0.99865],
  ]);
});

test('log-normal values have the quantiles and the mean of NumPy’s lognormal(1, 0.5)', () => {
  const values = draw(lognormal(1, 0.5, COUNT, 1));
  expectShares(values, [
    [0.84944343, 0.01],
    [Math.E, 0.5],
    [8.69870303, 0.99],
  ]);
  expect(meanOf(values)).toBeCloseTo(3.0802, 1);
});

test('neighbours, seeds and the two parts of a complex value are not correlated', () => {
  const [first, second] = [1, 2].map((seed) => draw(normal(0, 1, COUNT, seed)));
  const complex = draw(normal({ re: 0, im: 0 }, 1, COUNT, 1));
  const products = [
    first.map((value, index) => value * first.at(index - 1)),
    first.map((value, index) => value * second[index]),
    complex.map(({ re, im }) => re * im),
  ];
  for (const product of products) expect(Math.abs(meanOf(product))).toBeLessThan(4 / Math.sqrt(COUNT));
});

test('the 100,000th value never changes, so neither does any choice before it', () => {
  const { draw99999 } = JSON.parse(
    readFileSync(new URL('../../test/frozen/generators-4.json', import.meta.url), 'utf8'),
  );
  expect(normal(0, 1, 100_000, 1)(99_999)).toBe(Buffer.from(draw99999, 'hex').readDoubleBE());
});

test('a log-normal value is e to the power of the normal one, over the whole range of float64', () => {
  fc.assert(
    fc.property(fc.integer({ min: -680, max: 680 }), fc.integer(), (mean, seed) => {
      const exponents = draw(normal(mean, 2, 20, seed), 20);
      const errors = draw(lognormal(mean, 2, 20, seed), 20).map((value, i) =>
        Math.abs(value / Math.exp(exponents[i]) - 1),
      );
      expect(Math.max(...errors)).toBeLessThanOrEqual(2 * Number.EPSILON);
    }),
  );
});

test('a standard deviation of 0 gives the mean', () => {
  expect([normal(2.5, 0, 1, 1)(0), lognormal(0, 0, 1, 1)(0)]).toEqual([2.5, 1]);
});

test.each([
  ['normal', 'inf', '1', 'The mean must be finite'],
  ['lognormal', '1+nanj', '1', 'The mean must be finite'],
  ['normal', '0', '-1', '0 or more'],
  ['normal', '0', 'nan', 'finite real number'],
  ['normal', '0', '1+2j', 'finite real number'],
  ['normal', '1.7e308', '1e308', 'too large even for float64'],
  ['lognormal', '1000', '1', 'those of ln x'],
  ['lognormal', '-1000', '1', 'those of ln x'],
  ['normal', 'oops', '1', 'oops'],
])('%s with mean %s and deviation %s is refused', (kind, mean, deviation, reason) => {
  expect(() => valuesOf(specOf({ kind, mean, deviation, seed: 1 }, [100]))).toThrow(reason);
});

test.each(COMPUTED_DTYPES)('%s holds the values of both default distributions', async (dtype) => {
  for (const kind of ['normal', 'lognormal']) {
    const spec = specOf(defaultDistribution(kind, dtype), [2000]);
    const { tensor, warnings } = await buildInput(valuesOf(spec), spec, dtype);
    const lastParts = numbersOf(tensor).filter((_, index) => !isComplex(dtype) || index % 2 === 1);
    expect(warnings).toEqual([]);
    expect(new Set(lastParts).size).toBeGreaterThan(1);
  }
});

test('an integer dtype rounds the values, and refuses one that it cannot hold', async () => {
  const spec = specOf({ kind: 'normal', mean: '-2.6', deviation: '0.001', seed: 1 }, [2]);
  expect(numbersOf((await buildInput(valuesOf(spec), spec, 'int8')).tensor)).toEqual([-3, -3]);
  await expect(buildInput(valuesOf(spec), spec, 'uint8')).rejects.toThrow('uint8');
});
