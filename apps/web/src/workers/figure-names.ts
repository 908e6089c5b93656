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
export const FIGURE_NAMES = [...ELEMENT_FIGURES, ...RESULT_FIGURES];

/** A name, then a target from 1 on, then an element from 0 on. */
export const FIGURE = new RegExp(`^(${FIGURE_NAMES.join('|')})(?: ([1-6])(?: (\\d{1,8}))?)?$`);
