import { phrase } from '../../messages/phrase.ts';
import { printElement } from '../../numbers/print.ts';
import { isAssessment } from '../assessment.ts';
import type { Explainer } from '../explanation.ts';
import { FLAG } from '../flags.ts';
import { printTruth } from '../print-truth.ts';

/** `traceElement` explains a formula by its steps. This says only what is known without them. */
export const FORMULA_EXPLAINER: Explainer = {
  async explain(analysis, { output, element }) {
    const assessed = analysis.outputs[output];
    const flags = assessed.flags[element];
    const values = {
      device: printElement(assessed.output, element),
      reference: printElement(assessed.reference, element),
    };
    const verdict = flags & FLAG.notCorrectlyRounded ? 'blame.mismatch' : 'blame.nobody';
    if (flags & FLAG.unsampled) return { intended: '–', casts: [], sentences: [phrase('sum.notInSample')] };
    return {
      intended: isAssessment(analysis) ? printTruth(analysis.outputs[output], element, 6) : values.reference,
      casts: [],
      sentences: [phrase(flags & FLAG.undecided ? 'diagnosis.undecided' : verdict, values)],
    };
  },
  kernelNoteOf: (analysis) => (isAssessment(analysis) ? analysis.formula?.findings.kernelNote : undefined),
};
