import type { Arguments } from '../../catalog/call.ts';
import type { Tensor } from '../../tensor/tensor.ts';

/** A larger storage goes into a file beside the program. */
const MAX_INLINE_BYTES = 2 ** 16;

export const isInline = ({ bytes }: Tensor): boolean => bytes.length <= MAX_INLINE_BYTES;

export const storageFileName = (input: number): string =>
  input === 0 ? 'input.bin' : `input${input + 1}.bin`;

/** An exported program reads these files from its working folder. */
export function listStorageFiles({ inputs }: Arguments): { name: string; bytes: Uint8Array }[] {
  return inputs.flatMap((tensor, input) =>
    tensor && !isInline(tensor) ? [{ name: storageFileName(input), bytes: tensor.bytes }] : [],
  );
}

export function splitIntoRows(words: readonly string[], perRow: number): string[][] {
  return Array.from({ length: Math.ceil(words.length / perRow) }, (_, row) =>
    words.slice(row * perRow, (row + 1) * perRow),
  );
}
