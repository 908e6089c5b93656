import { firstInput } from '../catalog/call.ts';
import { type Phrase, phrase } from '../messages/phrase.ts';
import { formatOf } from '../numbers/dtypes.ts';
import { printElement, printRounded } from '../numbers/print.ts';
import { valueAt } from '../numbers/value.ts';
import { type Analysis, singleSources } from './observation.ts';

const FEW_ELEMENTS = 32;

/** Summarises the accuracy of one output in one sentence. */
export function headlineOf({ call, outputs }: Analysis, output = 0): Phrase {
  const { count, maxUlp, worstIndex, notCorrectlyRounded, nonFiniteMismatch } = outputs[output].summary;
  if (count === 0) return phrase('headline.empty');
  if (notCorrectlyRounded === 0) return phrase('headline.correct', { count });
  if (worstIndex === null || notCorrectlyRounded === nonFiniteMismatch) {
    return phrase('headline.mismatches', { count: nonFiniteMismatch });
  }
  const ulp = printRounded(maxUlp);
  if (nonFiniteMismatch > 0) return phrase('headline.both', { ulp, count: nonFiniteMismatch });

  const [source] = singleSources(outputs[output], worstIndex);
  if (source === null) return phrase('headline.worstElement', { ulp, index: worstIndex });
  const input = firstInput(call);
  if (count > FEW_ELEMENTS && formatOf(input.dtype).mantissaBits >= 16) {
    return phrase('headline.worstNear', { ulp, x: printRounded(valueAt(input, source), 4) });
  }
  return phrase(count === 1 ? 'headline.single' : 'headline.worstAt', {
    ulp,
    x: printElement(input, source),
  });
}
