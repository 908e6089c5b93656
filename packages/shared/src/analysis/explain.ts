import { type Family, familyOf } from '../catalog/operators.ts';
import { FORMULA } from '../formula/formula.ts';
import type { MessageKey } from '../messages/phrase.ts';
import { ACCUMULATING_EXPLAINER } from './accumulating/explain.ts';
import { ELEMENTWISE_EXPLAINER } from './elementwise/explain.ts';
import type { Explainer, Explanation, OutputElement, TypedValueAt } from './explanation.ts';
import { FORMULA_EXPLAINER } from './formula/explain.ts';
import type { Analysis } from './observation.ts';
import { UNARY_EXPLAINER } from './unary-explain.ts';

const EXPLAINERS: Record<Family, Explainer> = {
  unary: UNARY_EXPLAINER,
  elementwise: ELEMENTWISE_EXPLAINER,
  accumulating: ACCUMULATING_EXPLAINER,
};

const explainerOf = ({ call: { operator } }: Analysis): Explainer =>
  operator === FORMULA ? FORMULA_EXPLAINER : EXPLAINERS[familyOf(operator)];

/** Explains why one element of an output has its value. */
export function explain(analysis: Analysis, at: OutputElement, typedAt: TypedValueAt): Promise<Explanation> {
  return explainerOf(analysis).explain(analysis, at, typedAt);
}

/** Returns the kernel's flaw that caused the result's worst error, or else a limit of the kernel's model. */
export function kernelNoteOf(analysis: Analysis): MessageKey | undefined {
  return explainerOf(analysis).kernelNoteOf(analysis);
}
