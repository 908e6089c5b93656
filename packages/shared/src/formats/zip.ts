import { MAX_FOLDER_FILES, MIB } from '../limits.ts';
import { inputError } from '../messages/any-phrase.ts';
import { type ByteSource, dataViewOf, partOf } from './byte-source.ts';
import { inflateSource } from './inflate.ts';

// The offsets are those of PKWARE's APPNOTE.TXT, section 4.3. docs/architecture.md says why no library reads them.

export const ZIP_MAGIC = 'PK\x03\x04';

const LOCAL_HEADER = { signature: 0x04034b50, bytes: 30 };
const DIRECTORY_ENTRY = { signature: 0x02014b50, bytes: 46 };
const END = { signature: 0x06054b50, bytes: 22 };
const END_64 = { signature: 0x06064b50, bytes: 56 };
const END_64_LOCATOR = { signature: 0x07064b50, bytes: 20 };
/** A field of this value has its true one in a record of zip64. */
const IN_ZIP_64 = 0xffffffff;
const STORED = 0;
const DEFLATED = 8;
/** The end record is mostly the last thing in a zip. A comment of up to 64 KiB can follow it. */
const TAIL_BYTES = [256, 2 ** 16 + 256];
/** A damaged directory can claim to be as large as the file. */
const MAX_DIRECTORY_BYTES = 64 * MIB;

export interface ZipMember {
  size: number;
  /** The source reads only the pieces that are asked for. */
  open(): Promise<ByteSource>;
}

/** The keys are the members' paths, in the order of the zip's directory. */
export type Zip = ReadonlyMap<string, ZipMember>;

interface DirectoryEntry {
  path: string;
  isEncrypted: boolean;
  method: number;
  size: number;
  storedSize: number;
  offset: number;
}

const decoder = new TextDecoder();
const readUint64 = (view: DataView, at: number): number => Number(view.getBigUint64(at, true));

/** Like a `DataView` that is read past its end, this throws a `RangeError` for a damaged zip. */
function checkSignature(view: DataView, at: number, { signature }: typeof END): void {
  if (view.getUint32(at, true) !== signature) throw new RangeError('signature');
}

async function findDirectory(file: ByteSource): Promise<{ offset: number; size: number }> {
  for (const length of TAIL_BYTES) {
    const tail = dataViewOf(await partOf(file, Math.max(0, file.size - length)).read(0, length));
    let end = tail.byteLength - END.bytes;
    while (end >= 0 && tail.getUint32(end, true) !== END.signature) end--;
    if (end < 0) continue;
    const directory = { size: tail.getUint32(end + 12, true), offset: tail.getUint32(end + 16, true) };
    if (directory.size !== IN_ZIP_64 && directory.offset !== IN_ZIP_64) return directory;
    const locator = end - END_64_LOCATOR.bytes;
    if (locator < 0) continue;
    checkSignature(tail, locator, END_64_LOCATOR);
    const record = dataViewOf(await partOf(file, readUint64(tail, locator + 8)).read(0, END_64.bytes));
    checkSignature(record, 0, END_64);
    return { size: readUint64(record, 40), offset: readUint64(record, 48) };
  }
  throw new RangeError('no end');
}

/** The extra field with the id 1 holds those of the three numbers that do not fit in 32 bits, in this order. */
function readZip64Fields(entry: DirectoryEntry, view: DataView, start: number, end: number): void {
  for (let at = start; at + 4 <= end; at += 4 + view.getUint16(at + 2, true)) {
    if (view.getUint16(at, true) !== 1) continue;
    const fields = (['size', 'storedSize', 'offset'] as const).filter((field) => entry[field] === IN_ZIP_64);
    for (const [index, field] of fields.entries()) entry[field] = readUint64(view, at + 4 + 8 * index);
  }
}

function* readDirectory(bytes: Uint8Array): Generator<DirectoryEntry> {
  const view = dataViewOf(bytes);
  for (let at = 0; at < bytes.length; ) {
    checkSignature(view, at, DIRECTORY_ENTRY);
    const pathEnd = at + DIRECTORY_ENTRY.bytes + view.getUint16(at + 28, true);
    const extraEnd = pathEnd + view.getUint16(at + 30, true);
    const entry = {
      // PowerShell writes backslashes.
      path: decoder.decode(bytes.subarray(at + DIRECTORY_ENTRY.bytes, pathEnd)).replaceAll('\\', '/'),
      isEncrypted: (view.getUint16(at + 8, true) & 1) === 1,
      method: view.getUint16(at + 10, true),
      storedSize: view.getUint32(at + 20, true),
      size: view.getUint32(at + 24, true),
      offset: view.getUint32(at + 42, true),
    };
    readZip64Fields(entry, view, pathEnd, extraEnd);
    yield entry;
    at = extraEnd + view.getUint16(at + 32, true);
  }
}

async function openMember(
  file: ByteSource,
  entry: DirectoryEntry,
  damaged: () => Error,
): Promise<ByteSource> {
  const { path, offset, isEncrypted, method, storedSize, size } = entry;
  const name = `${file.name}/${path}`;
  if (isEncrypted || (method !== STORED && method !== DEFLATED)) throw inputError('file.zipMethod', { name });
  const header = dataViewOf(await partOf(file, offset).read(0, LOCAL_HEADER.bytes));
  if (header.byteLength < LOCAL_HEADER.bytes || header.getUint32(0, true) !== LOCAL_HEADER.signature)
    throw damaged();
  const start = offset + LOCAL_HEADER.bytes + header.getUint16(26, true) + header.getUint16(28, true);
  const bytes = { ...partOf(file, start, storedSize), name };
  return method === STORED ? bytes : inflateSource(bytes, size, damaged);
}

/** Reads only the directory. `format` is what a message calls the file. */
export async function openZip(file: ByteSource, format: string): Promise<Zip> {
  const { name } = file;
  const damaged = (): Error => inputError('file.damagedZip', { name, format });
  const members = new Map<string, ZipMember>();
  try {
    const { offset, size } = await findDirectory(file);
    if (size > MAX_DIRECTORY_BYTES || offset + size > file.size) throw damaged();
    for (const entry of readDirectory(await file.read(offset, size))) {
      // macOS adds a shadow of each file to the zips that it makes.
      if (entry.path.endsWith('/') || entry.path.startsWith('__MACOSX')) continue;
      members.set(entry.path, { size: entry.size, open: () => openMember(file, entry, damaged) });
      if (members.size > MAX_FOLDER_FILES) throw inputError('limit.members', { name, max: MAX_FOLDER_FILES });
    }
  } catch (error) {
    throw error instanceof RangeError ? damaged() : error;
  }
  return members;
}
