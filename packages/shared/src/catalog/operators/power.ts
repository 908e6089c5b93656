import { DTYPES } from '../../numbers/dtypes.ts';
import {
  between,
  decades,
  FLOATS,
  NEGATIVE_AXIS,
  NOT_310B,
  type Operator,
  polesAt,
  TRAINING,
} from '../operator.ts';
import { PRODUCT_IDS } from '../products.ts';

const COMMON = {
  group: 'power',
  inputs: DTYPES,
  outputs: FLOATS,
  ranges: [
    decades('range.usual', '1e-3', '1e3'),
    between('range.nearOne', '0.99', '1.01'),
    decades('range.nearZero', '1e-45', '1e-30'),
  ],
  edges: ['2', '3', '4', '1e-5', '1e-39'],
} as const;

export const POWER = {
  sqrt: {
    ...COMMON,
    name: 'Sqrt',
    formula: '√x',
    domain: 'x ≥ 0',
    derivative: '1 / (2√x)',
    outputs: 'castable',
    integers: 'int64AsFloat64',
    documentedOn: TRAINING,
    cuts: NEGATIVE_AXIS,
  },
  rsqrt: {
    ...COMMON,
    name: 'Rsqrt',
    formula: '1 / √x',
    domain: 'x > 0',
    derivative: '−1 / (2x√x)',
    integers: 'toOutput',
    documentedOn: PRODUCT_IDS,
    cuts: NEGATIVE_AXIS,
    poles: polesAt(0),
  },
  reciprocal: {
    ...COMMON,
    name: 'Reciprocal',
    formula: '1 / x',
    domain: 'x ≠ 0',
    derivative: '−1 / x²',
    checksBfloat16Output: true,
    documentedOn: NOT_310B,
    poles: polesAt(0),
  },
} satisfies Record<string, Operator>;
