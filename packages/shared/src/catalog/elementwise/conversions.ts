import { type Dtype, isComplex, MINIFLOATS } from '../../numbers/dtypes.ts';
import { linearRange, logRange } from '../description.ts';
import { FLOATS, FLOATS_AND_INTEGERS, NO_COMPLEX, NOT_310B } from '../unary/rules.ts';
import { checkCastRoute } from './cast-routes.ts';
import { type ElementwiseRules, elementwiseNames, IN_OWN_DTYPE, NOT_310P, OUT, SELF } from './rules.ts';

/** PyTorch has no default here. These are the casts that people ask about most. */
const USUAL_CAST: Partial<Record<Dtype, Dtype>> = {
  float32: 'float16',
  complex64: 'complex128',
  complex128: 'complex64',
};

const REAL_PART: Partial<Record<Dtype, Dtype>> = { complex64: 'float32', complex128: 'float64' };
const realPartOf = (dtype: Dtype): Dtype => REAL_PART[dtype] ?? dtype;

const USUAL = linearRange('range.usual', '-5', '5');

const SIGN = {
  ...IN_OWN_DTYPE,
  group: 'conversion',
  parameters: [SELF, OUT],
  staysInFloat16: true,
  ranges: [USUAL],
  edges: [],
} as const;

export const CONVERSIONS = {
  cast: {
    names: elementwiseNames('Cast', { torch: 'Tensor.to', inplace: false }),
    parameters: [SELF, { name: 'dtype', kind: 'outDtype' }, OUT],
    group: 'conversion',
    formula: 'x',
    derivative: '1',
    inputs: [...FLOATS_AND_INTEGERS, ...MINIFLOATS],
    outputChecks: ['listed'],
    check: checkCastRoute,
    documentedOn: NOT_310B,
    staysInFloat16: true,
    ranges: [USUAL, logRange('range.overflow', '1e3', '1e5'), logRange('range.underflow', '1e-9', '1e-3')],
    edges: ['2.9e-8', '6e-8', '0.1', '2.5', '300', '2049', '65519', '65520', '16842753', '3e9'],
    usualDtype: ({ self }) => USUAL_CAST[self] ?? 'float32',
    plan: ({ self, outDtype }) => ({ kernelDtype: self, resultDtype: outDtype }),
    errata: [
      { note: 'erratum.castComplex', when: ({ self, outDtype }) => isComplex(self) && !isComplex(outDtype) },
    ],
  },
  neg: {
    ...SIGN,
    names: elementwiseNames('Neg'),
    formula: '−x',
    derivative: '−1',
    inputs: [...FLOATS, 'int8', 'int32', 'int64'],
    outputChecks: ['fromSelf'],
    documentedOn: NOT_310P,
  },
  abs: {
    ...SIGN,
    names: elementwiseNames('Abs', { inplace: false }),
    formula: '|x|',
    derivative: 'sign(x)',
    inputs: [...NO_COMPLEX, 'complex64'],
    newerInput: 'complex64',
    outputChecks: ['usual'],
    documentedOn: NOT_310B,
    usualDtype: ({ self }) => realPartOf(self),
    plan: ({ self }) => ({ kernelDtype: self, resultDtype: realPartOf(self) }),
  },
} satisfies Record<string, ElementwiseRules>;
