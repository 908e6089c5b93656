import { linesOf, matricesOf } from '../../catalog/accumulating/axes.ts';
import { allowsHf32, CUBE_MATH, cubeMathOf } from '../../catalog/accumulating/matmul.ts';
import { type Call, firstInput, presentInputs, type TensorType } from '../../catalog/call.ts';
import { accumulatingOf } from '../../catalog/operators.ts';
import { type DeviceProduct, isRegbase, PRODUCTS, type ProductId } from '../../catalog/products.ts';
import { promote } from '../../catalog/promote.ts';
import { FROM_A2_ON } from '../../catalog/unary/rules.ts';
import type { MessageKey } from '../../messages/phrase.ts';
import { bytesOf, type Dtype, isHalf, isInteger } from '../../numbers/dtypes.ts';
import type { Lines } from '../../tensor/lines.ts';
import type { OrderName } from './orders.ts';

// The plans follow the kernels of CANN 8.1 and the host code of hicann/ops-math and hicann/ops-nn.
// docs/sums.md says what is known of each.

/** A flaw is a place where a kernel computes in 16 bits, although float32 was at hand. */
export type Flaw = 'float16Sums' | 'float16Difference' | 'roundedStatistics' | 'roundsTwice';

/** A plan says how aclnn computes a call on a product. */
export interface SumPlan {
  /** The host casts every input to this dtype. Without it, each keeps its own. */
  inputDtype?: Dtype;
  /** The cube rounds its float32 inputs to this many fraction bits. */
  hf32Bits?: number;
  accumulator: Dtype;
  /** The kernel's result has this dtype before its cast to the output. */
  resultDtype: Dtype;
  order: OrderName;
  /** The kernel's source gives the order. Otherwise it is assumed. */
  isOrderKnown?: boolean;
  /** The kernel sums this many terms at a time, and then adds those sums in order. */
  block?: number;
  flaw?: Flaw;
  roundsTiesAway?: boolean;
  /** The note says how the simulator adds, and how far that is known. */
  note: MessageKey;
}

const isNarrowFloat = (dtype: Dtype): boolean => isHalf(dtype) || dtype === 'float32';

/** The compiler chooses the order of these sums, in code that is not public. */
function planGenerated(dtype: Dtype, lines: Lines): SumPlan {
  const common = { inputDtype: dtype, resultDtype: dtype };
  if (!isNarrowFloat(dtype)) {
    const note = isInteger(dtype) ? 'order.integers' : 'order.aiCpu';
    return { ...common, accumulator: dtype, order: 'leftToRight', isOrderKnown: isInteger(dtype), note };
  }
  const order = lines.isConsecutive ? 'lanes' : 'leftToRight';
  return { ...common, accumulator: 'float32', order, note: `order.assumed.${order}` };
}

function planScan(dtype: Dtype, lines: Lines, product: ProductId): SumPlan {
  const plan = { ...planGenerated(dtype, lines), order: 'leftToRight' } as const;
  if (isRegbase(product) && isNarrowFloat(dtype))
    return { ...plan, order: 'tree', note: 'order.prefixNetwork' };
  if (dtype === 'float16')
    return { ...plan, accumulator: dtype, flaw: 'float16Sums', note: 'order.float16Scan' };
  return isNarrowFloat(dtype) ? { ...plan, note: 'order.assumed.leftToRight' } : plan;
}

function planRmsNorm(call: Call<TensorType>, { length }: Lines, product: ProductId): SumPlan {
  const { dtype } = firstInput(call);
  const perBlock = 32 / bytesOf(dtype);
  const takesLanes = FROM_A2_ON.includes(product) && Math.ceil(length / perBlock) * perBlock <= 2000;
  const order = takesLanes ? 'lanes' : 'fold';
  const plan = { accumulator: 'float32', resultDtype: dtype, order } as const;
  const longest = dtype === 'float32' ? 10240 : 12288;
  if (length > longest) return { ...plan, block: longest, note: 'order.chunks' };
  const flaw = product === '910' && dtype === 'float16' ? 'roundsTwice' : undefined;
  return { ...plan, isOrderKnown: true, flaw, note: `order.known.${order}` };
}

