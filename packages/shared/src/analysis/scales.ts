import { partsAt } from '../numbers/codec.ts';
import type { AssessedOutput } from './assessment.ts';
import { digitsOf } from './digits.ts';
import { KIND, UNMEASURED_FAULTS } from './faults.ts';
import { FLAG } from './flags.ts';

/** The first three measure the answer against the true one. ULP measures the kernel against the reference. */
export const ERROR_SCALES = ['digits', 'relative', 'absolute', 'ulp'] as const;
export type ErrorScale = (typeof ERROR_SCALES)[number];

/** Below this relative error, the difference of two doubles has too few digits left. */
const FINE_ERROR = 1e-9;

const BLOCK = 8192;

/** Fills `errors` with the absolute errors from element `first` on. */
function readAbsoluteErrors(
  { output, truth, relative }: AssessedOutput,
  first: number,
  errors: Float64Array,
) {
  const results = partsAt(output, first, errors.length);
  const truths = partsAt(truth, first, errors.length);
  const isReal = results.length === errors.length;
  for (let i = 0; i < errors.length; i++) {
    const error = relative[first + i];
    const re = isReal ? i : 2 * i;
    if (Number.isNaN(error)) errors[i] = error;
    else if (error < FINE_ERROR) errors[i] = error * Math.hypot(truths[re], isReal ? 0 : truths[re + 1]);
    else if (isReal) errors[i] = Math.abs(results[i] - truths[i]);
    else errors[i] = Math.hypot(results[re] - truths[re], results[re + 1] - truths[re + 1]);
  }
  return errors;
}

/** Returns each element's error, or NaN where there is none. Digits are given as their relative error. */
export function errorsOn(scale: ErrorScale, output: AssessedOutput): Float32Array | Float64Array {
  if (scale === 'ulp') return output.ulps;
  if (scale !== 'absolute') return output.relative;
  const errors = new Float64Array(output.relative.length);
  for (let first = 0; first < errors.length; first += BLOCK)
    readAbsoluteErrors(output, first, errors.subarray(first, first + BLOCK));
  return errors;
}

/** Returns one element's figure on each scale. */
export function figuresAt(output: AssessedOutput, element: number): Record<ErrorScale, number> {
  const relative = output.relative[element];
  const [absolute] = readAbsoluteErrors(output, element, new Float64Array(1));
  return { digits: digitsOf(relative), relative, absolute, ulp: output.ulps[element] };
}

/** Returns one element of `errorsOn`. */
export const errorAt = (scale: ErrorScale, output: AssessedOutput, element: number): number =>
  figuresAt(output, element)[scale === 'digits' ? 'relative' : scale];

/** A result that is wrongly Inf or NaN, or wrongly not, is worse than any error. */
export function worstElementOn(scale: ErrorScale, output: AssessedOutput): number | undefined {
  const { summary, flags, accuracy, kinds, evidence } = output;
  if (scale === 'ulp') {
    if (summary.nonFiniteMismatch > 0)
      return flags.findIndex((flag) => (flag & FLAG.nonFiniteMismatch) !== 0);
    return summary.worstIndex ?? undefined;
  }
  const fault = UNMEASURED_FAULTS.find((name) => accuracy.faults[name] > 0);
  if (fault) return kinds.indexOf(KIND[fault]);
  const worst = scale === 'absolute' ? evidence.worstAbsolute : evidence.worstRelative;
  return worst < 0 ? undefined : worst;
}
