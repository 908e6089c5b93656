import { resolveOutDtype } from '../src/catalog/call.ts';
import { OPERATORS } from '../src/catalog/operators.ts';

// These operators are not in the catalog. They have the kinds of parameter that the unary operators lack.

/** This operator has the prototype of CANN's RmsNorm, and normalises along the last axis. */
export const RMS_NORM = {
  names: {
    symbol: 'aclnnRmsNorm',
    header: 'aclnn_rms_norm.h',
    library: 'nn',
    torch: 'torch_npu.npu_rms_norm',
  },
  parameters: [
    { name: 'x', kind: 'input' },
    { name: 'gamma', kind: 'input' },
    { name: 'epsilon', kind: 'double', default: '1e-6' },
    { name: 'yOut', kind: 'output' },
    { name: 'rstdOut', kind: 'output' },
  ],
  infer(call) {
    const [{ dtype, shape }] = call.inputs;
    const y = { dtype: resolveOutDtype(call, dtype), shape };
    return { outputs: [y, { dtype: 'float32', shape: [...shape.slice(0, -1), 1] }], computeDtype: 'float32' };
  },
};

/**
 * This made-up operator gives ±(self · scale + bias + shift). Its int8 follows the output, as Matmul's does.
 */
export const AFFINE = {
  names: {
    symbol: 'aclnnAffine',
    inplaceSymbol: 'aclnnInplaceAffine',
    header: 'aclnn_affine.h',
    library: 'nn',
    torch: 'torch.affine',
  },
  parameters: [
    { name: 'self', kind: 'input' },
    { name: 'biasOptional', kind: 'input', optional: true },
    { name: 'shift', kind: 'int64', default: '0' },
    { name: 'negate', kind: 'bool', default: false },
    { name: 'out', kind: 'output' },
    { name: 'scale', kind: 'int8', default: '1' },
  ],
  infer(call) {
    const [{ dtype, shape }] = call.inputs;
    return { outputs: [{ dtype: resolveOutDtype(call, dtype), shape }], computeDtype: dtype };
  },
};

export const TEST_CATALOG = { ...OPERATORS, rms_norm: RMS_NORM, affine: AFFINE };
