import * as fs from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import { type Dump, openDump } from '@aclnn-playground/shared/dumps/read/dump';
import { createFolder, type Folder, TENSOR_FOLDER } from '@aclnn-playground/shared/dumps/read/folder';
import { type ByteSource, inMemory } from '@aclnn-playground/shared/formats/byte-source';
import { MAX_FOLDER_FILES } from '@aclnn-playground/shared/limits';
import { inputError } from '@aclnn-playground/shared/messages/any-phrase';
import { InputError } from '@aclnn-playground/shared/messages/phrase';
import type { Dtype } from '@aclnn-playground/shared/numbers/dtypes';
import { STDIN, withSource } from '../input-source.ts';
import { UsageError } from '../options.ts';
import { describeSystemError } from '../system-error.ts';

// The calls are synchronous, since thousands of small reads through the thread pool take several times as long.

/** A larger file is read in pieces, into memory that is used again. */
const SMALL_FILE_BYTES = 2 ** 15;

/** An error of the system spoils only one row, as a damaged file does. */
function asInputError<Result>(name: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError) throw error;
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') throw inputError('dump.missing', { name });
    throw inputError('dump.unreadable', { name, detail: describeSystemError(error) });
  }
}

/** The file is open only during a read, so nobody has to close it. */
function readPart(path: string, offset: number, length: number, spare?: Uint8Array): Uint8Array {
  const fd = fs.openSync(path, 'r');
  try {
    const bytes = spare && spare.length >= length ? spare : new Uint8Array(length);
    return bytes.subarray(0, fs.readSync(fd, bytes, 0, length, offset));
  } finally {
    fs.closeSync(fd);
  }
}

function openFile(path: string, within?: string): ByteSource {
  const name = basename(path);
  return asInputError(name, () => {
    const real = fs.realpathSync.native(path);
    if (within !== undefined && !real.startsWith(join(fs.realpathSync.native(within), sep)))
      throw inputError('dump.outside', { name });
    const stats = fs.statSync(real);
    // A pipe would wait for ever.
    if (!stats.isFile()) throw new Error('it is not a plain file.');
    const read: ByteSource['read'] = async (...part) => asInputError(name, () => readPart(real, ...part));
    const { size } = stats;
    return size <= SMALL_FILE_BYTES ? inMemory(name, readPart(real, 0, size)) : { name, size, read };
  });
}

/** msprobe's tensors are left out, since dump.json names them, and there can be millions. */
function listFiles(root: string): string[] {
  const paths: string[] = [];
  const visited = new Set<string>();
  function visit(folder: string): void {
    const real = fs.realpathSync.native(join(root, folder));
    if (visited.has(real)) return;
    visited.add(real);
    const entries = fs.readdirSync(real, { withFileTypes: true }).filter(({ name }) => !name.startsWith('.'));
    const isPart = entries.some(({ name }) => name === 'dump.json');
    for (const entry of entries) {
      const stats = entry.isSymbolicLink()
        ? fs.statSync(join(real, entry.name), { throwIfNoEntry: false })
        : entry;
      if (!stats?.isDirectory()) paths.push(folder + entry.name);
      else if (!isPart || `${entry.name}/` !== TENSOR_FOLDER) visit(`${folder}${entry.name}/`);
      if (paths.length > MAX_FOLDER_FILES)
        throw inputError('dump.tooManyFiles', { name: root, max: MAX_FOLDER_FILES });
    }
  }
  visit('');
  return paths;
}

async function openFolder(path: string): Promise<Folder> {
  const stats = path === STDIN || path === '' ? undefined : fs.statSync(path);
  if (!stats?.isFile() && !stats?.isDirectory()) {
    const file = await withSource(path, async ({ name, size, read }) => inMemory(name, await read(0, size)));
    return createFolder(file.name, new Map([[file.name, { open: async () => file }]]), true);
  }
  const isOneFile = stats.isFile();
  const root = isOneFile ? dirname(path) : path;
  return {
    name: path.replace(/(?<=.)[/\\]+$/, ''),
    paths: isOneFile ? [basename(path)] : listFiles(root),
    isOneFile,
    open: async (file, within) =>
      openFile(join(root, file), within === undefined ? undefined : join(root, within)),
  };
}

/** Opens a file, a folder of files, an msprobe dump, or a zip of either. */
export async function openDumpAt(path: string, dtype?: Dtype): Promise<Dump> {
  const folder = await openFolder(path).catch((error) => {
    if (error instanceof InputError || error instanceof UsageError) throw error;
    throw new UsageError(`Cannot read ${error.path ?? path}: ${describeSystemError(error)}`);
  });
  return openDump(folder, dtype);
}
