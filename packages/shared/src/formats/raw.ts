import { InputError } from '../messages/phrase.ts';
import { aligned } from '../numbers/codec.ts';
import { bytesOf, type Dtype, isPacked } from '../numbers/dtypes.ts';
import { checkLimits, printShape, type Shape, sizeOf } from '../tensor/shape.ts';
import type { Dense } from '../tensor/tensor.ts';
import type { ByteSource } from './byte-source.ts';

/** Reads the elements of `shape` from `offset` on, after checking the limits and the file's length. */
export async function readElements(
  file: ByteSource,
  offset: number,
  dtype: Dtype,
  shape: Shape,
): Promise<Dense> {
  checkLimits(shape, dtype);
  const needed = sizeOf(shape) * bytesOf(dtype);
  const present = Math.max(0, file.size - offset);
  if (present < needed)
    throw new InputError('file.short', { name: file.name, shape: printShape(shape), dtype, needed, present });
  const bytes = aligned(await file.read(offset, needed));
  if (isPacked(dtype) && bytes.some((byte) => byte > 15))
    throw new InputError('file.notFourBits', { name: file.name, dtype });
  return { dtype, shape, bytes };
}

/** Reads a file that holds only little-endian elements, as from the aclnn samples or `ndarray.tofile`. */
export async function readRaw(file: ByteSource, dtype: Dtype | undefined): Promise<Dense> {
  if (!dtype) throw new InputError('file.rawDtype', { name: file.name });
  const count = file.size / bytesOf(dtype);
  if (!Number.isInteger(count))
    throw new InputError('tensor.partialElement', { byteLength: file.size, dtype });
  return readElements(file, 0, dtype, [count]);
}
