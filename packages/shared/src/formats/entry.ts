import type { Dense } from '../tensor/tensor.ts';

/** An entry is one tensor of a file that can hold several. Listing the entries reads no tensor data. */
export interface Entry {
  name: string;
  /** `about` gives the dtype and shape, or the size, to help the user choose an entry. */
  about: string;
  read(): Promise<Dense>;
}
