import { firstInput } from '../catalog/call.ts';
import { type Phrase, phrase } from '../messages/phrase.ts';
import { partsAt } from '../numbers/codec.ts';
import { formatOf } from '../numbers/dtypes.ts';
import { printElement, printRounded } from '../numbers/print.ts';
import { valueAt } from '../numbers/value.ts';
import { FLAG } from './flags.ts';
import { type Analysis, type OutputAnalysis, singleSources } from './observation.ts';
import { type Summary, SummaryBuilder } from './summary.ts';

const FEW_ELEMENTS = 32;

function summarisePredictions({ ulps, flags, summary }: OutputAnalysis): Summary {
  const builder = new SummaryBuilder();
  for (let i = 0; i < flags.length; i++) {
    if (flags[i] & FLAG.notPrediction) continue;
    if (Number.isNaN(ulps[i])) builder.addUnmeasured(flags[i]);
    // `ulps` holds float32 numbers, in which the largest errors are Inf.
    else builder.addFinite(i, flags[i], Math.min(ulps[i], summary.maxUlp));
  }
  return builder.build();
}

function describe({ call, outputs }: Analysis, output: number, summary: Summary): Phrase {
  const { count, maxUlp, worstIndex, notCorrectlyRounded, nonFiniteMismatch } = summary;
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
  const hasNeighbours = partsAt(input, source).every(Number.isFinite);
  if (count > FEW_ELEMENTS && formatOf(input.dtype).mantissaBits >= 16 && hasNeighbours) {
    return phrase('headline.worstNear', { ulp, x: printRounded(valueAt(input, source), 4) });
  }
  return phrase(count === 1 ? 'headline.single' : 'headline.worstAt', {
    ulp,
    x: printElement(input, source),
  });
}

/** Summarises the accuracy of one output in one sentence, which rests on no value that is not a prediction. */
export function headlineOf(analysis: Analysis, output = 0): Phrase {
  const { summary } = analysis.outputs[output];
  const { count, notPrediction } = summary;
  if (notPrediction === 0) return describe(analysis, output, summary);
  if (notPrediction === count) return phrase('headline.noPrediction', { count });
  const { key, params } = describe(analysis, output, summarisePredictions(analysis.outputs[output]));
  return phrase('headline.somePredictions', { ...params, rest: key, notPrediction });
}
