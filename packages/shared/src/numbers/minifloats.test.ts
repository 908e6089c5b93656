import '../../test/seed.ts';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bitsOf, numbersOf, readCases, tensorOfBits, tensorOfText } from '../../test/helpers.ts';
import { tensorOfNumbers } from '../../test/samples.ts';
import { fieldsOf, stepBits } from './bits.ts';
import { allocate } from './codec.ts';
import { DTYPE_INFO, formatOf, MINIFLOATS } from './dtypes.ts';
import { defineHf32 } from './ieee.ts';
import { allOrdinals, atConsecutiveOrdinals } from './ordinal.ts';
import { fillFromPacked, pack } from './packing.ts';
import { printValue } from './print.ts';

const { formats } = readCases('minifloats.json');
const floatsOf = (bits) => numbersOf(tensorOfBits('float32', bits));

test.each(Object.keys(formats))('%s rounds the listed inputs to the listed codes', (dtype) => {
  const { aclDataType, inputs, codes } = formats[dtype];
  // The formats without NaN leave its rounding undefined, and the chip gives 0.
  expect(bitsOf(tensorOfNumbers(floatsOf(inputs), dtype)).join(' ')).toBe(codes.replace('undefined', '00'));
  expect(DTYPE_INFO[dtype].acl.value).toBe(aclDataType);
});

describe.each(MINIFLOATS)('%s', (dtype) => {
  const format = formatOf(dtype);
  const values = floatsOf(formats[dtype].values);
  const finite = values.filter(Number.isFinite);

  test('every code has its listed value, and every number its code and a text that reads back', () => {
    expect(numbersOf({ dtype, bytes: Uint8Array.from(values.keys()) })).toEqual(values);
    for (const [code, value] of values.entries()) {
      if (!Number.isNaN(value)) expect(format.encode(value)).toBe(BigInt(code));
      if (Number.isFinite(value) && value !== 0)
        expect(Number(printValue(value, format)) / value).toBeCloseTo(1, 5);
    }
    expect([format.max, format.hasInfinity, format.hasNan]).toEqual([
      Math.max(...finite),
      values.includes(Infinity),
      values.some(Number.isNaN),
    ]);
  });

  test('the ordinals put the numbers in order, with the NaNs at the ends', () => {
    const [lowest, highest] = allOrdinals(dtype);
    const ordered = numbersOf(atConsecutiveOrdinals(dtype, lowest, Number(highest - lowest) + 1));
    const first = ordered.findIndex((value) => !Number.isNaN(value));
    const numbers = [...Float64Array.from(values.filter((value) => !Number.isNaN(value))).sort()];
    expect(ordered.slice(first, first + numbers.length)).toEqual(numbers);
    expect([ordered.length, ordered[Number(-lowest)]]).toEqual([values.length, 0]);
    for (const code of values.keys())
      expect(format.atOrdinal(format.ordinalOf(BigInt(code)))).toBe(BigInt(code));
  });

  test('rounding finds a nearest number, and the ULP is the gap to the next', () => {
    const sizes = fc.double({ min: -26, max: Math.log2(format.max), noNaN: true }).map((power) => 2 ** power);
    fc.assert(
      fc.property(sizes, (x) => {
        expect(Math.abs(format.round(x) - x)).toBe(Math.min(...finite.map((value) => Math.abs(value - x))));
        const below = Math.max(...finite.filter((value) => value <= x));
        const above = Math.min(...finite.filter((value) => value > x));
        if (above < Infinity) expect(format.ulpAt(x)).toBe(above - below);
      }),
    );
  });
});

test.each([
  ['float8_e4m3fn', 464, 465, Number.NaN],
  ['float8_e5m2', 61439, 61440, Infinity],
  ['hifloat8', 40959, 40960, Infinity],
  ['float4_e2m1', 6.9, 7, 6],
  ['float4_e1m2', 1.87, 1.875, 1.75],
])('%s holds %d, and overflows at %d to %d', (dtype, held, tooLarge, result) => {
  const { overflows, round } = formatOf(dtype);
  expect([held, tooLarge, -1e308, Number.NaN].map(overflows)).toEqual([false, true, true, false]);
  expect([round(tooLarge), round(-1e308)]).toEqual([result, -result]);
});

test.each([
  ['03', 'sign 1, prefix 4, mantissa 3'],
  ['08', 'sign 1, prefix 4, mantissa 3'],
  ['98', 'sign 1, prefix 3, exponent 1, mantissa 3'],
  ['20', 'sign 1, prefix 2, exponent 2, mantissa 3'],
  ['52', 'sign 1, prefix 2, exponent 3, mantissa 2'],
  ['6e', 'sign 1, prefix 2, exponent 4, mantissa 1'],
])('the fields of HiFloat8 taper: %s has %s', (hex, fields) => {
  const found = fieldsOf('hifloat8', hex).map(({ name, width }) => `${name} ${width}`);
  expect(found.join(', ')).toBe(fields);
});

test('a step goes to the next number, although the codes of HiFloat8 are not in order', () => {
  expect([
    stepBits('hifloat8', '08', -1),
    stepBits('hifloat8', '07', 1),
    stepBits('hifloat8', '00', -1),
  ]).toEqual(['1f', '7e', '81']);
  expect([stepBits('float8_e4m3fn', '7e', 1), stepBits('float4_e2m1', '07', 1)]).toEqual(['7e', '07']);
});

test('4-bit values are packed with the first in the low half, and come back', () => {
  const elements = { dtype: 'float4_e2m1', bytes: Uint8Array.of(1, 2, 15, 0, 9) };
  expect([...pack(elements)]).toEqual([0x21, 0x0f, 0x09]);
  const unpacked = allocate('float4_e2m1', 5);
  fillFromPacked(unpacked, (packed) => packed.set([0x21, 0x0f, 0x79]));
  expect(unpacked).toEqual(elements);
});

test('a dtype without NaN refuses one', async () => {
  await expect(tensorOfText('1, nan', 'float4_e1m2')).rejects.toThrow(
    'Element 1 is NaN, and float4_e1m2 has no NaN.',
  );
});

test.each([11, 10])(
  'HF32 with %d fraction bits adds half a step to the bits of float32, and cuts them',
  (bits) => {
    const format = defineHf32(bits);
    const dropped = 23 - bits;
    fc.assert(
      fc.property(fc.noBias(fc.integer({ min: 0, max: 0x7f7fffff })), fc.boolean(), (size, isTie) => {
        const given = isTie ? ((size >> dropped) << dropped) | (1 << (dropped - 1)) : size;
        const [x] = new Float32Array(Uint32Array.of(given).buffer);
        const code = BigInt((given + (1 << (dropped - 1))) >> dropped);
        expect([format.encode(x), format.round(-x)]).toEqual([code, -format.decode(code)]);
      }),
    );
  },
);
