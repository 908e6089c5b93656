import { firstInput } from '../catalog/call.ts';
import { asUnary } from '../catalog/operators.ts';
import { formatOf, isInteger } from '../numbers/dtypes.ts';
import { FUNCTIONS } from '../reference/functions.ts';
import type { Assessment } from './assessment.ts';

/**
 * Follows the fault of a real input towards `limit`, and returns the last input that has it. It follows a perfect
 * kernel, so it returns `faulty` itself where the fault is the kernel's own.
 */
export function findEdgeOfFault({ call, outputs }: Assessment, faulty: number, limit: number): number {
  const { dtype } = firstInput(call);
  if (isInteger(dtype)) return faulty;
  const [input, compute, output] = [dtype, outputs[0].compute, outputs[0].output.dtype].map(formatOf);
  const exact = new Float64Array(1);
  function kindAt(x: number): string {
    FUNCTIONS[asUnary(call.operator)].fast(Float64Array.of(input.round(x)), exact);
    const size = Math.abs(output.round(compute.round(exact[0])));
    return size > 0 && size < Infinity ? 'ordinary' : String(size);
  }

  const fault = kindAt(faulty);
  if (fault === 'ordinary') return faulty;
  if (kindAt(limit) === fault) return limit;
  let outside = limit;
  let inside = faulty;
  for (;;) {
    const middle = outside / 2 + inside / 2;
    if (middle === outside || middle === inside) return inside;
    if (kindAt(middle) === fault) inside = middle;
    else outside = middle;
  }
}