/** The host chooses between two kernels, LayerNormV3 and LayerNormV4. */
function planLayerNorm(call: Call<TensorType>, lines: Lines, product: ProductId): SumPlan {
  const [input, weight = input] = presentInputs(call);
  const { dtype } = input;
  const { length } = lines;
  const plan = { ...planGenerated(dtype, lines), inputDtype: undefined };
  const isNewer = FROM_A2_ON.includes(product);
  const roundsTiesAway = dtype === 'bfloat16';
  if (isNewer && weight.dtype === 'bfloat16' && (length === 1024 || length === 4096))
    return { ...plan, order: 'chain', roundsTiesAway, note: 'order.assumed.chain' };
  const isShort = isNewer
    ? length < 64 && (length * bytesOf(dtype)) % 32 !== 0
    : product === '310p' && dtype === 'float16' && (length === 20 || length === 40);
  if (isShort) return { ...plan, order: 'halves', roundsTiesAway, note: 'order.assumed.halves' };
  return isHalf(weight.dtype)
    ? { ...plan, flaw: 'roundedStatistics', note: 'order.roundedStatistics' }
    : plan;
}

function planMatmul(call: Call<TensorType>, outDtype: Dtype, product: ProductId): SumPlan {
  const [left, right] = presentInputs(call);
  const mode = cubeMathOf(call, product);
  const { hf32Bits } = PRODUCTS[product];
  const dtype = promote(left.dtype, right.dtype);
  const plan = { accumulator: 'float32', resultDtype: outDtype, order: 'leftToRight' } as const;
  // Two vectors go to the kernel Dot, and a single product to Mul. Neither uses the cube.
  if (left.shape.length === 1 && right.shape.length === 1)
    return { ...plan, order: 'lanes', note: 'order.dot' };
  if (matricesOf(call).depth === 1)
    return { ...plan, block: 1, isOrderKnown: true, note: 'order.oneProduct' };
  const cube = { ...plan, block: 16, note: 'order.cube' } as const;
  if (isHalf(dtype)) return cube;
  if (!hf32Bits) return { ...cube, inputDtype: 'float16' };
  if (mode === CUBE_MATH.USE_FP16) return { ...cube, inputDtype: 'float16', resultDtype: 'float16' };
  return allowsHf32(mode) ? { ...cube, block: 8, hf32Bits } : { ...cube, block: isRegbase(product) ? 1 : 4 };
}

/** An unknown product gets the rules of Atlas A2. */
export function planSums(call: Call<TensorType>, given: DeviceProduct): SumPlan {
  const product = given === 'unknown' ? 'a2' : given;
  const rules = accumulatingOf(call.operator);
  const [{ dtype: outDtype }] = rules.infer(call).outputs;
  if (rules.kind === 'matmul') return planMatmul(call, outDtype, product);
  const lines = linesOf(rules, call);
  if (rules.kind === 'scan') return planScan(outDtype, lines, product);
  const { dtype } = firstInput(call);
  // The 950's norms keep their statistics in float32. Their order of additions is not known.
  if (rules.kind === 'norm' && isRegbase(product))
    return { ...planGenerated(dtype, lines), inputDtype: undefined };
  if (call.operator === 'rms_norm') return planRmsNorm(call, lines, product);
  if (call.operator === 'layer_norm') return planLayerNorm(call, lines, product);
  if (call.operator !== 'softmax') return planGenerated(outDtype, lines);
  // Softmax alone computes in its input's dtype, and casts afterwards.
  const plan = planGenerated(dtype, lines);
  return dtype === 'float16' && !isRegbase(product)
    ? { ...plan, flaw: 'float16Difference', note: 'order.float16Difference' }
    : plan;
}
