import type { Tensor } from '../../tensor/tensor.ts';

/** A larger storage goes into a file beside the program. */
const MAX_INLINE_BYTES = 2 ** 16;

export const isInline = ({ bytes }: Tensor): boolean => bytes.length <= MAX_INLINE_BYTES;

export const storageFileName = (input: number): string =>
  input === 0 ? 'input.bin' : `input${input + 1}.bin`;

export function splitIntoRows(words: readonly string[], perRow: number): string[][] {
  return Array.from({ length: Math.ceil(words.length / perRow) }, (_, row) =>
    words.slice(row * perRow, (row + 1) * perRow),
  );
}
