import type { Explainer } from '../explanation.ts';

export const FORMULA_EXPLAINER: Explainer = {
  explain: async () => ({ intended: '', casts: [], sentences: [] }), // NOT BUILT
  kernelNoteOf: () => undefined,
};
