import { usualShape } from '../catalog/accumulating/usual-shapes.ts';
import type { Call } from '../catalog/call.ts';
import { listInputs } from '../catalog/operator.ts';
import {
  accumulatingOf,
  isAccumulating,
  OPERATOR_IDS,
  OPERATORS,
  type OperatorId,
} from '../catalog/operators.ts';
import { NARROW_FLOATS } from '../catalog/unary/rules.ts';
import { gridShape } from '../experiment/defaults.ts';
import { isCast, usualSignature } from '../jobs/usual-call.ts';
import { allocate, writeParts } from '../numbers/codec.ts';
import { type Dtype, formatOf, isInteger, MINIFLOATS } from '../numbers/dtypes.ts';
import { powerOfTwo } from '../numbers/float-format.ts';
import { random } from '../tensor/generators.ts';
import { type Shape, sizeOf } from '../tensor/shape.ts';
import { type Tensor, toTensor } from '../tensor/tensor.ts';

// Two reports are compared only where their inputs are the same. So the inputs of a call must never change, and
// do not follow the catalog's ranges. New calls may be added.

export type FixedCall = Call & { outDtype: Dtype; inputs: Tensor[] };

/** exp overflows float16 between 11 and 12, and float32 between 88 and 90. */
const SIZES = [
  1e-20, 1e-8, 1e-4, 0.001, 0.01, 0.1, 0.3, 0.5, 0.7, 0.9, 0.999, 1, 1.001, 1.5, 1.57, 2, 2.5, 3.14, 5, 7, 11,
  12, 20, 50, 88, 90, 300, 500, 1e4, 6e4, 7e4, 1e10, 1e20,
];
const PAIRED = [0, 1e-4, 0.1, -0.3, 1, -1, 1.001, 3, -7, 300, 2048, 6e4];
const INTEGERS = [0, 1, -1, 2, -2, 3, 7, -7, 300, 46341, 2 ** 24 + 1, 2 ** 31 - 1, -(2 ** 31)];
const SPECIALS = [Infinity, -Infinity, Number.NaN];
const CAST_TARGETS: readonly Dtype[] = [...NARROW_FLOATS, 'int32', 'int8', 'uint8', ...MINIFLOATS];

function tensorOf(dtype: Dtype, values: readonly number[], shape: Shape = [values.length]): Tensor {
  const elements = allocate(dtype, values.length);
  writeParts(elements, 0, values);
  return toTensor({ ...elements, shape });
}

/** The count is even, because a device holds 4-bit results in pairs. */
function listValues(dtype: Dtype): number[] {
  if (isInteger(dtype)) return [...INTEGERS, 100];
  const { round, max, minExponent, ulpAt } = formatOf(dtype);
  const all = [...SIZES, 0, ulpAt(0), powerOfTwo(minExponent), max].map(round).filter(Number.isFinite);
  const sizes = [...new Set(all)].sort((a, b) => a - b);
  return [...sizes, ...sizes.map((size) => -size), ...SPECIALS, round(1 / 3)];
}

function createGrid(dtype: Dtype): Tensor[] {
  const { max, ulpAt } = formatOf(dtype);
  const values = isInteger(dtype) ? INTEGERS : [...PAIRED, ulpAt(0), max, Infinity, Number.NaN];
  return [0, 1].map((axis) => tensorOf(dtype, values, gridShape(axis, values.length)));
}

/** A long sum shows the order of the additions, and a sum of large terms shows where it overflows. */
function listSumInputs(operator: OperatorId, dtype: Dtype): Tensor[][] {
  const rules = accumulatingOf(operator);
  const draw = (rows: number, length: number, from: number, to: number): Tensor[] =>
    listInputs(rules).map((_, input) => {
      const shape = usualShape(rules, input, rows, length);
      const count = sizeOf(shape);
      const at = input === 0 ? random(from, to, count, 1) : random(1, 2, count, input + 1);
      return tensorOf(
        dtype,
        Array.from({ length: count }, (_, index) => Number(at(index))),
        shape,
      );
    });
  const { max } = formatOf(dtype);
  return [draw(2, 144, -2, 3), draw(2, 16, max / 8, max / 2)];
}

function listInputSets(operator: OperatorId, dtype: Dtype): Tensor[][] {
  if (isAccumulating(operator)) return isInteger(dtype) ? [] : listSumInputs(operator, dtype);
  return [
    listInputs(OPERATORS[operator]).length === 1 ? [tensorOf(dtype, listValues(dtype))] : createGrid(dtype),
  ];
}

function listCallsOf(operator: OperatorId, dtype: Dtype): FixedCall[] {
  const { outDtype: usual, attributes = {} } = usualSignature(operator, dtype);
  // An integer input of a floating function is only cast, and would repeat the float32 call.
  if (isInteger(dtype) && !isInteger(usual) && !isCast(operator)) return [];
  const outDtypes = isCast(operator) ? CAST_TARGETS.filter((target) => target !== dtype) : [usual];
  return listInputSets(operator, dtype).flatMap((inputs) =>
    outDtypes.map((outDtype) => ({ operator, inputs, attributes, outDtype, inplace: false })),
  );
}

export const listFixedCalls = (): FixedCall[] =>
  OPERATOR_IDS.flatMap((operator) =>
    [...NARROW_FLOATS, 'int32' as const].flatMap((dtype) => listCallsOf(operator, dtype)),
  );
