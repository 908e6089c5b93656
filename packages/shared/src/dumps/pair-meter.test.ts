import fc from 'fast-check';
import { expect, test } from 'vitest';
import { tensorOfValues } from '../../test/dumps.ts';
import { numbersOf } from '../../test/helpers.ts';
import { compile } from '../../wasm/compile.mjs';
import { COMPARE_WASM } from './compare-wasm.ts';
import { BLOCK, loadPairBlocks } from './pair-blocks.ts';
import { measurePair } from './pair-meter.ts';

test('the committed module is what its source compiles to', async () => {
  expect(await compile('compare')).toBe(COMPARE_WASM);
});

test.each(['float16', 'bfloat16'])('every %s code is decoded as the rest of the code decodes it', (dtype) => {
  const codes = { dtype, bytes: new Uint8Array(new Uint16Array(2 ** 16).map((_, code) => code).buffer) };
  const decoded = [];
  for (let first = 0; first < 2 ** 16; first += BLOCK)
    decoded.push(...loadPairBlocks().load('got', codes, first, BLOCK));
  expect(numbersOf(codes).filter((value, code) => !Object.is(value, decoded[code]))).toEqual([]);
});

/** These are the formulas of msprobe's npy_compare.py, one at a time. */
function computeAsMsprobe(got, expected, isSingle) {
  const [round, epsilon] = isSingle ? [Math.fround, 2 ** -23] : [Number, 2 ** -52];
  const relative = got.map((a, i) => {
    const shift = expected[i] === 0 ? epsilon : 0;
    const b = round(expected[i] + shift);
    return Math.abs(round(round(round(a + shift) - b) / b));
  });
  const errors = got.map((a, i) => Math.abs(a - expected[i]));
  const shareBelow = (limit) => relative.filter((one) => one < round(limit)).length / got.length;
  const cosine =
    got.reduce((sum, a, i) => sum + a * expected[i], 0) / Math.hypot(...got) / Math.hypot(...expected);
  return {
    cosine: cosine > 0.9999 ? Number(cosine.toFixed(6)) : cosine,
    euclideanDistance: Math.hypot(...errors),
    maxAbsError: Math.max(...errors),
    maxRelativeError: Math.max(...relative),
    oneThousandthRatio: shareBelow(0.001),
    fiveThousandthsRatio: shareBelow(0.005),
    relativeL2: Math.hypot(...errors) / Math.hypot(...expected),
  };
}

test('the metrics follow their formulas, for any dtypes and across the ends of blocks', () => {
  const dtype = fc.constantFrom('float16', 'bfloat16', 'float32', 'float64', 'float8_e4m3fn', 'int32');
  const length = fc.oneof(fc.integer({ min: 2, max: 9 }), fc.integer({ min: BLOCK - 4, max: 2 * BLOCK + 4 }));
  fc.assert(
    fc.property(dtype, dtype, length, fc.nat(1000), (gotDtype, expectedDtype, count, phase) => {
      const values = Array.from({ length: count }, (_, i) =>
        i % 7 === 3 ? 0 : 20 + 100 * Math.sin(i + phase),
      );
      const got = tensorOfValues(
        values.map((value, i) => value + 0.2 * Math.cos(3 * i) * (i % 3)),
        gotDtype,
      );
      const expected = tensorOfValues(values, expectedDtype);
      const isSingle = [gotDtype, expectedDtype].every((one) => one !== 'float64' && one !== 'int32');
      const { metrics, relativeL2 } = measurePair(got, expected);
      for (const [name, value] of Object.entries(
        computeAsMsprobe(numbersOf(got), numbersOf(expected), isSingle),
      ))
        expect(Math.abs({ ...metrics, relativeL2 }[name] - value), name).toBeLessThanOrEqual(
          1e-12 * Math.max(1, value),
        );
    }),
  );
});

const measure = (got, expected, dtypes = ['float32', 'float32']) =>
  measurePair(tensorOfValues(got, dtypes[0]), tensorOfValues(expected, dtypes[1]));

test('Inf and NaN count as 0 where both sides have them, and otherwise leave no metrics', () => {
  expect(measure([Infinity, NaN, 3, 0], [Infinity, NaN, 3, 4])).toMatchObject({
    mismatches: 0,
    counts: { got: { inf: 1, nan: 1 } },
    relativeL2: 0.8,
    metrics: { cosine: 0.6, maxAbsError: 4, oneThousandthRatio: 0.75 },
  });
  expect(measure([1, NaN], [1, Infinity])).toMatchObject({
    mismatches: 1,
    witness: { element: 1 },
    metrics: { maxAbsError: null },
  });
  // msprobe does not look at the sign.
  expect(measure([1, -Infinity], [1, Infinity])).toMatchObject({ mismatches: 1, metrics: { cosine: 1 } });
});

test('zeros, one element, none, and numbers whose squares do not fit', () => {
  expect(measure([0, 0], [0, 0])).toMatchObject({ distance: 0, relativeL2: 0, metrics: { cosine: 1 } });
  expect(measure([0, 1], [0, 0])).toMatchObject({
    distance: Infinity,
    metrics: { cosine: null, maxRelativeError: 2 ** 23 },
  });
  expect(measure([3], [2]).metrics).toMatchObject({ cosine: null, maxAbsError: 1, maxRelativeError: 0.5 });
  expect(measure([], [])).toMatchObject({ distance: 0, relativeL2: null });
  for (const scale of [1e200, 1e-200])
    expect(measure([3 * scale, 0], [3 * scale, 4 * scale], ['float64', 'float64']).relativeL2).toBeCloseTo(
      0.8,
      12,
    );
});

test('two masks agree, and one huge value does not hide the error of the others', () => {
  const masked = measure([1, -65504, -Infinity], [1, -3.4e38, -3.4e38], ['float16', 'float32']);
  expect(masked).toMatchObject({ distance: 0, mismatches: 0 });
  expect(measure([1, -65504], [1, -1e5], ['float16', 'float32']).distance).toBeCloseTo(0.345, 3);
  expect(measure([1e6, 1.5, 1.5, 1.5], [1e6, 1, 1, 1]).distance).toBe(0.5);
});
