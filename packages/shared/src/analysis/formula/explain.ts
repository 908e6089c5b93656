import { phrase } from '../../messages/phrase.ts';
import { printElement } from '../../numbers/print.ts';
import type { Assessment } from '../assessment.ts';
import type { Explainer } from '../explanation.ts';
import { FLAG } from '../flags.ts';
import type { Analysis } from '../observation.ts';
import { printTruth } from '../print-truth.ts';

const isAssessment = (analysis: Analysis): analysis is Assessment => 'given' in analysis;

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
    return {
      intended: isAssessment(analysis) ? printTruth(analysis.outputs[output], element, 6) : values.reference,
      casts: [],
      sentences: [phrase(flags & FLAG.undecided ? 'diagnosis.undecided' : verdict, values)],
    };
  },
  kernelNoteOf: (analysis) => (isAssessment(analysis) ? analysis.formula?.findings.kernelNote : undefined),
};
