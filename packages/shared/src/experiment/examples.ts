import { predictChoice } from '../catalog/check.ts';
import type { OperatorId } from '../catalog/operators.ts';
import type { ProductId } from '../catalog/products.ts';
import type { Dtype } from '../numbers/dtypes.ts';
import { DEFAULT_SHAPE, gridShape } from './defaults.ts';
import {
  type Computation,
  createExperiment,
  type DeviceTarget,
  type Experiment,
  operatorComputation,
  type Source,
  specOf,
  unaryComputation,
} from './experiment.ts';

type Place = Pick<DeviceTarget, 'agent' | 'device' | 'product'>;

/** An example answers one question. The page has the question's text under `example.` and the id. */
export interface Example {
  id: string;
  computation: Computation;
  /** The first dtype is the one that the question is about. */
  dtypes: readonly Dtype[];
  /** A formula calls these operators. They are listed, because the first screen has no parser. */
  operators?: readonly OperatorId[];
  /** The question is about these products. Without them, the example runs on the user's own device. */
  products?: readonly ProductId[];
}

const unary = (operator: OperatorId, source: Source): Computation =>
  unaryComputation(operator, specOf(source, DEFAULT_SHAPE));

const formulaOfX = (formula: string, source: Source, shape = DEFAULT_SHAPE): Computation => ({
  inputs: { x: specOf(source, shape) },
  formula,
});

