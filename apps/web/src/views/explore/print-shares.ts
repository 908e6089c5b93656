import { printRounded } from '@aclnn-playground/shared/numbers/print';

/** The largest share gets this many digits, and up to `MOST_DIGITS` where shares cancel. */
const DIGITS = 3;
const MOST_DIGITS = 7;

const decadeOf = (value: number): number => Number(value.toExponential(DIGITS - 1).split('e')[1]);

/** Rounds each value to a whole number, so that they add up to `total`. Those nearest to a tie give way. */
function roundToTotal(values: readonly number[], total: number): number[] {
  const rounded = values.map(Math.round);
  const missing = total - rounded.reduce((sum, value) => sum + value, 0);
  const step = Math.sign(missing);
  const leftOver = (index: number): number => step * (values[index] - rounded[index]);
  const nearest = [...values.keys()]
    .filter((index) => leftOver(index) > 0)
    .sort((a, b) => leftOver(b) - leftOver(a));
  for (const index of nearest.slice(0, Math.abs(missing))) rounded[index] += step;
  return rounded;
}

const withSign = (text: string): string => (/^(-|0$|NaN)/.test(text) ? text : `+${text}`);

interface PrintedShares {
  shares: string[];
  total: string;
}

/** Rounds each figure by itself, for shares that do not add up. */
export function printApart(shares: readonly number[], total: number): PrintedShares {
  const print = (value: number): string => withSign(printRounded(value + 0));
  return { shares: shares.map(print), total: print(total) };
}

/**
 * Prints shares and their total with one power of ten and the same decimals, so that the printed figures add up.
 * An Inf or a NaN leaves nothing to add.
 */
export function printShares(shares: readonly number[], total: number): PrintedShares {
  const largest = Math.max(...[...shares, total].map(Math.abs));
  if (!(largest > 1e-290 && largest < Infinity)) return printApart(shares, total);
  const decade = decadeOf(largest);
  const cancelled = total === 0 ? 0 : decade - decadeOf(total);
  const lastDecade = decade + 1 - Math.min(MOST_DIGITS, DIGITS + Math.max(0, cancelled - 1));
  const power = decade >= -2 && decade < DIGITS ? 0 : decade;
  const unit = 10 ** lastDecade;
  function print(units: number): string {
    if (units === 0) return '0';
    const digits = (units * 10 ** (lastDecade - power)).toFixed(power - lastDecade);
    return withSign(power === 0 ? digits : `${digits}e${power}`);
  }
  const totalUnits = Math.round(total / unit);
  const units = roundToTotal(
    shares.map((share) => share / unit),
    totalUnits,
  );
  return { shares: units.map(print), total: print(totalUnits) };
}
