import type { Call } from '@aclnn-playground/shared/catalog/call';
import { sizeOf } from '@aclnn-playground/shared/tensor/shape';
import { isContiguous, type Layout, type Tensor } from '@aclnn-playground/shared/tensor/tensor';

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

/** Calls with the same key are expected to use the same kernels. */
export function kernelKeyOf(call: Call, outputs: readonly Tensor[]): string {
  const tensors = [...call.inputs, ...outputs].map(
    (tensor) => tensor && `${tensor.dtype} ${classifyView(tensor)}`,
  );
  return [call.operator, call.inplace, ...tensors].join();
}
