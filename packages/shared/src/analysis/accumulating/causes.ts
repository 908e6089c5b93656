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
import { digitsOf, MAX_DIGITS } from '../digits.ts';
import { printTrueResult } from '../element-sentences.ts';
import type { Split } from '../explanation.ts';
import { isFault } from '../faults.ts';
import { FLAG } from '../flags.ts';
import { type MeasuredElement, measureElement } from './measure-element.ts';

/** From this condition number on, cancellation has cost a whole digit. */
const CANCELS = 10;
/** A true answer has at least this many digits in a sentence. */
const USUAL_DIGITS = 6;

/** A reason is a clause that says what went wrong with one element, and whose fault that is. */
export interface Reason {
  cause: Exclude<Cause, 'formula'>;
  why: MessageKey;
}

/** From this distance below the largest input on, a softmax loses more in its subtraction than in its sum. */
const FAR_BELOW_LARGEST = 4;

function blameAdditions({ sums: { sumCall }, details, stored }: MeasuredElement): Reason {
  const { call, plan, product } = sumCall;
  const size = Math.abs(stored.exact[0]);
  if (plan.flaw && product !== 'unknown') return { cause: 'kernel', why: `why.${plan.flaw}` };
  if ((details.condition ?? 1) >= CANCELS) return { cause: 'data', why: 'why.cancelsAdditions' };
  if (call.operator === 'log_softmax' && size < 1) return { cause: 'dtype', why: 'why.sumNearOne' };
  const isFar = call.operator === 'softmax' && -Math.log(size * details.count) >= FAR_BELOW_LARGEST;
  return { cause: 'dtype', why: isFar ? 'why.difference' : 'why.additions' };
}

const INPUTS_CAST: Reason = { cause: 'dtype', why: 'why.inputsCast' };
const RESULT_CAST: Reason = { cause: 'dtype', why: 'why.resultCast' };

function blameCasts({ stored, cast, perfect }: MeasuredElement): Reason {
  const distance = (a: Float64Array, b: Float64Array): number =>
    Math.hypot(...a.map((part, i) => part - b[i]));
  return distance(perfect, cast.rounded) > distance(cast.exact, stored.exact) ? RESULT_CAST : INPUTS_CAST;
}

/** The first stop at which the result has its fault is the cause. */
function findReasonOfFault(measured: MeasuredElement): Reason | undefined {
  const { intended, stored, cast, perfect, device, details } = measured;
  const isLost = device.every((part) => part === 0);
  const hasFault = (parts: Float64Array): boolean =>
    isLost ? parts.every((part) => part === 0) : !parts.every(Number.isFinite);
  if (hasFault(intended.rounded)) return undefined;
  if (hasFault(stored.rounded)) return { cause: 'dtype', why: 'why.stored' };
  if (hasFault(cast.rounded)) return INPUTS_CAST;
  if (hasFault(perfect)) return RESULT_CAST;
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

/** Returns the digits that show two more of `exact` than `device` has right. */
function countTellingDigits(exact: Float64Array, device: Float64Array): number {
  const error = Math.hypot(...exact.map((part, i) => part - device[i])) / Math.hypot(...exact);
  return error > 0
    ? Math.min(MAX_DIGITS, Math.max(USUAL_DIGITS, Math.ceil(digitsOf(error)) + 2))
    : USUAL_DIGITS;
}

/** Gives the words that a reason's clause can use. */
export function describeElement(measured: MeasuredElement, output: Dense, element: number): Params {
  const { sums, details, intended, stored, device } = measured;
  const { call, plan, inputCast } = sums.sumCall;
  const print = (expected: Expected): string =>
    printTrueResult(expected, output.dtype, countTellingDigits(expected.exact, device));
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
    cancel: details.condition === Infinity ? 'why.cancelExactly' : 'why.cancel',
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
  const isOnly = assessed.summary.count === 1;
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
      sentence: phrase(`sumCause.${reason.cause}${isOnly ? '.only' : ''}`, { ...params, why: reason.why }),
    };
    return { finding, split: measured.split };
  }
  const fault = await blame(evidence.kernelFault >= 0 ? evidence.kernelFault : evidence.dtypeFault);
  const worst = await blame(evidence.worstRelative);
  return { ofFault: fault.finding, ofWorst: worst.finding, worstSplit: worst.split };
}
