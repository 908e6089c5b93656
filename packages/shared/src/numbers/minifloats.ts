import {
  type BitField,
  exponentOf,
  type FloatFormat,
  isNegative,
  powerOfTwo,
  roundAwayToMultiple,
  roundToMultiple,
  spacingAt,
  withSignOf,
} from './float-format.ts';
import type { PartCodec } from './part-codecs.ts';

// A minifloat has 8 or 4 bits, so tables can list all its numbers. The layouts are from Ascend C's documents on
// its built-in data types, in cannmirror/asc-devkit.

/** A minifloat's codec keeps each number in a byte of its own, also where it has only 4 bits. */
export interface Minifloat {
  format: FloatFormat;
  codec: PartCodec;
}

interface Layout extends Pick<FloatFormat, 'width' | 'mantissaBits' | 'minExponent' | 'ulpAt' | 'fieldsOf'> {
  decode(code: number): number;
  roundToStep(value: number, step: number): number;
  /** Rounding gives this code for NaN. A format without NaN gives 0, as the chip does. */
  nanCode?: number;
}

const single = new Float32Array(1);
const singleBits = new Uint32Array(single.buffer);

/** No minifloat has more than 3 mantissa bits, so a float32's first 12 bits tell all its numbers apart. */
function keyOf(value: number): number {
  single[0] = value;
  return singleBits[0] >>> 20;
}

/** Lists the codes in the order of their values. A NaN lies at the end that its sign bit names. */
function sortCodes(values: Float64Array): number[] {
  const half = values.length / 2;
  const sizeOf = (code: number): number => (Number.isNaN(values[code]) ? Infinity : Math.abs(values[code]));
  const sortHalf = (first: number): number[] =>
    Array.from({ length: half }, (_, i) => first + i).sort(
      (a, b) => sizeOf(a) - sizeOf(b) || Number(Number.isNaN(values[a])) - Number(Number.isNaN(values[b])),
    );
  return [...sortHalf(half).reverse(), ...sortHalf(0)];
}

function defineMinifloat({ decode, roundToStep, nanCode, ...layout }: Layout): Minifloat {
  const { ulpAt } = layout;
  const values = new Float64Array(2 ** layout.width).map((_, code) => decode(code));
  const mask = values.length - 1;
  const half = values.length / 2;
  const max = Math.max(...values.filter(Number.isFinite));
  const hasInfinity = values.includes(Infinity);
  const hasNan = nanCode !== undefined;
  const hasNegativeZero = values[half] === 0;
  const sorted = sortCodes(values);
  const codes = new Uint8Array(2 ** 12);
  for (const [code, value] of values.entries()) codes[keyOf(value)] = code;
  let beyondMax = hasNan ? Number.NaN : max;
  if (hasInfinity) beyondMax = Infinity;

  /** The test of the size comes first, because rounding a huge value to its step could overflow float64. */
  function overflows(value: number): boolean {
    const size = Math.abs(value);
    return size > max && (size > 2 * max || roundToStep(size, ulpAt(size)) > max);
  }

  function round(value: number): number {
    if (Number.isNaN(value)) return hasNan ? value : 0;
    if (overflows(value)) return withSignOf(beyondMax, value);
    const rounded = roundToStep(value, ulpAt(value));
    if (rounded !== 0) return rounded;
    return hasNegativeZero && isNegative(value) ? -0 : 0;
  }

  function encode(value: number): number {
    const rounded = round(value);
    if (!Number.isNaN(rounded)) return codes[keyOf(rounded)];
    // The NaN of an overflow keeps the value's sign.
    return (nanCode ?? 0) | (value < 0 ? half : 0);
  }

  return {
    format: {
      ...layout,
      max,
      hasInfinity,
      hasNan,
      ordinals: [BigInt(-half), BigInt(half - 1)],
      round,
      overflows,
      encode: (value) => BigInt(encode(value)),
      decode: (bits) => values[Number(bits) & mask],
      ordinalOf: (bits) => BigInt(sorted.indexOf(Number(bits) & mask) - half),
      atOrdinal: (ordinal) => BigInt(sorted[Number(ordinal) + half]),
      convertOrdinals(words) {
        for (let i = 0; i < words.length; i++) words[i] = sorted[words[i] + half];
      },
    },
    codec: {
      read(bytes, start, parts) {
        for (let i = 0; i < parts.length; i++) parts[i] = values[bytes[start + i] & mask];
      },
      write(bytes, start, parts) {
        for (let i = 0; i < parts.length; i++) bytes[start + i] = encode(parts[i]);
      },
    },
  };
}

interface FixedFields {
  exponentBits: number;
  mantissaBits: number;
  bias: number;
  /** These are codes without the sign bit. */
  infinityCode?: number;
  nanCode?: number;
}

