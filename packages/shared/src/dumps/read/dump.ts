import { buildInput } from '../../experiment/build.ts';
import { readOutputValues } from '../../experiment/imported-output.ts';
import { dtypeFor } from '../../experiment/source-dtype.ts';
import type { ByteSource } from '../../formats/byte-source.ts';
import type { Entry } from '../../formats/entry.ts';
import { listEntries, readTextFile } from '../../formats/read-file.ts';
import { checkScannable, type StoredTensor, storeDense } from '../../formats/stored-tensor.ts';
import { openZip } from '../../formats/zip.ts';
import { inputError } from '../../messages/any-phrase.ts';
import { excerpt, InputError } from '../../messages/phrase.ts';
import { type Dtype, formatOf, isComplex, isInteger } from '../../numbers/dtypes.ts';
import type { DumpTensor, TensorSource } from './dump-call.ts';
import { compareNames, createFolder, type Folder, isHidden, parentOf, TENSOR_FOLDER } from './folder.ts';
import { listMsprobeCalls, type MsprobeCalls } from './msprobe-json.ts';
import { listParts, type Part } from './parts.ts';
import { openPythonJson, type PythonJson } from './python-json.ts';
import { findStack, type Stack } from './stack.ts';

const TENSOR_FILE = /\.(pth?|npy|npz|safetensors|bin|raw|csv|tsv|txt)$/i;

export const stemOf = (path: string): string => path.replace(TENSOR_FILE, '');

export interface OpenedTensor {
  stored: StoredTensor;
  /** The values were computed in this dtype. The file can hold them in a wider one. */
  dtype: Dtype;
}

/** Puts the name of a file or a dump before a message that lacks it. */
export function placeError({ phrase: { key, params } }: InputError, place: string): InputError {
  // A message holds only one other, so two places become one path.
  if (key === 'dump.within') return inputError(key, { ...params, within: `${place}/${params.within}` });
  return inputError('dump.within', { ...params, within: place, cause: key });
}

async function openText(file: ByteSource, chosen: Dtype | undefined): Promise<StoredTensor> {
  const values = readOutputValues(await readTextFile(file));
  const { tensor } = await buildInput(values, { edits: {}, view: '' }, dtypeFor(values, chosen ?? 'float32'));
  return storeDense(file.name, tensor);
}

/** NumPy has no bfloat16 and no float8, so MindSpore and many hooks save them as float32. */
function isWidened(stored: Dtype, declared: Dtype): boolean {
  const isRealFloat = (dtype: Dtype): boolean => !isInteger(dtype) && !isComplex(dtype);
  return isRealFloat(stored) && isRealFloat(declared) && formatOf(declared).width < formatOf(stored).width;
}

/** A dump is msprobe's tree of steps and ranks, or else plain files of tensors. It reads only what is asked for. */
export class Dump {
  /** A dump of plain files has no parts. */
  readonly parts: readonly Part[];
  /** These are the files of tensors, if there are no parts. */
  readonly files: readonly string[];
  private lastFile?: { path: string; entries: Promise<Map<string, Entry>> };
  private lastCalls?: { path: string; calls: Promise<MsprobeCalls> };
  private lastStacks?: { path: string; json: Promise<PythonJson> };

  /** `dtype` is that of raw files and of text, and the one that plain files of wider floats were computed in. */
  constructor(
    readonly folder: Folder,
    private readonly dtype?: Dtype,
  ) {
    const { name, paths, isOneFile } = folder;
    this.parts = listParts(folder);
    const isTaken = (path: string): boolean => isOneFile || (TENSOR_FILE.test(path) && !isHidden(path));
    this.files =
      this.parts.length > 0 ? [] : paths.filter(isTaken).sort((a, b) => compareNames(stemOf(a), stemOf(b)));
    if (this.parts.length + this.files.length === 0) throw inputError('dump.empty', { name });
  }

  get name(): string {
    return this.folder.name;
  }

  private nameInMessage(path: string): string {
    return this.folder.isOneFile ? path : `${this.name}/${path}`;
  }

  listCalls({ path }: Part): Promise<MsprobeCalls> {
    if (this.lastCalls?.path !== path) {
      const calls = this.folder
        .open(path)
        .then((file) => listMsprobeCalls(file, this.nameInMessage(path), parentOf(path)));
      this.lastCalls = { path, calls };
    }
    return this.lastCalls.calls;
  }

  /** The line of source is an extra, so a stack.json that is missing or damaged only leaves it out. */
  readStack(part: Part, call: string): Promise<Stack | undefined> {
    const folder = parentOf(part.path);
    const path = `${folder}stack.json`;
    if (this.lastStacks?.path !== path)
      this.lastStacks = {
        path,
        json: this.folder.open(path, folder).then((file) => openPythonJson(file, path)),
      };
    return this.lastStacks.json.then((json) => findStack(json, call)).catch(() => undefined);
  }

  private async readEntries(path: string, dtype?: Dtype, within?: string): Promise<Map<string, Entry>> {
    const file = await this.folder.open(path, within);
    const { name } = file;
    const entries = await listEntries(file, { dtype });
    if (entries?.length === 0) throw inputError('file.noTensors', { name });
    if (entries) return new Map(entries.map((entry) => [entry.name, entry]));
    if (within !== undefined) throw inputError('file.damaged', { name, format: '.pt, .npy' });
    const text = await openText(file, dtype).catch((error) => {
      throw error instanceof InputError ? placeError(error, name) : error;
    });
    return new Map([['', { name: '', about: '', open: async () => text }]]);
  }

  /** The tensors of one file are asked for in a row, so the last file stays open. */
  private openFile(path: string, dtype?: Dtype, within?: string): Promise<Map<string, Entry>> {
    if (this.lastFile?.path !== path)
      this.lastFile = { path, entries: this.readEntries(path, dtype, within) };
    return this.lastFile.entries;
  }

  async listEntryNames(path: string): Promise<string[]> {
    return [...(await this.openFile(path, this.dtype)).keys()];
  }

  private async findEntry(source: TensorSource, dtype?: Dtype): Promise<Entry | undefined> {
    if ('path' in source) return (await this.openFile(source.path, dtype)).get(source.entry ?? '');
    const { folder, dataName } = source;
    if (/[/\\\0]|^\.{0,2}$/.test(dataName)) throw inputError('dump.outside', { name: excerpt(dataName) });
    const entries = await this.openFile(folder + TENSOR_FOLDER + dataName, dtype, folder);
    return entries.size === 1 ? [...entries.values()][0] : undefined;
  }

  /** Throws an `InputError` if the elements are missing, damaged, or of a dtype that is not known here. */
  async openTensor({ name, source, dtype: recorded }: DumpTensor): Promise<OpenedTensor> {
    if (!source) throw inputError('dump.noElements');
    const declared = 'path' in source ? this.dtype : recorded;
    const entry = await this.findEntry(source, declared);
    if (!entry) throw inputError('dump.notOneTensor', { name });
    const stored = await entry.open();
    checkScannable(stored);
    return { stored, dtype: declared && isWidened(stored.dtype, declared) ? declared : stored.dtype };
  }
}

/** One file that is named .zip stands for the folder in it. */
export async function openDump(folder: Folder, dtype?: Dtype): Promise<Dump> {
  const [path] = folder.paths;
  if (!folder.isOneFile || !/\.zip$/i.test(path)) return new Dump(folder, dtype);
  return new Dump(createFolder(folder.name, await openZip(await folder.open(path), '.zip')), dtype);
}
