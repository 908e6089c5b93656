import type { NumberFormat } from '../catalog/number-formats.ts';
import { exponentOf, type FloatFormat, powerOfTwo } from '../numbers/float-format.ts';
import { type Binade, type Moments, PROFILED_FORMATS, type SizeProfile } from './size-profile.ts';

/** Says what becomes of a tensor's finite values when they are scaled and then rounded to a format. */
export interface RangeFit {
  lostToZero: number;
  /** These lie below the smallest normal number, and are not lost. */
  subnormal: number;
  overflowed: number;
  /** The error covers the finite results, as it does for a call. Without such a result it is undefined. */
  relativeL2?: number;
}

/** The two sums of squares are in units of the binade's power of two. */
interface BinadeFit extends Omit<RangeFit, 'relativeL2'> {
  squares: number;
  errors: number;
}

const squareDistances = ({ count, sum, squares }: Moments, from: number): number =>
  Math.max(0, squares - 2 * from * sum + from * from * count);

const NO_FAULTS = { lostToZero: 0, subnormal: 0, overflowed: 0 };

function fitSmallBinade(binade: Binade, format: FloatFormat, exponent: number): BinadeFit {
  const { count, squares, powers } = binade;
  const power = powerOfTwo(exponent);
  const smallest = format.ulpAt(0);
  if (power < smallest / 2) return { ...NO_FAULTS, lostToZero: count, squares, errors: squares };
  // These sizes round up to the smallest number. Only the power of two itself is a tie with 0.
  const lostToZero = format.round(power) === 0 ? powers : 0;
  return {
    ...NO_FAULTS,
    lostToZero,
    subnormal: count - lostToZero,
    squares,
    errors: squareDistances(binade, 2),
  };
}

function fitBinade(binade: Binade, entry: NumberFormat, exponent: number): BinadeFit {
  const { format } = entry;
  const power = powerOfTwo(exponent);
  if (power < format.ulpAt(0)) return fitSmallBinade(binade, format, exponent);
  const top = exponentOf(format.max);
  const errors = exponent > top ? 0 : binade.errors[exponent - exponentOf(format.ulpAt(power))];
  const subnormal = exponent < format.minExponent ? binade.count : 0;
  if (exponent < top) return { ...NO_FAULTS, subnormal, squares: binade.squares, errors };
  const beyond =
    exponent > top ? { ...binade, errors: 0 } : binade.overflowing[PROFILED_FORMATS.indexOf(entry)];
  const faults = { ...NO_FAULTS, overflowed: beyond.count };
  const inside = Math.max(0, errors - beyond.errors);
  // A format without Inf and NaN stops at its largest number, which is a finite result.
  if (!format.hasNan)
    return {
      ...faults,
      squares: binade.squares,
      errors: inside + squareDistances(beyond, format.max / power),
    };
  return { ...faults, squares: binade.squares - beyond.squares, errors: inside };
}

/** The values are multiplied by 2^`scale`. `entry` is one of the profiled formats. */
export function fitRange({ binades }: SizeProfile, entry: NumberFormat, scale: number): RangeFit {
  const fit = { ...NO_FAULTS };
  // The sums are kept in units of the highest binade so far, so that no square overflows.
  const total = { squares: 0, errors: 0, exponent: -Infinity };
  for (const binade of binades) {
    const one = fitBinade(binade, entry, binade.exponent + scale);
    fit.lostToZero += one.lostToZero;
    fit.subnormal += one.subnormal;
    fit.overflowed += one.overflowed;
    if (one.squares === 0) continue;
    const shrink = powerOfTwo(2 * (total.exponent - binade.exponent));
    total.squares = total.squares * shrink + one.squares;
    total.errors = total.errors * shrink + one.errors;
    total.exponent = binade.exponent;
  }
  return { ...fit, relativeL2: total.squares > 0 ? Math.sqrt(total.errors / total.squares) : undefined };
}

/** An error within this factor of the least one counts as equally good. */
const ERROR_MARGIN = 1.05;

/**
 * Returns the exponent of the best scale. Nothing overflows at it, and its error is close to the least. Of such
 * scales it loses the fewest values, then has the fewest subnormal ones, and then is nearest to 1.
 */
export function findBestScale(profile: SizeProfile, entry: NumberFormat): number {
  const highest = profile.binades.at(-1)?.exponent;
  if (highest === undefined) return 0;
  const first = exponentOf(entry.format.ulpAt(0)) - highest;
  const last = exponentOf(entry.format.max) - highest;
  const candidates = Array.from({ length: last - first + 1 }, (_, i) => first + i)
    .map((scale) => ({ scale, ...fitRange(profile, entry, scale) }))
    .filter(({ overflowed }) => overflowed === 0);
  const least = Math.min(...candidates.map(({ relativeL2 = 0 }) => relativeL2));
  const [best] = candidates
    .filter(({ relativeL2 = 0 }) => relativeL2 <= least * ERROR_MARGIN)
    .sort(
      (a, b) =>
        a.lostToZero - b.lostToZero || a.subnormal - b.subnormal || Math.abs(a.scale) - Math.abs(b.scale),
    );
  return best.scale;
}
