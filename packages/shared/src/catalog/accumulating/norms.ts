import { bytesOf, type Dtype } from '../../numbers/dtypes.ts';
import { sizeOf } from '../../tensor/shape.ts';
import { AUTO, readAttribute } from '../attributes.ts';
import { type Call, presentInputs } from '../call.ts';
import { linearRange } from '../description.ts';
import { elementwiseNames, OUT } from '../elementwise/rules.ts';
import type { AttributeParameter, Prediction } from '../operator.ts';
import { TILING_ERROR } from '../status.ts';
import { FROM_A2_ON, NARROW_FLOATS, TRAINING_PRODUCTS } from '../unary/rules.ts';
import { findNormalizedShape } from './axes.ts';
import { doubt, refuse } from './predict.ts';
import type { AccumulatingRules, CheckedCall } from './rules.ts';

// The rules follow the host code of hicann/ops-nn (norm/rms_norm, norm/layer_norm_v4).

const EPSILON: AttributeParameter = { name: 'epsilon', torchName: 'eps', kind: 'double', default: '1e-6' };
/** Huawei documents RmsNorm on the 310P only for rows of at least this many bytes. */
const SHORTEST_ROW_ON_310P = 32;

const EPS: AttributeParameter = { name: 'eps', kind: 'double', default: '1e-5' };

export const epsilonOf = ({ operator, attributes }: Pick<Call, 'operator' | 'attributes'>): number =>
  Number(readAttribute(operator === 'rms_norm' ? EPSILON : EPS, attributes).value);

function checkRmsNorm(call: CheckedCall): Prediction | undefined {
  const { product, outDtype } = call;
  const [x, gamma] = presentInputs(call);
  const symbol = 'aclnnRmsNorm';
  if (gamma.dtype !== x.dtype && !(gamma.dtype === 'float32' && FROM_A2_ON.includes(product)))
    return refuse('dtype', 'refusal.gamma', { dtype: x.dtype, other: gamma.dtype });
  if (outDtype !== x.dtype)
    return refuse('outDtype', 'refusal.output', { symbol, outDtype, outputs: x.dtype });
  if (Number(readAttribute(EPSILON, call.attributes).value) < 0)
    return refuse('attribute', 'refusal.epsilon', {}, TILING_ERROR);
  if (sizeOf(x.shape) === 0) return doubt('rank', 'prediction.empty', { symbol });
  const isShort = product === '310p' && sizeOf(gamma.shape) * bytesOf(x.dtype) < SHORTEST_ROW_ON_310P;
  return isShort ? doubt('rank', 'prediction.shortRows', { bytes: SHORTEST_ROW_ON_310P }) : undefined;
}

function checkLayerNorm(call: CheckedCall): Prediction | undefined {
  const [{ dtype }, ...others] = presentInputs(call);
  const shared = others.at(0)?.dtype ?? dtype;
  if (others.some((other) => other.dtype !== shared) || (shared !== dtype && shared !== 'float32'))
    return refuse('dtype', 'refusal.weight', { dtype });
  const isReported = call.product === '310b' && dtype === 'float32';
  return isReported ? doubt('product', 'prediction.layerNormOn310B') : undefined;
}

const NORM = {
  kind: 'norm',
  group: 'accumulating',
  inputs: NARROW_FLOATS,
  outputs: NARROW_FLOATS,
  ranges: [linearRange('range.usual', '-2', '2'), linearRange('range.offset', '250', '260')],
  secondRange: linearRange('range.usual', '0.5', '1.5'),
  edges: [],
  usualDtype: ([self]: readonly Dtype[]) => self,
} as const;

export const NORMS = {
  rms_norm: {
    ...NORM,
    names: {
      symbol: 'aclnnRmsNorm',
      header: 'aclnn_rms_norm.h',
      library: 'nn',
      torch: 'torch_npu.npu_rms_norm',
    },
    parameters: [
      { name: 'x', kind: 'input', torchName: 'input' },
      { name: 'gamma', kind: 'input', torchName: 'weight' },
      EPSILON,
      { name: 'yOut', kind: 'output' },
      { name: 'rstdOut', kind: 'output', torchName: 'rstd' },
    ],
    formula: 'x / √(mean(x²) + epsilon) · y',
    documentedOn: ['310p', ...FROM_A2_ON],
    mismatchStatus: TILING_ERROR,
    check: checkRmsNorm,
  },
  layer_norm: {
    ...NORM,
    names: elementwiseNames('LayerNorm', {
      header: 'layer_norm',
      torch: 'nn.functional.layer_norm',
      library: 'nn',
      inplace: false,
    }),
    parameters: [
      { name: 'input', kind: 'input' },
      {
        name: 'normalizedShape',
        torchName: 'normalized_shape',
        kind: 'intArray',
        default: AUTO,
        isAxis: true,
        derive: (call) => findNormalizedShape(call).join(),
      },
      { name: 'weightOptional', torchName: 'weight', kind: 'input', optional: true },
      { name: 'biasOptional', torchName: 'bias', kind: 'input', optional: true },
      EPS,
      OUT,
      { name: 'meanOutOptional', kind: 'output', torchName: 'mean' },
      { name: 'rstdOutOptional', kind: 'output', torchName: 'rstd' },
    ],
    formula: '(x − mean(x)) / √(var(x) + eps) · y + z',
    documentedOn: ['310b', ...TRAINING_PRODUCTS],
    check: checkLayerNorm,
  },
} satisfies Record<string, AccumulatingRules>;
