import { type Family, familyOf } from '../catalog/operators.ts';
import type { MessageKey } from '../messages/phrase.ts';
import type { Explainer, Explanation, OutputElement, TypedValueAt } from './explanation.ts';
import type { Analysis } from './observation.ts';
import { UNARY_EXPLAINER } from './unary-explain.ts';

const EXPLAINERS: Record<Family, Explainer> = { unary: UNARY_EXPLAINER };

/** Explains why one element of an output has its value. */
export function explain(analysis: Analysis, at: OutputElement, typedAt: TypedValueAt): Promise<Explanation> {
  return EXPLAINERS[familyOf(analysis.call.operator)].explain(analysis, at, typedAt);
}

/** Returns the kernel's flaw that caused the result's worst error, or else a limit of the kernel's model. */
export function kernelNoteOf(analysis: Analysis): MessageKey | undefined {
  return EXPLAINERS[familyOf(analysis.call.operator)].kernelNoteOf(analysis);
}
