import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { excerpt, InputError } from '../messages/phrase.ts';
import type { Dtype } from '../numbers/dtypes.ts';
import type { Dense } from '../tensor/tensor.ts';
import { type ByteSource, startsWith } from './byte-source.ts';
import type { Entry } from './entry.ts';
import { NPY_MAGIC, readNpy } from './npy.ts';
import { openNpz, ZIP_MAGIC } from './npz.ts';
import { readRaw } from './raw.ts';
import { openSafetensors } from './safetensors.ts';
import { checkTextLength } from './text/read-text.ts';

export type FileContent =
  { kind: 'text'; name: string; text: string; bits?: Dtype } | ({ kind: 'data'; name: string } & Dense);

export interface FileChoices {
  /** The dtype says how to read the elements of a raw file, or of an array of one-byte voids. */
  dtype?: Dtype;
  /** `tensor` names the one to read from a file that holds several. */
  tensor?: string;
  /** `raw` has the effect of the ending .bin, for bytes that have no file name. */
  raw?: boolean;
}

const LISTED_NAMES = 20;

/** This error means that the file holds several tensors and none was named, or it lacks the named one. */
export class TensorChoiceNeeded extends InputError {
  readonly choices: Pick<Entry, 'name' | 'about'>[];

  constructor(file: string, entries: Entry[], asked?: string) {
    const listed = entries.slice(0, LISTED_NAMES).map(({ name }) => name.slice(0, 200));
    const names = listed.join(', ') + (entries.length > LISTED_NAMES ? ', …' : '');
    super(asked === undefined ? 'file.which' : 'file.noSuchTensor', {
      name: file,
      names,
      total: entries.length,
      asked: excerpt(asked ?? ''),
    });
    this.choices = entries.map(({ name, about }) => ({ name, about }));
  }
}

export const isRaw = (name: string): boolean => /\.(bin|raw)$/i.test(name);

async function readChosenEntry(file: ByteSource, entries: Entry[], asked?: string): Promise<FileContent> {
  if (entries.length === 0) throw new InputError('file.noTensors', { name: file.name });
  const entry =
    asked === undefined && entries.length === 1 ? entries[0] : entries.find(({ name }) => name === asked);
  if (!entry) throw new TensorChoiceNeeded(file.name, entries, asked);
  return {
    kind: 'data',
    name: entries.length > 1 ? `${file.name}: ${entry.name}` : file.name,
    ...(await entry.read()),
  };
}

/** A text file is returned unparsed, so that no dtype rounds its digits. */
export async function readFile(file: ByteSource, choices: FileChoices = {}): Promise<FileContent> {
  const { dtype, tensor, raw } = choices;
  const { name } = file;
  const firstBytes = await file.read(0, 10);
  if (startsWith(firstBytes, NPY_MAGIC) || /\.npy$/i.test(name))
    return { kind: 'data', name, ...(await readNpy(file, dtype)) };
  // PyTorch's checkpoints are zips that are often named .bin.
  const zip = startsWith(firstBytes, `${ZIP_MAGIC}\x03\x04`);
  if (zip || /\.npz$/i.test(name)) return readChosenEntry(file, await openNpz(file, dtype), tensor);
  if (raw || isRaw(name)) return { kind: 'data', name, ...(await readRaw(file, dtype)) };
  if (startsWith(firstBytes.subarray(6), '\0\0{"') || /\.safetensors$/i.test(name)) {
    return readChosenEntry(file, await openSafetensors(file), tensor);
  }
  checkTextLength(file.size);
  return { kind: 'text', name, text: legacyHookDecode(await file.read(0, file.size)) };
}
