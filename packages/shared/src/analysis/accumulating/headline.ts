import { FORMULA } from '../../formula/formula.ts';
import { phrase } from '../../messages/any-phrase.ts';
import type { MessageKey } from '../../messages/phrase.ts';
import { printRounded } from '../../numbers/print.ts';
import type { AssessedOutput, Assessment } from '../assessment.ts';
import { printShareOfBound } from '../digits.ts';
import { FLAG } from '../flags.ts';
import type { Headline } from '../headline.ts';
import { asSentence } from '../print-headline.ts';
import { countChecked } from '../summary.ts';
import type { Verdict } from '../verdicts.ts';

/** Rounds up, so that an error that is just beyond its bound never reads as 1 times it. */
const printTimes = (share: number): string => printRounded(Math.ceil(100 * share) / 100);

/** The bound allows for a kernel's known flaw, so the words differ where that flaw is the cause. */
function chooseWithin({ cause }: Headline, { call }: Assessment, isAllBounded: boolean): MessageKey {
  const flawed = cause === 'kernel' ? '.flawed' : '';
  if (call.operator === FORMULA) return `sum.within.steps${flawed}`;
  return flawed || isAllBounded ? `sum.within${flawed}` : 'sum.within.some';
}

/** Adds to a headline whether its sums are within their bounds, and that its figures are of a sample. */
export function addSums(
  headline: Headline,
  assessment: Assessment,
  { sumFigures, summary }: AssessedOutput,
): Headline {
  const checked = countChecked(summary);
  const sample = summary.unsampled ? [phrase('sum.sample', { checked, total: summary.count })] : [];
  const title = [...headline.title, ...sample];
  if (!sumFigures || sumFigures.worstShare === null) return { ...headline, title };
  const { beyondBound, bounded, worstShare, accumulator } = sumFigures;
  if (beyondBound === 0) {
    const key = chooseWithin(headline, assessment, bounded === checked);
    const within = phrase(key, { share: printShareOfBound(worstShare), accumulator });
    return { ...headline, title, details: [...headline.details, within] };
  }
  const ofSteps = assessment.call.operator === FORMULA ? '.steps' : '';
  const key = bounded === 1 && !ofSteps ? 'sum.beyond.only' : (`sum.beyond${ofSteps}` as const);
  const ratio = worstShare < Infinity ? [phrase('sum.worstShare', { times: printTimes(worstShare) })] : [];
  // No dtype and no data can explain such a result, so it comes first.
  const others =
    headline.tone === 'good' ? [] : [...headline.title.slice(0, 1).map(asSentence), ...headline.details];
  return {
    tone: 'wrong',
    title: [phrase(key, { count: beyondBound, total: bounded }), ...sample],
    details: [...ratio, ...others],
    cause: 'kernel',
  };
}

export function judgeBound({ sumFigures, flags }: AssessedOutput): Verdict {
  if (!sumFigures || sumFigures.worstShare === null)
    return { standard: 'bound', passes: null, formula: phrase('verdict.noBound') };
  const { beyondBound, bounded, worstShare, accumulator } = sumFigures;
  const offender = flags.findIndex((flag) => (flag & FLAG.beyondBound) !== 0);
  return {
    standard: 'bound',
    passes: beyondBound === 0,
    formula: phrase('verdict.bound', { accumulator }),
    measured: phrase('verdict.outsideBound', {
      outside: beyondBound,
      total: bounded,
      share: printShareOfBound(worstShare),
    }),
    offender: offender < 0 ? undefined : offender,
  };
}
