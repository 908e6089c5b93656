import { presentInputs } from '../../catalog/call.ts';
import { formatOf, isInteger } from '../../numbers/dtypes.ts';
import type { Assessment } from '../assessment.ts';
import { POOR } from '../causes.ts';
import { roundingErrorOf } from '../digits.ts';
import { isFault, KIND } from '../faults.ts';

/** An element's severity is an index in this list. A `fault` is any but a result that is lost to 0. */
export const SEVERITIES = ['fault', 'lostToZero', 'poor', 'fine', 'unmeasured'] as const;
export const SEVERITY = Object.fromEntries(SEVERITIES.map((name, index) => [name, index])) as Record<
  (typeof SEVERITIES)[number],
  number
>;

/** A formula is held to the precision of its inputs and its result, whatever the dtypes between them. */
export function findAllowedError({ call, outputs: [{ output }] }: Assessment): number {
  const floats = [...presentInputs(call), output].filter(({ dtype }) => !isInteger(dtype));
  const roundings = floats.map(({ dtype }) => roundingErrorOf(formatOf(dtype)));
  return isInteger(output.dtype) ? 0 : POOR * Math.max(...roundings);
}

export function createSeverityTest(assessment: Assessment): (element: number) => number {
  const [{ kinds, relative }] = assessment.outputs;
  const allowed = findAllowedError(assessment);
  return (element) => {
    const kind = kinds[element];
    if (kind === KIND.lostToZero) return SEVERITY.lostToZero;
    if (isFault(kind)) return SEVERITY.fault;
    if (relative[element] > allowed) return SEVERITY.poor;
    return relative[element] <= allowed ? SEVERITY.fine : SEVERITY.unmeasured;
  };
}
