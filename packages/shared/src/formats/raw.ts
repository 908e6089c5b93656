import { inputError } from '../messages/any-phrase.ts';
import { bytesOf, type Dtype } from '../numbers/dtypes.ts';
import type { ByteSource } from './byte-source.ts';
import { type StoredTensor, storeRowMajor } from './stored-tensor.ts';

/** Opens a file that holds only little-endian elements, as from the aclnn samples or `ndarray.tofile`. */
export function openRaw(file: ByteSource, dtype: Dtype | undefined): StoredTensor {
  if (!dtype) throw inputError('file.rawDtype', { name: file.name });
  const count = file.size / bytesOf(dtype);
  if (!Number.isInteger(count)) throw inputError('tensor.partialElement', { byteLength: file.size, dtype });
  return storeRowMajor(file, 0, dtype, [count]);
}
