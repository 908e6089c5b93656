import { type Description, linearRange } from '../description.ts';
import type { Parameter } from '../operator.ts';
import { defineElementwise } from './define.ts';

const SELF: Parameter = { name: 'self', kind: 'input', torchName: 'input' };
const OTHER: Parameter = { name: 'other', kind: 'input' };
const ALPHA: Parameter = { name: 'alpha', kind: 'scalar', default: '1' };
const OUT: Parameter = { name: 'out', kind: 'output' };
const scalar = (name: string, example: string): Parameter => ({
  name,
  kind: 'scalar',
  default: example,
  isExample: true,
});

function define(
  stem: string,
  header: string,
  torch: string,
  inplace: boolean,
  group: Description['group'],
  formula: string,
  parameters: Parameter[],
) {
  const range = linearRange('range.usual', '-5', '5');
  return defineElementwise({
    names: {
      symbol: `aclnn${stem}`,
      inplaceSymbol: inplace ? `aclnnInplace${stem}` : undefined,
      header: `aclnn_${header}.h`,
      library: group === 'activation' ? 'nn' : 'math',
      torch,
    },
    parameters,
    group,
    formula,
    ranges: [range],
    secondRange: group === 'arithmetic' ? range : undefined,
    edges: [],
  });
}

export const ELEMENTWISE_OPERATORS = {
  relu: define('Relu', 'relu', 'torch.relu', true, 'activation', 'max(x, 0)', [SELF, OUT]),
  gelu: define('Gelu', 'gelu', 'torch.nn.functional.gelu', false, 'activation', 'x Φ(x)', [SELF, OUT]),
  gelu_v2: define('GeluV2', 'gelu_v2', 'torch.nn.functional.gelu', false, 'activation', 'x Φ(x)', [
    { name: 'x', kind: 'input', torchName: 'input' },
    { name: 'approximate', kind: 'int64', default: '0', choices: { none: '0', tanh: '1' } },
    { name: 'y', kind: 'output' },
  ]),
  silu: define('Silu', 'silu', 'torch.nn.functional.silu', false, 'activation', 'x / (1 + e⁻ˣ)', [SELF, OUT]),
  softplus: define(
    'Softplus',
    'softplus',
    'torch.nn.functional.softplus',
    false,
    'activation',
    'ln(1 + eˣ)',
    [
      SELF,
      { name: 'beta', kind: 'scalar', default: '1.0' },
      { name: 'threshold', kind: 'scalar', default: '20.0' },
      OUT,
    ],
  ),
  add: define('Add', 'add', 'torch.add', true, 'arithmetic', 'x + alpha · y', [SELF, OTHER, ALPHA, OUT]),
  sub: define('Sub', 'sub', 'torch.sub', true, 'arithmetic', 'x − alpha · y', [SELF, OTHER, ALPHA, OUT]),
  mul: define('Mul', 'mul', 'torch.mul', true, 'arithmetic', 'x · y', [SELF, OTHER, OUT]),
  div: define('Div', 'div', 'torch.div', true, 'arithmetic', 'x / y', [SELF, OTHER, OUT]),
  pow: define('PowTensorTensor', 'pow_tensor_tensor', 'torch.pow', true, 'arithmetic', 'xʸ', [
    SELF,
    { name: 'exponent', kind: 'input' },
    OUT,
  ]),
  atan2: define('Atan2', 'atan2', 'torch.atan2', true, 'arithmetic', 'tan⁻¹(x / y)', [SELF, OTHER, OUT]),
  maximum: define('Maximum', 'maximum', 'torch.maximum', false, 'arithmetic', 'max(x, y)', [
    SELF,
    OTHER,
    OUT,
  ]),
  minimum: define('Minimum', 'minimum', 'torch.minimum', false, 'arithmetic', 'min(x, y)', [
    SELF,
    OTHER,
    OUT,
  ]),
  adds: define('Adds', 'add', 'torch.add', true, 'scalar', 'x + alpha · other', [
    SELF,
    scalar('other', '1'),
    ALPHA,
    OUT,
  ]),
  subs: define('Subs', 'sub', 'torch.sub', true, 'scalar', 'x − alpha · other', [
    SELF,
    scalar('other', '1'),
    ALPHA,
    OUT,
  ]),
  muls: define('Muls', 'mul', 'torch.mul', true, 'scalar', 'x · other', [SELF, scalar('other', '3'), OUT]),
  divs: define('Divs', 'div', 'torch.div', true, 'scalar', 'x / other', [SELF, scalar('other', '3'), OUT]),
  pows: define('PowTensorScalar', 'pow', 'torch.pow', true, 'scalar', 'x ^ exponent', [
    SELF,
    scalar('exponent', '2'),
    OUT,
  ]),
  cast: define('Cast', 'cast', 'torch.Tensor.to', false, 'conversion', 'x', [
    SELF,
    { name: 'dtype', kind: 'outDtype' },
    OUT,
  ]),
  neg: define('Neg', 'neg', 'torch.neg', true, 'conversion', '−x', [SELF, OUT]),
  abs: define('Abs', 'abs', 'torch.abs', false, 'conversion', '|x|', [SELF, OUT]),
};

export type ElementwiseId = keyof typeof ELEMENTWISE_OPERATORS;
