import { linearRange, NEAR_ZERO } from '../description.ts';
import {
  FEW_INTEGERS,
  FLOATS,
  FLOATS_AND_INTEGERS,
  NOT_310B,
  REALS,
  TRAINING_PRODUCTS,
  type UnaryRules,
  unaryNames,
} from './rules.ts';

const ERROR_FUNCTION = {
  group: 'activation',
  inputs: [...REALS, ...FEW_INTEGERS],
  outputs: 'castable',
  ranges: [linearRange('range.usual', '-4', '4'), NEAR_ZERO, linearRange('range.tail', '3', '11')],
  edges: ['1e-8', '0.1', '3.8608193', '4', '8.7', '11'],
} as const;

export const ACTIVATION = {
  sigmoid: {
    names: unaryNames('Sigmoid', 'nn'),
    group: 'activation',
    formula: '1 / (1 + e⁻ˣ)',
    derivative: 'sigmoid(x) (1 − sigmoid(x))',
    inputs: FLOATS_AND_INTEGERS,
    outputs: FLOATS,
    integers: 'toOutput',
    documentedOn: NOT_310B,
    poles: { at: [{ re: 0, im: Math.PI }], period: { re: 0, im: 2 * Math.PI } },
    ranges: [linearRange('range.usual', '-15', '15'), linearRange('range.underflow', '-110', '-80')],
    edges: ['17', '-11.0859375', '-15', '-88.7', '-89', '-104'],
  },
  erf: {
    ...ERROR_FUNCTION,
    names: unaryNames('Erf'),
    formula: '2/√π ∫₀ˣ exp(−t²) dt',
    derivative: '2/√π exp(−x²)',
    documentedOn: TRAINING_PRODUCTS,
  },
  erfc: {
    ...ERROR_FUNCTION,
    names: unaryNames('Erfc'),
    formula: '1 − erf(x)',
    derivative: '−2/√π exp(−x²)',
    documentedOn: NOT_310B,
  },
} satisfies Record<string, UnaryRules>;
