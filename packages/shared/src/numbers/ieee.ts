import {
  type BitField,
  type FloatFormat,
  powerOfTwo,
  roundAwayToMultiple,
  roundToMultiple,
  type SignedWords,
  spacingAt,
} from './float-format.ts';

const single = new Float32Array(1);
const singleBits = new Uint32Array(single.buffer);
const double = new Float64Array(1);
const doubleBits = new BigUint64Array(double.buffer);

export function encodeBfloat16(value: number): number {
  if (Number.isNaN(value)) return 0x7fc0;
  single[0] = BFLOAT16.round(value);
  return singleBits[0] >>> 16;
}

export function decodeBfloat16(bits: number): number {
  singleBits[0] = bits << 16;
  return single[0];
}

export function encodeFloat16(value: number): number {
  if (Number.isNaN(value)) return 0x7e00;
  single[0] = value;
  const size = Math.abs(value);
  // Most values have been rounded already, which is quicker to see than to repeat.
  const isRounded =
    single[0] === value && (singleBits[0] & 0x1fff) === 0 && size >= 1 / 16384 && size < 65536;
  if (!isRounded) single[0] = FLOAT16.round(value);
  const sign = (singleBits[0] >>> 16) & 0x8000;
  const magnitude = Math.abs(single[0]);
  if (magnitude === Infinity) return sign | 0x7c00;
  if (magnitude < 1 / 16384) return sign | (magnitude * 16777216);
  return sign | (((singleBits[0] & 0x7fffffff) >>> 13) - ((127 - 15) << 10));
}

export function decodeFloat16(bits: number): number {
  const sign = bits & 0x8000 ? -1 : 1;
  const exponent = (bits >>> 10) & 0x1f;
  const mantissa = bits & 0x3ff;
  if (exponent === 0x1f) return mantissa ? Number.NaN : sign * Infinity;
  return sign * (exponent ? mantissa + 1024 : mantissa) * powerOfTwo(Math.max(exponent, 1) - 25);
}

type Conversions = Pick<FloatFormat, 'encode' | 'decode'> & Partial<Pick<FloatFormat, 'round'>>;

function defineIeeeFormat(exponentBits: number, mantissaBits: number, conversions: Conversions): FloatFormat {
  const width = 1 + exponentBits + mantissaBits;
  const maxExponent = 2 ** (exponentBits - 1) - 1;
  const minExponent = 1 - maxExponent;
  const max = (2 - powerOfTwo(-mantissaBits)) * powerOfTwo(maxExponent);
  const overflowsAt = max + powerOfTwo(maxExponent - mantissaBits - 1);
  // The bits of negative numbers are in reverse order. Flipping all bits but the sign puts them in order.
  const magnitudeMask = (1n << BigInt(width - 1)) - 1n;
  const fields: BitField[] = [
    { name: 'sign', width: 1 },
    { name: 'exponent', width: exponentBits },
    { name: 'mantissa', width: mantissaBits },
  ];

  /** Rounds in one step, because going through Math.fround first would round twice. */
  function roundNarrow(value: number): number {
    if (!(Math.abs(value) < overflowsAt)) return value * Infinity;
    const rounded = roundToMultiple(value, spacingAt(value, minExponent, mantissaBits));
    return rounded === 0 ? value * 0 : rounded;
  }

  function ordinalOf(bits: bigint): bigint {
    const signed = BigInt.asIntN(width, bits);
    return signed < 0n ? signed ^ magnitudeMask : signed;
  }

  function atOrdinal(ordinal: bigint): bigint {
    return BigInt.asUintN(width, ordinal < 0n ? ordinal ^ magnitudeMask : ordinal);
  }

  function convertOrdinals(words: SignedWords): void {
    const mask = Number(magnitudeMask) | 0;
    for (let i = 0; i < words.length; i++) words[i] ^= (words[i] >> 31) & mask;
  }

  return {
    width,
    mantissaBits,
    minExponent,
    max,
    hasInfinity: true,
    hasNan: true,
    ordinals: [-magnitudeMask - 1n, magnitudeMask],
    round: conversions.round ?? roundNarrow,
    overflows: (value) => Math.abs(value) >= overflowsAt,
    ulpAt: (value) => spacingAt(value, minExponent, mantissaBits),
    encode: conversions.encode,
    decode: conversions.decode,
    ordinalOf,
    atOrdinal,
    convertOrdinals,
    fieldsOf: () => fields,
  };
}

export const FLOAT16 = defineIeeeFormat(5, 10, {
  encode: (value) => BigInt(encodeFloat16(value)),
  decode: (bits) => decodeFloat16(Number(bits)),
});

export const BFLOAT16 = defineIeeeFormat(8, 7, {
  encode: (value) => BigInt(encodeBfloat16(value)),
  decode: (bits) => decodeBfloat16(Number(bits)),
});

export const FLOAT32 = defineIeeeFormat(8, 23, {
  round: Math.fround,
  encode(value) {
    single[0] = value;
    return BigInt(singleBits[0]);
  },
  decode(bits) {
    singleBits[0] = Number(bits);
    return single[0];
  },
});

export const FLOAT64 = defineIeeeFormat(11, 52, {
  round: (value) => value,
  encode(value) {
    double[0] = value;
    return doubleBits[0];
  },
  decode(bits) {
    doubleBits[0] = bits;
    return double[0];
  },
});

/** Rounds to nearest with ties away from zero, for a format with float32's range and fewer fraction bits. */
export function roundTiesAway(value: number, fractionBits: number): number {
  if (!Number.isFinite(value)) return value;
  return Math.fround(roundAwayToMultiple(value, spacingAt(value, FLOAT32.minExponent, fractionBits)));
}

/** The cube rounds float32 to HF32, which keeps the first `fractionBits` of its mantissa. No tensor has this format. */
export function defineHf32(fractionBits: number): FloatFormat {
  const dropped = BigInt(FLOAT32.mantissaBits - fractionBits);
  const round = (value: number): number => roundTiesAway(value, fractionBits);
  return defineIeeeFormat(8, fractionBits, {
    round,
    encode: (value) => FLOAT32.encode(round(value)) >> dropped,
    decode: (bits) => FLOAT32.decode(bits << dropped),
  });
}
