import { joinSentences } from '../../analysis/print-headline.ts';
import type { Requirement } from '../../analysis/requirements.ts';
import type { Verdict } from '../../analysis/verdicts.ts';
import { phrase } from '../../messages/any-phrase.ts';
import { sizeOf } from '../../tensor/shape.ts';
import { isTensor } from '../read/dump-call.ts';
import type { DiffCall } from './diff.ts';
import { type DiffRow, shapeOf } from './diff-row.ts';
import { describeGap, explainCall, isGap } from './explain.ts';
import { isFiniteByStatistics } from './statistics.ts';

/** A scalar is judged only where it is to blame. */
export const isJudgedRow = (call: DiffCall, row: DiffRow): boolean =>
  isTensor(row.got ?? row.expected) || row.status === 'unreadable' || isBlamed(call, row);

const isBlamed = ({ mark, rows, row: index }: DiffCall, row: DiffRow): boolean =>
  mark === 'starts' && index !== undefined && rows[index] === row;

/** `index` is the requirement's place among those that the comparison was given. */
export function judgeRow(call: DiffCall, row: DiffRow, { standard }: Requirement, index: number): Verdict {
  const { got, expected, difference, status } = row;
  const formula = phrase(standard === 'explained' ? 'verdict.explained' : 'verdict.needsElements');
  if (standard === 'explained' && isBlamed(call, row))
    return { standard, passes: false, formula, measured: joinSentences(explainCall(call)) };
  if (isGap(row))
    return { standard, passes: null, formula: phrase('verdict.needsPair'), measured: describeGap(row) };
  if (status === 'scalar' || sizeOf(shapeOf(got) ?? []) === 0)
    return { standard, passes: null, formula: phrase('verdict.empty') };
  if (standard === 'explained' && difference) return { standard, passes: true, formula };
  const verdict = row.verdicts?.[index];
  if (verdict) return verdict;
  const statistics = [got, expected].flatMap((value) => (isTensor(value) && value.statistics) || []);
  if (standard !== 'finite' || statistics.length < 2)
    return { standard, passes: null, formula, measured: phrase('dump.noElements') };
  const passes = statistics.every(isFiniteByStatistics);
  const measured = phrase(passes ? 'verdict.extremes.finite' : 'verdict.extremes.nonFinite');
  return { standard, passes, formula: phrase('verdict.finite'), measured };
}
