import type { Dense } from '../tensor/tensor.ts';

/** One of the tensors in a file that can hold several. Listing it reads no data. */
export interface Entry {
  name: string;
  /** Its dtype and shape, or its size, for someone who has to choose. */
  about: string;
  read(): Promise<Dense>;
}
