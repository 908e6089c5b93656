import { linearRange, logRange, NEAR_ZERO } from '../description.ts';
import {
  cutsOutsideUnitInterval,
  FLOATS,
  FLOATS_AND_INTEGERS,
  NARROW_FLOATS,
  NEAR_ONE,
  NOT_310B,
  polesAt,
  TRAINING_PRODUCTS,
  type UnaryRules,
  USUAL_INTEGERS,
  unaryNames,
  without950,
} from './rules.ts';

const COMMON = {
  group: 'hyperbolic',
  inputs: FLOATS_AND_INTEGERS,
  outputs: FLOATS,
  documentedOn: without950(NOT_310B),
} as const;
const SINH_COSH = {
  ...COMMON,
  ranges: [linearRange('range.usual', '-5', '5'), NEAR_ZERO, linearRange('range.overflow', '80', '92')],
  edges: ['1e-8', '0.48', '11.78', '88.85', '89.5'],
};
const LARGE_RANGE = logRange('range.large', '1', '1e30');

export const HYPERBOLIC = {
  sinh: {
    ...SINH_COSH,
    names: unaryNames('Sinh'),
    formula: '(eˣ − e⁻ˣ) / 2',
    derivative: 'cosh(x)',
    checksBfloat16Output: true,
    integers: 'toOutput',
  },
  cosh: { ...SINH_COSH, names: unaryNames('Cosh'), formula: '(eˣ + e⁻ˣ) / 2', derivative: 'sinh(x)' },
  tanh: {
    ...COMMON,
    names: unaryNames('Tanh'),
    formula: 'sinh(x) / cosh(x)',
    derivative: '1 − tanh²(x)',
    inputs: [...NARROW_FLOATS, ...USUAL_INTEGERS],
    outputs: NARROW_FLOATS,
    checksBfloat16Output: true,
    documentedOn: TRAINING_PRODUCTS,
    ranges: [linearRange('range.usual', '-5', '5'), NEAR_ZERO],
    edges: ['1e-8', '0.55', '9', '20', '45'],
  },
  asinh: {
    ...COMMON,
    names: unaryNames('Asinh'),
    formula: 'ln(x + √(x² + 1))',
    derivative: '1 / √(x² + 1)',
    cuts: cutsOutsideUnitInterval('im'),
    ranges: [linearRange('range.usual', '-10', '10'), NEAR_ZERO, LARGE_RANGE],
    edges: ['1e-8', '2^-12', '-10000.1', '1.9e19', '3e22'],
  },
  acosh: {
    ...COMMON,
    names: unaryNames('Acosh'),
    formula: 'ln(x + √(x² − 1))',
    domain: 'x ≥ 1',
    derivative: '1 / √(x² − 1)',
    outputs: 'castable',
    cuts: [{ axis: 're', from: -Infinity, to: 1 }],
    ranges: [linearRange('range.usual', '1', '10'), linearRange('range.nearOne', '1', '1.001'), LARGE_RANGE],
    edges: ['0.5', '1.0000004', '2', '1.9e19', '5e22'],
  },
  atanh: {
    ...COMMON,
    names: unaryNames('Atanh'),
    formula: '½ ln((1 + x) / (1 − x))',
    domain: '−1 < x < 1',
    derivative: '1 / (1 − x²)',
    cuts: cutsOutsideUnitInterval('re'),
    poles: polesAt(-1, 1),
    errata: [{ note: 'erratum.atanhFormula' }],
    ranges: [linearRange('range.domain', '-0.999', '0.999'), NEAR_ZERO, NEAR_ONE],
    edges: ['1e-8', '1e-5', '0.5', '0.9999', '1 + 2^-7', '2'],
  },
} satisfies Record<string, UnaryRules>;
