import type { AnyCall } from '../formula/formula.ts';
import { countOf, readParts } from '../numbers/codec.ts';
import { isInteger, partsOf } from '../numbers/dtypes.ts';
import { forEachBlock, type PaceOptions } from '../pace.ts';
import type { Dense } from '../tensor/tensor.ts';
import type { InputCounts } from './accuracy.ts';
import { largestPart } from './meter.ts';

const BLOCK = 4096;

/** Compares each stored input of a call with the same input as it was given. */
export async function countInputs(
  stored: AnyCall<Dense>,
  given: AnyCall<Dense>,
  { signal }: PaceOptions,
): Promise<InputCounts[]> {
  const all = stored.inputs.map(() => addInputCounts([]));
  for (const [index, input] of stored.inputs.entries()) {
    if (!input || isInteger(input.dtype)) continue;
    const counts = all[index];
    const parts = partsOf(input.dtype);
    const tensors = [given.inputs[index] ?? input, input];
    const buffers = tensors.map(() => new Float64Array(BLOCK * parts));
    const countBlock = (first: number, length: number): void => {
      const [before, after] = tensors.map((tensor, i) =>
        readParts(tensor, first, buffers[i].subarray(0, length * parts)),
      );
      for (let i = 0; i < length; i++) {
        const size = largestPart(after, i, parts);
        if (size > 0 && size < Infinity) continue;
        const givenSize = largestPart(before, i, parts);
        if (!(givenSize < Infinity)) counts.nonFinite++;
        else if (size !== 0) counts.overflowed++;
        else if (givenSize !== 0) counts.lostToZero++;
      }
    };
    await forEachBlock(countOf(input), BLOCK, countBlock, { signal });
  }
  return all;
}

export function addInputCounts(all: readonly InputCounts[]): InputCounts {
  const sum = (key: keyof InputCounts): number => all.reduce((total, counts) => total + counts[key], 0);
  return { nonFinite: sum('nonFinite'), overflowed: sum('overflowed'), lostToZero: sum('lostToZero') };
}
