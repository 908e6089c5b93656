import { castsOnAiCore, hopOfCast } from '../../catalog/elementwise/cast-routes.ts';
import { isRegbase, PRODUCTS, type ProductId } from '../../catalog/products.ts';
import { bytesOf, type Dtype, formatOf, isComplex, isInteger } from '../../numbers/dtypes.ts';
import { type FloatFormat, integerToOdd } from '../../numbers/float-format.ts';
import { FLOAT32, FLOAT64 } from '../../numbers/ieee.ts';
import type { Complex } from '../../numbers/value.ts';
import { f32, saturate } from '../float32.ts';
import { castBetweenIntegers, castToBool, castToInteger, fitsInt32 } from './integer-casts.ts';
import type { Cast } from './stage.ts';

// The routes follow cast.py of CANN 8.1.RC1, and math/cast/op_kernel_aicpu of hicann/ops-math.

function roundAll(values: Float64Array, format: FloatFormat): void {
  if (format === FLOAT32) for (let i = 0; i < values.length; i++) values[i] = Math.fround(values[i]);
  else for (let i = 0; i < values.length; i++) values[i] = format.round(values[i]);
}

/** Rounds once to nearest even. `isExact` says that the format already holds every value. */
export function createRounding(format: FloatFormat, saturates: boolean, isExact = false): Cast {
  return {
    convert: (x: number) => format.round(saturates ? saturate(x, format) : x),
    convertAll(values, isStoredNext) {
      if (saturates) for (let i = 0; i < values.length; i++) values[i] = saturate(values[i], format);
      if (!isStoredNext && !isExact) roundAll(values, format);
    },
  };
}

function castToFloat(from: Dtype, to: Dtype, product: ProductId): Cast {
  const format = formatOf(to);
  const onAiCore = castsOnAiCore(from, to, product);
  const saturates = onAiCore && PRODUCTS[product].overflowMode === 'saturation';
  const rounding = createRounding(format, saturates, bytesOf(to) > bytesOf(from));
  const hop = hopOfCast(from, to, product);
  const roundsTwice = hop !== undefined;
  if (!isInteger(from)) {
    if (hop) return { convert: (x: number) => format.round(formatOf(hop).round(x)) };
    if (!saturates) return rounding;
    return { ...rounding, doubt: (x: number) => (Number.isFinite(x) ? undefined : 'notFinite') };
  }

  function convert(x: number | bigint): number {
    if (from === 'bool' && !onAiCore) return x ? 1 : 0;
    const value = typeof x === 'bigint' && format !== FLOAT64 ? integerToOdd(x) : Number(x);
    if (roundsTwice) return format.round(f32(value));
    return format.round(saturates ? saturate(value, format) : value);
  }
  if (to === 'float16' && bytesOf(from) >= 4) {
    // The 950's route is known. It may stop at float16's largest number, or overflow.
    const isKnown = (x: number | bigint): boolean =>
      isRegbase(product) ? Number.isFinite(convert(x)) : convert(x) === Number(x);
    return { convert, doubt: (x: number | bigint) => (isKnown(x) ? undefined : 'integerToFloat16') };
  }
  if (product === '310p' && from === 'int64' && to === 'float32')
    return { convert, doubt: (x: bigint) => (fitsInt32(x) ? undefined : 'beyondInt32') };
  return { convert };
}

function castReal(from: Dtype, to: Dtype, product: ProductId): Cast {
  if (!isInteger(to)) return castToFloat(from, to, product);
  if (to === 'bool') return castToBool(from, product);
  return isInteger(from) ? castBetweenIntegers(from, to, product) : castToInteger(from, to, product);
}

function castComplex(to: Dtype, product: ProductId): Cast {
  if (isComplex(to)) {
    const { round } = formatOf(to);
    return { convert: ({ re, im }: Complex) => ({ re: round(re), im: round(im) }) };
  }
  if (to === 'bool') {
    return {
      convert: ({ re, im }: Complex) => Number(re !== 0 || im !== 0),
      doubt: ({ re, im }: Complex) => (re === 0 && im !== 0 ? 'complexSpecial' : undefined),
    };
  }
  // Every cast of a complex number runs on the AI CPU, as those of float64 do.
  const part = castReal('float64', to, product);
  return { convert: ({ re }: Complex) => part.convert(re), doubt: ({ re }: Complex) => part.doubt?.(re) };
}

/** Returns undefined for equal dtypes, which need no cast. */
export function selectCast(from: Dtype, to: Dtype, product: ProductId): Cast | undefined {
  if (from === to) return undefined;
  if (isComplex(from)) return castComplex(to, product);
  const cast = castReal(from, to, product);
  return isComplex(to) ? { convert: (x) => ({ re: Number(cast.convert(x)), im: 0 }) } : cast;
}
