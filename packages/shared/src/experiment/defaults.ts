import { usualShape } from '../catalog/accumulating/usual-shapes.ts';
import { linearRange, logRange, NEAR_ZERO, type Range } from '../catalog/description.ts';
import { listInputs } from '../catalog/operator.ts';
import { accumulatingOf, isAccumulating, OPERATORS, type OperatorId } from '../catalog/operators.ts';
import { readValue } from '../formats/text/read-value.ts';
import type { Extents } from '../formula/fit-shapes.ts';
import { FORMULA } from '../formula/formula.ts';
import { type Dtype, formatOf, type IntegerDtype, isComplex, isInteger, rangeOf } from '../numbers/dtypes.ts';
import { printValue } from '../numbers/print.ts';
import type { Shape } from '../tensor/shape.ts';
import {
  type Computation,
  type DistributionSource,
  operatorComputation,
  type RangeSource,
  type Step,
  specOf,
  type TensorSpec,
} from './experiment.ts';

export const DEFAULT_SHAPE = [1001];
/** Two inputs open as a column and a row of this length, which broadcast to a grid. */
const GRID_LENGTH = 101;

/** A formula is not known here, since that takes the parser. It gets inputs that suit most formulas. */
export type Computed = OperatorId | typeof FORMULA;

const FORMULA_RANGES: readonly Range[] = [
  linearRange('range.usual', '-5', '5'),
  NEAR_ZERO,
  logRange('range.large', '1', '1e6'),
];

/** Lists the ranges that are worth a look for the input at `index`. The first is the default. */
export function listRanges(operator: Computed, index = 0): readonly Range[] {
  if (operator === FORMULA) return FORMULA_RANGES;
  const { ranges, secondRange } = OPERATORS[operator];
  return index > 0 && secondRange ? [secondRange] : ranges;
}

function integerEdges(dtype: IntegerDtype): string[] {
  const [min, max] = rangeOf(dtype);
  // 2^24 + 1 is the first integer that float32 cannot hold.
  const candidates = [min, -2n, -1n, 0n, 1n, 2n, 11n, 2n ** 24n, 2n ** 24n + 1n, max];
  return [...new Set(candidates)].filter((value) => value >= min && value <= max).map(String);
}

function floatEdges(operator: Computed, dtype: Dtype): string[] {
  const format = formatOf(dtype);
  const { minExponent, mantissaBits, max } = format;
  const edges = operator === FORMULA ? [] : OPERATORS[operator].edges;
  const own = edges.filter((edge) => Number(readValue(edge)) <= max);
  const positive = [
    `2^${Math.round(Math.log2(format.ulpAt(0)))}`,
    `2^${minExponent}`,
    `1 - 2^-${mantissaBits + 1}`,
    '1',
  ];
  const infinities = format.hasInfinity ? ['inf', '-inf'] : [];
  return [
    '0',
    '-0',
    ...positive,
    '-1',
    ...own,
    printValue(max, format),
    ...infinities,
    ...(format.hasNan ? ['nan'] : []),
  ];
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

function listEdges(operator: Computed, dtype: Dtype): string[] {
  if (isInteger(dtype)) return integerEdges(dtype);
  return isComplex(dtype) ? COMPLEX_EDGES : floatEdges(operator, dtype);
}

const countInputs = (operator: Computed): number =>
  operator === FORMULA || isAccumulating(operator) ? 1 : listInputs(OPERATORS[operator]).length;

/** Returns a column for the first of two inputs, and a row for the second. */
export const gridShape = (index: number, length: number): Shape => (index === 0 ? [length, 1] : [1, length]);

/**
 * Returns zeros, the ends of the dtype's range, and the inputs that are hard for this operator. Of two
 * inputs, each edge of one meets each edge of the other.
 */
export function edgeCases(
  operator: Computed,
  dtype: Dtype,
  index = 0,
  isGrid = countInputs(operator) === 2,
): TensorSpec {
  const edges = listEdges(operator, dtype);
  return specOf({ kind: 'edges', text: edges.join(', ') }, isGrid ? gridShape(index, edges.length) : null);
}

/** Returns a typical range for this operator and dtype, for the input at `index`. A real float takes `range`. */
export function defaultRange(
  operator: Computed,
  dtype: Dtype,
  index = 0,
  range: Omit<Range, 'label'> = listRanges(operator, index)[0],
): RangeSource {
  if (isComplex(dtype)) return { kind: 'random', from: '-2-2j', to: '2+2j', seed: 1 + index };
  if (isInteger(dtype)) {
    const [min, max] = rangeOf(dtype);
    const from = Math.max(-4, Number(min));
    return { kind: 'linspace', from: String(from), to: String(Math.min(from + 8, Number(max))) };
  }
  return { kind: range.spacing, from: range.from, to: range.to };
}

/** Lays a default range out as a line, or as the axis of a grid. An integer range has each integer once. */
export function layOutRange(range: RangeSource, dtype: Dtype, gridAxis?: number): TensorSpec {
  const usual = gridAxis === undefined ? DEFAULT_SHAPE[0] : GRID_LENGTH;
  const length = isInteger(dtype) ? Number(range.to) - Number(range.from) + 1 : usual;
  return specOf(range, gridAxis === undefined ? [length] : gridShape(gridAxis, length));
}

/** Evenly spaced inputs of one shape would meet only along a line, so a further input is random. */
export const scatterRange = ({ from, to }: RangeSource, index: number, shape: Shape): TensorSpec =>
  specOf({ kind: 'random', from, to, seed: index + 1 }, shape);

/** A scan opens on one long row, which shows how its error grows. A matrix product opens on squares. */
export function usualExtents(operators: readonly OperatorId[]): Extents {
  if (operators.includes('matmul')) return { rows: 64, length: 64 };
  return operators.includes('cumsum') ? { rows: 1, length: 4096 } : { rows: 16, length: 64 };
}

/** Returns a typical input for this operator and dtype, for the input at `index`. */
export function defaultTensor(operator: Computed, dtype: Dtype, index = 0): TensorSpec {
  if (isAccumulating(operator)) {
    const { rows, length } = usualExtents([operator]);
    return scatterRange(
      defaultRange(operator, dtype, index),
      index,
      usualShape(accumulatingOf(operator), index, rows, length),
    );
  }
  const gridAxis = countInputs(operator) === 2 ? index : undefined;
  return layOutRange(defaultRange(operator, dtype, index), dtype, gridAxis);
}

/** Returns the operator on typical inputs. In place, the first input holds the result, so they make no grid. */
export function defaultComputation(
  operator: OperatorId,
  dtype: Dtype,
  { attributes, inplace }: { attributes?: Step['attributes']; inplace?: boolean } = {},
): Computation {
  const line = layOutRange(defaultRange(operator, dtype), dtype);
  const tensors = listInputs(OPERATORS[operator]).map((_, index) => {
    if (!inplace) return defaultTensor(operator, dtype, index);
    return index === 0 ? line : scatterRange(defaultRange(operator, dtype, index), index, line.shape ?? []);
  });
  return operatorComputation(operator, tensors, attributes);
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
