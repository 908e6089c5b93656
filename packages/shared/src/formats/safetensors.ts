import * as z from 'zod';
import { MIB } from '../limits.ts';
import { excerpt, InputError } from '../messages/phrase.ts';
import { bytesOf, DTYPES, type Dtype } from '../numbers/dtypes.ts';
import { checkLimits, printShape, sizeOf } from '../tensor/shape.ts';
import { type ByteSource, dataViewOf } from './byte-source.ts';
import type { Entry } from './entry.ts';
import { readElements } from './raw.ts';

const MAX_HEADER = 16 * MIB;

/** Null means that the format has no code for the dtype. */
const CODES: Record<Dtype, string | null> = {
  float16: 'F16',
  bfloat16: 'BF16',
  float32: 'F32',
  float64: 'F64',
  complex64: 'C64',
  complex128: null,
  int8: 'I8',
  int16: 'I16',
  int32: 'I32',
  int64: 'I64',
  uint8: 'U8',
  bool: 'BOOL',
};

const nonNegativeInt = z.int().nonnegative();
const tensors = z.record(
  z.string(),
  z.object({
    dtype: z.string(),
    shape: z.array(nonNegativeInt),
    data_offsets: z.tuple([nonNegativeInt, nonNegativeInt]),
  }),
);

export async function openSafetensors(file: ByteSource): Promise<Entry[]> {
  const damaged = new InputError('file.damaged', { name: file.name, format: 'safetensors' });
  const length = file.size < 8 ? Infinity : Number(dataViewOf(await file.read(0, 8)).getBigUint64(0, true));
  if (length > Math.min(MAX_HEADER, file.size - 8)) throw damaged;
  const json = new TextDecoder().decode(await file.read(8, length));
  let header: z.infer<typeof tensors>;
  try {
    header = tensors.parse(JSON.parse(json, (key, value) => (key === '__metadata__' ? undefined : value)));
  } catch {
    throw damaged;
  }

  return Object.entries(header).map(
    ([
      name,
      {
        dtype: code,
        shape,
        data_offsets: [start, end],
      },
    ]) => {
      const dtype = DTYPES.find((known) => CODES[known] === code);
      return {
        name,
        about: excerpt(`${dtype ?? code} ${printShape(shape)}`),
        async read() {
          if (!dtype) throw new InputError('file.dtype', { name: file.name, dtype: excerpt(code) });
          checkLimits(shape, dtype);
          if (end - start !== sizeOf(shape) * bytesOf(dtype)) throw damaged;
          return readElements(file, 8 + length + start, dtype, shape);
        },
      };
    },
  );
}
