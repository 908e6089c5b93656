import type { AnyCall } from '../formula/formula.ts';
import { countOf, readParts } from '../numbers/codec.ts';
import { formatOf, isInteger, partsOf } from '../numbers/dtypes.ts';
import { forEachBlock, type PaceOptions } from '../pace.ts';
import type { Dense } from '../tensor/tensor.ts';
import type { InputCounts } from './accuracy.ts';
import { largestPart } from './meter.ts';

const BLOCK = 4096;

function areOrdinary(parts: Float64Array, max: number): boolean {
  for (let i = 0; i < parts.length; i++) {
    const size = Math.abs(parts[i]);
    if (!(size > 0 && size < max)) return false;
  }
  return true;
}

/** Compares each stored input of a call with the same input as it was given. */
export async function countInputs(
  stored: AnyCall<Dense>,
  given: AnyCall<Dense>,
  { signal, endTurn }: PaceOptions,
): Promise<InputCounts[]> {
  const all = stored.inputs.map(() => addInputCounts([]));
  for (const [index, input] of stored.inputs.entries()) {
    if (!input || isInteger(input.dtype)) continue;
    const counts = all[index];
    const parts = partsOf(input.dtype);
    const { max, overflows } = formatOf(input.dtype);
    const asGiven = given.inputs[index] ?? input;
    const before = new Float64Array(BLOCK * parts);
    const after = new Float64Array(BLOCK * parts);
    const countBlock = (first: number, length: number): void => {
      // Most blocks have nothing to count, and then need no given values.
      if (areOrdinary(readParts(input, first, after.subarray(0, length * parts)), max)) return;
      readParts(asGiven, first, before.subarray(0, length * parts));
      for (let i = 0; i < length; i++) {
        const size = largestPart(after, i, parts);
        if (size > 0 && size < max) continue;
        const givenSize = largestPart(before, i, parts);
        if (!(givenSize < Infinity)) counts.nonFinite++;
        else if (overflows(givenSize)) counts.overflowed++;
        else if (size === 0 && givenSize !== 0) counts.lostToZero++;
      }
    };
    await forEachBlock(countOf(input), BLOCK, countBlock, { signal, endTurn });
  }
  return all;
}

export function addInputCounts(all: readonly InputCounts[]): InputCounts {
  const sum = (key: keyof InputCounts): number => all.reduce((total, counts) => total + counts[key], 0);
  return { nonFinite: sum('nonFinite'), overflowed: sum('overflowed'), lostToZero: sum('lostToZero') };
}
