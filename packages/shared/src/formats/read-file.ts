import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { MAX_ELEMENTS } from '../limits.ts';
import { inputError } from '../messages/any-phrase.ts';
import { excerpt, InputError } from '../messages/phrase.ts';
import type { Dtype } from '../numbers/dtypes.ts';
import { checkCount, checkRank, printShape, readShape, type Shape, sizeOf } from '../tensor/shape.ts';
import { type Dense, isContiguous, rowMajor } from '../tensor/tensor.ts';
import { applyView } from '../tensor/view.ts';
import { type ByteSource, startsWith } from './byte-source.ts';
import type { Entry } from './entry.ts';
import { NPY_MAGIC, openNpy } from './npy.ts';
import { listNpz } from './npz.ts';
import { openRaw } from './raw.ts';
import { openSafetensors } from './safetensors.ts';
import { listSlabs, readStored, type StoredTensor } from './stored-tensor.ts';
import { checkTextLength } from './text/read-text.ts';
import { isLegacyTorch, isTorchZip, listLegacyTorch, listTorchZip, TORCH_SAVE } from './torch/torch-file.ts';
import { openZip, ZIP_MAGIC } from './zip.ts';

export type FileContent =
  { kind: 'text'; name: string; text: string; bits?: Dtype } | ({ kind: 'data'; name: string } & Dense);

export interface FileChoices {
  /** The dtype says how to read the elements of a raw file, or of an array of one-byte voids. */
  dtype?: Dtype;
  /** `tensor` names the one to read from a file that holds several. */
  tensor?: string;
  /** `raw` has the effect of the ending .bin, for bytes that have no file name. */
  raw?: boolean;
  /** Only this view is read, so the tensor itself can be past the limits. `shape` applies before it. */
  view?: string;
  shape?: string;
}

export const LISTED_NAMES = 20;
/** A view of this size is judged in a second or so. */
const SUGGESTED_ELEMENTS = 2 ** 20;

/** This error means that the file holds several tensors and none was named, or it lacks the named one. */
export class TensorChoiceNeeded extends InputError {
  constructor(
    file: string,
    readonly entries: Entry[],
    asked?: string,
  ) {
    const listed = entries.slice(0, LISTED_NAMES).map(({ name }) => name.slice(0, 200));
    const names = listed.join(', ') + (entries.length > LISTED_NAMES ? ', …' : '');
    super(asked === undefined ? 'file.which' : 'file.noSuchTensor', {
      name: file,
      names,
      total: entries.length,
      asked: excerpt(asked ?? ''),
    });
  }
}

export const isRaw = (name: string): boolean => /\.(bin|raw)$/i.test(name);

/** Lists the tensors of a binary file. It returns undefined for any other file, which is text. */
export async function listEntries(file: ByteSource, choices: FileChoices = {}): Promise<Entry[] | undefined> {
  const { dtype, raw } = choices;
  const { name } = file;
  const only = (open: Entry['open']): Entry[] => [{ name: '', about: '', open }];
  const firstBytes = await file.read(0, 32);
  if (startsWith(firstBytes, NPY_MAGIC) || /\.npy$/i.test(name)) return only(() => openNpy(file, dtype));
  // PyTorch's checkpoints are often named .bin.
  if (isLegacyTorch(firstBytes)) return listLegacyTorch(file);
  const isNamedNpz = /\.npz$/i.test(name);
  if (startsWith(firstBytes, ZIP_MAGIC) || isNamedNpz) {
    const zip = await openZip(file, isNamedNpz ? '.npz' : TORCH_SAVE);
    return isTorchZip(zip) ? listTorchZip(name, zip) : listNpz(name, zip, dtype);
  }
  if (raw || isRaw(name)) return only(async () => openRaw(file, dtype));
  if (startsWith(firstBytes.subarray(6), '\0\0{"') || /\.safetensors$/i.test(name))
    return openSafetensors(file);
  if (/\.pth?$/i.test(name)) throw inputError('file.damaged', { name, format: TORCH_SAVE });
  return undefined;
}

function suggestView(shape: Shape): string {
  const [slab] = listSlabs(shape, SUGGESTED_ELEMENTS);
  const skipped = Array<string>(shape.length - slab.shape.length).fill('0');
  return `[${[...skipped, `:${slab.shape[0]}`].join(', ')}]`;
}

function reshape(stored: StoredTensor, text: string | undefined): StoredTensor {
  if (text === undefined) return stored;
  if (!isContiguous(stored)) throw inputError('file.strided', { name: stored.storage.name });
  const shape = readShape(text, sizeOf(stored.shape));
  checkCount(shape, sizeOf(stored.shape));
  return { ...stored, ...rowMajor(shape), offset: stored.offset };
}

async function readEntry(name: string, entry: Entry, choices: FileChoices): Promise<FileContent> {
  const whole = await entry.open();
  checkRank(whole.shape);
  const view = choices.view?.trim();
  const stored = view ? reshape(whole, choices.shape) : whole;
  const layout = view ? applyView(view, stored) : stored;
  if (sizeOf(layout.shape) > MAX_ELEMENTS)
    throw inputError(view ? 'file.viewTooLarge' : 'file.needsView', {
      name,
      shape: excerpt(printShape(layout.shape)),
      max: MAX_ELEMENTS,
      view: suggestView(stored.shape),
    });
  return { kind: 'data', name: view ? `${name} ${view}` : name, ...(await readStored(stored, layout)) };
}

/** A text file is returned unparsed, so that no dtype rounds its digits. */
export async function readTextFile(file: ByteSource): Promise<FileContent> {
  checkTextLength(file.size);
  return { kind: 'text', name: file.name, text: legacyHookDecode(await file.read(0, file.size)) };
}

export async function readFile(file: ByteSource, choices: FileChoices = {}): Promise<FileContent> {
  const { name } = file;
  const entries = await listEntries(file, choices);
  if (!entries) return readTextFile(file);
  if (entries.length === 0) throw inputError('file.noTensors', { name });
  const { tensor: asked } = choices;
  const isOnly = entries.length === 1 && (asked === undefined || entries[0].name === '');
  const entry = isOnly ? entries[0] : entries.find((one) => one.name === asked);
  if (!entry) throw new TensorChoiceNeeded(name, entries, asked);
  return readEntry(entries.length > 1 ? `${name}: ${entry.name}` : name, entry, choices);
}
