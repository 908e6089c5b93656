import { presentInputs } from '../catalog/call.ts';
import type { AnyCall } from '../formula/formula.ts';
import { countOf, readParts } from '../numbers/codec.ts';
import { isInteger, partsOf } from '../numbers/dtypes.ts';
import { forEachBlock, type PaceOptions } from '../pace.ts';
import type { Dense } from '../tensor/tensor.ts';
import type { InputCounts } from './accuracy.ts';
import { largestPart } from './meter.ts';

const BLOCK = 4096;

/** Compares the stored inputs of a call with the same inputs as they were given. */
export async function countInputs(
  stored: AnyCall<Dense>,
  given: AnyCall<Dense>,
  { signal }: PaceOptions,
): Promise<InputCounts> {
  const counts = { nonFinite: 0, overflowed: 0, lostToZero: 0 };
  for (const [index, input] of presentInputs(stored).entries()) {
    if (isInteger(input.dtype)) continue;
    const parts = partsOf(input.dtype);
    const tensors = [presentInputs(given)[index], input];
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
  return counts;
}
