import { inputError } from '../../messages/any-phrase.ts';
import { excerpt } from '../../messages/phrase.ts';
import {
  bytesOf,
  type Dtype,
  dtypeNamed,
  isComplex,
  isInteger,
  isMinifloat,
  partsOf,
} from '../../numbers/dtypes.ts';
import { checkRank } from '../../tensor/shape.ts';
import type { Layout } from '../../tensor/tensor.ts';
import type { ByteSource } from '../byte-source.ts';
import { flipSigns, swapBytes, unpackPairs } from '../storages.ts';
import type { StoredTensor } from '../stored-tensor.ts';
import type { PickledTensor } from './find-tensors.ts';
import { Dict, Global, PersistentId, type Pickled, PickleError } from './pickle.ts';

/** Each of these words is the start of the name of a storage class, as in `torch.FloatStorage`. */
const STORAGE_DTYPES = new Map<string, Dtype>([
  ['Half', 'float16'],
  ['BFloat16', 'bfloat16'],
  ['Float', 'float32'],
  ['Double', 'float64'],
  ['ComplexFloat', 'complex64'],
  ['ComplexDouble', 'complex128'],
  ['Char', 'int8'],
  ['Short', 'int16'],
  ['Int', 'int32'],
  ['Long', 'int64'],
  ['Byte', 'uint8'],
  ['Bool', 'bool'],
  ['Untyped', 'uint8'],
  ['QInt8', 'int8'],
  ['QUInt8', 'uint8'],
  ['QInt32', 'int32'],
]);
/** An element of this dtype is a pair of 4-bit values. */
const PAIRS = 'float4_e2m1fn_x2';

export interface StorageId {
  key: string;
  /** The storage's class has this dtype. An untyped storage holds bytes. */
  dtype: Dtype;
}

/** The location is ignored: a storage from an NPU is copied to the CPU, in plain layout, before it is saved. */
export function readStorageId(value: Pickled): StorageId {
  const id = value instanceof PersistentId && Array.isArray(value.id) ? value.id : [];
  const [word, storageClass, key] = id;
  const className = storageClass instanceof Global ? storageClass.name : '';
  const dtype = STORAGE_DTYPES.get(/^torch(?:_npu)?(?:\.\w+)?\.(\w+)Storage$/.exec(className)?.[1] ?? '');
  if (word !== 'storage' || !dtype || typeof key !== 'string') throw new PickleError('damaged');
  return { key, dtype };
}

const isCount = (value: Pickled): value is number => Number.isSafeInteger(value) && Number(value) >= 0;

function readLayout([, offset, shape, strides]: Pickled[]): Layout {
  if (!isCount(offset) || !Array.isArray(shape) || !Array.isArray(strides)) throw new PickleError('damaged');
  checkRank(shape);
  if (strides.length !== shape.length || !shape.every(isCount) || !strides.every(isCount))
    throw new PickleError('damaged');
  return { shape, strides, offset };
}

export interface TorchTensor {
  key: string;
  /** This is PyTorch's name, which need not be that of a dtype of ours. */
  dtypeName: string;
  layout: Layout;
  metadata?: Dict;
}

/** Reads what the pickle says of a tensor, or throws a `PickleError`. */
export function describeTensor({ args, isTyped }: PickledTensor): TorchTensor {
  const { key, dtype } = readStorageId(args[0]);
  const named = isTyped ? args[6] : new Global(dtype);
  if (!(named instanceof Global)) throw new PickleError('damaged');
  const metadata = args[isTyped ? 7 : 6];
  return {
    key,
    dtypeName: excerpt(named.name.replace(/^torch\./, '')),
    layout: readLayout(args),
    metadata: metadata instanceof Dict ? metadata : undefined,
  };
}

function splitPairs({ shape, strides, offset }: Layout, storage: ByteSource): StoredTensor {
  const dtype = 'float4_e2m1';
  const length = shape.at(-1) ?? 1;
  if (length > 1 && strides.at(-1) !== 1)
    throw inputError('file.dtype', { name: storage.name, dtype: PAIRS });
  return {
    dtype,
    shape: [...shape.slice(0, -1), 2 * length],
    strides: [...strides.slice(0, -1).map((stride) => 2 * stride), 1],
    offset: 2 * offset,
    storage: unpackPairs(storage, dtype),
  };
}

/** PyTorch saves a negated or conjugated view with its original storage, and a mark. */
function applyMarks(storage: ByteSource, dtype: Dtype, metadata?: Dict): ByteSource {
  const bytes = bytesOf(dtype);
  const isConjugate = metadata?.get('conj') === true && isComplex(dtype);
  const conjugated = isConjugate ? flipSigns(storage, bytes, bytes - 1) : storage;
  if (metadata?.get('neg') !== true) return conjugated;
  if (isInteger(dtype) || isMinifloat(dtype))
    throw inputError('file.dtype', { name: storage.name, dtype: `-${dtype}` });
  const partBytes = bytes / partsOf(dtype);
  return flipSigns(conjugated, partBytes, partBytes - 1);
}

export function rebuildTensor(tensor: TorchTensor, storage: ByteSource, isBigEndian: boolean): StoredTensor {
  const { dtypeName, layout, metadata } = tensor;
  if (dtypeName === PAIRS) return splitPairs(layout, storage);
  const dtype = dtypeNamed(dtypeName);
  if (!dtype) throw inputError('file.dtype', { name: storage.name, dtype: dtypeName });
  const littleEndian = isBigEndian ? swapBytes(storage, dtype) : storage;
  return { dtype, ...layout, storage: applyMarks(littleEndian, dtype, metadata) };
}
