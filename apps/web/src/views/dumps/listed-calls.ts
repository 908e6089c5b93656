import { printDigits } from '@aclnn-playground/shared/analysis/digits';
import type { CheckRow } from '@aclnn-playground/shared/dumps/check/check';
import { describeStatus } from '@aclnn-playground/shared/dumps/check/summary';
import { printDistance, printNonFinite, printRowCosine } from '@aclnn-playground/shared/dumps/diff/cells';
import type { DiffCall } from '@aclnn-playground/shared/dumps/diff/diff';
import { shapeOf } from '@aclnn-playground/shared/dumps/diff/diff-row';
import { describeMark, isGap, leadingRowOf, partOf } from '@aclnn-playground/shared/dumps/diff/explain';
import { roundingToleranceOf } from '@aclnn-playground/shared/dumps/tolerance';
import type { Phrase } from '@aclnn-playground/shared/messages/phrase';
import type { Shape } from '@aclnn-playground/shared/tensor/shape';

/** The table and the plot show a compared call and a checked one in the same way. */
export interface ListedCall {
  /** The index is the row's place in its job. */
  index: number;
  number: number;
  name: string;
  part: string;
  isWrong: boolean;
  /** Some of the call could not be judged. */
  hasGap: boolean;
  /** The plot draws this error, and rounding explains the tolerance. */
  error?: number;
  tolerance: number;
  hasMismatch: boolean;
  /** These take longer, so only a row on screen asks for them. */
  describe(): {
    shape?: Shape;
    nonFinite: string;
    relativeL2?: number | null;
    figures: [string, string];
    mark: Phrase;
  };
}

/** A list has room for `s0/r1`, and gives `step0/rank1` on hover. */
export const shortenPart = (part: string): string => part.replace(/\b(s)tep|\b(r)ank/g, '$1$2');

export function listDiffCall(call: DiffCall, index: number): ListedCall {
  const { number, name, mark, output, tolerance, rows } = call;
  return {
    index,
    number,
    name,
    part: partOf(call),
    isWrong: mark === 'starts',
    hasGap: mark === 'unjudged' || rows.some(isGap),
    error: output?.distance,
    tolerance,
    hasMismatch: (output?.mismatches ?? 0) > 0,
    describe() {
      const row = leadingRowOf(call);
      return {
        shape: shapeOf(row?.got ?? row?.expected),
        nonFinite: printNonFinite(row),
        relativeL2: row?.figures?.relativeL2,
        figures: [printDistance(output?.distance), printRowCosine(row)],
        mark: describeMark(call),
      };
    },
  };
}

export function listCheckRow(row: CheckRow, index: number): ListedCall {
  const { number, name, part, status, dtype, shape } = row;
  const accuracy = row.judged?.accuracy;
  return {
    index,
    number,
    name,
    part: part.name,
    isWrong: status === 'wrong',
    hasGap: status === 'unknown' || status === 'unchecked',
    error: accuracy?.relativeL2 ?? undefined,
    tolerance: roundingToleranceOf([dtype]),
    hasMismatch: (accuracy?.nonFinite ?? 0) > 0,
    describe: () => ({
      shape,
      nonFinite: accuracy ? String(accuracy.nonFinite + accuracy.alike) : '–',
      relativeL2: accuracy?.relativeL2,
      figures: [printDigits(accuracy?.typicalDigits ?? null), printDigits(accuracy?.worstDigits ?? null)],
      mark: describeStatus(row),
    }),
  };
}
