import { firstInput } from '../../catalog/call.ts';
import { symbolOf } from '../../catalog/operators.ts';
import { type MessageKey, type Params, phrase } from '../../messages/phrase.ts';
import { isInteger } from '../../numbers/dtypes.ts';
import { printElement, printRounded } from '../../numbers/print.ts';
import type { PaceOptions } from '../../pace.ts';
import type { Expected } from '../../reference/reference.ts';
import { printCoordinates } from '../../tensor/shape.ts';
import type { Dense } from '../../tensor/tensor.ts';
import type { Assessment } from '../assessment.ts';
import type { Cause, CauseFinding } from '../causes.ts';
import { printTrueResult } from '../element-sentences.ts';
import type { Split } from '../explanation.ts';
import { isFault } from '../faults.ts';
import { FLAG } from '../flags.ts';
import { type MeasuredElement, measureElement } from './measure-element.ts';

/** From this condition number on, cancellation has cost a whole digit. */
const CANCELS = 10;

/** A reason is a clause that says what went wrong with one element, and whose fault that is. */
export interface Reason {
  cause: Exclude<Cause, 'formula'>;
  why: MessageKey;
}

function blameAdditions({ sums: { sumCall }, details }: MeasuredElement): Reason {
  const { plan, product } = sumCall;
  if (plan.flaw && product !== 'unknown') return { cause: 'kernel', why: `why.${plan.flaw}` };
  if ((details.condition ?? 1) >= CANCELS) return { cause: 'data', why: 'why.cancelsAdditions' };
  return { cause: 'dtype', why: 'why.additions' };
}

const blameCasts = ({ sums }: MeasuredElement): Reason => ({
  cause: 'dtype',
  why: sums.sumCall.inputCast ? 'why.inputsCast' : 'why.resultCast',
});

/** The first stop at which the result has its fault is the cause. */
function findReasonOfFault(measured: MeasuredElement): Reason | undefined {
  const { intended, stored, cast, device, details } = measured;
  const isLost = device.every((part) => part === 0);
  const hasFault = ({ rounded }: Expected): boolean =>
    isLost ? rounded.every((part) => part === 0) : !rounded.every(Number.isFinite);
  if (hasFault(intended)) return undefined;
  if (hasFault(stored)) return { cause: 'dtype', why: 'why.stored' };
  if (hasFault(cast)) return blameCasts(measured);
  return details.allowed === undefined || !isLost
    ? { cause: 'dtype', why: 'why.overflowsInside' }
    : blameAdditions(measured);
}

/** Returns undefined where the last rounding, or the range of the output's dtype, is all that is to blame. */
export function findReason(measured: MeasuredElement, flags: number, isFaulty: boolean): Reason | undefined {
  const { split, details } = measured;
  if (flags & FLAG.beyondBound) return { cause: 'kernel', why: 'why.beyondBound' };
  if (isFaulty) return findReasonOfFault(measured);
  if (!split) return undefined;
  const [input, casts, kernel] = [split.input, split.casts ?? 0, split.kernel].map(Math.abs);
  const largest = Math.max(input, casts, kernel);
  if (largest <= 1) return undefined;
  if (largest === casts) return blameCasts(measured);
  if (largest === kernel) return blameAdditions(measured);
  return (details.condition ?? 1) >= CANCELS
    ? { cause: 'data', why: 'why.cancelsInputs' }
    : { cause: 'dtype', why: 'why.stored' };
}

/** Gives the words that a reason's clause can use. */
export function describeElement(measured: MeasuredElement, output: Dense, element: number): Params {
  const { sums, details, intended, stored, cast } = measured;
  const { call, plan, inputCast } = sums.sumCall;
  const print = (expected: Expected): string => printTrueResult(expected, output.dtype);
  return {
    symbol: symbolOf(call.operator, false),
    terms: details.count,
    inDtype: firstInput(call).dtype,
    outDtype: output.dtype,
    accumulator: plan.accumulator,
    compute: plan.resultDtype,
    format: inputCast?.name ?? '',
    result: printElement(output, element),
    truth: print(intended),
    exact: print(stored),
    cast: print(cast),
    condition: printRounded(details.condition ?? Number.NaN),
    allowed: printRounded(details.allowed ?? Number.NaN),
  };
}

/** A cause is absent where the one that every operator has is right. */
export interface SumCauses {
  ofFault?: CauseFinding;
  ofWorst?: CauseFinding;
  /** This is the split of the error of the element with the fewest correct digits. */
  worstSplit?: Split;
}

export async function findSumCauses(
  assessment: Assessment,
  output: number,
  options: PaceOptions,
): Promise<SumCauses> {
  const assessed = assessment.outputs[output];
  const { evidence, flags, kinds } = assessed;
  if (isInteger(assessed.output.dtype)) return {};
  async function blame(element: number): Promise<{ finding?: CauseFinding; split?: Split }> {
    if (element < 0) return {};
    const measured = await measureElement(assessment, assessment.given, { output, element }, options);
    const reason = findReason(measured, flags[element], isFault(kinds[element]));
    const params = {
      ...describeElement(measured, assessed.output, element),
      at: printCoordinates(assessed.output.shape, element),
    };
    const finding = reason && {
      cause: reason.cause,
      sentence: phrase(`sumCause.${reason.cause}`, { ...params, why: reason.why }),
    };
    return { finding, split: measured.split };
  }
  const fault = await blame(evidence.kernelFault >= 0 ? evidence.kernelFault : evidence.dtypeFault);
  const worst = await blame(evidence.worstRelative);
  return { ofFault: fault.finding, ofWorst: worst.finding, worstSplit: worst.split };
}
