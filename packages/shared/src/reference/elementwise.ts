import type { Reference } from './reference.ts';

/** This reference serves the family `elementwise`, and formulas. */
export const ELEMENTWISE_REFERENCE: Reference = {
  open() {
    throw new Error('NOT BUILT');
  },
  sources: () => [],
};
