import { MIB } from '../limits.ts';

const SMALL_FILE_BYTES = 2 * MIB;

/** A byte source is a file that can be read in pieces, so one tensor of a large file is cheap to read. */
export interface ByteSource {
  name: string;
  size: number;
  /** Returns fewer bytes if the file ends first. It may put them into `spare`, which saves fresh memory. */
  read(offset: number, length: number, spare?: Uint8Array): Promise<Uint8Array>;
}

export function inMemory(name: string, bytes: Uint8Array): ByteSource {
  return {
    name,
    size: bytes.length,
    read: async (offset, length) => bytes.subarray(offset, offset + length),
  };
}

/** Returns the bytes from `start` on. The part ends where the file does, if that is sooner than `size`. */
export function partOf(file: ByteSource, start: number, size = Infinity): ByteSource {
  const present = Math.max(0, Math.min(size, file.size - start));
  return {
    name: file.name,
    size: present,
    read: async (offset, length, spare) =>
      offset < present
        ? file.read(start + offset, Math.min(length, present - offset), spare)
        : new Uint8Array(),
  };
}

/** A browser's `File` has these members. */
interface FileLike {
  name: string;
  size: number;
  slice(from: number, to: number): { arrayBuffer(): Promise<ArrayBuffer> };
}

export function fromFile(file: FileLike): ByteSource {
  return {
    name: file.name,
    size: file.size,
    read: async (offset, length) => new Uint8Array(await file.slice(offset, offset + length).arrayBuffer()),
  };
}

/** Where each read is slow, one read of a small file beats the several that its headers would need. */
export async function readIfSmall(file: ByteSource): Promise<ByteSource> {
  return file.size > SMALL_FILE_BYTES ? file : inMemory(file.name, await file.read(0, file.size));
}

export function startsWith(bytes: Uint8Array, magic: string): boolean {
  return [...magic].every((character, i) => bytes[i] === character.charCodeAt(0));
}

export const dataViewOf = (bytes: Uint8Array): DataView =>
  new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
