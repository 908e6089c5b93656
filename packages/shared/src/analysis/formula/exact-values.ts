import { presentInputs } from '../../catalog/call.ts';
import type { FormulaCall, Operand } from '../../formula/formula.ts';
import type { NeededLines } from '../../formula/reach.ts';
import { countOf, type Elements } from '../../numbers/codec.ts';
import { type Dtype, partsOf } from '../../numbers/dtypes.ts';
import { FLOAT64 } from '../../numbers/ieee.ts';
import { type Complex, toComplex, valueAt } from '../../numbers/value.ts';
import type { PaceOptions } from '../../pace.ts';
import { GRAPH_REFERENCE } from '../../reference/graph.ts';
import type { Expected } from '../../reference/reference.ts';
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

/** A cut formula has only the steps that its result needs. `kept` holds their places in the whole formula. */
export interface CutFormula {
  call: FormulaCall<Dense>;
  kept: number[];
}

/** Returns the formula that ends at the step `last`, and takes the outputs of its first steps as `known`. */
export function cutFormula(call: FormulaCall<Dense>, known: readonly Dense[], last: number): CutFormula {
  const { formula, inputs } = call;
  const live = new Set([last]);
  for (const step of live)
    for (const operand of formula.steps[step].operands)
      if ('step' in operand && operand.step >= known.length) live.add(operand.step);
  const kept = [...live].sort((a, b) => a - b);
  function renumber(operand: Operand): Operand {
    if (!('step' in operand)) return operand;
    return operand.step < known.length
      ? { input: inputs.length + operand.step }
      : { step: kept.indexOf(operand.step) };
  }
  const steps = kept.map((index) => ({
    ...formula.steps[index],
    operands: formula.steps[index].operands.map(renumber),
  }));
  const names = [...formula.inputs, ...known.map((_, step) => formula.steps[step].label)];
  return {
    call: { ...call, formula: { ...formula, inputs: names, steps }, inputs: [...inputs, ...known] },
    kept,
  };
}

function toExacts({ exact, residual }: Expected, precision: Dtype): Exact[] {
  const parts = partsOf(precision);
  return Array.from({ length: exact.length / parts }, (_, i) => {
    const at = i * parts;
    const rest = residual[at] && residual[at] * FLOAT64.ulpAt(exact[at]);
    return { re: exact[at], im: parts === 2 ? exact[at + 1] : 0, rest };
  });
}

/**
 * Returns the values of the step `last`, with the device's values for the `known` first steps and exact
 * arithmetic after them. They are some digits more precise than the dtype `precision`. The steps must be
 * element-wise.
 */
export async function evaluateStep(
  call: FormulaCall<Dense>,
  known: readonly Dense[],
  last: number,
  precision: Dtype,
): Promise<Exact[]> {
  const count = Math.max(...presentInputs(call).map(({ shape }) => sizeOf(shape)));
  const reference = GRAPH_REFERENCE.open(cutFormula(call, known, last).call, 0, precision);
  const values: Exact[] = [];
  for (let first = 0; first < count; first += reference.blockSize)
    values.push(
      ...toExacts(await reference.expect(first, Math.min(reference.blockSize, count - first)), precision),
    );
  return values;
}

/** Returns some elements of any cut formula's result. `lines` belong to the steps of the whole formula. */
export async function evaluateElements(
  { call, kept }: CutFormula,
  precision: Dtype,
  elements: readonly number[],
  lines: NeededLines,
  options: PaceOptions,
): Promise<Exact[]> {
  const reference = GRAPH_REFERENCE.open(call, 0, precision);
  await reference.prepare?.(
    options,
    kept.map((step) => lines[step]),
  );
  const values: Exact[] = [];
  for (const element of elements) values.push(...toExacts(await reference.expect(element, 1), precision));
  return values;
}
