import type { Values } from '@aclnn-playground/shared/experiment/values';
import type { ByteSource } from '@aclnn-playground/shared/formats/byte-source';
import { listDtypesAsked } from '@aclnn-playground/shared/formats/dtypes-asked';
import {
  type FileChoices,
  type FileContent,
  readFile,
  TensorChoiceNeeded,
} from '@aclnn-playground/shared/formats/read-file';
import { phrase } from '@aclnn-playground/shared/messages/any-phrase';
import { InputError } from '@aclnn-playground/shared/messages/phrase';
import type { Dtype } from '@aclnn-playground/shared/numbers/dtypes';
import { escapeLine } from '../escape-controls.ts';
import { describePath, emptyStdinError, STDIN, withSource } from './input-source.ts';
import { UsageError } from './options.ts';
import { printChoices } from './print-choices.ts';
import { describeSystemError } from './system-error.ts';

export interface TensorFile extends FileChoices {
  path: string;
  /** The text holds bit patterns of this dtype. */
  bits?: Dtype;
  /** These flags make the choices for this file, so a message can name the right one. */
  flags: {
    tensor: string;
    dtype: string;
    /** A file without a flag of its own for bits may be binary, since `bits` is then meant for other tensors too. */
    bits?: string;
  };
}

interface Read {
  content: FileContent;
  /** The tensor is past the limits, so only its view was read. */
  isPart: boolean;
}

async function readChosen(file: ByteSource, choices: FileChoices, given: TensorFile): Promise<Read> {
  const { view, shape, flags } = given;
  try {
    return { content: await readFile(file, choices), isPart: choices.view !== undefined };
  } catch (error) {
    if (error instanceof InputError && error.phrase.key === 'file.needsView') {
      if (!view?.trim()) throw new UsageError(`${error.message} Give it with --view.`);
      return readChosen(file, { ...choices, view, shape }, given);
    }
    if (!(error instanceof TensorChoiceNeeded)) throw error;
    // A tensor can also be named as the terminal shows it, since nobody can type some of the true names.
    const shown = error.entries.find(({ name }) => escapeLine(name) === choices.tensor);
    if (shown) return readChosen(file, { ...choices, tensor: shown.name }, given);
    throw new UsageError(`${error.message} Name it with ${flags.tensor}.`, await printChoices(error.entries));
  }
}

async function readContent(given: TensorFile): Promise<Read> {
  const { path, flags, dtype, tensor, raw } = given;
  try {
    return await withSource(path, (file) =>
      readChosen(file, { dtype, tensor, raw: raw && path === STDIN }, given),
    );
  } catch (error) {
    if (error instanceof UsageError) throw error;
    if (!(error instanceof InputError))
      throw new UsageError(`Cannot read ${describePath(path)}: ${describeSystemError(error)}`);
    if (listDtypesAsked(error.phrase)) throw new UsageError(`${error.message} Give ${flags.dtype}.`);
    throw error;
  }
}

/** Raw elements almost always have a zero byte, or bytes that are no UTF-8. */
const looksBinary = (text: string): boolean => text.includes('\0') || text.includes('\ufffd');

/**
 * Reads one tensor of a file or of standard input. `parse` turns the content into values. The view and the shape
 * apply only to a tensor that is past the limits.
 */
export async function readTensorFile(
  file: TensorFile,
  parse: (content: FileContent) => Values,
): Promise<{ name: string; values: Values; isPart?: boolean }> {
  const { path, bits, flags } = file;
  const { content, isPart } = await readContent(file);
  const { name } = content;
  if (content.kind === 'data') {
    const notes = isPart ? [phrase('file.part', { name })] : [];
    if (!bits || !flags.bits) return { name, values: { ...parse(content), notes }, isPart };
    throw new UsageError(
      `${flags.bits} is for text, and ${describePath(path)} holds binary data. Leave it out.`,
    );
  }
  if (path === STDIN && content.text.trim() === '') throw emptyStdinError();
  try {
    return { name, values: parse({ ...content, bits }) };
  } catch (error) {
    if (!(error instanceof InputError && path === STDIN && looksBinary(content.text))) throw error;
    throw new UsageError(
      'Standard input is not text, .npy, .npz, torch.save or safetensors. If it holds raw elements, give --raw.',
    );
  }
}
