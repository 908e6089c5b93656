import { buildInput } from '@aclnn-playground/shared/experiment/build';
import type { ImportedTarget } from '@aclnn-playground/shared/experiment/experiment';
import type { Saved } from '@aclnn-playground/shared/experiment/saved';
import { dtypeFor } from '@aclnn-playground/shared/experiment/source-dtype';
import { isSaved, readSaved } from '@aclnn-playground/shared/experiment/stored';
import { valuesOf } from '@aclnn-playground/shared/experiment/values';
import { fromFile } from '@aclnn-playground/shared/formats/byte-source';
import {
  type FileChoices,
  type FileContent,
  readFile,
  TensorChoiceNeeded,
} from '@aclnn-playground/shared/formats/read-file';
import { refuseBits } from '@aclnn-playground/shared/formats/text/decimal-notation';
import { hasLostDigits } from '@aclnn-playground/shared/formats/text/printed';
import { MAX_FILE_BYTES } from '@aclnn-playground/shared/limits';
import { InputError } from '@aclnn-playground/shared/messages/phrase';
import { type Dtype, isInteger } from '@aclnn-playground/shared/numbers/dtypes';
import { printBytes } from '@aclnn-playground/shared/numbers/print';
import type { Shape } from '@aclnn-playground/shared/tensor/shape';
import { TensorChoiceError } from './errors.ts';
import { checkOutputShape } from './result.ts';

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
  const values = valuesOf({ source: content, shape: null });
  refuseBits(values.warnings);
  const dtype = dtypeFor(values, fallback);
  if (isInteger(dtype)) throw new InputError('stored.integerOutput', { dtype });
  checkOutputShape(values.shape, expected);
  const { bytes } = (await buildInput(values, { edits: {}, view: '' }, dtype)).tensor;
  return {
    output: { name: content.name, dtype, shape: values.shape, bytes },
    printed: hasLostDigits(values.warnings) || undefined,
  };
}
