import * as z from 'zod';
import { MIB } from '../limits.ts';
import { inputError } from '../messages/any-phrase.ts';
import { excerpt } from '../messages/phrase.ts';
import { bytesOf, DTYPES, type Dtype, isMinifloat, isPacked, MINIFLOATS } from '../numbers/dtypes.ts';
import { pack } from '../numbers/packing.ts';
import { checkRank, printShape, sizeOf } from '../tensor/shape.ts';
import type { Dense } from '../tensor/tensor.ts';
import { type ByteSource, dataViewOf } from './byte-source.ts';
import type { Entry } from './entry.ts';
import { unpackPairs } from './storages.ts';
import { storeRowMajor } from './stored-tensor.ts';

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
  float8_e4m3fn: 'F8_E4M3',
  float8_e5m2: 'F8_E5M2',
  hifloat8: null,
  float4_e2m1: 'F4',
  float4_e1m2: null,
};

/** A minifloat without a code is stored as U8, one value in a byte. This key of the metadata then names its dtype. */
const dtypeKeyOf = (tensor: string): string => `${tensor}.dtype`;

const nonNegativeInt = z.int().nonnegative();
const tensorSchema = z.object({
  dtype: z.string(),
  shape: z.array(nonNegativeInt),
  data_offsets: z.tuple([nonNegativeInt, nonNegativeInt]),
});
const headerSchema = z
  .object({ __metadata__: z.record(z.string(), z.unknown()).catch({}) })
  .catchall(tensorSchema);

function findDtype(code: string, named: unknown): Dtype | undefined {
  const minifloat = code === CODES.uint8 ? MINIFLOATS.find((dtype) => dtype === named) : undefined;
  return minifloat ?? DTYPES.find((known) => CODES[known] === code);
}

export async function openSafetensors(file: ByteSource): Promise<Entry[]> {
  const damaged = inputError('file.damaged', { name: file.name, format: 'safetensors' });
  const length = file.size < 8 ? Infinity : Number(dataViewOf(await file.read(0, 8)).getBigUint64(0, true));
  if (length > Math.min(MAX_HEADER, file.size - 8)) throw damaged;
  const json = new TextDecoder().decode(await file.read(8, length));
  let header: z.infer<typeof headerSchema>;
  try {
    header = headerSchema.parse(JSON.parse(json));
  } catch {
    throw damaged;
  }

  const { __metadata__: metadata, ...tensors } = header;
  return Object.entries(tensors).map(([name, { dtype: code, shape, data_offsets: offsets }]) => {
    const [start, end] = offsets;
    const dtype = findDtype(code, metadata[dtypeKeyOf(name)]);
    return {
      name,
      about: excerpt(`${dtype ?? code} ${printShape(shape)}`),
      async open() {
        if (!dtype) throw inputError('file.dtype', { name: file.name, dtype: excerpt(code) });
        checkRank(shape);
        const hasPairs = isPacked(dtype) && code === CODES[dtype];
        if (end - start !== sizeOf(shape) * (hasPairs ? 0.5 : bytesOf(dtype))) throw damaged;
        const stored = storeRowMajor(file, 8 + length + start, dtype, shape);
        return hasPairs ? { ...stored, storage: unpackPairs(stored.storage, dtype) } : stored;
      },
    };
  });
}

/** Writes a file with one tensor. `comment` goes into its metadata. */
export function writeSafetensors(name: string, dense: Dense, comment = ''): Uint8Array[] {
  const { dtype, shape } = dense;
  // The format has no half bytes, and PyTorch pairs the values along the last axis.
  const ownCode = isPacked(dtype) && (shape.at(-1) ?? 1) % 2 === 1 ? null : CODES[dtype];
  if (!ownCode && !isMinifloat(dtype)) throw inputError('file.noCode', { dtype });
  const bytes = ownCode ? pack(dense) : dense.bytes;
  const json = new TextEncoder().encode(
    JSON.stringify({
      __metadata__: { comment, ...(!ownCode && { [dtypeKeyOf(name)]: dtype }) },
      [name]: { dtype: ownCode ?? CODES.uint8, shape, data_offsets: [0, bytes.length] },
    }),
  );
  // Spaces pad the header, so that the data starts at a multiple of 8 bytes.
  const header = new Uint8Array(8 + Math.ceil(json.length / 8) * 8).fill(0x20);
  dataViewOf(header).setBigUint64(0, BigInt(header.length - 8), true);
  header.set(json, 8);
  return [header, bytes];
}
