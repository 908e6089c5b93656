import { NO_DIGIT } from '../analysis/causes.ts';
import { printDigits } from '../analysis/digits.ts';
import { FAULTS } from '../analysis/faults.ts';
import {
  asSentence,
  type Counted,
  countClauses,
  type Headline,
  type Tone,
  wordDigits,
} from '../analysis/headline.ts';
import type { CallSignature } from '../catalog/check.ts';
import { type MessageKey, type Phrase, phrase } from '../messages/phrase.ts';
import { printRounded } from '../numbers/print.ts';
import type { SweepReport } from './schemas.ts';
import { accuracyOf } from './sweep-accuracy.ts';
import type { AnswerRange, SweepAnswer } from './sweep-answer-schema.ts';
import type { RangeKind } from './sweep-kinds.ts';
import { precisionOf } from './sweep-precision.ts';

function keyOfKind(kind: RangeKind): MessageKey {
  if (kind === 'pole' || kind === 'outsideDomain') return `mark.${kind}`;
  const isFault = kind !== 'safe' && kind !== 'notPrediction' && kind !== 'inputNonFinite';
  return isFault ? `fault.${kind}` : `range.${kind}`;
}

export function nameKind({ kind, mixed = false }: { kind: RangeKind; mixed?: boolean }): Phrase {
  return mixed ? phrase('range.mixed', { kind: keyOfKind(kind) }) : phrase(keyOfKind(kind));
}

export const listSafeRanges = ({ ranges }: SweepAnswer): AnswerRange[] =>
  ranges.filter(({ kind }) => kind === 'safe');

export const longestOf = (ranges: readonly AnswerRange[]): AnswerRange =>
  ranges.reduce((a, b) => (b.count > a.count ? b : a));

export function describeSafeRanges(answer: SweepAnswer): Phrase[] {
  const safe = listSafeRanges(answer);
  if (safe.length === 0) return [];
  const meaning = answer.counts.saturated > 0 ? 'sweep.safe.notSaturated' : 'sweep.safe.finite';
  const { from, to } = safe.length === 2 ? safe[0] : longestOf(safe);
  const params = { meaning, from, to };
  if (safe.length === 1) return [phrase(from === to ? 'sweep.safe.point' : 'sweep.safe.one', params)];
  if (safe.length > 2) return [phrase('sweep.safe.many', params)];
  return [phrase('sweep.safe.two', { ...params, secondFrom: safe[1].from, secondTo: safe[1].to })];
}

/** Says how exact the edges of the ranges are. Those of a sweep that has tried every value need no remark. */
export function describeEdges({ answer, exhaustive }: SweepReport): Phrase | undefined {
  if (!answer || answer.ranges.length < 2) return undefined;
  if (!answer.exactEdges) return phrase('sweep.edges.rough');
  return exhaustive ? undefined : phrase('sweep.edges.refined');
}

/** Says how exact the safe results are. The title has one clause, or none without a safe result. */
function describeErrors(signature: CallSignature, answer: SweepAnswer, isPart: boolean): Headline {
  const { worstNormal, worstSubnormal } = answer;
  const isWorstSubnormal = worstSubnormal && (!worstNormal || worstSubnormal.error > worstNormal.error);
  const worst = isWorstSubnormal ? worstSubnormal : worstNormal;
  if (!worst) return { tone: 'good', title: [], details: [], cause: null };

  const accuracy = accuracyOf(signature, answer);
  const { worstNormalDigits } = accuracy;
  const { dtype, smallestNormal } = precisionOf(signature);
  const digits = wordDigits(isPart ? 'headline.digitsOfSafe' : 'headline.digits', accuracy);
  const finding = worstNormal?.finding ?? worst.finding;
  if (!finding) {
    const isNearly = [worstNormal, worst].some((input) => input?.grade === 'nearly');
    const grade = phrase(isNearly ? 'headline.nearly' : 'headline.allowed', { dtype });
    return {
      tone: 'good',
      title: [isPart ? digits : grade],
      details: isPart ? [] : [asSentence(digits)],
      cause: null,
    };
  }

  const isKernels = [worstNormal, worst].some(
    (one) => one?.finding?.cause === 'kernel' && one.error > NO_DIGIT,
  );
  const normal = { smallest: printRounded(smallestNormal, 2), worst: printDigits(worstNormalDigits) };
  const isNormalBetter = worstNormal && worst.finding && normal.worst !== printDigits(accuracy.worstDigits);
  // A cause that a fault has already shown is not named twice.
  const isNamed = answer.witnesses.some(({ cause }) => cause === finding.cause);
  const cause = isNamed ? [] : [finding.sentence];
  const aboutNormal = isNormalBetter ? [phrase('sweep.digitsOfNormal', normal)] : [];
  return {
    tone: isKernels ? 'wrong' : 'doubtful',
    title: [digits],
    details: worstNormal?.finding ? [...aboutNormal, ...cause] : [...cause, ...aboutNormal],
    cause: finding.cause,
  };
}

function describeCauses({ witnesses }: SweepAnswer): Phrase[] {
  return witnesses.map(({ sentence }, index) =>
    index > 0 && sentence.key === 'cause.kernelFault'
      ? phrase('cause.kernelFaultToo', sentence.params)
      : sentence,
  );
}

/** An older agent has measured only the kernel. */
function describeKernelAlone({ worst: [worst] }: SweepReport): Headline {
  const title = worst
    ? phrase('sweep.kernelAlone', { ulp: printRounded(worst.ulp, 4), x: worst.input })
    : phrase('sweep.noError');
  return { tone: 'doubtful', title: [title], details: [phrase('sweep.noAnswer')], cause: null };
}

/**
 * The order is that of a run's headline. A sweep makes its own inputs, so those without a finite true answer
 * are nobody's mistake. They only bound the safe ranges.
 */
export function writeSweepHeadline(signature: CallSignature, report: SweepReport): Headline {
  const { answer, summary } = report;
  if (!answer) return describeKernelAlone(report);
  const { counts, witnesses } = answer;
  const count = (counted: Counted[]): Phrase[] => countClauses('results', counted, summary.count);
  const faults = count(FAULTS.map((fault) => [`state.${fault}`, counts[fault]]));
  const unknown = count([['state.notPrediction', counts.notPrediction]]);
  const errors = describeErrors(signature, answer, faults.length + unknown.length > 0);
  const title = [faults, errors.title, unknown].find((clauses) => clauses.length > 0);
  if (!title) return { tone: 'doubtful', title: [phrase('sweep.nothingFinite')], details: [], cause: 'data' };

  const unlessTitle = (clauses: Phrase[]): Phrase[] => (clauses === title ? [] : clauses.map(asSentence));
  const ranges = describeSafeRanges(answer);
  const edges = ranges.length > 0 && !answer.exactEdges ? describeEdges(report) : undefined;
  let tone: Tone = errors.tone;
  if (faults.length > 0) tone = 'wrong';
  else if (tone === 'good' && unknown.length > 0) tone = 'doubtful';
  return {
    tone,
    title,
    details: [
      ...ranges,
      ...(edges ? [edges] : []),
      ...describeCauses(answer),
      ...unlessTitle(errors.title),
      ...errors.details,
      ...unlessTitle(unknown),
    ],
    cause: witnesses[0]?.cause ?? errors.cause,
  };
}
