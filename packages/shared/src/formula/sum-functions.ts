import type { AccumulatingId } from '../catalog/accumulating/operators.ts';
import { listAttributes } from '../catalog/operator.ts';
import { OPERATORS } from '../catalog/operators.ts';
import type { FunctionParameter } from './functions.ts';

// PyTorch orders and names the parameters of these operators differently from aclnn, so they are written out.

const parameter =
  (kind: FunctionParameter['kind']) =>
  (isRequired: boolean, ...names: string[]): FunctionParameter => ({ names, kind, isRequired });

export const value = parameter('value');
const attribute = parameter('attribute');
const axes = parameter('axes');
const flag = parameter('flag');

export const SELF = value(true, 'self', 'input');
const DTYPE = parameter('dtype')(false, 'dtype');
const ALONG_AXIS = [SELF, attribute(true, 'dim', 'axis', 'dim'), DTYPE];
const [cubeMathType] = listAttributes(OPERATORS.matmul);

export const SUM_PARAMETERS: Record<AccumulatingId | 'linear', FunctionParameter[]> = {
  sum: [SELF, axes(false, 'dims', 'axis', 'dim'), flag(false, 'keepDims', 'keepdims', 'keepdim'), DTYPE],
  mean: [SELF, axes(false, 'dim', 'axis', 'dim'), flag(false, 'keepDim', 'keepdims', 'keepdim'), DTYPE],
  cumsum: ALONG_AXIS,
  softmax: ALONG_AXIS,
  log_softmax: ALONG_AXIS,
  rms_norm: [value(true, 'x', 'input'), value(false, 'gamma', 'weight'), attribute(false, 'epsilon', 'eps')],
  layer_norm: [
    value(true, 'input'),
    axes(false, 'normalizedShape', 'normalized_shape'),
    value(false, 'weightOptional', 'weight'),
    value(false, 'biasOptional', 'bias'),
    attribute(false, 'eps'),
  ],
  matmul: [
    SELF,
    value(true, 'mat2', 'other'),
    {
      ...attribute(false, 'cubeMathType'),
      choices: 'choices' in cubeMathType ? cubeMathType.choices : undefined,
    },
  ],
  linear: [SELF, value(true, 'weight'), value(false, 'bias')],
};

/** `F.rms_norm` has a shape as its second parameter, which `torch_npu.npu_rms_norm` lacks. */
export const TORCH_RMS_NORM = SUM_PARAMETERS.rms_norm.toSpliced(1, 0, SUM_PARAMETERS.layer_norm[1]);
