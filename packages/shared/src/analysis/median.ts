const HALF_BITS = 16;
const HALF_MASK = (1 << HALF_BITS) - 1;
/** The bits of +Inf. A NaN has larger bits, as has every negative number. */
const INFINITY_BITS = 0x7f800000;

/** Returns the bin that holds the value of this rank, and the value's rank within it. */
function findBin(counts: Uint32Array, rank: number): [bin: number, rankInBin: number] {
  let bin = 0;
  let rest = rank;
  while (rest >= counts[bin]) rest -= counts[bin++];
  return [bin, rest];
}

/**
 * Returns the median of the errors that are not NaN. Of two in the middle it takes the larger, since the mean
 * of an exact and an inexact result describes neither. It counts bits in two passes, because a sort would
 * need a copy and much more time.
 */
export function medianError(errors: Float32Array): number | null {
  const bits = new Uint32Array(errors.buffer, errors.byteOffset, errors.length);
  const counts = new Uint32Array(1 << HALF_BITS);
  let count = 0;
  for (let i = 0; i < bits.length; i++) {
    if (bits[i] > INFINITY_BITS) continue;
    counts[bits[i] >>> HALF_BITS]++;
    count++;
  }
  if (count === 0) return null;

  const [high, rank] = findBin(counts, count >> 1);
  counts.fill(0);
  for (let i = 0; i < bits.length; i++)
    if (bits[i] >>> HALF_BITS === high && bits[i] <= INFINITY_BITS) counts[bits[i] & HALF_MASK]++;
  const [low] = findBin(counts, rank);
  return new Float32Array(Uint32Array.of((high << HALF_BITS) | low).buffer)[0];
}
