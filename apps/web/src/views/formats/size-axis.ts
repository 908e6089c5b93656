import type { SizeProfile } from '@aclnn-playground/shared/analysis/size-profile';

/** The axis runs between two exponents of 2. It depends only on the tensor, so it stands still during a drag. */
export interface SizeAxis {
  from: number;
  to: number;
}

/** This shows both ends of float16 and of all narrower formats. */
const LEAST = { from: -30, to: 21 };
/** This shows both ends of float32. */
const MOST = { from: -156, to: 134 };

export function createSizeAxis({ binades }: SizeProfile): SizeAxis {
  const lowest = binades[0]?.exponent ?? 0;
  const highest = binades.at(-1)?.exponent ?? 0;
  return {
    from: Math.max(MOST.from, Math.min(LEAST.from, lowest - 1)),
    to: Math.min(MOST.to, Math.max(LEAST.to, highest + 2)),
  };
}

/** Returns the place of 2^`exponent` as a percentage of the axis. */
export const placeOn = ({ from, to }: SizeAxis, exponent: number): number =>
  100 * Math.max(0, Math.min(1, (exponent - from) / (to - from)));

/** Counts the scaled values in each binade of the axis. Those outside it are counted at its ends. */
export function countOnAxis({ binades }: SizeProfile, { from, to }: SizeAxis, scale: number): number[] {
  const counts = Array<number>(to - from).fill(0);
  for (const { exponent, count } of binades)
    counts[Math.max(from, Math.min(to - 1, exponent + scale)) - from] += count;
  return counts;
}

const MOST_TICKS = 8;

/** Lists the powers of ten that get a label. */
export function listDecades({ from, to }: SizeAxis): number[] {
  const first = Math.ceil((from + 1) * Math.log10(2));
  const last = Math.floor((to - 1) * Math.log10(2));
  const step = Math.ceil((last - first + 1) / MOST_TICKS);
  return Array.from({ length: last - first + 1 }, (_, i) => first + i).filter(
    (decade) => decade % step === 0,
  );
}
