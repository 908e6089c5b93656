import type { Headline } from '../../analysis/headline.ts';
import { joinSentences, printDetails } from '../../analysis/print-headline.ts';
import { printRequirement, type Requirement } from '../../analysis/requirements.ts';
import type { Verdict } from '../../analysis/verdicts.ts';
import type { Origin } from '../../catalog/origin.ts';
import { mergeOrigins } from '../../formula/run.ts';
import { phrase } from '../../messages/any-phrase.ts';
import type { Phrase } from '../../messages/phrase.ts';
import { CAUSE_OF_FAULT, describeOwnFault, placeCall } from '../sentences.ts';
import type { CheckRow, CheckStatus } from './check.ts';

export interface CheckSummary {
  headline: Headline;
  /** This is the index of the first wrong call. */
  first?: number;
  counts: Record<CheckStatus, number>;
  /** The calls that the catalog does not know are counted by their name without its number, the most first. */
  unknown: [name: string, count: number][];
  /** Only a row says whether its own operator is undocumented. */
  origin?: Origin;
}

/** Says in a few sentences why a row has its status. */
export function explainCheckRow({ judged, problem }: CheckRow): Phrase[] {
  const verdict = judged?.fault ? describeOwnFault(judged.fault) : (problem ?? phrase('dumpCheck.right'));
  const sample = judged?.sample;
  return [
    verdict,
    ...(sample ? [sample] : []),
    ...(judged?.origin.undocumented ? [phrase('origin.undocumented')] : []),
  ];
}

export const printExplanation = (row: CheckRow): string => printDetails({ details: explainCheckRow(row) });

/** Gives a row's status in two or three words. */
export function describeStatus({ status, judged, failure }: CheckRow): Phrase {
  if (judged?.fault) return phrase('dumpCheck.mark.wrong', { reason: `reason.${judged.fault.reason}` });
  if (failure) return phrase(failure.kind === 'refused' ? 'dumpCheck.mark.refused' : 'dumpCheck.mark.failed');
  return phrase(`dumpCheck.mark.${status === 'right' && judged?.sample ? 'rightInPart' : status}`);
}

/** A call that was not judged has no verdict, and says why. */
export function judgeCheckRow(row: CheckRow, requirement: Requirement): Verdict {
  const { standard } = requirement;
  const { status, judged } = row;
  const measured = joinSentences(explainCheckRow(row));
  if (standard === 'explained' && (status === 'right' || status === 'wrong'))
    return { standard, passes: status === 'right', formula: phrase('verdict.rightForInputs'), measured };
  const found = judged?.verdicts.find(([one]) => printRequirement(one) === printRequirement(requirement));
  if (found && standard !== 'explained') return found[1];
  return { standard, passes: null, formula: phrase('verdict.needsJudging'), measured };
}

function countUnknown(rows: readonly CheckRow[]): CheckSummary['unknown'] {
  const counts = new Map<string, number>();
  for (const { name, status } of rows) {
    if (status !== 'unknown') continue;
    const kind = name
      .replace(/^(Module|Cell)\..*\.(\w+\.\w+)\.\d+$/, '$1.$2')
      .replace(/\.\d+(?=\.\w+$)|\.forward$/g, '');
    counts.set(kind, (counts.get(kind) ?? 0) + 1);
  }
  return [...counts].sort((a, b) => b[1] - a[1]);
}

const LISTED_UNKNOWN = 20;

export function listUnknown({ unknown }: Pick<CheckSummary, 'unknown'>): string {
  const listed = unknown.slice(0, LISTED_UNKNOWN).map(([name, count]) => `${name} (${count})`);
  return [...listed, ...(unknown.length > LISTED_UNKNOWN ? ['…'] : [])].join(', ');
}

/** It also summarises the rows that are done so far. */
export function summariseCheck(rows: readonly CheckRow[]): CheckSummary {
  const counts = { right: 0, wrong: 0, unknown: 0, unchecked: 0 };
  for (const { status } of rows) counts[status]++;
  const first = rows.findIndex(({ status }) => status === 'wrong');
  const samples = rows.filter(({ judged }) => judged?.sample).length;
  const checked = counts.right + counts.wrong;
  const gaps = [
    ...(counts.unknown > 0 ? [phrase('dumpCheck.unknownCalls', { count: counts.unknown })] : []),
    ...(counts.unchecked > 0 ? [phrase('dumpCheck.uncheckedCalls', { count: counts.unchecked })] : []),
    ...(samples > 0 ? [phrase('dumpCheck.samples', { count: samples })] : []),
  ];
  const origins = rows.flatMap(({ judged }) => judged?.origin ?? []);
  const common = {
    counts,
    unknown: countUnknown(rows),
    origin: origins.length > 0 ? { ...mergeOrigins(origins), undocumented: undefined } : undefined,
  };
  const wrong = rows[first];
  if (wrong?.judged?.fault) {
    const hasParts = rows.some(({ part }) => part.path !== wrong.part.path);
    const headline: Headline = {
      tone: 'wrong',
      title: [phrase('dumpCheck.title.wrong', placeCall(wrong, hasParts ? wrong.part.name : ''))],
      details: [
        describeOwnFault(wrong.judged.fault),
        phrase('dumpCheck.wrongCalls', { count: counts.wrong, checked }),
        ...gaps,
      ],
      cause: CAUSE_OF_FAULT[wrong.judged.fault.reason],
    };
    return { ...common, first, headline };
  }
  const isWhole = checked === rows.length;
  const key = isWhole ? 'dumpCheck.title.right' : 'dumpCheck.title.rightSoFar';
  const title =
    checked === 0 ? phrase('dumpCheck.title.nothing') : phrase(key, { count: checked, total: rows.length });
  // Where nothing was checked, the first call's reason says why.
  const reason =
    checked === 0 ? rows.flatMap(({ status, problem }) => (status === 'unchecked' && problem) || []) : [];
  const tone = isWhole && checked > 0 && samples === 0 ? 'good' : 'doubtful';
  return {
    ...common,
    headline: {
      tone,
      title: [title, ...(samples > 0 ? [phrase('dumpCheck.title.inPart')] : [])],
      details: [...gaps, ...reason.slice(0, 1)],
      cause: null,
    },
  };
}
