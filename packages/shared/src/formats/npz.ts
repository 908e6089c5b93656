import { Unzip, type UnzipFileInfo, UnzipInflate, unzipSync } from 'fflate';
import { MAX_FILE_BYTES, MAX_TENSOR_BYTES } from '../limits.ts';
import { InputError } from '../messages/phrase.ts';
import type { Dtype } from '../numbers/dtypes.ts';
import { printBytes } from '../numbers/print.ts';
import { type ByteSource, inMemory } from './byte-source.ts';
import type { Entry } from './entry.ts';
import { feedInSteps } from './inflate.ts';
import { MAX_NPY_HEADER, readNpy } from './npy.ts';

export const ZIP_MAGIC = 'PK';
const MAX_MEMBERS = 100_000;

function listMembers(archive: Uint8Array): UnzipFileInfo[] {
  const members: UnzipFileInfo[] = [];
  unzipSync(archive, {
    filter(member) {
      if (members.push(member) > MAX_MEMBERS) throw new RangeError('too many members');
      return false;
    },
  });
  return members;
}

/** Stops at the size that the zip's directory states, because the real data can be larger. */
function extract(archive: Uint8Array, { name, originalSize }: UnzipFileInfo): Uint8Array {
  const bytes = new Uint8Array(originalSize);
  let filled = 0;
  let finished = false;
  const unzip = new Unzip((member) => {
    if (member.name !== name) return;
    member.ondata = (error, chunk, final) => {
      if (error) throw error;
      bytes.set(chunk, filled);
      filled += chunk.length;
      finished = final;
    };
    member.start();
  });
  unzip.register(UnzipInflate);
  feedInSteps(unzip, archive, () => finished);
  if (!finished || filled !== originalSize) throw new RangeError('not the stated size');
  return bytes;
}

export async function openNpz(file: ByteSource, dtype?: Dtype): Promise<Entry[]> {
  const { name } = file;
  if (file.size > MAX_FILE_BYTES)
    throw new InputError('limit.file', { name, max: printBytes(MAX_FILE_BYTES) });
  const archive = await file.read(0, file.size);
  const refuseIfDamaged = <Result>(work: () => Result): Result => {
    try {
      return work();
    } catch {
      throw new InputError('file.damaged', { name, format: '.npz' });
    }
  };

  const arrays = refuseIfDamaged(() => listMembers(archive)).filter((member) =>
    /^(?!__MACOSX).*\.npy$/.test(member.name),
  );
  if (arrays.length === 0) throw new InputError('file.noArrays', { name });
  return arrays.map((member) => ({
    name: member.name.slice(0, -'.npy'.length),
    about: printBytes(member.originalSize),
    async read() {
      if (member.originalSize > MAX_TENSOR_BYTES + MAX_NPY_HEADER) {
        throw new InputError('limit.bytes', {
          size: printBytes(member.originalSize),
          max: printBytes(MAX_TENSOR_BYTES),
        });
      }
      return readNpy(
        inMemory(
          `${name}/${member.name}`,
          refuseIfDamaged(() => extract(archive, member)),
        ),
        dtype,
      );
    },
  }));
}
