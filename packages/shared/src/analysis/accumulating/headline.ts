import { FORMULA } from '../../formula/formula.ts';
import { phrase } from '../../messages/phrase.ts';
import type { AssessedOutput, Assessment } from '../assessment.ts';
import { printShareOfBound } from '../digits.ts';
import { FLAG } from '../flags.ts';
import type { Headline } from '../headline.ts';
import { asSentence } from '../print-headline.ts';
import type { Verdict } from '../verdicts.ts';

/** Adds to a headline whether its sums are within their bounds, and that its figures are of a sample. */
export function addSums(
  headline: Headline,
  { call }: Assessment,
  { sumFigures, summary }: AssessedOutput,
): Headline {
  const { unsampled, count } = summary;
  const sample = unsampled ? [phrase('sum.sample', { checked: count - unsampled, total: count })] : [];
  const { beyondBound = 0, bounded, worstShare = null, accumulator = '' } = sumFigures ?? {};
  if (worstShare === null) return { ...headline, title: [...headline.title, ...sample] };
  const share = printShareOfBound(worstShare);
  const ofSteps = call.operator === FORMULA ? '.steps' : '';
  if (beyondBound === 0) {
    const within = phrase(`sum.within${ofSteps}`, { share, accumulator });
    return { ...headline, title: [...headline.title, ...sample], details: [...headline.details, within] };
  }
  // No dtype and no data can explain such a result, so it comes first.
  const others =
    headline.tone === 'good' ? [] : [...headline.title.slice(0, 1).map(asSentence), ...headline.details];
  return {
    tone: 'wrong',
    title: [phrase(`sum.beyond${ofSteps}`, { count: beyondBound, total: bounded ?? 0 }), ...sample],
    details: [phrase('sum.worstShare', { share }), ...others],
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
