import { DTYPES, INTEGERS } from '../../numbers/dtypes.ts';
import {
  between,
  beyondOne,
  decades,
  FLOATS,
  NARROW_FLOATS,
  NEAR_ONE,
  NEAR_ZERO,
  NOT_310B,
  type Operator,
  polesAt,
  TRAINING,
} from '../operator.ts';

const COMMON = { group: 'hyperbolic', inputs: DTYPES, outputs: FLOATS, documentedOn: NOT_310B } as const;
const GROWING = {
  ...COMMON,
  ranges: [between('range.usual', '-5', '5'), NEAR_ZERO, between('range.overflow', '80', '92')],
  edges: ['1e-8', '0.48', '11.78', '88.85', '89.5'],
};
const HUGE = decades('range.large', '1', '1e30');

export const HYPERBOLIC = {
  sinh: {
    ...GROWING,
    name: 'Sinh',
    formula: '(eˣ − e⁻ˣ) / 2',
    derivative: 'cosh(x)',
    checksBfloat16Output: true,
    integers: 'toOutput',
  },
  cosh: { ...GROWING, name: 'Cosh', formula: '(eˣ + e⁻ˣ) / 2', derivative: 'sinh(x)' },
  tanh: {
    ...COMMON,
    name: 'Tanh',
    formula: 'sinh(x) / cosh(x)',
    derivative: '1 − tanh²(x)',
    inputs: [...NARROW_FLOATS, ...INTEGERS],
    outputs: NARROW_FLOATS,
    checksBfloat16Output: true,
    documentedOn: TRAINING,
    ranges: [between('range.usual', '-5', '5'), NEAR_ZERO],
    edges: ['1e-8', '0.55', '9', '20', '45'],
  },
  asinh: {
    ...COMMON,
    name: 'Asinh',
    formula: 'ln(x + √(x² + 1))',
    derivative: '1 / √(x² + 1)',
    cuts: beyondOne('im'),
    ranges: [between('range.usual', '-10', '10'), NEAR_ZERO, HUGE],
    edges: ['1e-8', '2^-12', '-10000.1', '1.9e19', '3e22'],
  },
  acosh: {
    ...COMMON,
    name: 'Acosh',
    formula: 'ln(x + √(x² − 1))',
    domain: 'x ≥ 1',
    derivative: '1 / √(x² − 1)',
    outputs: 'castable',
    cuts: [{ axis: 're', from: -Infinity, to: 1 }],
    ranges: [between('range.usual', '1', '10'), between('range.nearOne', '1', '1.001'), HUGE],
    edges: ['0.5', '1.0000004', '2', '1.9e19', '5e22'],
  },
  atanh: {
    ...COMMON,
    name: 'Atanh',
    formula: '½ ln((1 + x) / (1 − x))',
    domain: '−1 < x < 1',
    derivative: '1 / (1 − x²)',
    cuts: beyondOne('re'),
    poles: polesAt(-1, 1),
    errata: [{ note: 'erratum.atanhFormula' }],
    ranges: [between('range.domain', '-0.999', '0.999'), NEAR_ZERO, NEAR_ONE],
    edges: ['1e-8', '1e-5', '0.5', '0.9999', '1 + 2^-7', '2'],
  },
} satisfies Record<string, Operator>;
