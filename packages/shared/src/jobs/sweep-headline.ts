import { NO_DIGIT, printDigits } from '../analysis/digits.ts';
import { FAULTS } from '../analysis/faults.ts';
import { type Counted, countClauses, type Headline, type Tone, wordDigits } from '../analysis/headline.ts';
import { asSentence } from '../analysis/print-headline.ts';
import { phrase } from '../messages/any-phrase.ts';
import type { MessageKey, Phrase } from '../messages/phrase.ts';
import { isInteger } from '../numbers/dtypes.ts';
import { printRounded } from '../numbers/print.ts';
import { fractionDone, type SweepReport } from './schemas.ts';
import type { AnySignature } from './signature.ts';
import { accuracyOf } from './sweep-accuracy.ts';
import type { AnswerRange, SweepAnswer, SweepFinding } from './sweep-answer-schema.ts';
import type { RangeKind } from './sweep-kinds.ts';
import { precisionOf } from './sweep-precision.ts';

/** A long formula can have a cause in every step, and nobody would read them all. */
const MAX_CAUSES = 3;

function keyOfKind(kind: RangeKind): MessageKey {
  if (kind === 'pole' || kind === 'outsideDomain' || kind === 'undecided') return `mark.${kind}`;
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

function meaningOfSafe({ counts, inexact }: SweepAnswer): MessageKey {
  if (inexact !== undefined || counts.wrapped > 0) return 'sweep.safe.fits';
  return counts.saturated > 0 ? 'sweep.safe.notSaturated' : 'sweep.safe.finite';
}

export function describeSafeRanges(answer: SweepAnswer): Phrase[] {
  const safe = listSafeRanges(answer);
  if (safe.length === 0) return [];
  const { from, to } = safe.length === 2 ? safe[0] : longestOf(safe);
  const params = { meaning: meaningOfSafe(answer), from, to };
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

const listSentences = ({ sentence, magnifier }: SweepFinding): Phrase[] =>
  magnifier ? [sentence, magnifier] : [sentence];

/** Returns the text of the step that is to blame for a formula's gravest fault, or else for its worst result. */
export function findBlame({ witnesses, worstNormal, worstSubnormal }: SweepAnswer): string | undefined {
  return [...witnesses, worstNormal?.finding, worstSubnormal?.finding].find((finding) => finding?.step)?.step;
}

/** Says how exact the safe results are. The title has one clause, or none without a safe result. */
function describeErrors(signature: AnySignature, answer: SweepAnswer, isPart: boolean): Headline {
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

  // Near a zero of the function every dtype loses its digits, so only an avoidable loss counts as wrong.
  const isAvoidable = [worstNormal, worst].some(
    (one) => one && one.error > NO_DIGIT && ['kernel', 'formula'].includes(one.finding?.cause ?? ''),
  );
  const normal = { smallest: printRounded(smallestNormal, 2), worst: printDigits(worstNormalDigits) };
  const isNormalBetter = worstNormal && worst.finding && normal.worst !== printDigits(accuracy.worstDigits);
  // A cause that a fault has already shown is not named twice.
  const isNamed = answer.witnesses.some(
    ({ cause, step }) => cause === finding.cause && step === finding.step,
  );
  const cause = isNamed ? [] : listSentences(finding);
  const aboutNormal = isNormalBetter ? [phrase('sweep.digitsOfNormal', normal)] : [];
  return {
    tone: isAvoidable ? 'wrong' : 'doubtful',
    title: [digits],
    details: worstNormal?.finding ? [...aboutNormal, ...cause] : [...cause, ...aboutNormal],
    cause: finding.cause,
  };
}

/** An integer is exact or it is not, so it has no digits to count. */
function describeIntegers(signature: AnySignature, answer: SweepAnswer, isPart: boolean): Headline {
  const { counts, worstNormal } = answer;
  const finding = worstNormal?.finding;
  if (finding) return { tone: 'wrong', title: [], details: listSentences(finding), cause: finding.cause };
  const exact = isPart ? phrase('headline.othersExact', { count: counts.safe }) : phrase('headline.exact');
  const { dtype, outDtype } = signature;
  const truncates = outDtype !== 'bool' && !isInteger(dtype);
  const details = truncates ? [phrase('headline.truncates', { dtype: outDtype })] : [];
  return { tone: 'good', title: counts.safe > 0 ? [exact] : [], details, cause: null };
}

function describeCauses({ witnesses }: SweepAnswer): Phrase[] {
  return witnesses.slice(0, MAX_CAUSES).flatMap((witness, index) => {
    const { key, params } = witness.sentence;
    if (index > 0 && key === 'cause.kernelFault') return phrase('cause.kernelFaultToo', params);
    const sentence = index > 0 && witness.step ? phrase('formulaCause.also', params) : witness.sentence;
    return listSentences({ ...witness, sentence });
  });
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
export function writeSweepHeadline(signature: AnySignature, report: SweepReport): Headline {
  const { answer, summary } = report;
  if (!answer) return describeKernelAlone(report);
  const { counts, witnesses, inexact } = answer;
  const count = (counted: Counted[]): Phrase[] => countClauses('results', counted, summary.count);
  const faults = count([
    ...FAULTS.map((fault): Counted => [`state.${fault}`, counts[fault]]),
    ['state.inexact', inexact ?? 0],
  ]);
  const unknown = count([
    ['state.notPrediction', counts.notPrediction],
    ['state.undecided', counts.undecided],
  ]);
  const describe = inexact === undefined ? describeErrors : describeIntegers;
  const errors = describe(signature, answer, faults.length + unknown.length > 0);
  // Exact integers are called "the other results", so they cannot come first.
  const candidates =
    inexact === undefined ? [faults, errors.title, unknown] : [faults, unknown, errors.title];
  const title = candidates.find((clauses) => clauses.length > 0);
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
      ...(ranges.length > 0 && !edges && fractionDone(report) < 1 ? [phrase('sweep.edges.soFar')] : []),
      ...describeCauses(answer),
      ...unlessTitle(errors.title),
      ...errors.details,
      ...unlessTitle(unknown),
    ],
    cause: witnesses[0]?.cause ?? errors.cause,
  };
}
