import type { Requirement } from '../../analysis/requirements.ts';
import { describeAsked, type Origin, printOrigin } from '../../catalog/origin.ts';
import { writeCsvTable } from '../../formats/csv-table.ts';
import { deviceReport, failureReport, headlineReport, verdictReport } from '../../formats/report.ts';
import { printShape } from '../../tensor/shape.ts';
import { printJsonItem, VerdictTally, writeJsonWithLists } from '../json.ts';
import type { Stack } from '../read/stack.ts';
import { CAUSE_OF_FAULT } from '../sentences.ts';
import type { CheckRow } from './check.ts';
import { judgeCheckRow, printExplanation, summariseCheck } from './summary.ts';

export interface CheckResult {
  name: string;
  rows: readonly CheckRow[];
  /** This is the dump, or the device that was asked. */
  asked: Origin;
  requirements?: readonly Requirement[];
  /** The whole dump's verdicts leave out the calls that the catalog does not know. */
  skipsUnknown?: boolean;
  /** This is the stack of the first wrong call. */
  stack?: Stack;
  isPartial?: boolean;
}

/** A device that gave no result must not be said to have measured one. */
export function describeCheckOrigin(asked: Origin, answered: Origin | undefined): string {
  if (answered) return printOrigin(answered);
  return asked.kind === 'imported' ? printOrigin(asked) : printOrigin(asked, describeAsked);
}

const causeOf = ({ judged }: CheckRow) => (judged?.fault ? CAUSE_OF_FAULT[judged.fault.reason] : null);

function rowReport(row: CheckRow, requirements?: readonly Requirement[]) {
  const {
    name,
    part,
    number,
    status,
    operator = null,
    symbol = null,
    dtype = null,
    shape = null,
    judged,
    failure,
  } = row;
  const asked = requirements ?? judged?.verdicts.map(([requirement]) => requirement) ?? [];
  return {
    name,
    part: part.name,
    number,
    status,
    operator,
    symbol,
    dtype,
    shape,
    cause: causeOf(row),
    explanation: printExplanation(row),
    window: judged?.window,
    sampled: judged && judged.sample !== undefined,
    undocumented: judged?.origin.undocumented,
    headline: judged && headlineReport(judged.headline),
    accuracy: judged?.accuracy ?? null,
    verdicts: asked.map((requirement) => verdictReport(requirement, judgeCheckRow(row, requirement))),
    failure: failure && failureReport(failure),
  };
}

export function writeCheckJson(result: CheckResult): Generator<string> {
  const { name, rows, asked, requirements, skipsUnknown, stack, isPartial } = result;
  const { headline, first, counts, unknown, origin } = summariseCheck(rows);
  const tallies = (requirements ?? []).map((requirement) => new VerdictTally(requirement));
  for (const row of rows)
    for (const tally of tallies)
      tally.add(judgeCheckRow(row, tally.requirement), skipsUnknown && row.status === 'unknown');
  const head = {
    dump: name,
    device: deviceReport(origin ?? asked),
    origin: {
      ...(origin ?? asked),
      description: describeCheckOrigin(asked, origin),
    },
    complete: !isPartial,
    headline: headlineReport(headline),
    firstWrong: first === undefined ? null : rows[first].name,
    source: stack?.own ?? null,
    counts,
    unknown: unknown.map(([call, count]) => ({ name: call, count })),
    verdicts: tallies.map((tally) => tally.report()),
  };
  return writeJsonWithLists(head, {
    rows: rows.map((row, index) => printJsonItem(rowReport(row, requirements), index)),
  });
}

export function writeCheckCsv({ rows, asked, isPartial }: CheckResult): string {
  const stopped = isPartial ? ' Stopped early.' : '';
  return writeCsvTable<CheckRow>(
    {
      part: ({ part }) => part.name,
      name: ({ name }) => name,
      operator: ({ symbol }) => symbol,
      dtype: ({ dtype }) => dtype,
      shape: ({ shape }) => shape && printShape(shape),
      status: ({ status }) => status,
      cause: causeOf,
      non_finite: ({ judged }) => judged?.accuracy.nonFinite,
      lost_to_zero: ({ judged }) => judged?.accuracy.lostToZero,
      typical_digits: ({ judged }) => judged?.accuracy.typicalDigits,
      worst_digits: ({ judged }) => judged?.accuracy.worstDigits,
      relative_l2: ({ judged }) => judged?.accuracy.relativeL2,
      max_abs_error: ({ judged }) => judged?.accuracy.maxAbsError,
      cosine: ({ judged }) => judged?.accuracy.cosine,
      explanation: printExplanation,
      origin: ({ judged }) =>
        (judged ? printOrigin(judged.origin) : describeCheckOrigin(asked, undefined)) + stopped,
    },
    rows,
  );
}
