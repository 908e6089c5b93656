import type { StoredTensor } from './stored-tensor.ts';

/** An entry is one tensor of a file. Listing and opening the entries reads none of their elements. */
export interface Entry {
  /** The name is empty in a file that can hold only one tensor. */
  name: string;
  /** `about` gives the dtype and shape, or the size, to help the user choose an entry. */
  about: string;
  open(): Promise<StoredTensor>;
}
