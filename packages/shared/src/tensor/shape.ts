import { MAX_ELEMENTS, MAX_RANK, MAX_TENSOR_BYTES } from '../limits.ts';
import { excerpt, InputError } from '../messages/phrase.ts';
import { bytesOf, type Dtype } from '../numbers/dtypes.ts';
import { printBytes } from '../numbers/print.ts';

export type Shape = readonly number[];

export const sizeOf = (shape: Shape): number => shape.reduce((size, length) => size * length, 1);

export const printShape = (shape: Shape): string => `[${shape.join(', ')}]`;

export const sameShape = (a: Shape, b: Shape): boolean =>
  a === b || (a.length === b.length && a.every((length, axis) => length === b[axis]));

export function rowMajorStrides(shape: Shape): number[] {
  return shape.map((_, axis) => sizeOf(shape.slice(axis + 1).map((length) => Math.max(length, 1))));
}

export function coordinatesOf(shape: Shape, index: number): number[] {
  return rowMajorStrides(shape).map((stride, axis) => Math.floor(index / stride) % shape[axis]);
}

/** The only element of a tensor of rank 0 is printed as that of a vector. */
export const printCoordinates = (shape: Shape, index: number): string =>
  printShape(shape.length === 0 ? [0] : coordinatesOf(shape, index));

export function checkRank({ length: rank }: readonly unknown[]): void {
  if (rank > MAX_RANK) throw new InputError('limit.rank', { rank, max: MAX_RANK });
}

/** Call this before allocating anything for a shape that came from outside. */
export function checkLimits(shape: Shape, dtype: Dtype = 'uint8'): void {
  checkRank(shape);
  // An empty tensor's other axes count too, or its strides could overflow.
  const nonEmptySize = sizeOf(shape.map((length) => Math.max(length, 1)));
  if (nonEmptySize > MAX_ELEMENTS) {
    throw new InputError('limit.elements', { shape: excerpt(printShape(shape)), max: MAX_ELEMENTS });
  }
  const bytes = sizeOf(shape) * bytesOf(dtype);
  if (bytes > MAX_TENSOR_BYTES) {
    throw new InputError('limit.bytes', { size: printBytes(bytes), max: printBytes(MAX_TENSOR_BYTES) });
  }
}

/** Reads `2,3`, `2x3`, `(2, 3)` or `[]`. With `count`, one axis may be -1, and is then inferred. */
export function readShape(text: string, count?: number): number[] {
  const inner = text.replace(/torch\.Size|[()[\]（）【】]/g, ' ').trim();
  const words = inner.split(/[\s,，、x×*]+/i).filter(Boolean);
  if (words.some((word) => !/^(\d+|-1)$/.test(word))) {
    throw new InputError('shape.unreadable', { text: excerpt(text) });
  }
  const shape = words.map(Number);
  const free = shape.indexOf(-1);
  if (free >= 0) {
    if (count === undefined || shape.lastIndexOf(-1) !== free) throw new InputError('shape.free');
    shape[free] = count / -sizeOf(shape);
    if (!Number.isInteger(shape[free]))
      throw new InputError('shape.indivisible', { count, text: excerpt(text) });
  }
  checkRank(shape);
  return shape;
}

/** Reads the shape of a tensor that must be within the limits. */
export function parseShape(text: string, count?: number): number[] {
  const shape = readShape(text, count);
  checkLimits(shape);
  return shape;
}

export function checkCount(shape: Shape, count: number): void {
  if (sizeOf(shape) !== count) {
    throw new InputError('shape.count', { shape: printShape(shape), needed: sizeOf(shape), count });
  }
}
