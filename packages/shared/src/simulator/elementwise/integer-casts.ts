import { castsOnAiCore, hopOfCast } from '../../catalog/elementwise/cast-routes.ts';
import { wrapInteger } from '../../catalog/elementwise/casts.ts';
import { isRegbase, PRODUCTS, type ProductId } from '../../catalog/products.ts';
import { bytesOf, type Dtype, type IntegerDtype, isInteger, rangeOf } from '../../numbers/dtypes.ts';
import { f16 } from '../float32.ts';
import type { Cast, Doubt } from './stage.ts';

type Integer = number | bigint;

function createRangeCheck(dtype: IntegerDtype): (x: Integer) => boolean {
  const [min, max] = rangeOf(dtype);
  // These limits are powers of two or 0, so a double holds them.
  const lowest = Number(min);
  const beyond = Number(max + 1n);
  return (x) => x >= lowest && x < beyond;
}

export const fitsInt32 = createRangeCheck('int32');

/** The function keeps the low bits of an integer, and returns them as the dtype's values are held. */
export function createWrap(dtype: IntegerDtype): (x: Integer) => Integer {
  if (dtype === 'int64') return (x) => wrapInteger(BigInt(x), dtype);
  const shift = 32 - 8 * bytesOf(dtype);
  return (x) => {
    const low = typeof x === 'bigint' ? Number(BigInt.asIntN(32, x)) : x;
    return dtype === 'uint8' ? low & 255 : (low << shift) >> shift;
  };
}

const [INT64_MIN, INT64_MAX] = rangeOf('int64');

/** Drops the fraction and clamps at the limits. NaN gives 0. */
const truncateToInt32 = (x: number): number => Math.max(-(2 ** 31), Math.min(2 ** 31 - 1, x)) | 0;

function truncateToInt64(x: number): Integer {
  if (Number.isNaN(x)) return 0;
  if (Math.abs(x) < 2 ** 63) return Math.trunc(x);
  return x < 0 ? INT64_MIN : INT64_MAX;
}

export function castToBool(from: Dtype, product: ProductId): Cast {
  const convert = (x: Integer): number => (Number(x) === 0 ? 0 : 1);
  const saturates = PRODUCTS[product].overflowMode === 'saturation';
  if (isInteger(from) || !saturates || !castsOnAiCore(from, 'bool', product)) return { convert };
  return {
    convert: (x: number) => (Number.isNaN(x) ? 0 : convert(x)),
    doubt: (x: number) => (Number.isFinite(x) ? undefined : 'notFinite'),
  };
}

/** The remainder is taken in float16, with a floored division. */
function castThroughFloat16(to: IntegerDtype): Cast {
  const offset = to === 'int8' ? 128 : 0;
  const shift = (x: Integer): number => f16(f16(Number(x)) + offset);
  return {
    convert: (x: Integer) => (shift(x) & 255) - offset,
    doubt: (x: Integer) => (Number.isFinite(shift(x)) ? undefined : 'outOfRange'),
  };
}

export function castBetweenIntegers(from: IntegerDtype, to: IntegerDtype, product: ProductId): Cast {
  if (hopOfCast(from, to, product) === 'float16') return castThroughFloat16(to);
  const wrap = createWrap(to);
  const onAiCore = castsOnAiCore(from, to, product);
  if (from === 'bool') return { convert: onAiCore ? wrap : (x) => wrap(x ? 1 : 0) };
  const fits = createRangeCheck(to);
  if (!onAiCore || isRegbase(product) || rangeOf(from).every(fits)) return { convert: wrap };
  return { convert: wrap, doubt: (x: Integer) => (fits(x) ? undefined : 'narrowing') };
}

/** Says what is unknown about a floating number whose whole part is outside the integer dtype. */
function doubtOutOfRange(from: Dtype, to: IntegerDtype, product: ProductId): Doubt | undefined {
  if (!castsOnAiCore(from, to, product)) return 'outOfRange';
  if (isRegbase(product) || to === 'int32' || (to === 'int64' && from === 'float32')) return undefined;
  if (to === 'int64' || (to === 'int16' && from === 'float16')) return 'outOfRange';
  const wraps = from === 'float16' || (from === 'bfloat16' && to === 'int8');
  return wraps ? undefined : 'narrowing';
}

export function castToInteger(from: Dtype, to: IntegerDtype, product: ProductId): Cast {
  const onAiCore = castsOnAiCore(from, to, product);
  const truncate =
    to === 'int64' || hopOfCast(from, to, product) === 'int64' ? truncateToInt64 : truncateToInt32;
  const wrap = createWrap(to);
  const convert = (x: number): Integer => wrap(truncate(x));

  const fits = createRangeCheck(to);
  const outside = doubtOutOfRange(from, to, product);
  const lacksInfinity = onAiCore && PRODUCTS[product].overflowMode === 'saturation';
  const reducesInFloat16 = from === 'float16' && to === 'uint8' && !isRegbase(product);
  // The 310P is promised no more than int32's range, and the hops from 16 bits are not known.
  const mayPassInt32 = to === 'int64' && (from === 'float32' ? product === '310p' : onAiCore);
  if (!outside && !lacksInfinity && !reducesInFloat16) return { convert };

  function doubt(x: number): Doubt | undefined {
    // Huawei promises that NaN gives 0.
    if (Number.isNaN(x)) return undefined;
    if (!Number.isFinite(x) && lacksInfinity) return 'notFinite';
    if (!Number.isFinite(x) && reducesInFloat16) return 'outOfRange';
    if (!fits(Math.trunc(x)) || (from === 'float64' && to === 'uint8' && x < 0)) return outside;
    return mayPassInt32 && !fitsInt32(x) ? 'beyondInt32' : undefined;
  }
  return { convert, doubt };
}
