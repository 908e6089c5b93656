import type { MessageKey } from '../messages/phrase.ts';

export const GROUPS = [
  'trigonometric',
  'hyperbolic',
  'exponential',
  'power',
  'activation',
  'arithmetic',
  'scalar',
  'conversion',
  'accumulating',
] as const;

export interface Range {
  label: MessageKey;
  spacing: 'linspace' | 'logspace';
  from: string;
  to: string;
}

/** A description is what the page needs to present an operator and to choose inputs for it. */
export interface Description {
  group: (typeof GROUPS)[number];
  /** The first tensor is called x here, and the second y. */
  formula: string;
  /** The domain is that of the real function. If it is absent, the domain is every x. */
  domain?: string;
  derivative?: string;
  /** The page opens on the first range. */
  ranges: readonly Range[];
  /** An operator with two tensors opens with its second one on this range. */
  secondRange?: Range;
  /** The edges are real inputs that are hard for this operator. The dtype adds its own edge cases. */
  edges: readonly string[];
}

export const linearRange = (label: MessageKey, from: string, to: string): Range => ({
  label,
  spacing: 'linspace',
  from,
  to,
});

export const logRange = (label: MessageKey, from: string, to: string): Range => ({
  label,
  spacing: 'logspace',
  from,
  to,
});

export const NEAR_ZERO = logRange('range.nearZero', '1e-10', '0.1');
