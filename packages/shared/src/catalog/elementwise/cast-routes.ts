import { type Dtype, isHalf, isInteger } from '../../numbers/dtypes.ts';
import type { ProductId } from '../products.ts';

// The pairs are from hicann/ops-math, math/cast/op_api/cast.cpp. The hops are from cast.py of CANN 8.1.RC1.

type Pairs = Partial<Record<Dtype, readonly Dtype[]>>;

const FIRST_PAIRS: Pairs = {
  bool: ['uint8', 'int8', 'int32', 'int64', 'float16', 'float32'],
  uint8: ['int32', 'int64', 'float16', 'float32'],
  int8: ['bool', 'int32', 'float16', 'float32'],
  int32: ['bool', 'uint8', 'int8', 'int64', 'float16', 'float32'],
  int64: ['bool', 'uint8', 'int32', 'float16'],
  float16: ['bool', 'uint8', 'int8', 'int32', 'float32'],
  float32: ['bool', 'int32', 'float16'],
};

const A2_PAIRS: Pairs = {
  bool: ['uint8', 'int8', 'int32', 'int64', 'float16', 'bfloat16', 'float32'],
  uint8: ['int8', 'int16', 'int32', 'int64', 'float16', 'bfloat16', 'float32'],
  int8: ['bool', 'uint8', 'int16', 'int32', 'int64', 'float16', 'bfloat16', 'float32'],
  int16: ['uint8', 'int8', 'int32', 'int64', 'float16', 'float32'],
  int32: ['bool', 'uint8', 'int8', 'int16', 'int64', 'float16', 'bfloat16', 'float32'],
  int64: ['bool', 'uint8', 'int8', 'int16', 'int32', 'float16', 'bfloat16', 'float32'],
  float16: ['bool', 'uint8', 'int8', 'int16', 'int32', 'int64', 'bfloat16', 'float32'],
  bfloat16: ['bool', 'uint8', 'int8', 'int32', 'int64', 'float16', 'float32'],
  float32: ['bool', 'uint8', 'int8', 'int16', 'int32', 'int64', 'float16', 'bfloat16'],
};

const AI_CORE_PAIRS: Record<ProductId, Pairs> = {
  '910': FIRST_PAIRS,
  '310p': { ...FIRST_PAIRS, int16: ['float32'], float32: ['bool', 'int8', 'int16', 'int32', 'float16'] },
  '310b': FIRST_PAIRS,
  a2: A2_PAIRS,
  a3: A2_PAIRS,
};

/** The host sends any other pair of different dtypes to the AI CPU. */
export const castsOnAiCore = (from: Dtype, to: Dtype, product: ProductId): boolean =>
  AI_CORE_PAIRS[product][from]?.includes(to) ?? false;

function hopBetweenIntegers(from: Dtype, to: Dtype, product: ProductId): Dtype | undefined {
  if (from === 'int32' && to === 'int8') return 'float16';
  const isWide = from === 'int32' || from === 'int64';
  return isWide && to === 'uint8' && (product === '910' || product === '310b') ? 'float16' : undefined;
}

function hopToInteger(from: Dtype, to: Dtype): Dtype | undefined {
  if (to === 'uint8') return from === 'float16' ? 'int32' : 'int64';
  return to === 'int8' || (to === 'int16' && from === 'float32') ? 'int32' : undefined;
}

/** Returns the dtype that a cast passes through, where that can change the result. */
export function hopOfCast(from: Dtype, to: Dtype, product: ProductId): Dtype | undefined {
  if (from === to) return undefined;
  const isWide = ['int32', 'int64', 'float64', 'complex128'].includes(from);
  if (!castsOnAiCore(from, to, product)) return isWide && isHalf(to) ? 'float32' : undefined;
  if (!isInteger(to)) return isWide && to === 'bfloat16' ? 'float32' : undefined;
  return isInteger(from) ? hopBetweenIntegers(from, to, product) : hopToInteger(from, to);
}
