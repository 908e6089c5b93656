import { InputError } from '../messages/phrase.ts';
import { allocate, type Elements, readParts } from '../numbers/codec.ts';
import { bytesOf, partsOf } from '../numbers/dtypes.ts';
import { printShape, rowMajorStrides, type Shape, sizeOf } from './shape.ts';
import { type Dense, forEachElement, type Layout, storageIndex } from './tensor.ts';

/** Aligns the shapes at their last axes. Each pair of lengths must be equal or contain a 1. */
export function broadcastShapes(shapes: readonly Shape[]): Shape {
  return shapes.reduce((a, b) => {
    const rank = Math.max(a.length, b.length);
    return Array.from({ length: rank }, (_, axis) => {
      const first = a[axis - rank + a.length] ?? 1;
      const second = b[axis - rank + b.length] ?? 1;
      if (first === second || second === 1) return first;
      if (first === 1) return second;
      throw new InputError('shape.broadcast', { first: printShape(a), second: printShape(b) });
    });
  }, []);
}

export function stretchesTo(shape: Shape, to: Shape): boolean {
  const added = to.length - shape.length;
  return added >= 0 && shape.every((length, axis) => length === 1 || length === to[axis + added]);
}

/** Returns the view that stretches a dense tensor of `shape` to the shape `to`. */
export function broadcastLayout(shape: Shape, to: Shape): Layout {
  const strides = rowMajorStrides(shape);
  const added = to.length - shape.length;
  return {
    shape: to,
    strides: to.map((_, axis) => ((shape[axis - added] ?? 1) === 1 ? 0 : strides[axis - added])),
    offset: 0,
  };
}

/** Returns the index of the element of a dense tensor of `shape` that lands on `element` of the shape `to`. */
export function broadcastIndex(shape: Shape, to: Shape, element: number): number {
  return sizeOf(shape) === sizeOf(to) ? element : storageIndex(broadcastLayout(shape, to), element);
}

/** Words, unlike numbers, keep the payload of a NaN. */
function wordsOf({ dtype, bytes }: Elements): Uint8Array | Uint16Array | Uint32Array {
  const width = bytesOf(dtype);
  if (width === 1) return bytes;
  const { buffer, byteOffset, length } = bytes;
  return width === 2
    ? new Uint16Array(buffer, byteOffset, length / 2)
    : new Uint32Array(buffer, byteOffset, length / 4);
}

/** Returns `count` consecutive elements of the tensor as it is stretched to `to`. They may share its storage. */
export function broadcastBlock(tensor: Dense, to: Shape, first: number, count: number): Elements {
  const { dtype, bytes, shape } = tensor;
  const width = bytesOf(dtype);
  if (sizeOf(shape) === sizeOf(to))
    return { dtype, bytes: bytes.subarray(first * width, (first + count) * width) };
  const block = allocate(dtype, count);
  const from = wordsOf(tensor);
  const into = wordsOf(block);
  const step = width / from.BYTES_PER_ELEMENT;
  const layout = broadcastLayout(shape, to);
  // Each row along the last axis is copied in one tight loop.
  const length = to[to.length - 1];
  const stride = layout.strides[to.length - 1] * step;
  const rows = { ...layout, shape: to.slice(0, -1) };
  const end = first + count;
  function copyRow(row: number, start: number): void {
    const stop = Math.min(end, (row + 1) * length);
    for (let element = Math.max(first, row * length); element < stop; element++) {
      const source = start * step + (element - row * length) * stride;
      for (let word = 0; word < step; word++) into[(element - first) * step + word] = from[source + word];
    }
  }
  if (count > 0) forEachElement(rows, copyRow, Math.floor(first / length), Math.ceil(end / length));
  return block;
}

/** Fills `parts` from element `first` on of the tensor as it is stretched to `to`. */
export function readBroadcastParts(
  tensor: Dense,
  to: Shape,
  first: number,
  parts: Float64Array,
): Float64Array {
  const count = parts.length / partsOf(tensor.dtype);
  if (sizeOf(tensor.shape) === 1 && count === parts.length && count > 0)
    return parts.fill(readParts(tensor, 0, parts.subarray(0, 1))[0]);
  return readParts(broadcastBlock(tensor, to, first, count), 0, parts);
}
