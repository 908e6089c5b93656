import type { TensorSpec } from '@aclnn-playground/shared/experiment/experiment';
import { specOf } from '@aclnn-playground/shared/experiment/experiment';

export const EXAMPLE_ELEMENTS = 2 ** 20;

const generate = (kind: 'normal' | 'lognormal', mean: string, deviation: string): TensorSpec => ({
  ...specOf({ kind, mean, deviation, seed: 1 }),
  shape: [EXAMPLE_ELEMENTS],
});

/** These show the sizes that such tensors often have. None is taken from a real network. Links hold the names. */
export const EXAMPLE_TENSORS = {
  gradients: generate('lognormal', '-15.4', '2.3'),
  weights: generate('normal', '0', '0.02'),
  activations: generate('lognormal', '1', '1.5'),
};

export type ExampleTensor = keyof typeof EXAMPLE_TENSORS;
