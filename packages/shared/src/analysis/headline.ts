import { type Phrase, phrase } from '../messages/phrase.ts';
import { formatOf } from '../numbers/dtypes.ts';
import { printElement, printRounded } from '../numbers/print.ts';
import { valueAt } from '../numbers/value.ts';
import type { Analysis } from './analyse.ts';

const FEW = 32;

/** The result in one sentence. */
export function headlineOf({ summary, input }: Analysis): Phrase {
  const { count, maxUlp, worstIndex, notCorrectlyRounded, nonFiniteMismatch } = summary;
  if (count === 0) return phrase('headline.empty');
  if (notCorrectlyRounded === 0) return phrase('headline.correct', { count });
  if (worstIndex === null || notCorrectlyRounded === nonFiniteMismatch) {
    return phrase('headline.mismatches', { count: nonFiniteMismatch });
  }
  const exact = count <= FEW || formatOf(input.dtype).mantissaBits < 16;
  const x = exact ? printElement(input, worstIndex) : printRounded(valueAt(input, worstIndex), 4);
  const params = { ulp: printRounded(maxUlp), x, count: nonFiniteMismatch };
  if (nonFiniteMismatch > 0) return phrase('headline.both', params);
  return phrase(count === 1 ? 'headline.single' : exact ? 'headline.worstAt' : 'headline.worstNear', params);
}
