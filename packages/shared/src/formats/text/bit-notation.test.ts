import fc from 'fast-check';
import { expect, test } from 'vitest';
import { valuesOf } from '../../experiment/values.ts';

const read = (text, bits) => valuesOf({ source: { kind: 'text', text, bits }, shape: null });

test.each([
  ['0x3e800000, 0xbf000000', 'float32', [2], [0.25, -0.5]],
  ['3e800000\nBF000000\n0', 'float32', [3], [0.25, -0.5, 0]],
  ['a,b\nbc00,3c00\n4000,fc00', 'float16', [2, 2], [-1, 1, 2, -Infinity]],
  ['uint16_t x[] = {0x3f80u, 0xc000u};', 'bfloat16', [2], [1, -2]],
  ['{"bits": ["3ff0000000000000"]}', 'float64', [1], [1]],
  ['[INFO] out: bc00 3c00', 'float16', [2], [-1, 1]],
  ['ff 7f', 'int8', [2], [-1, 127]],
  ['8000000000000001', 'int64', [1], [1n - 2n ** 63n]],
  [
    '3f800000 c0000000\n00000000 3f000000',
    'complex64',
    [2],
    [
      { re: 1, im: -2 },
      { re: 0, im: 0.5 },
    ],
  ],
])('%j as bits of %s', (text, dtype, shape, numbers) => {
  const values = read(text, dtype);
  expect([values.dtype, values.shape, numbers.map((_, i) => values.at(i)), values.warnings]).toEqual([
    dtype,
    shape,
    numbers,
    [],
  ]);
});

test.each([
  ['3c00 4000', 'float32', /“3c00” is not a bit pattern of float32, which has 8 hex digits/],
  ['0x3f800000', 'float16', /which has 4 hex digits/],
  ['0.5', 'float32', /“0.5” is not a bit pattern/],
  ['3f800000', 'complex64', /two bit patterns/],
  ['02', 'bool', /not a bool/],
])('%j is refused as bits of %s', (text, dtype, message) => {
  expect(() => read(text, dtype)).toThrow(message);
});

test('the bits of a narrower dtype get a warning', () => {
  expect(read('0x3c00', 'float32').warnings[0].text).toMatch(/narrower dtype/);
});

test('every pattern is stored as it is, NaNs too', () => {
  const widths = { float16: 2, bfloat16: 2, float32: 4, float64: 8, uint8: 1, int32: 4, int64: 8 };
  fc.assert(
    fc.property(
      fc.constantFrom(...Object.keys(widths)),
      fc.uint8Array({ minLength: 24, maxLength: 24 }),
      fc.constantFrom('', '0x'),
      fc.constantFrom(' ', ', ', ',', '\n', '\t'),
      fc.boolean(),
      (dtype, bytes, prefix, separator, isList) => {
        const words = Buffer.from(bytes.toReversed())
          .toString('hex')
          .match(new RegExp(`(?:..){${widths[dtype]}}`, 'g'))
          .reverse();
        const text = words.map((word) => prefix + word).join(separator);
        expect(read(isList ? `[${text}]` : text, dtype).stored.bytes).toEqual(bytes);
      },
    ),
    { numRuns: 2000 },
  );
});
