import { type Arguments, presentInputs, type TensorType } from '../../catalog/call.ts';
import { castsOnAiCore } from '../../catalog/elementwise/cast-routes.ts';
import { planCall } from '../../catalog/elementwise/casts.ts';
import type { ElementwiseId } from '../../catalog/elementwise/operators.ts';
import type { Signature } from '../../catalog/elementwise/rules.ts';
import { resultDtypeOf, scalarOperandOf } from '../../catalog/elementwise/signature.ts';
import type { Trust } from '../../catalog/origin.ts';
import { PRODUCTS, type ProductId } from '../../catalog/products.ts';
import { formatOf, isHalf } from '../../numbers/dtypes.ts';
import type { Value } from '../../numbers/value.ts';
import { sizeOf } from '../../tensor/shape.ts';
import { createRounding, selectCast } from './casts.ts';
import { type Launch, selectKernel, valueOfScalar } from './select-kernel.ts';
import { type Cast, COPY, type Kernel } from './stage.ts';

/** A pipeline takes one element of each input through the host's casts and the kernel, to the output's dtype. */
export interface Pipeline {
  signature: Signature;
  launch: Launch;
  /** An input that already has the kernel's dtype has no cast. */
  inputCasts: (Cast | undefined)[];
  /** The kernel gets this as its second operand if there is no second tensor. */
  scalar: Value;
  kernel: Kernel;
  /** The kernel is of a floating dtype, on a product that has no Inf and no NaN. */
  saturates: boolean;
  /** The list starts with the kernel's own rounding, if it has one. */
  outputCasts: Cast[];
}

export function createPipeline(
  operator: ElementwiseId,
  call: Arguments<TensorType>,
  product: ProductId,
): Pipeline {
  const { signature, plan, scalars: listed } = planCall(operator, call, product);
  const { kernelDtype } = plan;
  const scalars = new Map(listed.map((scalar) => [scalar.name, scalar]));
  const launch = {
    ...plan,
    operator,
    product,
    scalars,
    approximate: Number(signature.scalars.get('approximate')),
    isOtherSingle: sizeOf(signature.tensors[1]?.shape ?? []) === 1,
  };
  const kernel = selectKernel(launch);
  const scalar = scalarOperandOf(scalars);

  const rounds = kernel !== COPY && (isHalf(kernelDtype) || kernelDtype === 'float32');
  const saturates = rounds && PRODUCTS[product].overflowMode === 'saturation';
  const outputCasts = [
    rounds ? createRounding(formatOf(kernelDtype), saturates) : undefined,
    selectCast(kernelDtype, resultDtypeOf(plan), product),
    selectCast(resultDtypeOf(plan), signature.outDtype, product),
  ];
  return {
    signature,
    launch,
    inputCasts: presentInputs(call).map(({ dtype }) => selectCast(dtype, kernelDtype, product)),
    scalar: scalar ? valueOfScalar(scalar) : 0,
    kernel,
    saturates,
    outputCasts: outputCasts.filter((cast) => cast !== undefined),
  };
}

/** Returns the kernel's operand `index`. `inputs` has one stored element of each tensor. */
export function castOperand(
  { inputCasts, scalar }: Pipeline,
  inputs: readonly Value[],
  index: number,
): Value {
  if (index >= inputs.length) return scalar;
  return inputCasts[index]?.convert(inputs[index]) ?? inputs[index];
}

export function castResult({ outputCasts }: Pipeline, result: Value): Value {
  let value = result;
  for (const cast of outputCasts) value = cast.convert(value);
  return value;
}

/** Returns one output element. Another `kernel` shows what the result would be with that one. */
export function evaluate(pipeline: Pipeline, inputs: readonly Value[], kernel = pipeline.kernel): Value {
  return castResult(
    pipeline,
    kernel.compute(castOperand(pipeline, inputs, 0), castOperand(pipeline, inputs, 1)),
  );
}

export function trustOf({ launch, signature, kernel }: Pipeline): Trust {
  if (launch.operator !== 'cast') return kernel.trust ?? 'source';
  const { self, outDtype } = signature;
  return self === outDtype || castsOnAiCore(self, outDtype, launch.product) ? 'source' : 'idealised';
}
