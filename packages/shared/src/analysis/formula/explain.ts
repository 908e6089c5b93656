import { phrase } from '../../messages/phrase.ts';
import { printElement } from '../../numbers/print.ts';
import type { Assessment } from '../assessment.ts';
import type { Explainer } from '../explanation.ts';
import { FLAG } from '../flags.ts';
import { printTruth } from '../print-truth.ts';

/** `traceElement` explains a formula by its steps. This says only what is known without them. */
export const FORMULA_EXPLAINER: Explainer = {
  async explain(analysis, { output, element }) {
    const assessed = (analysis as Assessment).outputs[output];
    const flags = assessed.flags[element];
    const values = {
      device: printElement(assessed.output, element),
      reference: printElement(assessed.reference, element),
    };
    const verdict = flags & FLAG.notCorrectlyRounded ? 'blame.mismatch' : 'blame.nobody';
    return {
      intended: printTruth(assessed, element, 6),
      casts: [],
      sentences: [phrase(flags & FLAG.undecided ? 'diagnosis.undecided' : verdict, values)],
    };
  },
  kernelNoteOf: (analysis) => (analysis as Assessment).formula?.findings.kernelNote,
};
