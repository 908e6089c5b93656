import { linearRange, logRange } from '../description.ts';
import {
  FIRST_SIX_PRODUCTS,
  FLOATS,
  FLOATS_AND_INTEGERS,
  NEGATIVE_AXIS,
  NOT_310B,
  polesAt,
  TRAINING_PRODUCTS,
  type UnaryRules,
  unaryNames,
} from './rules.ts';

const COMMON = {
  group: 'power',
  inputs: FLOATS_AND_INTEGERS,
  outputs: FLOATS,
  ranges: [
    logRange('range.usual', '1e-3', '1e3'),
    linearRange('range.nearOne', '0.99', '1.01'),
    logRange('range.nearZero', '1e-45', '1e-30'),
  ],
  edges: ['2', '3', '4', '1e-5', '1e-39'],
} as const;

export const POWER = {
  sqrt: {
    ...COMMON,
    names: unaryNames('Sqrt'),
    formula: '√x',
    domain: 'x ≥ 0',
    derivative: '1 / (2√x)',
    outputs: 'castable',
    integers: 'int64AsFloat64',
    passesBfloat16On: ['310p', '310b'],
    documentedOn: TRAINING_PRODUCTS,
    cuts: NEGATIVE_AXIS,
  },
  rsqrt: {
    ...COMMON,
    names: unaryNames('Rsqrt'),
    formula: '1 / √x',
    domain: 'x > 0',
    derivative: '−1 / (2x√x)',
    integers: 'toOutput',
    documentedOn: FIRST_SIX_PRODUCTS,
    cuts: NEGATIVE_AXIS,
    poles: polesAt(0),
  },
  reciprocal: {
    ...COMMON,
    names: unaryNames('Reciprocal'),
    formula: '1 / x',
    domain: 'x ≠ 0',
    derivative: '−1 / x²',
    checksBfloat16Output: true,
    documentedOn: NOT_310B,
    poles: polesAt(0),
  },
} satisfies Record<string, UnaryRules>;
