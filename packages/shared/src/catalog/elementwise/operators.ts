import { ACTIVATIONS } from './activations.ts';
import { ARITHMETIC } from './arithmetic.ts';
import { CONVERSIONS } from './conversions.ts';
import { defineElementwiseOperators } from './define.ts';

export const ELEMENTWISE_OPERATORS = defineElementwiseOperators({
  ...ACTIVATIONS,
  ...ARITHMETIC,
  ...CONVERSIONS,
});

export type ElementwiseId = keyof typeof ELEMENTWISE_OPERATORS;
