export const ELEMENT_FIGURES = [
  'typed',
  'stored',
  'output',
  'reference',
  'ulp',
  'intended',
  'inputShare',
  'kernelShare',
  'condition',
] as const;
export const RESULT_FIGURES = [
  'count',
  'maxUlp',
  'worstInput',
  'notCorrectlyRounded',
  'outsideView',
  'changedOutsideView',
  'torch',
  'cannRelative',
  'cannMixed',
  'msprobe',
] as const;
/** These measure the answer against the true one, and came with version 5 of a lesson. */
export const ACCURACY_FIGURES = ['typicalDigits', 'worstDigits', 'nonFinite', 'lostToZero'] as const;
export const FIGURE_NAMES = [...ELEMENT_FIGURES, ...RESULT_FIGURES, ...ACCURACY_FIGURES];

/** A figure is a name, then perhaps a target from 1 on, and then perhaps an element from 0 on. */
export const FIGURE = new RegExp(`^(${FIGURE_NAMES.join('|')})(?: ([1-6])(?: (\\d{1,8}))?)?$`);
