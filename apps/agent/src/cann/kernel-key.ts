import type { Argument } from '@aclnn-playground/shared/catalog/arguments';
import { isAccumulating } from '@aclnn-playground/shared/catalog/operators';
import { sizeOf } from '@aclnn-playground/shared/tensor/shape';
import { isContiguous, type Layout } from '@aclnn-playground/shared/tensor/tensor';
import type { NativeCall } from './launch.ts';

/**
 * aclnn copies a view with further kernels, such as Slice or Transpose. It chooses them by the order of the
 * axes, and by which axes repeat or skip elements.
 */
function classifyView(layout: Layout): string {
  const { shape, strides } = layout;
  // An empty tensor loads no kernel at all.
  if (sizeOf(shape) === 0) return 'empty';
  if (isContiguous(layout)) return 'contiguous';
  const axes = [...shape.keys()].filter((axis) => shape[axis] > 1).sort((a, b) => strides[a] - strides[b]);
  let denseStride = 1;
  return axes
    .map((axis) => {
      if (strides[axis] === 0) return `${axis} repeats`;
      const skips = strides[axis] !== denseStride;
      denseStride = strides[axis] * shape[axis];
      return skips ? `${axis} skips` : `${axis}`;
    })
    .join('/');
}

/** aclnn has kernels of their own for these values of a scalar, such as Square for an exponent of 2. */
const SPECIAL_SCALARS = new Map([
  ['alpha', [1]],
  ['exponent', [0.5, -0.5, 1, 2, 3, -1, -2]],
]);

/** A scalar's type can change the dtype of the kernel. An integer or a bool that is passed by value is a mode. */
function classifyAttribute(argument: Argument): string {
  if (!('value' in argument) || argument.kind === 'double') return '';
  const { name, kind, value } = argument;
  if (kind !== 'scalar') return String(value);
  return `${typeof value} ${SPECIAL_SCALARS.get(name)?.indexOf(Number(value))}`;
}

/** Calls with the same key are expected to use the same kernels. */
export function kernelKeyOf({ call, args, blankOutputs: outputs }: NativeCall): string {
  const tensors = [...call.inputs, ...outputs].map((tensor) => {
    if (!tensor) return 'absent';
    const isBroadcast = sizeOf(tensor.shape) < sizeOf(outputs[0].shape);
    return `${tensor.dtype} ${classifyView(tensor)} ${isBroadcast}`;
  });
  const attributes = args.map(classifyAttribute);
  // The kernel of a sum is chosen by its shapes too.
  const shapes = isAccumulating(call.operator) ? call.inputs.map((input) => input?.shape) : [];
  return [
    call.operator,
    call.inplace,
    call.deterministic === true,
    ...shapes,
    ...tensors,
    ...attributes,
  ].join();
}
