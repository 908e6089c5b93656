import { presentInputs } from '../../catalog/call.ts';
import type { FormulaCall, Operand } from '../../formula/formula.ts';
import { countOf, type Elements } from '../../numbers/codec.ts';
import { type Dtype, partsOf } from '../../numbers/dtypes.ts';
import { FLOAT64 } from '../../numbers/ieee.ts';
import { type Complex, toComplex, valueAt } from '../../numbers/value.ts';
import { ELEMENTWISE_REFERENCE } from '../../reference/elementwise.ts';
import { sizeOf } from '../../tensor/shape.ts';
import type { Dense } from '../../tensor/tensor.ts';

/** `rest` is what the double `re` leaves of the real part. It matters for float64 and int64. */
export interface Exact extends Complex {
  rest: number;
}

export const magnitudeOf = ({ re, im }: Exact): number => (im === 0 ? Math.abs(re) : Math.hypot(re, im));

export const isFiniteValue = ({ re, im }: Exact): boolean => Number.isFinite(re) && Number.isFinite(im);

/** Returns a - b, or its modulus for complex values. Equal infinities and two NaNs have the difference 0. */
export function subtract(a: Exact, b: Exact): number {
  const differenceOf = (x: number, y: number): number => (Object.is(x, y) ? 0 : x - y);
  const real = differenceOf(a.re, b.re) + (a.rest - b.rest);
  return a.im === 0 && b.im === 0 ? real : Math.hypot(real, differenceOf(a.im, b.im));
}

export function exactAt(elements: Elements, index: number): Exact {
  const value = valueAt(elements, index);
  const rest = typeof value === 'bigint' ? Number(value - BigInt(Number(value))) : 0;
  return { ...toComplex(value), rest };
}

export const readValues = (elements: Elements): Exact[] =>
  Array.from({ length: countOf(elements) }, (_, index) => exactAt(elements, index));

/** Returns the formula that ends at the step `last`, and takes the outputs of its first steps as `known`. */
function cutFormula(call: FormulaCall<Dense>, known: readonly Dense[], last: number): FormulaCall<Dense> {
  const { formula, inputs } = call;
  function renumber(operand: Operand): Operand {
    if (!('step' in operand)) return operand;
    return operand.step < known.length
      ? { input: inputs.length + operand.step }
      : { step: operand.step - known.length };
  }
  const steps = formula.steps
    .slice(known.length, last + 1)
    .map((step) => ({ ...step, operands: step.operands.map(renumber) }));
  const names = [...formula.inputs, ...known.map((_, step) => formula.steps[step].label)];
  return { ...call, formula: { ...formula, inputs: names, steps }, inputs: [...inputs, ...known] };
}

/**
 * Returns the values of the step `last`, with the device's values for the `known` first steps and exact
 * arithmetic after them. They are some digits more precise than the dtype `precision`.
 */
export async function evaluateStep(
  call: FormulaCall<Dense>,
  known: readonly Dense[],
  last: number,
  precision: Dtype,
): Promise<Exact[]> {
  const count = Math.max(...presentInputs(call).map(({ shape }) => sizeOf(shape)));
  const reference = ELEMENTWISE_REFERENCE.open(cutFormula(call, known, last), 0, precision);
  const parts = partsOf(precision);
  const values: Exact[] = [];
  for (let first = 0; first < count; first += reference.blockSize) {
    const length = Math.min(reference.blockSize, count - first);
    const { exact, residual } = await reference.expect(first, length);
    for (let at = 0; at < length * parts; at += parts) {
      const rest = residual[at] && residual[at] * FLOAT64.ulpAt(exact[at]);
      values.push({ re: exact[at], im: parts === 2 ? exact[at + 1] : 0, rest });
    }
  }
  return values;
}
