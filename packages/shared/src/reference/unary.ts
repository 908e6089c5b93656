import { firstInput } from '../catalog/call.ts';
import { asUnary, type UnaryId, unaryOf } from '../catalog/operators.ts';
import { computeDtype } from '../catalog/unary/casts.ts';
import { isPole } from '../catalog/unary/singularities.ts';
import { type Elements, readParts } from '../numbers/codec.ts';
import { type Dtype, formatOf, isComplex, isInteger, needsBigInt, partsOf } from '../numbers/dtypes.ts';
import type { FloatFormat } from '../numbers/float-format.ts';
import { FLOAT64 } from '../numbers/ieee.ts';
import { toComplex, valueAt } from '../numbers/value.ts';
import { approximate, roundApproximations } from './approximate.ts';
import { loadMpfr, roundPrecise } from './mpfr.ts';
import { evaluate } from './precise.ts';
import { type Expected, LARGEST_BLOCK, type Reference } from './reference.ts';

export const needsMpfr = (dtype: Dtype, outDtype: Dtype): boolean =>
  isComplex(dtype) || formatOf(outDtype) === FLOAT64;

/** Returns a number of elements whose reference takes some tens of milliseconds at most. */
export function blockSize(dtype: Dtype, outDtype: Dtype): number {
  return needsMpfr(dtype, outDtype) ? 256 : LARGEST_BLOCK;
}

function allocateExpected(dtype: Dtype, outDtype: Dtype, count: number): Expected {
  const length = count * partsOf(outDtype);
  const rounded = new Float64Array(length);
  const exact = new Float64Array(length);
  const residual = new Float64Array(length);
  return { inputs: [new Float64Array(count * partsOf(dtype))], rounded, exact, residual };
}

/** Turns the real numbers in the first half into complex ones. */
export function expandToComplex(parts: Float64Array): void {
  for (let i = parts.length / 2 - 1; i >= 0; i--) {
    parts[2 * i] = parts[i];
    parts[2 * i + 1] = 0;
  }
}

/** Fills in approximate results, and returns the elements that are too near a tie for those to be rounded. */
function roundFast(
  operator: UnaryId,
  format: FloatFormat,
  parts: number,
  { inputs: [input], exact, rounded }: Expected,
): number[] {
  approximate(operator, input, exact);
  const undecided = roundApproximations(exact.subarray(0, input.length), format, rounded);
  if (parts === 2) for (const reals of [exact, rounded]) expandToComplex(reals);
  return undecided;
}

/** A complex result in a real output keeps its real part, and a real one gains +0i, as casts do. */
export async function expectedResults(
  operator: UnaryId,
  elements: Elements,
  outDtype: Dtype,
  first: number,
  count: number,
  expected = allocateExpected(elements.dtype, outDtype, count),
): Promise<Expected> {
  const format = formatOf(outDtype);
  const parts = partsOf(outDtype);
  const { rounded, exact, residual } = expected;
  const [input] = expected.inputs;
  readParts(elements, first, input);
  residual.fill(0);

  // An integer that the host casts straight to a complex output is a complex input: rsqrt(-4) is -0.5j.
  const promoted =
    isInteger(elements.dtype) &&
    isComplex(computeDtype(unaryOf(operator), { dtype: elements.dtype, outDtype }));
  const inexact = needsBigInt(elements.dtype) && input.some((x) => Math.abs(x) > Number.MAX_SAFE_INTEGER);
  const undecided =
    inexact || promoted || needsMpfr(elements.dtype, outDtype)
      ? Array.from({ length: count }, (_, i) => i)
      : roundFast(operator, format, parts, expected);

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
  return expected;
}

export const UNARY_REFERENCE: Reference = {
  open(call, _output, dtype) {
    const input = firstInput(call);
    const size = blockSize(input.dtype, dtype);
    let wholeBlock: Expected | undefined;
    const scratch = new Float64Array(partsOf(input.dtype));
    return {
      blockSize: size,
      isBeyondFloat64(element, resultSize) {
        const [re, im = 0] = readParts(input, element, scratch);
        if (!Number.isFinite(re) || !Number.isFinite(im)) return false;
        if (resultSize === Infinity) return !isPole(unaryOf(call.operator), re, im);
        // The true zeros are all at 0 or 1, unless a real output drops the imaginary part.
        return resultSize === 0 && Math.hypot(re, im) > 1 && scratch.length <= partsOf(dtype);
      },
      expect(first, count) {
        if (count !== size) return expectedResults(asUnary(call.operator), input, dtype, first, count);
        wholeBlock ??= allocateExpected(input.dtype, dtype, size);
        return expectedResults(asUnary(call.operator), input, dtype, first, count, wholeBlock);
      },
    };
  },
  createSources: () => (element) => [element],
};
