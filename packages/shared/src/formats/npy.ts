import { inputError } from '../messages/any-phrase.ts';
import { excerpt } from '../messages/phrase.ts';
import { partBits } from '../numbers/bits.ts';
import { DTYPES, type Dtype, MINIFLOATS } from '../numbers/dtypes.ts';
import { checkRank, rowMajorStrides } from '../tensor/shape.ts';
import type { Dense } from '../tensor/tensor.ts';
import { type ByteSource, dataViewOf, startsWith } from './byte-source.ts';
import { swapBytes } from './storages.ts';
import { type StoredTensor, storeRowMajor } from './stored-tensor.ts';

export const NPY_MAGIC = '\x93NUMPY';
/** NumPy itself refuses headers above 10,000 bytes. */
const MAX_NPY_HEADER = 2 ** 16;

const ONE_BYTE_VOID = 'V1';
/** ml_dtypes writes this code for float8_e5m2, and NumPy itself cannot load it. */
const E5M2_OF_ML_DTYPES = 'f1';

/** NumPy has no bfloat16 and no minifloats, and ml_dtypes saves them as opaque bytes. */
const CODES: Record<Dtype, string> = {
  float16: 'f2',
  bfloat16: 'V2',
  float32: 'f4',
  float64: 'f8',
  complex64: 'c8',
  complex128: 'c16',
  int8: 'i1',
  int16: 'i2',
  int32: 'i4',
  int64: 'i8',
  uint8: 'u1',
  bool: 'b1',
  float8_e4m3fn: ONE_BYTE_VOID,
  float8_e5m2: ONE_BYTE_VOID,
  hifloat8: ONE_BYTE_VOID,
  float4_e2m1: ONE_BYTE_VOID,
  float4_e1m2: ONE_BYTE_VOID,
};

async function readHeader(file: ByteSource): Promise<{ header: string; dataStart: number }> {
  const { name } = file;
  const firstBytes = await file.read(0, 12);
  if (firstBytes.length < 12 || !startsWith(firstBytes, NPY_MAGIC))
    throw inputError('file.damaged', { name, format: '.npy' });
  const version = firstBytes[6];
  if (version < 1 || version > 3) throw inputError('file.npyVersion', { name, version });
  const view = dataViewOf(firstBytes);
  const start = version === 1 ? 10 : 12;
  const length = version === 1 ? view.getUint16(8, true) : view.getUint32(8, true);
  if (length > MAX_NPY_HEADER || start + length > file.size)
    throw inputError('file.damaged', { name, format: '.npy' });
  return { header: new TextDecoder().decode(await file.read(start, length)), dataStart: start + length };
}

function findDtype(name: string, code: string, chosen?: Dtype): Dtype | undefined {
  if (code === E5M2_OF_ML_DTYPES) return 'float8_e5m2';
  if (code !== ONE_BYTE_VOID) return DTYPES.find((known) => CODES[known] === code);
  if (chosen && CODES[chosen] === code) return chosen;
  throw inputError('file.voidDtype', { name, dtypes: MINIFLOATS.join(', ') });
}

/** `chosen` says what one-byte voids hold. Any other file names its own dtype. */
export async function openNpy(file: ByteSource, chosen?: Dtype): Promise<StoredTensor> {
  const { name } = file;
  const { header, dataStart } = await readHeader(file);
  const descr = /['"]descr['"]: *(?:['"]([<>|=]?)([^'"]*)|\[)/.exec(header);
  const order = /['"]fortran_order['"]: *(True|False)/.exec(header);
  const lengths = /['"]shape['"]: *\(((?: *\d+L? *(?:,|(?=\))))*) *\)/.exec(header);
  if (!descr || !order || !lengths) throw inputError('file.damaged', { name, format: '.npy' });

  const [, byteOrder = '', code = 'structured'] = descr;
  const dtype = findDtype(name, code, chosen);
  if (!dtype) {
    const key = /^[uifc]\d/.test(code) ? 'file.dtype' : 'file.notNumeric';
    throw inputError(key, { name, dtype: excerpt(byteOrder + code) });
  }
  const shape = (lengths[1].match(/\d+/g) ?? []).map(Number);
  checkRank(shape);
  const stored = storeRowMajor(file, dataStart, dtype, shape);
  return {
    ...stored,
    ...(byteOrder === '>' && { storage: swapBytes(stored.storage, dtype) }),
    ...(order[1] === 'True' && { strides: rowMajorStrides(shape.toReversed()).reverse() }),
  };
}

/** `comment` goes into the header, where NumPy ignores it. */
export function writeNpy({ dtype, shape, bytes }: Dense, comment = ''): Uint8Array {
  const descr = (partBits(dtype) === 8 ? '|' : '<') + CODES[dtype];
  const lengths = shape.join(', ') + (shape.length === 1 ? ',' : '');
  const remark =
    comment &&
    ` # ${comment.replace(/[^ -~]/g, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`).slice(0, 400)}`;
  const fields = `{'descr': '${descr}', 'fortran_order': False, 'shape': (${lengths}), }${remark}`;
  // The data starts at a multiple of 64 bytes.
  const header = `${fields.padEnd(Math.ceil((fields.length + 11) / 64) * 64 - 11)}\n`;
  const file = new Uint8Array(10 + header.length + bytes.length);
  file.set(Array.from(`${NPY_MAGIC}\x01\x00\0\0${header}`, (character) => character.charCodeAt(0)));
  dataViewOf(file).setUint16(8, header.length, true);
  file.set(bytes, 10 + header.length);
  return file;
}
