import { type Entry, type Reader, ZipReader } from '@zip.js/zip.js/lib/zip-core-reader.js';
import { MAX_FOLDER_FILES, MIB } from '../limits.ts';
import { inputError } from '../messages/any-phrase.ts';
import { InputError } from '../messages/phrase.ts';
import { type ByteSource, dataViewOf, partOf, startsWith } from './byte-source.ts';
import { inflateSource } from './inflate.ts';

export const ZIP_MAGIC = 'PK\x03\x04';
const LOCAL_HEADER_BYTES = 30;
const STORED = 0;
const DEFLATED = 8;
/** A damaged directory can claim to be as large as the file. */
const MAX_DIRECTORY_BYTES = 64 * MIB;

export interface ZipMember {
  size: number;
  open(): Promise<ByteSource>;
}

/** The keys are the members' paths, in the order of the zip's directory. */
export type Zip = ReadonlyMap<string, ZipMember>;

/** The library reads only whole members, and one row of a vast tensor must be cheap. */
async function openMember(file: ByteSource, entry: Entry, damaged: () => Error): Promise<ByteSource> {
  const { filename, offset, encrypted, compressionMethod, compressedSize, uncompressedSize } = entry;
  const name = `${file.name}/${filename}`;
  if (encrypted || (compressionMethod !== STORED && compressionMethod !== DEFLATED))
    throw inputError('file.zipMethod', { name });
  const header = await partOf(file, offset).read(0, LOCAL_HEADER_BYTES);
  if (header.length < LOCAL_HEADER_BYTES || !startsWith(header, ZIP_MAGIC)) throw damaged();
  const view = dataViewOf(header);
  const start = offset + LOCAL_HEADER_BYTES + view.getUint16(26, true) + view.getUint16(28, true);
  const bytes = { ...partOf(file, start, compressedSize), name };
  return compressionMethod === STORED ? bytes : inflateSource(bytes, uncompressedSize, damaged);
}

/** Reads only the directory. `format` is what a message calls the file. */
export async function openZip(file: ByteSource, format: string): Promise<Zip> {
  const { name, size } = file;
  const damaged = (): Error => inputError('file.damagedZip', { name, format });
  async function readUint8Array(offset: number, length: number): Promise<Uint8Array> {
    if (offset < 0 || length > MAX_DIRECTORY_BYTES) throw damaged();
    return new Uint8Array(await partOf(file, offset).read(0, length));
  }
  const reader = new ZipReader({ size, readUint8Array } as Reader<ByteSource>);
  const members = new Map<string, ZipMember>();
  let count = 0;
  try {
    for await (const entry of reader.getEntriesGenerator({ strictness: 'tolerant' })) {
      if (++count > MAX_FOLDER_FILES) throw inputError('limit.members', { name, max: MAX_FOLDER_FILES });
      // macOS adds a shadow of each file to the zips that it makes.
      if (entry.directory || entry.filename.startsWith('__MACOSX')) continue;
      members.set(entry.filename, {
        size: entry.uncompressedSize,
        open: () => openMember(file, entry, damaged),
      });
    }
  } catch (error) {
    throw error instanceof InputError ? error : damaged();
  }
  return members;
}
