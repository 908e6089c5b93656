import type { Tensor } from '../../tensor/tensor.ts';

/** Larger storage goes in a file beside the program. */
const MAX_INLINE_BYTES = 2 ** 16;
export const STORAGE_FILE = 'input.bin';

export const isInline = ({ bytes }: Tensor): boolean => bytes.length <= MAX_INLINE_BYTES;

export function inRows(words: readonly string[], perRow: number): string[][] {
  return Array.from({ length: Math.ceil(words.length / perRow) }, (_, row) =>
    words.slice(row * perRow, (row + 1) * perRow),
  );
}
