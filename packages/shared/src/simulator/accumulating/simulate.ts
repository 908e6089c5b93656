import { linesOf, matricesOf } from '../../catalog/accumulating/axes.ts';
import { type Call, firstInput, presentInputs, replaceInputs, type TensorType } from '../../catalog/call.ts';
import { createCall } from '../../catalog/create-call.ts';
import { accumulatingOf, asAccumulating } from '../../catalog/operators.ts';
import { PRODUCTS, type ProductId } from '../../catalog/products.ts';
import { allocate, int64Array, writeParts } from '../../numbers/codec.ts';
import { type Dtype, formatOf, isHalf, needsBigInt } from '../../numbers/dtypes.ts';
import { roundTiesAway } from '../../numbers/ieee.ts';
import type { Pace } from '../../pace.ts';
import {
  createLineReader,
  createLineWriter,
  mapInTurns,
  readAll,
  splitIntoParts,
} from '../../tensor/line-copy.ts';
import { once, type Pass, runPasses } from '../../tensor/line-passes.ts';
import type { Lines } from '../../tensor/lines.ts';
import { multiply } from '../../tensor/multiply.ts';
import { sizeOf } from '../../tensor/shape.ts';
import type { Dense } from '../../tensor/tensor.ts';
import { simulateElementwise } from '../elementwise/simulate.ts';
import { saturate } from '../float32.ts';
import type { Simulation } from '../simulation.ts';
import { type KernelSetting, LINE_KERNELS } from './line-kernels.ts';
import { ORDERS } from './orders.ts';
import { planSums, type SumPlan } from './plan.ts';

const BLOCK = 2 ** 14;

const allocateDense = ({ dtype, shape }: TensorType): Dense => ({ ...allocate(dtype, sizeOf(shape)), shape });

/** The host casts with the kernel of aclnnCast. */
async function cast(tensor: Dense, dtype: Dtype, product: ProductId, pace: Pace): Promise<Dense> {
  if (tensor.dtype === dtype) return tensor;
  const call = createCall('cast', { self: tensor }, { outDtype: dtype });
  return (await simulateElementwise(call, product, pace)).outputs[0];
}

/** Limits values in place, as a product that saturates does before it stores them in `dtype`. */
function limit(values: Float64Array, dtype: Dtype, product: ProductId): Float64Array {
  if (PRODUCTS[product].overflowMode !== 'saturation' || !(isHalf(dtype) || dtype === 'float32'))
    return values;
  const format = formatOf(dtype);
  for (let i = 0; i < values.length; i++) values[i] = saturate(values[i], format);
  return values;
}

async function multiplyMatrices(call: Call<Dense>, plan: SumPlan, pace: Pace): Promise<Float64Array> {
  const { hf32Bits, block } = plan;
  const factors: Float64Array[] = [];
  for (const input of presentInputs(call)) {
    const values = await readAll(input, pace);
    if (hf32Bits) await mapInTurns(values, (value) => roundTiesAway(value, hf32Bits), pace);
    factors.push(values);
  }
  const [left, right] = factors;
  if (block)
    return multiply({ matrices: matricesOf(call), left, right }, { block, roundsToFloat32: true }, pace);
  const products = new Float32Array(left.length);
  for (let k = 0; k < left.length; k++) products[k] = left[k] * right[k];
  return Float64Array.of(ORDERS[plan.order](products));
}

/** A double cannot hold every int64, so its sums have a loop of their own. */
function sumInt64(call: Call<Dense>, lines: Lines, output: Dense, pace: Pace): Promise<void> {
  const values = int64Array(firstInput(call).bytes);
  const results = int64Array(output.bytes);
  const terms = new BigInt64Array(lines.length);
  const divisor = BigInt(call.operator === 'mean' ? Math.max(1, lines.length) : 1);
  const scan: Pass = (first, end, line) => {
    lines.read(values, line, terms, first, end);
    for (let i = Math.max(first, 1); i < end; i++) terms[i] += terms[i - 1];
    if (call.operator === 'cumsum') lines.write(results, line, terms, first, end);
    else results[line] = (terms[end - 1] ?? 0n) / divisor;
  };
  return runPasses(lines, [scan], pace);
}

function runLineKernel(
  setting: Omit<KernelSetting, 'x' | 'singles'>,
  outputs: readonly Dense[],
  pace: Pace,
): Promise<void> {
  const { call, product } = setting;
  const operator = asAccumulating(call.operator);
  const rules = accumulatingOf(operator);
  if (operator === 'matmul') throw new TypeError('A matrix product has no line kernel.');
  const wholeLines = linesOf(rules, call);
  if (needsBigInt(outputs[0].dtype)) return sumInt64(call, wholeLines, outputs[0], pace);
  const { tensor, lines } = splitIntoParts(firstInput(call), wholeLines);
  const result = splitIntoParts(outputs[0], wholeLines).tensor;
  const isReduction = rules.kind === 'reduction';
  const singleOutputs = isReduction ? [result] : outputs.slice(1);
  const x = new Float64Array(lines.length);
  const singles = new Float64Array(singleOutputs.length);
  const storeSingles = singleOutputs.map((output, index) => {
    const single = singles.subarray(index, index + 1);
    return once((line) => writeParts(output, line, limit(single, output.dtype, product)));
  });
  const limitResults: Pass = (first, end) => limit(x.subarray(first, end), result.dtype, product);
  const passes = [
    createLineReader(tensor, lines, x),
    ...LINE_KERNELS[operator]({ ...setting, x, singles }),
    ...storeSingles,
    ...(isReduction ? [] : [limitResults, createLineWriter(result, lines, x)]),
  ];
  return runPasses(lines, passes, pace);
}

export const simulateAccumulating: Simulation = async (given, product, pace) => {
  const plan = planSums(given, product);
  const trust = plan.isOrderKnown ? 'source' : 'idealised';
  const [type, ...statistics] = accumulatingOf(given.operator).infer(given).outputs;
  if (sizeOf(type.shape) === 0 && statistics.length === 0) return { outputs: [allocateDense(type)], trust };
  const inputs: Dense[] = [];
  for (const input of presentInputs(given))
    inputs.push(await cast(input, plan.inputDtype ?? input.dtype, product, pace));
  const call = replaceInputs(given, inputs);
  const outputs = [{ ...type, dtype: plan.resultDtype }, ...statistics].map(allocateDense);
  if (call.operator === 'matmul') {
    const values = await multiplyMatrices(call, plan, pace);
    for (let first = 0; first < values.length; first += BLOCK) {
      writeParts(outputs[0], first, limit(values.subarray(first, first + BLOCK), plan.resultDtype, product));
      if (pace.isTurnOver) await pace.endTurn();
    }
  } else await runLineKernel({ call, plan, product }, outputs, pace);
  return { outputs: outputs.with(0, await cast(outputs[0], type.dtype, product, pace)), trust };
};
