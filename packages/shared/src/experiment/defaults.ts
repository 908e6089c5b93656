import { OPERATORS, type OperatorId } from '../catalog/operators.ts';
import { readValue } from '../formats/text/read-value.ts';
import { type Dtype, formatOf, type IntegerDtype, isComplex, isInteger, rangeOf } from '../numbers/dtypes.ts';
import { printValue } from '../numbers/print.ts';
import { type DistributionSource, type RangeSource, specOf, type TensorSpec } from './experiment.ts';

export const DEFAULT_SHAPE = [1001];

function integerEdges(dtype: IntegerDtype): string[] {
  const [min, max] = rangeOf(dtype);
  // 2^24 + 1 is the first integer that float32 cannot hold.
  const candidates = [min, -2n, -1n, 0n, 1n, 2n, 11n, 2n ** 24n, 2n ** 24n + 1n, max];
  return [...new Set(candidates)].filter((value) => value >= min && value <= max).map(String);
}

function floatEdges(operator: OperatorId, dtype: Dtype): string[] {
  const format = formatOf(dtype);
  const { minExponent, mantissaBits, max } = format;
  const own = OPERATORS[operator].edges.filter((edge) => Number(readValue(edge)) <= max);
  const positive = [`2^${minExponent - mantissaBits}`, `2^${minExponent}`, `1 - 2^-${mantissaBits + 1}`, '1'];
  const infinities = format.hasInfinity ? ['inf', '-inf'] : [];
  return ['0', '-0', ...positive, '-1', ...own, printValue(max, format), ...infinities, 'nan'];
}

const COMPLEX_EDGES = [
  '0+0j',
  '-0-0j',
  '1+0j',
  '-1+0j',
  '0+1j',
  '2+0j',
  '2-0j',
  '-2+0j',
  '-2-0j',
  'pi/2+0j',
  '1e-20+1e-20j',
  '1+20j',
  '1e20+1e20j',
  'inf+0j',
  '1+infj',
  'nan+0j',
];

function listEdges(operator: OperatorId, dtype: Dtype): string[] {
  if (isInteger(dtype)) return integerEdges(dtype);
  return isComplex(dtype) ? COMPLEX_EDGES : floatEdges(operator, dtype);
}

/** Returns zeros, the ends of the dtype's range, and the inputs that are hard for this operator. */
export function edgeCases(operator: OperatorId, dtype: Dtype): TensorSpec {
  const edges = listEdges(operator, dtype);
  return specOf({ kind: 'edges', text: edges.join(', ') });
}

/** Returns a typical range for this operator and dtype. */
export function defaultRange(operator: OperatorId, dtype: Dtype): RangeSource {
  if (isComplex(dtype)) return { kind: 'random', from: '-2-2j', to: '2+2j', seed: 1 };
  if (isInteger(dtype)) {
    const [min, max] = rangeOf(dtype);
    const from = Math.max(-4, Number(min));
    return { kind: 'linspace', from: String(from), to: String(Math.min(from + 8, Number(max))) };
  }
  const { spacing, from, to } = OPERATORS[operator].ranges[0];
  return { kind: spacing, from, to };
}

/** Returns a typical input for this operator and dtype. */
export function defaultTensor(operator: OperatorId, dtype: Dtype): TensorSpec {
  const range = defaultRange(operator, dtype);
  return specOf(range, isInteger(dtype) ? [Number(range.to) - Number(range.from) + 1] : DEFAULT_SHAPE);
}

/** For integers, the dtype's ends are seven standard deviations away or more, so that every value fits. */
function defaultMoments(kind: DistributionSource['kind'], dtype: Dtype): [mean: string, deviation: string] {
  if (!isInteger(dtype)) return [isComplex(dtype) ? '0+0j' : '0', '1'];
  if (dtype === 'bool') return kind === 'normal' ? ['0.5', '0.1'] : ['-0.7', '0.15'];
  if (kind === 'lognormal') return ['1', '0.5'];
  return rangeOf(dtype)[0] < 0n ? ['0', '4'] : ['32', '4'];
}

/** Returns a distribution whose values the dtype can hold. For floats, it is the standard one. */
export function defaultDistribution(kind: DistributionSource['kind'], dtype: Dtype): DistributionSource {
  const [mean, deviation] = defaultMoments(kind, dtype);
  return { kind, mean, deviation, seed: 1 };
}
