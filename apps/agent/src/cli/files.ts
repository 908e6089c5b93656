import { createWriteStream } from 'node:fs';
import { open } from 'node:fs/promises';
import { basename } from 'node:path';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { inMemory } from '@aclnn-playground/shared/formats/byte-source';
import {
  type FileChoices,
  type FileContent,
  readFile,
  TensorChoiceNeeded,
} from '@aclnn-playground/shared/formats/read-file';
import { MAX_FILE_BYTES } from '@aclnn-playground/shared/limits';
import { InputError, messageOf } from '@aclnn-playground/shared/messages/phrase';
import { UsageError } from './options.ts';

async function readPath(path: string, choices: FileChoices): Promise<FileContent> {
  const handle = await open(path);
  try {
    const name = basename(path);
    const stats = await handle.stat();
    // A pipe has no size and cannot seek, so it is read into memory.
    if (!stats.isFile()) {
      const bytes = await buffer(handle.createReadStream({ end: MAX_FILE_BYTES, autoClose: false }));
      return await readFile(inMemory(name, bytes), choices);
    }
    const read = async (offset: number, length: number): Promise<Uint8Array> => {
      const { buffer: bytes, bytesRead } = await handle.read(new Uint8Array(length), 0, length, offset);
      return bytes.subarray(0, bytesRead);
    };
    return await readFile({ name, size: stats.size, read }, choices);
  } finally {
    await handle.close();
  }
}

export async function readInput(path: string, choices: FileChoices): Promise<FileContent> {
  try {
    return await readPath(path, choices);
  } catch (error) {
    if (error instanceof TensorChoiceNeeded) throw new UsageError(`${error.message} Name it with --tensor.`);
    if (!(error instanceof InputError)) throw new UsageError(`Cannot read ${path}: ${messageOf(error)}`);
    throw error.phrase.key === 'file.rawDtype' ? new UsageError(`${error.message} Give --dtype.`) : error;
  }
}

export async function writeOutput(path: string, parts: Iterable<string | Uint8Array>): Promise<void> {
  try {
    await pipeline(Readable.from(parts), createWriteStream(path));
  } catch (error) {
    throw new UsageError(`Cannot write ${path}: ${messageOf(error)}`);
  }
}

export function print(parts: Iterable<string>): Promise<void> {
  return pipeline(Readable.from(parts), process.stdout, { end: false });
}
