import { MAX_ELEMENTS, MIB } from '../limits.ts';
import { inputError } from '../messages/any-phrase.ts';
import { excerpt } from '../messages/phrase.ts';
import { aligned, allocate } from '../numbers/codec.ts';
import { bytesOf, type Dtype, isPacked } from '../numbers/dtypes.ts';
import { checkLimits, checkRank, printShape, type Shape, sizeOf } from '../tensor/shape.ts';
import {
  createCopier,
  type Dense,
  forEachElement,
  isContiguous,
  type Layout,
  rowMajor,
  storageIndex,
} from '../tensor/tensor.ts';
import { type ByteSource, inMemory, partOf } from './byte-source.ts';

/** A stored tensor is still in its file, so it can be of any size. Its storage holds little-endian elements. */
export interface StoredTensor extends Layout {
  dtype: Dtype;
  storage: ByteSource;
}

/** The elements of a strided view are picked from pieces of the storage of at most this size. */
const WINDOW_BYTES = 4 * MIB;

export const storeRowMajor = (file: ByteSource, start: number, dtype: Dtype, shape: Shape): StoredTensor => ({
  dtype,
  ...rowMajor(shape),
  storage: partOf(file, start),
});

export const storeDense = (name: string, { dtype, shape, bytes }: Dense): StoredTensor =>
  storeRowMajor(inMemory(name, bytes), 0, dtype, shape);

/** Returns how far the view's last element lies from its first, along each axis. */
const listExtents = ({ shape, strides }: Layout): number[] =>
  shape.map((length, axis) => (length - 1) * strides[axis]);

const countSpanned = (layout: Layout): number =>
  sizeOf(layout.shape) === 0 ? 0 : listExtents(layout).reduce((sum, extent) => sum + extent, 1);

function checkStorage(stored: StoredTensor): void {
  const { dtype, shape, offset, storage } = stored;
  const needed = sizeOf(shape) === 0 ? 0 : (offset + countSpanned(stored)) * bytesOf(dtype);
  if (needed <= storage.size) return;
  const { name, size: present } = storage;
  throw inputError('file.short', { name, shape: excerpt(printShape(shape)), dtype, needed, present });
}

/** Call this before reading all of a tensor in slabs. With strides of 0, a tiny file can claim any size. */
export function checkScannable(stored: StoredTensor): void {
  checkRank(stored.shape);
  checkStorage(stored);
  if (sizeOf(stored.shape) > Math.max(MAX_ELEMENTS, countSpanned(stored))) checkLimits(stored.shape);
}

async function readSpan(
  { dtype, storage }: StoredTensor,
  layout: Layout,
  spare?: Uint8Array,
): Promise<Uint8Array> {
  const length = countSpanned(layout) * bytesOf(dtype);
  const bytes = aligned(await storage.read(layout.offset * bytesOf(dtype), length, spare));
  if (bytes.length < length) throw inputError('file.changed', { name: storage.name });
  return bytes;
}

function halve({ shape, strides, offset }: Layout, axis: number): Layout[] {
  const half = Math.ceil(shape[axis] / 2);
  return [
    { shape: shape.with(axis, half), strides, offset },
    { shape: shape.with(axis, shape[axis] - half), strides, offset: offset + half * strides[axis] },
  ];
}

/** Halving the widest axis reads the storage from front to back, which a compressed one needs. */
async function gather(stored: StoredTensor, from: Layout, dense: Dense, to: Layout): Promise<void> {
  const { dtype } = stored;
  if (countSpanned(from) * bytesOf(dtype) > WINDOW_BYTES) {
    const extents = listExtents(from);
    const axis = extents.indexOf(Math.max(...extents));
    const targets = halve(to, axis);
    for (const [index, half] of halve(from, axis).entries())
      await gather(stored, half, dense, targets[index]);
    return;
  }
  const copy = createCopier({ dtype, bytes: await readSpan(stored, from) }, dense);
  const places = new Uint32Array(sizeOf(from.shape));
  forEachElement(to, (index, at) => {
    places[index] = at;
  });
  forEachElement({ ...from, offset: 0 }, (index, at) => copy(at, places[index]));
}

/** Reads a view of the storage, after checking the limits and the file's length. */
export async function readStored(
  stored: StoredTensor,
  view: Layout = stored,
  spare?: Uint8Array,
): Promise<Dense> {
  const { dtype, storage } = stored;
  const { shape } = view;
  checkLimits(shape, dtype);
  checkStorage(stored);
  const isOneRun = isContiguous(view);
  const bytes = isOneRun ? await readSpan(stored, view, spare) : allocate(dtype, sizeOf(shape)).bytes;
  const dense = { dtype, shape, bytes };
  if (!isOneRun) await gather(stored, view, dense, rowMajor(shape));
  if (isPacked(dtype) && bytes.some((byte) => byte > 15))
    throw inputError('file.notFourBits', { name: storage.name, dtype });
  return dense;
}

/** A slab is a run of consecutive elements that is also a view. Its shape is that of the last axes. */
export interface Slab {
  first: number;
  shape: Shape;
}

/** Cuts the elements from `from` on into slabs of at most `most` elements. */
export function* listSlabs(shape: Shape, most: number, from = 0): Generator<Slab> {
  const total = sizeOf(shape);
  for (let first = from; first < total; ) {
    const axis = shape.findIndex((_, at) => {
      const inner = sizeOf(shape.slice(at + 1));
      return inner <= most && first % inner === 0;
    });
    if (axis < 0) return yield { first, shape };
    const rest = shape.slice(axis + 1);
    const inner = sizeOf(rest);
    const length = Math.min(Math.floor(most / inner), shape[axis] - ((first / inner) % shape[axis]));
    yield { first, shape: [length, ...rest] };
    first += length * inner;
  }
}

export function readSlab(stored: StoredTensor, { first, shape }: Slab, spare?: Uint8Array): Promise<Dense> {
  const strides = stored.strides.slice(stored.shape.length - shape.length);
  return readStored(stored, { shape, strides, offset: storageIndex(stored, first) }, spare);
}

/** Each slab of a strided tensor can take a pass through its storage, so such slabs are larger. */
export const slabSizeFor = (...tensors: StoredTensor[]): number =>
  tensors.every(isContiguous) ? 2 ** 18 : 2 ** 22;
