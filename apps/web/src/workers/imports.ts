import type { ImportedTarget } from '@aclnn-playground/shared/experiment/experiment';
import { buildOutput, readOutputValues } from '@aclnn-playground/shared/experiment/imported-output';
import type { Saved } from '@aclnn-playground/shared/experiment/saved';
import { isSaved, readSaved } from '@aclnn-playground/shared/experiment/stored';
import { fromFile } from '@aclnn-playground/shared/formats/byte-source';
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

export async function readTensor(file: File, choices: FileChoices): Promise<FileContent> {
  try {
    return await readFile(fromFile(file), choices);
  } catch (error) {
    throw error instanceof TensorChoiceNeeded ? new TensorChoiceError(error.phrase, error.choices) : error;
  }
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
