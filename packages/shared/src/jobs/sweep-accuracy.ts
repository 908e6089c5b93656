import { digitsOf } from '../analysis/digits.ts';
import { FAULTS, type Fault } from '../analysis/faults.ts';
import type { AnySignature } from './signature.ts';
import type { SweepAnswer } from './sweep-answer-schema.ts';
import { precisionOf } from './sweep-precision.ts';

export type SweepAccuracy = ReturnType<typeof accuracyOf>;

/** The keys mean what they do in a run's `Accuracy`, but the figures cover only the `compared` safe results. */
export function accuracyOf(signature: AnySignature, answer: SweepAnswer) {
  const { counts, typicalError, worstNormal, kernelFaults } = answer;
  const { mostDigits } = precisionOf(signature);
  const maxRelError = answer.relative.worst.at(0)?.error ?? null;
  const worstDigits = maxRelError === null ? null : digitsOf(maxRelError);
  // The ceiling must not make the typical result seem worse than the worst one.
  const ceiling = Math.max(mostDigits, worstDigits ?? 0);
  const typicalDigits = typicalError === null ? null : Math.min(ceiling, digitsOf(typicalError));
  return {
    nonFinite: counts.inf + counts.nan,
    lostToZero: counts.lostToZero,
    compared: counts.safe,
    typicalDigits,
    /** The typical figures stop at the dtype's ceiling, and the median itself is better. */
    atCeiling: typicalError !== null && digitsOf(typicalError) > ceiling,
    worstDigits,
    worstNormalDigits: worstNormal && digitsOf(worstNormal.error),
    typicalRelError:
      typicalError === null ? null : Math.max(typicalError, Math.min(10 ** -ceiling, maxRelError ?? 0)),
    maxRelError,
    maxAbsError: answer.absolute.worst.at(0)?.error ?? null,
    faults: Object.fromEntries(FAULTS.map((fault) => [fault, counts[fault]])) as Record<Fault, number>,
    kernelFaults,
  };
}
