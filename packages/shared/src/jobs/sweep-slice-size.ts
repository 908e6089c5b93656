import { isUnary } from '../catalog/operators.ts';
import { FORMULA } from '../formula/formula.ts';
import { parseFormula } from '../formula/parse.ts';
import { isInteger } from '../numbers/dtypes.ts';
import { needsMpfr } from '../reference/unary.ts';
import type { AnySignature } from './signature.ts';

const FAST_SLICE = 2 ** 18;
const SLOW_SLICE = 2 ** 9;
/** The ranges of every slice are kept to the end, so a sweep of all float32 values must not have millions. */
const SMALLEST_FAST_SLICE = 2 ** 13;
/** The search for an edge tries this many samples at once, so every slice can hold them. */
export const SMALLEST_SLICE = 256;

/** Says whether every result's reference needs MPFR. An exact integer needs none. */
export const hasSlowReference = ({ operator, dtype, outDtype }: AnySignature): boolean =>
  needsMpfr(dtype, outDtype) && (isUnary(operator) || !isInteger(outDtype));

/** A slice is some tens of milliseconds of work, so a formula's slices are the shorter the more steps it has. */
export function sliceSize(signature: AnySignature): number {
  const isSlow = hasSlowReference(signature);
  if (signature.operator !== FORMULA) return isSlow ? SLOW_SLICE : FAST_SLICE;
  if (isSlow) return SMALLEST_SLICE;
  // Each step is analysed, and then the whole formula, which costs about as much again.
  const passes = 2 * parseFormula(signature.formula).steps.length;
  return Math.max(SMALLEST_FAST_SLICE, FAST_SLICE / 2 ** Math.ceil(Math.log2(passes)));
}