/** The page offers the examples in this order. examples.test.ts checks what each one promises. */
export const EXAMPLES = [
  {
    id: 'atanh',
    // From 0.9981 on, bfloat16 stores x as 1, whose result is Inf.
    computation: unary('atanh', { kind: 'linspace', from: '-0.99', to: '0.99' }),
    dtypes: ['float32', 'float16', 'bfloat16'],
  },
  {
    id: 'softplus',
    computation: formulaOfX('log(1 + exp(x))', { kind: 'linspace', from: '-20', to: '20' }),
    operators: ['exp', 'adds', 'log'],
    dtypes: ['float16', 'float32'],
  },
  {
    id: 'rmsNormByHand',
    computation: {
      inputs: {
        x: {
          ...specOf({ kind: 'normal', mean: '0', deviation: '1', seed: 1 }, [8, 64]),
          edits: { 209: '400' },
        },
      },
      formula: 'x * rsqrt(mean(x * x, dim=-1, keepdim=True) + 1e-6)',
    },
    operators: ['mul', 'mean', 'adds', 'rsqrt'],
    dtypes: ['float16'],
  },
  {
    id: 'hf32',
    computation: operatorComputation(
      'matmul',
      [1, 2].map((seed) => specOf({ kind: 'normal', mean: '0', deviation: '1', seed }, [64, 64])),
      { cubeMathType: '3' },
    ),
    dtypes: ['float32'],
  },
  {
    id: 'expOverflow',
    computation: unary('exp', { kind: 'linspace', from: '-20', to: '20' }),
    dtypes: ['float16', 'float32'],
  },
  {
    id: 'float8',
    computation: formulaOfX('x.to(float8_e4m3fn).float()', { kind: 'logspace', from: '1e-4', to: '1000' }),
    operators: ['cast'],
    dtypes: ['float32'],
    products: ['950'],
  },
  {
    id: 'geluByHand',
    // From about -5.2 down, float16 cannot hold the true answer either.
    computation: formulaOfX('0.5 * x * (1 + tanh(0.7978845608 * (x + 0.044715 * x ** 3)))', {
      kind: 'linspace',
      from: '-5',
      to: '5',
    }),
    operators: ['muls', 'pows', 'add', 'tanh', 'adds', 'mul'],
    dtypes: ['float16'],
  },
  {
    id: 'variance',
    computation: formulaOfX(
      'mean(x * x, dim=-1) - mean(x, dim=-1) ** 2',
      { kind: 'normal', mean: '100', deviation: '1', seed: 1 },
      [32, 64],
    ),
    operators: ['mul', 'mean', 'pows', 'sub'],
    dtypes: ['float16', 'float32'],
  },
  {
    id: 'softmaxByHand',
    computation: formulaOfX(
      'exp(x) / sum(exp(x), dim=-1, keepdim=True)',
      { kind: 'normal', mean: '6.5', deviation: '1.5', seed: 1 },
      [16, 32],
    ),
    operators: ['exp', 'sum', 'div'],
    dtypes: ['float16'],
  },
  {
    id: 'cumsumStalls',
    computation: operatorComputation('cumsum', [specOf({ kind: 'linspace', from: '1', to: '1' }, [4096])]),
    dtypes: ['float16', 'float32'],
  },
  {
    id: 'tanhDtypes',
    computation: unary('tanh', { kind: 'linspace', from: '-5', to: '5' }),
    dtypes: ['float32', 'float16', 'bfloat16'],
  },
  {
    id: 'rsqrtInf',
    computation: unary('rsqrt', { kind: 'logspace', from: '1e-12', to: '1' }),
    dtypes: ['float16', 'bfloat16', 'float32'],
  },
  {
    id: 'asinWorst',
    computation: unary('asin', { kind: 'linspace', from: '-1', to: '1' }),
    dtypes: ['float32'],
  },
  {
    id: 'tanPole',
    computation: unary('tan', { kind: 'linspace', from: '1.5', to: '1.57' }),
    dtypes: ['float16', 'float32'],
  },
  {
    id: 'saturation',
    computation: unary('reciprocal', { kind: 'linspace', from: '2^-17', to: '2^-15' }),
    dtypes: ['float16'],
    products: ['310p', 'a2'],
  },
  {
    id: 'sigmoidLogits',
    computation: unary('sigmoid', { kind: 'normal', mean: '0', deviation: '8', seed: 1 }),
    dtypes: ['float16', 'bfloat16'],
  },
  {
    id: 'scalarRounded',
    computation: operatorComputation(
      'muls',
      [specOf({ kind: 'linspace', from: '0.001', to: '0.1' }, DEFAULT_SHAPE)],
      { other: '100000' },
    ),
    dtypes: ['float16', 'float32'],
    products: ['a2'],
  },
  {
    id: 'powGrid',
    computation: operatorComputation('pow', [
      specOf({ kind: 'linspace', from: '0.1', to: '10' }, gridShape(0, 100)),
      specOf({ kind: 'linspace', from: '-10', to: '10' }, gridShape(1, 101)),
    ]),
    dtypes: ['float32'],
  },
  {
    id: 'rootsCancel',
    computation: formulaOfX('sqrt(x + 1) - sqrt(x)', { kind: 'logspace', from: '1', to: '1e8' }),
    operators: ['adds', 'sqrt', 'sub'],
    dtypes: ['float32'],
  },
] as const satisfies readonly Example[];

function isRefused({ computation, operators = [] }: Example, dtype: Dtype, { product }: Place): boolean {
  // A chip that is not recognised may have no bfloat16.
  if (product === 'unknown') return dtype === 'bfloat16';
  const calls = computation.steps ?? operators.map((operator) => ({ operator }));
  return calls.some(
    (call) =>
      predictChoice({ ...call, dtype, outDtype: null, inplace: false }, product).outcome === 'refused',
  );
}

/** Says whether the device is expected to take the example in one of its dtypes. */
export const runsOn = (example: Example, place: Place): boolean =>
  example.dtypes.some((dtype) => !isRefused(example, dtype, place));

/** A dtype that a device lacks is left out. A device that lacks all of them is asked, and gives its reason. */
export function experimentOfExample(example: Example, places: readonly Place[]): Experiment {
  const targets = places.flatMap((place) =>
    example.dtypes
      .filter((dtype) => !runsOn(example, place) || !isRefused(example, dtype, place))
      .map((dtype): DeviceTarget => ({ kind: 'device', ...place, dtype, outDtype: null, inplace: false })),
  );
  return createExperiment(example.computation, targets);
}
