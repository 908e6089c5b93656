import { formatOf, isInteger } from '../../numbers/dtypes.ts';
import { sizeOf } from '../../tensor/shape.ts';
import type { Difference } from '../pair-meter.ts';
import { isScalar, splitApiName } from '../read/dump-call.ts';
import { areBothMasks, smallestNormalOf } from '../tolerance.ts';
import { type DiffRow, dtypeOf, shapeOf } from './diff-row.ts';

// These functions tell what a call's name and rows can, without a reference.

export type MeasuredRow = DiffRow & { difference: Difference };
export const isMeasured = (row: DiffRow): row is MeasuredRow => row.difference !== undefined;

/** Estimates how much a call magnifies a relative error: a difference can cancel, and an exponential has a large slope. */
export function estimateGain(api: string, inputs: readonly MeasuredRow[], output: MeasuredRow): number {
  const largest = (figure: 'size' | 'peak'): number =>
    Math.max(0, ...inputs.map(({ difference }) => difference[figure]));
  if (/softmax|^exp|attention/.test(api)) return Math.max(1, largest('peak'));
  return /^_*[ir]?(add|sub)_*$/.test(api) ? Math.max(1, largest('size') / output.difference.size || 1) : 1;
}

/**
 * A sum that cancels is near 0 by design, as the mean after a norm is. Its error is measured against the size that
 * a sum of so many independent terms has.
 */
export function discountCancellation(name: string, rows: readonly DiffRow[]): void {
  const api = splitApiName(name)?.api;
  const [input, output] = ['input', 'output'].map((role) =>
    rows.filter(isMeasured).find((row) => row.role === role),
  );
  const witness = output?.difference.witness;
  if ((api !== 'sum' && api !== 'mean') || !input || !witness || output.difference.mismatches > 0) return;
  const terms = sizeOf(shapeOf(input.got) ?? []) / sizeOf(shapeOf(output.got) ?? []);
  const usual = input.difference.size * terms ** (api === 'sum' ? 0.5 : -0.5);
  const distance = Math.abs(witness.got - witness.expected) / usual;
  if (output.difference.size < usual && distance < output.difference.distance)
    output.difference.distance = distance;
}

/**
 * A cast's dtype and a device differ between two runs by design. A float can come from a tensor, as by item(), and
 * may then differ by `share` of itself.
 */
export function hasOtherScalar({ got, expected }: DiffRow, share: number): boolean {
  if (!isScalar(got) || !isScalar(expected) || /dtype|device/i.test(got.type)) return false;
  if (String(got.value) === String(expected.value)) return false;
  const [a, b] = [got.value, expected.value].map(Number);
  return got.type !== 'float' || !(areBothMasks(a, b) || Math.abs(a - b) <= share * Math.abs(b));
}

export type RangeReason = 'overflow' | 'underflow' | 'expectedIsOff';

/** Says whether a side's dtype has no room for the other side's values. */
export function findRangeReason({ got, expected, difference }: MeasuredRow): RangeReason | undefined {
  const { witness, size } = difference;
  const [own, other] = [dtypeOf(got), dtypeOf(expected)];
  if (!witness || !own || !other || isInteger(own) || isInteger(other)) return undefined;
  if (Number.isFinite(witness.expected) && formatOf(own).overflows(witness.expected)) return 'overflow';
  if (Number.isFinite(witness.got) && formatOf(other).overflows(witness.got)) return 'expectedIsOff';
  return difference.mismatches === 0 && size > 0 && size < smallestNormalOf(own) ? 'underflow' : undefined;
}
