import { resolveOutDtype } from '../src/catalog/call.ts';
import { OPERATORS } from '../src/catalog/operators.ts';

/**
 * This made-up operator gives ±(self · scale + bias + shift). It has an in-place form, an optional input and
 * attributes by value, which no operator of the catalog has together.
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

export const TEST_CATALOG = { ...OPERATORS, affine: AFFINE };
