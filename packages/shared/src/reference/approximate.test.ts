import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compile } from '../../wasm/compile.mjs';
import { ulpDistance } from '../analysis/ulp.ts';
import { FLOAT32, FLOAT64 } from '../numbers/ieee.ts';
import { approximate, roundApproximations } from './approximate.ts';
import { APPROXIMATE_WASM } from './approximate-wasm.ts';
import { loadMpfr } from './mpfr.ts';
import { evaluate } from './precise.ts';

test('the committed module is what its source compiles to', async () => {
  expect(await compile('approximate')).toBe(APPROXIMATE_WASM);
});

const evenlyUpTo = (end) => fc.integer().map((n) => (end * n) / (2 ** 31 + 0.1));
const beside = (centres) =>
  fc
    .tuple(centres, fc.integer({ min: -9, max: 9 }), fc.integer({ min: 10, max: 53 }))
    .map(([centre, steps, bits]) => centre * (1 + steps / 2 ** bits));

// Each loop changes its method, or hands over to `Math`, beside these inputs.
test.each([
  ['asin', evenlyUpTo(1), fc.constantFrom(0.5, 1)],
  ['atanh', evenlyUpTo(1), fc.constantFrom(0.25, 0.5, 1)],
  ['tan', evenlyUpTo(2e6), fc.oneof(fc.nat(9), fc.nat(2e6)).map((n) => (n * Math.PI) / 4)],
])('%s is within 3 ULP of MPFR, and has its zeros, Infs and NaNs', async (operator, usual, seams) => {
  const m = await loadMpfr();
  const input = fc.oneof(
    usual,
    beside(seams),
    fc.double(),
    fc.constantFrom(0, -0, -1, -Infinity, Number.NaN),
  );
  fc.assert(
    fc.property(fc.array(input, { size: 'medium' }), (xs) => {
      const ys = new Float64Array(xs.length);
      approximate(operator, Float64Array.from(xs), ys);
      const wrong = xs.filter((x, i) => {
        const [{ nearest, residual }] = evaluate(m, operator, x, FLOAT64);
        if (nearest === 0 || !Number.isFinite(nearest)) return !Object.is(ys[i], nearest);
        return !(Math.abs(ulpDistance(ys[i], nearest, residual, FLOAT64.ulpAt(nearest))) < 3);
      });
      expect(wrong).toEqual([]);
    }),
    { numRuns: 60 },
  );
});

test('only a result beside a tie of float32 is left undecided', () => {
  const tie = 1 + 2 ** -24;
  const overflow = 2 ** 128 - 2 ** 103;
  const results = Float64Array.of(-0, tie + 2 ** -50, Number.NaN, tie + 2 ** -45, -overflow, 1e39, 2 ** -150);
  const rounded = new Float64Array(results.length);
  expect(roundApproximations(results, FLOAT32, rounded)).toEqual([1, 4, 6]);
  expect([0, 2, 3, 5].map((i) => rounded[i])).toEqual([-0, Number.NaN, 1 + 2 ** -23, Infinity]);
});
