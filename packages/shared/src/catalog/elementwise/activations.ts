import { linearRange, NEAR_ZERO } from '../description.ts';
import { NARROW_FLOATS, NOT_310B, TRAINING_PRODUCTS, without950 } from '../unary/rules.ts';
import { type ElementwiseRules, elementwiseNames, IN_OWN_DTYPE, OUT, SELF } from './rules.ts';

const activationNames = (stem: string, torch: string, header = torch) =>
  elementwiseNames(stem, { header, torch: `nn.functional.${torch}`, library: 'nn', inplace: false });

const USUAL = linearRange('range.usual', '-5', '5');

const ACTIVATION = {
  ...IN_OWN_DTYPE,
  group: 'activation',
  parameters: [SELF, OUT],
  inputs: NARROW_FLOATS,
  outputChecks: ['usual'],
  documentedOn: NOT_310B,
} as const;

const GELU = {
  ...ACTIVATION,
  ranges: [USUAL, linearRange('range.tail', '-12', '-3'), NEAR_ZERO],
  edges: ['-13.25', '-10.1', '-6', '-5', '-4.65', '-2.7', '2.7', '5.75'],
} as const;

export const ACTIVATIONS = {
  relu: {
    ...ACTIVATION,
    names: elementwiseNames('Relu', { library: 'nn' }),
    formula: 'max(x, 0)',
    derivative: '[x > 0]',
    inputs: [...NARROW_FLOATS, 'int8', 'int32', 'int64', 'uint8'],
    documentedOn: TRAINING_PRODUCTS,
    staysInFloat16: true,
    ranges: [USUAL],
    edges: [],
  },
  gelu: {
    ...GELU,
    names: activationNames('Gelu', 'gelu'),
    formula: 'x/2 (1 + tanh(√(2/π) (x + 0.044715 x³)))',
    derivative: '≈ Φ(x) + x φ(x)',
    errata: [{ note: 'erratum.geluTanh' }],
  },
  gelu_v2: {
    ...GELU,
    names: activationNames('GeluV2', 'gelu', 'gelu_v2'),
    parameters: [
      { name: 'x', kind: 'input', torchName: 'input' },
      { name: 'approximate', kind: 'int64', default: '0', choices: { none: '0', tanh: '1' } },
      { name: 'y', kind: 'output' },
    ],
    formula: 'x Φ(x)',
    derivative: 'Φ(x) + x φ(x)',
    highRank: 'unchecked',
    errata: [
      {
        note: 'erratum.geluApproximate',
        when: ({ scalars }) => ![0, 1].includes(Number(scalars.get('approximate'))),
      },
    ],
  },
  silu: {
    ...ACTIVATION,
    names: activationNames('Silu', 'silu'),
    formula: 'x / (1 + e⁻ˣ)',
    derivative: 'sigmoid(x) (1 + x (1 − sigmoid(x)))',
    highRank: 'flattened',
    ranges: [
      linearRange('range.usual', '-10', '10'),
      linearRange('range.underflow', '-110', '-80'),
      NEAR_ZERO,
    ],
    edges: ['-104', '-89', '-88.7', '-20', '-1.2784645', '17'],
  },
  softplus: {
    ...ACTIVATION,
    names: activationNames('Softplus', 'softplus'),
    parameters: [
      SELF,
      { name: 'beta', kind: 'scalar', default: '1.0' },
      { name: 'threshold', kind: 'scalar', default: '20.0' },
      OUT,
    ],
    formula: 'ln(1 + exp(beta · x)) / beta',
    derivative: 'sigmoid(beta · x)',
    outputChecks: ['fromSelf'],
    documentedOn: without950(NOT_310B),
    ranges: [linearRange('range.usual', '-15', '25'), linearRange('range.underflow', '-110', '-80')],
    edges: ['-104', '-17', '11.09', '20', '20.02', '89'],
    plan: ({ self }) => ({ kernelDtype: self, scalarDtype: 'float32' }),
    errata: [{ note: 'erratum.zeroBeta', when: ({ scalars }) => Number(scalars.get('beta')) === 0 }],
  },
} satisfies Record<string, ElementwiseRules>;
