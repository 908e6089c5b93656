import { phrase } from '../../messages/phrase.ts';
import { AUTO } from '../attributes.ts';
import { type Arguments, presentInputs, type TensorType } from '../call.ts';
import { linearRange } from '../description.ts';
import { elementwiseNames, OUT, SELF } from '../elementwise/rules.ts';
import type { Prediction } from '../operator.ts';
import { type DeviceProduct, PRODUCTS } from '../products.ts';
import { promote } from '../promote.ts';
import { NARROW_FLOATS, NOT_310B } from '../unary/rules.ts';
import { doubt, refuse } from './predict.ts';
import type { AccumulatingRules, CheckedCall } from './rules.ts';

// The rules follow the host code of hicann/ops-nn (matmul/mat_mul_v3, matmul/common).

export const CUBE_MATH = { KEEP_DTYPE: 0, ALLOW_FP32_DOWN_PRECISION: 1, USE_FP16: 2, USE_HF32: 3 } as const;
const GROUPED_SUMS = 4;
const INTERNAL_MODES = [-1, 5];

export const allowsHf32 = (mode: number): boolean =>
  mode === CUBE_MATH.USE_HF32 || mode === CUBE_MATH.ALLOW_FP32_DOWN_PRECISION;

/** Without a value, the mode is the one that torch_npu passes on the product. */
export function cubeMathOf({ attributes }: Pick<Arguments, 'attributes'>, product: DeviceProduct): number {
  const { cubeMathType = AUTO } = attributes;
  if (cubeMathType !== AUTO) return Number(cubeMathType);
  return product === '910' || product === '310p' ? CUBE_MATH.USE_FP16 : CUBE_MATH.KEEP_DTYPE;
}

function findHazard(call: Arguments<TensorType>, product: DeviceProduct) {
  const mode = cubeMathOf(call, product);
  const isOlder = product !== 'unknown' && !PRODUCTS[product].hf32Bits;
  const isListed = mode >= CUBE_MATH.KEEP_DTYPE && mode <= CUBE_MATH.USE_HF32;
  return isOlder && !isListed ? phrase('refusal.cubeMathTable', { product, mode }) : undefined;
}

function checkCubeMath(call: CheckedCall): Prediction | undefined {
  const { product } = call;
  const mode = cubeMathOf(call, product);
  if (INTERNAL_MODES.includes(mode)) return doubt('outDtype', 'prediction.cubeMath', { mode });
  if (mode < 0 || mode > GROUPED_SUMS) return refuse('attribute', 'refusal.cubeMath', { mode });
  const keepsFloat32 = mode === CUBE_MATH.KEEP_DTYPE || mode === CUBE_MATH.USE_HF32;
  const hasFloat32 = presentInputs(call).some(({ dtype }) => dtype === 'float32');
  const isRefused = keepsFloat32 && hasFloat32 && !PRODUCTS[product].hf32Bits;
  return isRefused ? refuse('dtype', 'refusal.float32Cube', { product }) : undefined;
}

export const MATMUL = {
  kind: 'matmul',
  group: 'accumulating',
  names: elementwiseNames('Matmul', { library: 'nn', inplace: false }),
  parameters: [
    SELF,
    { name: 'mat2', kind: 'input', torchName: 'other' },
    OUT,
    {
      name: 'cubeMathType',
      kind: 'int8',
      default: AUTO,
      choices: Object.fromEntries(Object.entries(CUBE_MATH).map(([name, mode]) => [name, String(mode)])),
      derive: (call, product) => String(cubeMathOf(call, product)),
    },
  ],
  formula: 'x @ y',
  inputs: NARROW_FLOATS,
  outputs: NARROW_FLOATS,
  maxRank: 6,
  documentedOn: NOT_310B,
  ranges: [linearRange('range.cancelling', '-1', '1'), linearRange('range.positive', '0', '1')],
  edges: [],
  usualDtype: ([self, other]) => promote(self, other),
  findHazard,
  check: checkCubeMath,
} satisfies AccumulatingRules;
