import { phrase } from '../../messages/phrase.ts';
import { type Dtype, formatOf, isComplex, isInteger } from '../../numbers/dtypes.ts';
import { sizeOf } from '../../tensor/shape.ts';
import { defaultOutDtype, firstInput } from '../call.ts';
import { linearRange } from '../description.ts';
import { elementwiseNames, OUT, SELF } from '../elementwise/rules.ts';
import type { Parameter } from '../operator.ts';
import { canCast } from '../promote.ts';
import { FIRST_SIX_PRODUCTS, FLOATS_AND_INTEGERS, NOT_310B, REALS } from '../unary/rules.ts';
import { refuse } from './predict.ts';
import type { AccumulatingRules, CheckedCall } from './rules.ts';

// The rules follow the host code of hicann/ops-math (reduce_sum, reduce_mean, cumsum) and of hicann/ops-nn
// (softmax_v2, log_softmax_v2).

const NO_BOOL = FLOATS_AND_INTEGERS.filter((dtype) => dtype !== 'bool');
const DTYPE: Parameter = { name: 'dtype', kind: 'outDtype' };
const DIM: Parameter = { name: 'dim', kind: 'int64', default: '-1', isAxis: true };

const reductionParameters = (axes: string, keeps: string): Parameter[] => [
  SELF,
  { name: axes, torchName: 'dim', kind: 'intArray', default: '', isAxis: true },
  { name: keeps, torchName: 'keepdim', kind: 'bool', default: false },
  DTYPE,
  OUT,
];

function checkEmpty(call: CheckedCall): ReturnType<typeof refuse> | undefined {
  const { outDtype } = call;
  const isEmpty = sizeOf(firstInput(call).shape) === 0;
  return isEmpty && isComplex(outDtype)
    ? refuse('outDtype', 'refusal.emptyComplex', { outDtype })
    : undefined;
}

const remarkOnCast: AccumulatingRules['remark'] = (call) => {
  const { outDtype } = call;
  const isNarrower = formatOf(outDtype).mantissaBits < formatOf(firstInput(call).dtype).mantissaBits;
  return isNarrower && !isInteger(firstInput(call).dtype)
    ? phrase('erratum.termsCast', { outDtype })
    : undefined;
};

const SUM = {
  group: 'accumulating',
  inputs: FLOATS_AND_INTEGERS,
  outputs: FLOATS_AND_INTEGERS,
  documentedOn: NOT_310B,
  ranges: [linearRange('range.positive', '0', '1'), linearRange('range.cancelling', '-1', '1')],
  edges: [],
  usualDtype: ([self]: readonly Dtype[]) => (isInteger(self) ? 'int64' : self),
  remark: remarkOnCast,
} as const;

const SOFTMAX = {
  kind: 'softmax',
  group: 'accumulating',
  parameters: [SELF, DIM, OUT],
  inputs: REALS,
  outputs: REALS,
  ranges: [linearRange('range.usual', '-2', '2'), linearRange('range.large', '-30', '30')],
  edges: [],
  usualDtype: ([self]: readonly Dtype[]) => self,
} as const;

export const SUMS = {
  sum: {
    ...SUM,
    kind: 'reduction',
    names: elementwiseNames('ReduceSum', { header: 'reduce_sum', torch: 'sum', inplace: false }),
    parameters: reductionParameters('dims', 'keepDims'),
    formula: 'Σ x',
    check: checkEmpty,
  },
  mean: {
    ...SUM,
    kind: 'reduction',
    names: elementwiseNames('Mean', { inplace: false }),
    parameters: reductionParameters('dim', 'keepDim'),
    formula: 'Σ x / n',
    inputs: NO_BOOL,
    outputs: NO_BOOL,
    usualDtype: ([self]) => defaultOutDtype(self),
    check(call) {
      const { outDtype } = call;
      const { dtype } = firstInput(call);
      if (canCast(dtype, outDtype)) return checkEmpty(call);
      const key = isComplex(dtype) ? 'refusal.castToReal' : 'refusal.castToInteger';
      return refuse('outDtype', key, { symbol: 'aclnnMean', outDtype });
    },
  },
  cumsum: {
    ...SUM,
    kind: 'scan',
    names: elementwiseNames('Cumsum', { inplace: false }),
    parameters: [SELF, DIM, DTYPE, OUT],
    formula: 'x₀ + … + xᵢ',
    outputs: NO_BOOL,
    documentedOn: FIRST_SIX_PRODUCTS,
  },
  softmax: {
    ...SOFTMAX,
    names: elementwiseNames('Softmax', { library: 'nn', inplace: false }),
    formula: 'eˣ / Σ eˣ',
    documentedOn: FIRST_SIX_PRODUCTS,
  },
  log_softmax: {
    ...SOFTMAX,
    names: elementwiseNames('LogSoftmax', { torch: 'log_softmax', library: 'nn', inplace: false }),
    formula: 'x − ln Σ eˣ',
    documentedOn: NOT_310B,
    remark: remarkOnCast,
  },
} satisfies Record<string, AccumulatingRules>;
