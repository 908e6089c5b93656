import { type ByteSource, readIfSmall } from '../../formats/byte-source.ts';
import { inputError } from '../../messages/any-phrase.ts';

/** msprobe keeps the tensors of each dump.json in this folder beside it. */
export const TENSOR_FOLDER = 'dump_tensor_data/';

/** A folder gives the files that the user chose, from a disk, a browser or a zip. */
export interface Folder {
  name: string;
  /** The paths start inside the folder, and have slashes. Those of msprobe's tensors can be left out. */
  paths: readonly string[];
  /** The user gave one file, and not a folder that happens to hold only one. */
  isOneFile: boolean;
  /** With `within`, it refuses a file that a link puts outside that subfolder. */
  open(path: string, within?: string): Promise<ByteSource>;
}

export function createFolder(
  name: string,
  files: ReadonlyMap<string, { open(): Promise<ByteSource> }>,
  isOneFile = false,
): Folder {
  return {
    name,
    paths: [...files.keys()],
    isOneFile,
    async open(path) {
      const file = files.get(path);
      if (!file) throw inputError('dump.missing', { name: baseNameOf(path) });
      return readIfSmall({ ...(await file.open()), name: baseNameOf(path) });
    },
  };
}

const baseNameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

/** The result is empty, or ends with a slash. */
export const parentOf = (path: string): string => path.slice(0, path.lastIndexOf('/') + 1);

/** Systems and editors leave such files in folders, such as `.DS_Store` and `._x.npy`. */
export const isHidden = (path: string): boolean => /(^|\/)(\.|__MACOSX\/)/.test(path);

/** Puts `layer2` before `layer10`. */
export const compareNames = new Intl.Collator('en', { numeric: true }).compare;
