import type { ImportedTarget } from '@aclnn-playground/shared/experiment/experiment';
import { buildOutput, readOutputValues } from '@aclnn-playground/shared/experiment/imported-output';
import type { Saved } from '@aclnn-playground/shared/experiment/saved';
import { isSaved, readSaved } from '@aclnn-playground/shared/experiment/stored';
import { fromFile } from '@aclnn-playground/shared/formats/byte-source';
import type { Entry } from '@aclnn-playground/shared/formats/entry';
import { type Outline, outlineEntry } from '@aclnn-playground/shared/formats/outline';
import {
  type FileChoices,
  type FileContent,
  readFile,
  TensorChoiceNeeded,
} from '@aclnn-playground/shared/formats/read-file';
import { hasLostDigits } from '@aclnn-playground/shared/formats/text/printed';
import { MAX_FILE_BYTES } from '@aclnn-playground/shared/limits';
import { InputError } from '@aclnn-playground/shared/messages/phrase';
import type { Dtype } from '@aclnn-playground/shared/numbers/dtypes';
import { printBytes } from '@aclnn-playground/shared/numbers/print';
import type { Shape } from '@aclnn-playground/shared/tensor/shape';
import { TensorChoiceError } from './errors.ts';

/** The reader keeps the entries of the last file that needed a choice, for the picker's outlines. */
export function createTensorReader() {
  let entries: readonly Entry[] = [];
  let outlining = new AbortController();
  return {
    async readTensor(file: File, choices: FileChoices): Promise<FileContent> {
      try {
        return await readFile(fromFile(file), choices);
      } catch (error) {
        if (!(error instanceof TensorChoiceNeeded)) throw error;
        entries = error.entries;
        throw new TensorChoiceError(
          error.phrase,
          entries.map(({ name, about }) => ({ name, about })),
        );
      }
    },
    /** Returns undefined if it is stopped. */
    async outlineChoice(name: string): Promise<Outline | undefined> {
      const entry = entries.find((one) => one.name === name);
      return entry && outlineEntry(entry, { signal: outlining.signal }).catch(() => undefined);
    },
    async stopOutline(): Promise<void> {
      outlining.abort();
      outlining = new AbortController();
    },
  };
}

/** Returns undefined for any other kind of file. */
export async function readSavedFile(file: File): Promise<Saved | undefined> {
  if (!isSaved(file.name, await fromFile(file).read(0, 32))) return undefined;
  if (file.size > MAX_FILE_BYTES)
    throw new InputError('limit.file', { name: file.name, max: printBytes(MAX_FILE_BYTES) });
  return readSaved(await fromFile(file).read(0, file.size));
}

export async function readOutput(
  content: FileContent,
  fallback: Dtype,
  expected: Shape,
): Promise<Pick<ImportedTarget, 'output' | 'printed'>> {
  const { output, warnings } = await buildOutput(readOutputValues(content), fallback, expected);
  return { output: { name: content.name, ...output }, printed: hasLostDigits(warnings) || undefined };
}
