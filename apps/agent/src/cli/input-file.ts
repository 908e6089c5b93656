import { open } from 'node:fs/promises';
import { basename } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { type ByteSource, inMemory } from '@aclnn-playground/shared/formats/byte-source';
import {
  type FileChoices,
  type FileContent,
  readFile,
  TensorChoiceNeeded,
} from '@aclnn-playground/shared/formats/read-file';
import { MAX_FILE_BYTES } from '@aclnn-playground/shared/limits';
import { InputError } from '@aclnn-playground/shared/messages/phrase';
import { escapeLine } from '../escape-controls.ts';
import { UsageError } from './options.ts';
import { describeSystemError } from './system-error.ts';

/** A tensor can also be named as the terminal shows it, since nobody can type some of the true names. */
async function readChosen(file: ByteSource, choices: FileChoices): Promise<FileContent> {
  try {
    return await readFile(file, choices);
  } catch (error) {
    const listed = error instanceof TensorChoiceNeeded ? error.choices : [];
    const shown = listed.find(({ name }) => escapeLine(name) === choices.tensor);
    if (!shown) throw error;
    return readFile(file, { ...choices, tensor: shown.name });
  }
}

async function readPath(path: string, choices: FileChoices): Promise<FileContent> {
  const handle = await open(path);
  try {
    const name = basename(path);
    const stats = await handle.stat();
    // A pipe has no size and cannot seek, so it is read into memory.
    if (!stats.isFile()) {
      const bytes = await buffer(handle.createReadStream({ end: MAX_FILE_BYTES, autoClose: false }));
      return await readChosen(inMemory(name, bytes), choices);
    }
    const read = async (offset: number, length: number): Promise<Uint8Array> => {
      const { buffer: bytes, bytesRead } = await handle.read(new Uint8Array(length), 0, length, offset);
      return bytes.subarray(0, bytesRead);
    };
    return await readChosen({ name, size: stats.size, read }, choices);
  } finally {
    await handle.close();
  }
}

export async function readInput(path: string, choices: FileChoices): Promise<FileContent> {
  try {
    return await readPath(path, choices);
  } catch (error) {
    if (error instanceof TensorChoiceNeeded) throw new UsageError(`${error.message} Name it with --tensor.`);
    if (!(error instanceof InputError))
      throw new UsageError(`Cannot read ${path}: ${describeSystemError(error)}`);
    throw error.phrase.key === 'file.rawDtype' ? new UsageError(`${error.message} Give --dtype.`) : error;
  }
}
