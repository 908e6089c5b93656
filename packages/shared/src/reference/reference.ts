import type { OperatorId } from '../catalog/operators.ts';
import { type Elements, partsAt } from '../numbers/codec.ts';
import { type Dtype, formatOf, isComplex, partsOf } from '../numbers/dtypes.ts';
import { FLOAT64 } from '../numbers/float-format.ts';
import { valueAt } from '../numbers/value.ts';
import { FUNCTIONS } from './functions.ts';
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

const needsMpfr = (dtype: Dtype, outDtype: Dtype): boolean =>
  isComplex(dtype) || formatOf(outDtype) === FLOAT64;

/** How many elements to ask for at a time, so that one block takes some tens of milliseconds at most. */
export function blockSize(dtype: Dtype, outDtype: Dtype): number {
  return needsMpfr(dtype, outDtype) ? 256 : 8192;
}

/** A complex result in a real output keeps its real part, and a real one gains +0i, as casts do. */
export async function expectedResults(
  operator: OperatorId,
  elements: Elements,
  outDtype: Dtype,
  first: number,
  count: number,
): Promise<Expected> {
  const format = formatOf(outDtype);
  const parts = partsOf(outDtype);
  const input = partsAt(elements, first, count);
  const [rounded, exact, residual] = [0, 1, 2].map(() => new Float64Array(count * parts));

  const { fast } = FUNCTIONS[operator];
  const slow = needsMpfr(elements.dtype, outDtype);
  const largestExact = elements.dtype === 'int64' ? Number.MAX_SAFE_INTEGER : Infinity;
  const undecided: number[] = [];
  for (let i = 0; i < count; i++) {
    if (slow || Math.abs(input[i]) > largestExact) {
      undecided.push(i);
      continue;
    }
    const result = fast(input[i]);
    const outer = format.round(result * (1 + MARGIN));
    if (Math.abs(outer) > Math.abs(format.round(result * (1 - MARGIN)))) undecided.push(i);
    exact[i * parts] = result;
    rounded[i * parts] = outer;
  }

  if (undecided.length > 0) {
    const m = await loadMpfr();
    for (const i of undecided) {
      const result = evaluate(m, operator, valueAt(elements, first + i), format);
      for (let part = 0; part < parts; part++) {
        exact[i * parts + part] = result[part].nearest;
        residual[i * parts + part] = result[part].residual;
        rounded[i * parts + part] = roundPrecise(result[part], format);
      }
    }
  }
  return { input, rounded, exact, residual };
}
