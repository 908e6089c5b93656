import { computeDtype } from '../catalog/check.ts';
import type { OperatorId } from '../catalog/operators.ts';
import { type Elements, readParts } from '../numbers/codec.ts';
import { type Dtype, formatOf, isComplex, isInteger, partsOf } from '../numbers/dtypes.ts';
import { FLOAT64, type FloatFormat } from '../numbers/float-format.ts';
import { toComplex, valueAt } from '../numbers/value.ts';
import { FUNCTIONS, type MathFunction } from './functions.ts';
import { loadMpfr, roundPrecise } from './mpfr.ts';
import { evaluate } from './precise.ts';

/** For a run of elements. `input` has the input's parts, and the others the output's. */
export interface Expected {
  input: Float64Array;
  /** The true result rounded once, to nearest even, in the output dtype. */
  rounded: Float64Array;
  /** The true result as a double. */
  exact: Float64Array;
  /** The true result less `exact`, in ULPs of `exact`. Zero where `Math` was enough. */
  residual: Float64Array;
}

/** If a result rounds the same this much above and below, `Math`'s own error cannot matter. */
const MARGIN = 1 / 2 ** 47;

export const needsMpfr = (dtype: Dtype, outDtype: Dtype): boolean =>
  isComplex(dtype) || formatOf(outDtype) === FLOAT64;

export const FAST_BLOCK = 4096;

/** How many elements to ask for at a time, so that one block takes some tens of milliseconds at most. */
export function blockSize(dtype: Dtype, outDtype: Dtype): number {
  return needsMpfr(dtype, outDtype) ? 256 : FAST_BLOCK;
}

export function roomFor(dtype: Dtype, outDtype: Dtype, count: number): Expected {
  const [rounded, exact, residual] = [0, 1, 2].map(() => new Float64Array(count * partsOf(outDtype)));
  return { input: new Float64Array(count * partsOf(dtype)), rounded, exact, residual };
}

/** Turns the real numbers in the first half into complex ones. */
export function spreadOut(parts: Float64Array): void {
  for (let i = parts.length / 2 - 1; i >= 0; i--) [parts[2 * i], parts[2 * i + 1]] = [parts[i], 0];
}

/** Fills in what `fast` decides, and returns the elements that lie too near a tie for it. */
function roundFast(
  fast: MathFunction['fast'],
  { round }: FloatFormat,
  parts: number,
  { input, exact, rounded }: Expected,
): number[] {
  const undecided: number[] = [];
  // Named outright, Math.fround is one instruction.
  const single = round === Math.fround;
  const up = 1 + MARGIN;
  const down = 1 - MARGIN;
  fast(input, exact);
  for (let i = 0; i < input.length; i++) {
    const result = exact[i];
    const outer = single ? Math.fround(result * up) : round(result * up);
    const inner = single ? Math.fround(result * down) : round(result * down);
    if (Math.abs(outer) > Math.abs(inner)) undecided.push(i);
    rounded[i] = outer;
  }
  if (parts === 2) for (const reals of [exact, rounded]) spreadOut(reals);
  return undecided;
}

/** A complex result in a real output keeps its real part, and a real one gains +0i, as casts do. */
export async function expectedResults(
  operator: OperatorId,
  elements: Elements,
  outDtype: Dtype,
  first: number,
  count: number,
  room = roomFor(elements.dtype, outDtype, count),
): Promise<Expected> {
  const format = formatOf(outDtype);
  const parts = partsOf(outDtype);
  const { input, rounded, exact, residual } = room;
  readParts(elements, first, input);
  residual.fill(0);

  // An integer that the host casts straight to a complex output is a complex input: rsqrt(-4) is -0.5j.
  const promoted =
    isInteger(elements.dtype) && isComplex(computeDtype({ operator, dtype: elements.dtype, outDtype }));
  const inexact = elements.dtype === 'int64' && input.some((x) => Math.abs(x) > Number.MAX_SAFE_INTEGER);
  const undecided =
    inexact || promoted || needsMpfr(elements.dtype, outDtype)
      ? Array.from({ length: count }, (_, i) => i)
      : roundFast(FUNCTIONS[operator].fast, format, parts, room);

  if (undecided.length > 0) {
    const m = await loadMpfr();
    for (const i of undecided) {
      const result = evaluate(
        m,
        operator,
        promoted ? toComplex(input[i]) : valueAt(elements, first + i),
        format,
      );
      for (let part = 0; part < parts; part++) {
        exact[i * parts + part] = result[part].nearest;
        residual[i * parts + part] = result[part].residual;
        rounded[i * parts + part] = roundPrecise(result[part], format);
      }
    }
  }
  return room;
}
