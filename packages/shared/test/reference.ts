import { createFormulaCall } from '../src/formula/formula.ts';
import { parseFormula } from '../src/formula/parse.ts';
import { allocate, int64Array, writeParts } from '../src/numbers/codec.ts';
import { partsOf } from '../src/numbers/dtypes.ts';
import { GRAPH_REFERENCE } from '../src/reference/graph.ts';
import { broadcastShapes } from '../src/tensor/broadcast.ts';
import { sizeOf } from '../src/tensor/shape.ts';

/** A complex tensor takes each real part and then its imaginary part. */
export function denseOf(dtype, parts, shape = [parts.length / partsOf(dtype)]) {
  const elements = allocate(dtype, sizeOf(shape));
  if (dtype === 'int64') int64Array(elements.bytes).set(parts.map(BigInt));
  else writeParts(elements, 0, parts);
  return { ...elements, shape };
}

export function formulaCallOf(text, inputs) {
  const formula = parseFormula(text);
  return createFormulaCall(
    formula,
    formula.inputs.map((name) => inputs[name]),
  );
}

/** Returns the expected values of a whole output, as plain arrays. */
export async function expectAll(call, dtype) {
  const reference = GRAPH_REFERENCE.open(call, 0, dtype);
  const count = sizeOf(broadcastShapes(call.inputs.map(({ shape }) => shape)));
  const { rounded, exact, residual, integers, undecided } = await reference.expect(0, count);
  return {
    rounded: [...rounded],
    exact: [...exact],
    residual: [...residual],
    integers: integers && [...integers],
    undecided: [...(undecided ?? new Uint8Array(count))],
    isBeyondFloat64: reference.isBeyondFloat64,
  };
}

/** Evaluates a formula of x, whose values are stored in `dtype`. */
export const expectFormula = (text, dtype, values, outDtype = dtype) =>
  expectAll(formulaCallOf(text, { x: denseOf(dtype, values) }), outDtype);
