import { type Dtype, isHalf, isInteger, isMinifloat, isPacked } from '../../numbers/dtypes.ts';
import { sizeOf } from '../../tensor/shape.ts';
import { isStrided } from '../../tensor/tensor.ts';
import { isRegbase, type ProductId } from '../products.ts';
import { INNER_NULLPTR } from '../status.ts';
import { NARROW_FLOATS, USUAL_INTEGERS } from '../unary/rules.ts';
import type { Fault, HostPlan, Signature } from './rules.ts';

// The pairs are from hicann/ops-math, math/cast/op_api/cast.cpp. The hops are from cast.py of CANN 8.1.RC1,
// and for the 950 from math/cast/op_kernel/arch35.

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

const EIGHT_BITS = ['float8_e4m3fn', 'float8_e5m2', 'hifloat8'] as const;
const FOUR_BITS = ['float4_e2m1', 'float4_e1m2'] as const;
const INTEGERS_AND_NARROW = [...USUAL_INTEGERS, ...NARROW_FLOATS];

const withTargets = (sources: readonly Dtype[], targets: readonly Dtype[]): Pairs =>
  Object.fromEntries(sources.map((source) => [source, targets]));

const REGBASE_PAIRS: Pairs = {
  ...withTargets(USUAL_INTEGERS, INTEGERS_AND_NARROW),
  ...withTargets(NARROW_FLOATS, [...INTEGERS_AND_NARROW, ...EIGHT_BITS, ...FOUR_BITS]),
  ...withTargets(EIGHT_BITS, [...NARROW_FLOATS, ...FOUR_BITS]),
  ...withTargets(FOUR_BITS, [...NARROW_FLOATS, ...EIGHT_BITS]),
  int64: [...INTEGERS_AND_NARROW, 'float64'],
  float64: ['int32', 'int64', 'bfloat16', 'float32'],
};

const AI_CORE_PAIRS: Record<ProductId, Pairs> = {
  '910': FIRST_PAIRS,
  '310p': { ...FIRST_PAIRS, int16: ['float32'], float32: ['bool', 'int8', 'int16', 'int32', 'float16'] },
  '310b': FIRST_PAIRS,
  a2: A2_PAIRS,
  a3: A2_PAIRS,
  '950': REGBASE_PAIRS,
};

/** The host sends any other pair of different dtypes to the AI CPU. */
export const castsOnAiCore = (from: Dtype, to: Dtype, product: ProductId): boolean =>
  AI_CORE_PAIRS[product][from]?.includes(to) ?? false;

/** The AI CPU has no minifloats, and the 4-bit ones are packed. */
export function checkCastRoute(
  { self, outDtype, tensors: [tensor] }: Signature,
  _: HostPlan,
  product: ProductId,
): Fault | undefined {
  if (sizeOf(tensor.shape) === 0) return undefined;
  const dtypes = [self, outDtype];
  if (self !== outDtype && dtypes.some(isMinifloat) && !castsOnAiCore(self, outDtype, product))
    return { about: 'outDtype', key: 'refusal.noRoute', params: { dtype: self }, status: INNER_NULLPTR };
  if (isPacked(self) && isStrided(tensor))
    return { about: 'rank', key: 'refusal.packedView', params: { dtype: self }, status: null };
  const dtype = dtypes.find(isPacked);
  const isOdd = (tensor.shape.at(-1) ?? 1) % 2 === 1;
  return dtype && isOdd ? { about: 'packing', key: 'prediction.oddPacked', params: { dtype } } : undefined;
}

function hopBetweenIntegers(from: Dtype, to: Dtype, product: ProductId): Dtype | undefined {
  if (isRegbase(product)) return undefined;
  if (from === 'int32' && to === 'int8') return 'float16';
  const isWide = from === 'int32' || from === 'int64';
  return isWide && to === 'uint8' && (product === '910' || product === '310b') ? 'float16' : undefined;
}

function hopToFloat(from: Dtype, to: Dtype, product: ProductId): Dtype | undefined {
  if (isPacked(to)) return from === 'float32' || from === 'float16' ? 'bfloat16' : undefined;
  if (from === 'int64' && to === 'float16') return isRegbase(product) ? 'float32' : undefined;
  return (from === 'int32' || from === 'int64') && to === 'bfloat16' ? 'float32' : undefined;
}

function hopToInteger(from: Dtype, to: Dtype, product: ProductId): Dtype | undefined {
  if (to === 'uint8') return from === 'float16' ? 'int32' : 'int64';
  return to === 'int8' || (to === 'int16' && (from === 'float32' || isRegbase(product)))
    ? 'int32'
    : undefined;
}

/** Returns the dtype that a cast passes through, where that can change the result. */
export function hopOfCast(from: Dtype, to: Dtype, product: ProductId): Dtype | undefined {
  if (from === to) return undefined;
  const isWide = ['int32', 'int64', 'float64', 'complex128'].includes(from);
  if (!castsOnAiCore(from, to, product)) return isWide && isHalf(to) ? 'float32' : undefined;
  if (!isInteger(to)) return hopToFloat(from, to, product);
  return isInteger(from) ? hopBetweenIntegers(from, to, product) : hopToInteger(from, to, product);
}