/** The fields are IEEE's, but the highest exponent can hold numbers too. */
function withFixedFields(fields: FixedFields): Minifloat {
  const { exponentBits, mantissaBits, bias, infinityCode = Infinity, nanCode } = fields;
  const signBit = 2 ** (exponentBits + mantissaBits);
  const leadingOne = 2 ** mantissaBits;
  const minExponent = 1 - bias;

  function decode(code: number): number {
    const unsigned = code % signBit;
    if (unsigned > infinityCode || unsigned === nanCode) return Number.NaN;
    const exponent = unsigned >> mantissaBits;
    const mantissa = (unsigned % leadingOne) + (exponent > 0 ? leadingOne : 0);
    const size = mantissa * powerOfTwo(Math.max(exponent, 1) - bias - mantissaBits);
    return (unsigned === infinityCode ? Infinity : size) * (code < signBit ? 1 : -1);
  }

  return defineMinifloat({
    width: 1 + exponentBits + mantissaBits,
    mantissaBits,
    minExponent,
    nanCode,
    decode,
    roundToStep: roundToMultiple,
    ulpAt: (value) => spacingAt(value, minExponent, mantissaBits),
    fieldsOf: () => [
      { name: 'sign', width: 1 },
      { name: 'exponent', width: exponentBits },
      { name: 'mantissa', width: mantissaBits },
    ],
  });
}

export const FLOAT8_E4M3FN = withFixedFields({ exponentBits: 4, mantissaBits: 3, bias: 7, nanCode: 0x7f });
export const FLOAT8_E5M2 = withFixedFields({
  exponentBits: 5,
  mantissaBits: 2,
  bias: 15,
  infinityCode: 0x7c,
  nanCode: 0x7e,
});
export const FLOAT4_E2M1 = withFixedFields({ exponentBits: 2, mantissaBits: 1, bias: 1 });
export const FLOAT4_E1M2 = withFixedFields({ exponentBits: 1, mantissaBits: 2, bias: 1 });

/** HiFloat8 tapers: the farther a number is from 1, the more of its bits go to the exponent. */
const TAPER = [
  { firstCode: 0x00, exponentBits: 0, mantissaBits: 3 },
  { firstCode: 0x10, exponentBits: 1, mantissaBits: 3 },
  { firstCode: 0x20, exponentBits: 2, mantissaBits: 3 },
  { firstCode: 0x40, exponentBits: 3, mantissaBits: 2 },
  { firstCode: 0x60, exponentBits: 4, mantissaBits: 1 },
];
const HIFLOAT8_MIN_EXPONENT = -15;
/** The subnormal numbers are the seven powers of two from this exponent on. */
const HIFLOAT8_LOWEST_EXPONENT = -22;
const HIFLOAT8_INFINITY = 0x6f;
const HIFLOAT8_NAN = 0x80;

const taperOf = (code: number) => TAPER.findLast(({ firstCode }) => (code & 0x7f) >= firstCode) ?? TAPER[0];

function sizeOfHifloat8(unsigned: number): number {
  if (unsigned === HIFLOAT8_INFINITY) return Infinity;
  if (unsigned < 8) return unsigned === 0 ? 0 : powerOfTwo(HIFLOAT8_LOWEST_EXPONENT + unsigned - 1);
  const { exponentBits, mantissaBits } = taperOf(unsigned);
  const significand = 1 + (unsigned % 2 ** mantissaBits) / 2 ** mantissaBits;
  if (exponentBits === 0) return significand;
  // The exponent's first bit is its sign, and stands in the place of a leading 1.
  const leadingOne = 2 ** (exponentBits - 1);
  const field = unsigned >> mantissaBits;
  const distance = leadingOne + (field % leadingOne);
  return significand * powerOfTwo(field & leadingOne ? -distance : distance);
}

function spacingOfHifloat8(value: number): number {
  const exponent = Math.max(exponentOf(value), HIFLOAT8_LOWEST_EXPONENT);
  if (exponent < HIFLOAT8_MIN_EXPONENT) return powerOfTwo(exponent);
  const exponentBits = Math.min(32 - Math.clz32(Math.abs(exponent)), TAPER.length - 1);
  return powerOfTwo(exponent - TAPER[exponentBits].mantissaBits);
}

export const HIFLOAT8 = defineMinifloat({
  width: 8,
  mantissaBits: 3,
  minExponent: HIFLOAT8_MIN_EXPONENT,
  nanCode: HIFLOAT8_NAN,
  decode(code) {
    if (code === HIFLOAT8_NAN) return Number.NaN;
    return code < 0x80 ? sizeOfHifloat8(code) : -sizeOfHifloat8(code & 0x7f);
  },
  roundToStep: roundAwayToMultiple,
  ulpAt: spacingOfHifloat8,
  fieldsOf(bits) {
    const { exponentBits, mantissaBits } = taperOf(Number(bits));
    const fields: BitField[] = [
      { name: 'sign', width: 1 },
      { name: 'prefix', width: 7 - exponentBits - mantissaBits },
      { name: 'exponent', width: exponentBits },
      { name: 'mantissa', width: mantissaBits },
    ];
    return fields.filter(({ width }) => width > 0);
  },
});
