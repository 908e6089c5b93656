import { f16round, getFloat16 } from '@petamoriken/float16';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { numbersOf } from '../../test/helpers.ts';
import { fieldsOf, flipBit, fromHex, hexAt, stepBits } from './bits.ts';
import { allocate, writeParts } from './codec.ts';
import { dtypeNamed } from './dtypes.ts';
import { integerToOdd } from './float-format.ts';
import { BFLOAT16, FLOAT16, FLOAT32, FLOAT64 } from './ieee.ts';
import { atConsecutiveOrdinals } from './ordinal.ts';
import { printBytes, printExact, printRounded, printValue } from './print.ts';

const everyPattern = Uint16Array.from({ length: 65536 }, (_, bits) => bits);
const bytes = new Uint8Array(everyPattern.buffer);
const float16s = Array.from(everyPattern, (bits) => getFloat16(new DataView(bytes.buffer), 2 * bits, true));
const bfloat16s = [...new Float32Array(Uint32Array.from(everyPattern, (bits) => bits << 16).buffer)];

describe.each([
  ['float16', FLOAT16, float16s, 0x7c00],
  ['bfloat16', BFLOAT16, bfloat16s, 0x7f80],
])('%s', (dtype, format, values, infinity) => {
  test('every bit pattern decodes, and encodes back', () => {
    expect(numbersOf({ dtype, bytes })).toEqual(values);
    const encoded = allocate(dtype, 65536);
    writeParts(encoded, 0, values);
    const wrong = new Uint16Array(encoded.bytes.buffer).filter(
      (bits, i) => bits !== i && !Number.isNaN(values[i]),
    );
    expect([...wrong]).toEqual([]);
  });

  test('the format itself decodes every bit pattern, and encodes it back', () => {
    expect(values.map((_, bits) => format.decode(BigInt(bits)))).toEqual(values);
    expect(
      values.filter((value, bits) => !Number.isNaN(value) && format.encode(value) !== BigInt(bits)),
    ).toEqual([]);
  });

  test('ordinals put all the numbers in order', () => {
    const [lowest, highest] = format.ordinals;
    const ordered = numbersOf(atConsecutiveOrdinals(dtype, lowest, Number(highest - lowest + 1n)));
    const sorted = Float64Array.from(values.filter((value) => !Number.isNaN(value))).sort();
    expect(ordered.filter((value) => !Number.isNaN(value))).toEqual([...sorted]);
  });

  test('every midpoint rounds to even, and its neighbours to the nearer side', () => {
    const wrong = [];
    for (let bits = 0; bits < infinity; bits++) {
      const low = values[bits];
      const high = values[bits + 1];
      const middle = high === Infinity ? low + (low - values[bits - 1]) / 2 : (low + high) / 2;
      const got = [middle * (1 - 2 ** -52), middle, middle * (1 + 2 ** -52), -middle].map(format.round);
      const even = bits % 2 ? high : low;
      if (![low, even, high, -even].every((value, i) => Object.is(value, got[i]))) wrong.push(bits);
    }
    expect(wrong).toEqual([]);
  });

  test('every value prints as text that reads back to it', () => {
    const finite = values.filter(Number.isFinite);
    expect(finite.map((value) => format.round(Number(printValue(value, format))))).toEqual(finite);
  });
});

test('float16 rounding agrees with an independent library', () => {
  const anyNear = fc.oneof(fc.double(), fc.float({ min: -70000, max: 70000 }));
  fc.assert(fc.property(anyNear, (value) => Object.is(FLOAT16.round(value), f16round(value))));
});

test('a large integer is rounded once on its way to float32', () => {
  // The integer is just above a tie of float32, by less than float64 can resolve.
  expect(Math.fround(integerToOdd(2n ** 60n + 2n ** 36n + 1n))).toBe(2 ** 60 + 2 ** 37);
  expect(Math.fround(integerToOdd(-(2n ** 60n + 2n ** 36n)))).toBe(-(2 ** 60));
});

test('the ULP stops shrinking at the subnormals', () => {
  expect([1, 0.75, 0, 1e-7].map((value) => FLOAT16.ulpAt(value))).toEqual([
    2 ** -10,
    2 ** -11,
    2 ** -24,
    2 ** -24,
  ]);
  expect(FLOAT64.ulpAt(0)).toBe(Number.MIN_VALUE);
});

test('printing', () => {
  expect(printValue(Math.fround(0.74), FLOAT32)).toBe('0.74');
  expect(printValue(2064, BFLOAT16)).toBe('2064');
  expect(printValue({ re: 2, im: -0 })).toBe('2-0j');
  expect(printValue(2n ** 63n - 1n)).toBe('9223372036854775807');
  expect(printExact(Math.fround(0.74))).toBe('0.7400000095367431640625');
  expect(printExact(-(2 ** -24))).toBe('-5.9604644775390625e-8');
  expect(printExact(2 ** 70)).toBe('1180591620717411303424');
  expect([936.84, 1234.5, 1.7e7, 1e10, 0.58931].map((value) => printRounded(value))).toEqual([
    '937',
    '1235',
    '1.7e7',
    '1e10',
    '0.589',
  ]);
  expect([12, 4004, 2 ** 28].map(printBytes)).toEqual(['12 B', '3.9 KiB', '256 MiB']);
  fc.assert(
    fc.property(fc.double({ noNaN: true, noDefaultInfinity: true }), (value) =>
      Object.is(Number(printExact(value)), value),
    ),
  );
});

test('bits are big-endian hex over little-endian bytes', () => {
  const elements = fromHex('complex64', ['3f800000', 'c0000000']);
  expect([...new Float32Array(elements.bytes.buffer)]).toEqual([1, -2]);
  expect(hexAt(elements, 0)).toEqual(['3f800000', 'c0000000']);
  expect(flipBit('float16', '3c00', 15)).toBe('bc00');
});

test.each([
  ['float16', '3c00', 1, '3c01'],
  ['float16', 'bc00', 1, 'bbff'],
  ['float16', '0000', -1, '8000'],
  ['float16', '8000', 1, '0000'],
  ['float16', '7bff', 1, '7c00'],
  ['float16', '7c00', 1, '7c00'],
  ['float16', '7e00', -1, '7e00'],
  ['int8', 'ff', 1, '00'],
  ['int8', '7f', 1, '7f'],
  ['uint8', '7f', 1, '80'],
  ['bool', '01', 1, '01'],
])('%s %s stepped by %i is %s', (dtype, bits, direction, next) => {
  expect(stepBits(dtype, bits, direction)).toBe(next);
});

test('the wide formats encode and decode as IEEE 754 does', () => {
  expect([FLOAT32.encode(0.1), FLOAT64.encode(-0.1)]).toEqual([0x3dcccccdn, 0xbfb999999999999an]);
  expect([FLOAT32.decode(0xc0200000n), FLOAT64.decode(1n)]).toEqual([-2.5, Number.MIN_VALUE]);
});

test.each([
  ['bfloat16', '3f80', 'sign 1, exponent 8, mantissa 7'],
  ['complex128', '3ff0000000000000', 'sign 1, exponent 11, mantissa 52'],
  ['int16', 'ffff', 'value 16'],
])('the fields of %s', (dtype, bits, expected) => {
  expect(
    fieldsOf(dtype, bits)
      .map(({ name, width }) => `${name} ${width}`)
      .join(', '),
  ).toBe(expected);
});

test('dtype names', () => {
  expect(['torch.half', 'Float32', 'bf16', 'uint16', 'constructor'].map(dtypeNamed)).toEqual([
    'float16',
    'float32',
    'bfloat16',
    undefined,
    undefined,
  ]);
});
