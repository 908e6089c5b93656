import { InputError } from '../messages/phrase.ts';
import { allocate, type Elements } from '../numbers/codec.ts';
import { bytesOf, type Dtype } from '../numbers/dtypes.ts';
import { checkLimits, coordinatesOf, rowMajorStrides, type Shape, sizeOf } from './shape.ts';

/** A layout says where elements lie in a storage. Strides and offset count elements, as in aclnn. */
export interface Layout {
  shape: Shape;
  strides: readonly number[];
  offset: number;
}

/** A tensor is a view of `bytes`, which are the whole storage. */
export interface Tensor extends Elements, Layout {}

/** A dense tensor holds exactly the elements of `shape`, in row-major order. */
export interface Dense extends Elements {
  shape: Shape;
}

export const rowMajor = (shape: Shape): Layout => ({ shape, strides: rowMajorStrides(shape), offset: 0 });

export const toTensor = ({ dtype, bytes, shape }: Dense): Tensor => ({ dtype, bytes, ...rowMajor(shape) });

export function isContiguous({ shape, strides }: Layout): boolean {
  const dense = rowMajorStrides(shape);
  return sizeOf(shape) === 0 || shape.every((length, axis) => length === 1 || strides[axis] === dense[axis]);
}

/** A tensor's type alone has no strides, and counts as contiguous. */
export function isStrided({ shape, strides }: Pick<Layout, 'shape'> & Partial<Layout>): boolean {
  return strides !== undefined && !isContiguous({ shape, strides, offset: 0 });
}

/** Refuses a view that is past the limits or reaches outside its storage. */
export function checkLayout({ shape, strides, offset }: Layout, dtype: Dtype, byteLength: number): void {
  const stored = byteLength / bytesOf(dtype);
  if (!Number.isInteger(stored)) throw new InputError('tensor.partialElement', { byteLength, dtype });
  checkLimits(shape, dtype);
  checkLimits([stored], dtype);
  if (strides.length !== shape.length) throw new InputError('tensor.strides');
  const last = shape.reduce((at, length, axis) => at + (length - 1) * strides[axis], offset);
  if (sizeOf(shape) > 0 && last >= stored) throw new InputError('tensor.outside', { last, stored });
}

/** Returns the storage index of the view's element `index`, which counts in row-major order. */
export function storageIndex({ shape, strides, offset }: Layout, index: number): number {
  return coordinatesOf(shape, index).reduce(
    (at, coordinate, axis) => at + coordinate * strides[axis],
    offset,
  );
}

/** Calls `visit` for each element of the view in row-major order, or for those from `first` to before `end`. */
export function forEachElement(
  layout: Layout,
  visit: (index: number, at: number) => void,
  first = 0,
  end = sizeOf(layout.shape),
): void {
  const { shape, strides } = layout;
  const position = coordinatesOf(shape, first);
  for (let index = first, at = storageIndex(layout, first); index < end; index++) {
    visit(index, at);
    for (let axis = shape.length - 1; axis >= 0; axis--) {
      at += strides[axis];
      if (++position[axis] < shape[axis]) break;
      at -= strides[axis] * shape[axis];
      position[axis] = 0;
    }
  }
}

/** Copies bytes, not numbers, so that NaN payloads survive. */
export function createCopier(from: Elements, to: Elements): (source: number, target: number) => void {
  const width = bytesOf(from.dtype);
  return (source, target) => {
    for (let byte = 0; byte < width; byte++)
      to.bytes[target * width + byte] = from.bytes[source * width + byte];
  };
}

/** Copies `count` chosen elements into a new vector. */
export function pickElements(tensor: Dense, count: number, indexAt: (i: number) => number): Dense {
  const picked = { ...allocate(tensor.dtype, count), shape: [count] };
  const copy = createCopier(tensor, picked);
  for (let i = 0; i < count; i++) copy(indexAt(i), i);
  return picked;
}

/** A contiguous view that starts at a multiple of 8 bytes can be read without a copy. */
export const sharesDenseStorage = (tensor: Tensor): boolean =>
  isContiguous(tensor) && (tensor.offset * bytesOf(tensor.dtype)) % 8 === 0;

/** Returns the view's elements. They share the storage where they can. */
export function toDense(tensor: Tensor): Dense {
  const { dtype, shape, offset } = tensor;
  const start = offset * bytesOf(dtype);
  if (sharesDenseStorage(tensor)) {
    return { dtype, shape, bytes: tensor.bytes.subarray(start, start + sizeOf(shape) * bytesOf(dtype)) };
  }
  const dense = { ...allocate(dtype, sizeOf(shape)), shape };
  const copy = createCopier(tensor, dense);
  forEachElement(tensor, (index, at) => copy(at, index));
  return dense;
}

/** Returns a copy of `tensor` whose view holds `elements`. The rest of the storage is unchanged. */
export function withViewElements(tensor: Tensor, elements: Elements): Tensor {
  const result = { ...tensor, bytes: new Uint8Array(tensor.bytes) };
  if (isContiguous(tensor) && elements.bytes.length > 0)
    result.bytes.set(elements.bytes, tensor.offset * bytesOf(tensor.dtype));
  else forEachElement(tensor, createCopier(elements, result));
  return result;
}
