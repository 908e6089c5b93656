import { type Shape, sizeOf } from '../../tensor/shape.ts';
import type { Difference, Witness } from '../pair-meter.ts';
import { type DumpValue, isTensor, STATISTICS, type Statistics } from '../read/dump-call.ts';
import type { Sides } from '../read/parts.ts';
import { isMaskPair } from '../tolerance.ts';

function percentOff(got: number | null, expected: number | null): number | null {
  if (got === null || expected === null) return null;
  return Object.is(got, expected) || got === expected ? 0 : 100 * Math.abs((got - expected) / expected);
}

/** Returns each figure's relative error in percent, as `msprobe compare` does. */
export function statisticErrorsOf(values: Partial<Sides<DumpValue>>): Statistics | undefined {
  const [got, expected] = [values.got, values.expected].map((value) => isTensor(value) && value.statistics);
  if (!got || !expected) return undefined;
  return Object.fromEntries(
    STATISTICS.map((one) => [one, percentOff(got[one], expected[one])]),
  ) as Statistics;
}

/** Only the extremes can tell, since msprobe's mean and norm overflow by themselves in float16. */
export const isFiniteByStatistics = ({ max, min }: Statistics): boolean =>
  Number.isFinite(max) && Number.isFinite(min);

/** Estimates the distance of two tensors. Errors that cancel are not seen, so the true one can be larger. */
export function estimateDifference({ got, expected }: Sides<Statistics>, shape: Shape = []): Difference {
  const pairOf = (figure: keyof Statistics): Witness => ({
    got: got[figure] ?? Number.NaN,
    expected: expected[figure] ?? Number.NaN,
  });
  const isFinitePair = (pair: Witness): boolean => Number.isFinite(pair.got - pair.expected);
  const errorOf = (pair: Witness): number => (isFinitePair(pair) ? Math.abs(pair.got - pair.expected) : 0);
  const over = (error: number, size: number): number => error && error / size;

  const extremes = [pairOf('max'), pairOf('min')].filter((pair) => !isMaskPair(pair.got, pair.expected));
  const mismatched = extremes.filter((pair) => !isFinitePair(pair) && !Object.is(pair.got, pair.expected));
  const peak = Math.max(0, ...extremes.filter(isFinitePair).map((pair) => Math.abs(pair.expected)));
  const [worst] = extremes.sort((a, b) => errorOf(b) - errorOf(a));
  const norm = pairOf('norm');
  const hasSums = extremes.length === 2 && Number.isFinite(norm.expected);
  const size = hasSums ? norm.expected / Math.sqrt(sizeOf(shape)) : peak;
  const ofSums = hasSums ? [over(errorOf(norm), norm.expected), over(errorOf(pairOf('mean')), size)] : [];
  return {
    mismatches: Math.min(1, mismatched.length),
    distance: Math.max(worst ? over(errorOf(worst), peak) : 0, ...ofSums),
    size,
    peak,
    witness: mismatched[0] ?? worst,
  };
}
