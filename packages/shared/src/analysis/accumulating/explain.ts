import { firstInput } from '../../catalog/call.ts';
import { type Phrase, phrase } from '../../messages/phrase.ts';
import { isInteger } from '../../numbers/dtypes.ts';
import { isAssessment } from '../assessment.ts';
import { printShareOfBound } from '../digits.ts';
import { listSentences, printTrueResult } from '../element-sentences.ts';
import type { Explainer } from '../explanation.ts';
import { isFault } from '../faults.ts';
import { FLAG } from '../flags.ts';
import { describeElement, findReason } from './causes.ts';
import { findCallDoubt } from './family.ts';
import { measureElement } from './measure-element.ts';
import type { SumDetails } from './sum-details.ts';

/** The reason and the bound say more about a sum than these diagnoses do. */
const SAID_OTHERWISE = FLAG.beyondBound | FLAG.cancellation | FLAG.flushed;

/** The bound allows for a kernel's known flaw, which a correct kernel need not have. */
function describeBound({ share }: SumDetails, isCorrect: boolean, isFlawed: boolean): Phrase[] {
  if (share === undefined || isCorrect) return [];
  if (share > 1) return [phrase('diagnosis.beyondBound')];
  const key = isFlawed ? 'sum.elementWithin.flawed' : 'sum.elementWithin';
  return [phrase(key, { share: printShareOfBound(share) })];
}

export const ACCUMULATING_EXPLAINER: Explainer = {
  async explain(analysis, at) {
    const { element } = at;
    const { output, reference, flags: allFlags } = analysis.outputs[at.output];
    const flags = allFlags[element];
    const measured = await measureElement(
      analysis,
      isAssessment(analysis) ? analysis.given : analysis.call,
      at,
    );
    const { sums, details, split, intended, stored, device } = measured;
    const { call, plan } = sums.sumCall;
    const isFaulty = isAssessment(analysis) && isFault(analysis.outputs[at.output].kinds[element]);
    const ofElement = isInteger(output.dtype) ? 'doubt.integerMean' : 'doubt.insideSum';
    const doubt =
      flags & FLAG.notPrediction ? (findCallDoubt(sums.sumCall, analysis.origin) ?? ofElement) : undefined;
    const reason = doubt || isInteger(output.dtype) ? undefined : findReason(measured, flags, isFaulty);
    const params = describeElement(measured, output, element);
    // Without a reason, the element has the sentences that any operator's would have.
    const sentences = reason
      ? [phrase('sum.here', { ...params, why: reason.why })]
      : listSentences({
          ...{ element, output, reference, stored, intended, doubt },
          operator: call.operator,
          input: { elements: output, index: element },
          flags: flags & ~SAID_OTHERWISE,
          compute: plan.resultDtype,
          perfect: device,
          params: {},
          wordings: {},
        });
    const stops = [firstInput(call).dtype, plan.inputDtype, plan.accumulator, plan.resultDtype, output.dtype];
    const isCorrect = !(flags & FLAG.notCorrectlyRounded);
    return {
      split: doubt ? undefined : split,
      intended: printTrueResult(intended, output.dtype),
      casts: stops.filter((dtype) => dtype !== undefined).filter((dtype, i, all) => dtype !== all[i - 1]),
      sentences: [
        ...(flags & FLAG.unsampled ? [phrase('sum.notInSample')] : sentences),
        ...(doubt ? [] : describeBound(details, isCorrect, reason?.cause === 'kernel')),
      ],
      sum: details,
    };
  },
  kernelNoteOf: ({ origin, outputs: [{ sums }] }) =>
    origin.kind === 'simulated' ? sums?.sumCall.plan.note : undefined,
};
