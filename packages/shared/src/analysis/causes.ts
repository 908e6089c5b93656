import { firstInput } from '../catalog/call.ts';
import { type MessageKey, type Params, type Phrase, phrase } from '../messages/phrase.ts';
import { partsAt } from '../numbers/codec.ts';
import { type Dtype, formatOf, isInteger } from '../numbers/dtypes.ts';
import { powerOfTwo } from '../numbers/float-format.ts';
import { printElement, printRounded } from '../numbers/print.ts';
import { valueAt } from '../numbers/value.ts';
import type { Dense } from '../tensor/tensor.ts';
import type { AssessedOutput, Assessment } from './assessment.ts';
import { MAX_DIGITS, roundingErrorOf } from './digits.ts';
import { KIND } from './faults.ts';
import { FLAG } from './flags.ts';
import { largestPart } from './meter.ts';
import { singleSources } from './observation.ts';
import { printTruth } from './print-truth.ts';

export type Cause = 'data' | 'dtype' | 'formula' | 'kernel';

/** A finding names a cause, with the element that shows it. */
export interface CauseFinding {
  cause: Cause;
  sentence: Phrase;
}

/** A result is poor when it has lost a whole digit of those that its dtype promises. */
export const POOR = 10;
/** A kernel that adds no more than this to the worst error does not change the digits on show. */
const UNNOTICED = 1.1;

/** A result with a larger relative error has not one correct digit. */
export const NO_DIGIT = 0.1;

function sizeAt(tensor: Dense, index: number): number {
  const parts = partsAt(tensor, index);
  return largestPart(parts, 0, parts.length);
}

/** Of equally precise dtypes, the first is named. */
const leastPrecise = (dtypes: Dtype[]): Dtype =>
  dtypes.reduce((a, b) => (formatOf(b).mantissaBits < formatOf(a).mantissaBits ? b : a));

const isSubnormal = (size: number, dtype: Dtype): boolean => size < powerOfTwo(formatOf(dtype).minExponent);

/** Prints the given input and the stored one to six digits, or to as many more as tell them apart. */
function printInput(given: Dense, stored: Dense, index: number): string[] {
  const values = [given, stored].map((tensor) => valueAt(tensor, index));
  for (let digits = 6; digits <= MAX_DIGITS; digits++) {
    const texts = values.map((value) => printRounded(value, digits));
    if (texts[0] !== texts[1]) return texts;
  }
  // float16 prints 11.09375 as 11.09, which is too short for a reader who works out the true answer.
  const rounded = printRounded(values[1], 6);
  const shortest = printElement(stored, index);
  const text = rounded.length > shortest.length && !isInteger(stored.dtype) ? rounded : shortest;
  return [text, text];
}

/** A witness is one element, with what the sentences say of it. */
function witness({ call, given }: Assessment, assessed: AssessedOutput, element: number) {
  const [source] = singleSources(assessed, element);
  const input = firstInput(call);
  const trueSize = sizeAt(assessed.truth, element);
  const [x, stored = ''] = source === null ? [] : printInput(firstInput(given), input, source);
  const params: Params = {
    operator: call.operator,
    inDtype: input.dtype,
    at: source === null ? `#${element}` : `x = ${x}`,
    stored,
    result: printElement(assessed.output, element),
    truth: printTruth(assessed, element, 6),
    ulp: printRounded(assessed.ulps[element]),
  };
  return {
    trueSize,
    givenSize: source === null ? Number.NaN : sizeAt(firstInput(given), source),
    storedSize: source === null ? Number.NaN : sizeAt(input, source),
    flags: assessed.flags[element],
    blame: (cause: Cause, key: MessageKey, more?: Params): CauseFinding => ({
      cause,
      sentence: phrase(key, { ...params, ...more }),
    }),
  };
}

function blameDtypeForFault(assessment: Assessment, assessed: AssessedOutput, element: number): CauseFinding {
  const { trueSize, givenSize, storedSize, flags, blame } = witness(assessment, assessed, element);
  const dtypes = [assessed.compute, assessed.output.dtype];
  const kind = assessed.kinds[element];
  const isInputLost = storedSize !== givenSize && (storedSize === 0 || storedSize === Infinity);
  if (isInputLost) return blame('dtype', 'cause.storedInput');
  if (kind !== KIND.missed) {
    const tooNarrow = dtypes.find((dtype) => formatOf(dtype).round(trueSize) === Infinity);
    const largest = tooNarrow && printRounded(formatOf(tooNarrow).max);
    if (tooNarrow && largest) return blame('dtype', 'cause.overflow', { dtype: tooNarrow, largest });
    const tooCoarse = dtypes.find((dtype) => formatOf(dtype).round(trueSize) === 0);
    if (tooCoarse && kind === KIND.lostToZero) {
      const smallest = printRounded(formatOf(tooCoarse).ulpAt(0), 2);
      return blame('dtype', 'cause.underflow', { dtype: tooCoarse, smallest });
    }
  }
  if (flags & FLAG.integerRounded) return blame('dtype', 'cause.integer', { dtype: assessed.compute });
  return blame('dtype', 'cause.storedInput');
}

/** Says why results are Inf, NaN, saturated or 0. The dtype and the kernel can both be causes. */
export function findCausesOfFaults(assessment: Assessment, assessed: AssessedOutput): CauseFinding[] {
  const { dtypeFault, kernelFault } = assessed.evidence;
  const findings = dtypeFault < 0 ? [] : [blameDtypeForFault(assessment, assessed, dtypeFault)];
  if (kernelFault >= 0) {
    const key = dtypeFault < 0 ? 'cause.kernelFault' : 'cause.kernelFaultToo';
    findings.push(witness(assessment, assessed, kernelFault).blame('kernel', key));
  }
  if (findings.length > 0 || assessed.accuracy.alike === 0) return findings;
  return [witness(assessment, assessed, assessed.kinds.indexOf(KIND.alike)).blame('data', 'cause.noAnswer')];
}

/** `dtype` is the least precise one that the values pass through. */
export type DigitsGrade =
  { grade: 'allowed' | 'nearly'; dtype: Dtype } | { grade: 'poor'; finding: CauseFinding };

/** Compares the worst correct digits with those that the dtype promises, and with those of a perfect kernel. */
export function gradeDigits(
  assessment: Assessment,
  assessed: AssessedOutput,
  worstError: number,
): DigitsGrade {
  const { evidence, compute, output } = assessed;
  const inDtype = firstInput(assessment.call).dtype;
  const resultDtype = leastPrecise([output.dtype, compute]);
  const dtype = leastPrecise([resultDtype, inDtype]);
  const promised = roundingErrorOf(formatOf(dtype));
  const unavoidable = Math.max(evidence.perfectWorst, roundingErrorOf(formatOf(resultDtype)));
  if (worstError <= POOR * Math.min(promised, unavoidable))
    return { grade: worstError <= UNNOTICED * unavoidable ? 'allowed' : 'nearly', dtype };

  const { trueSize, givenSize, flags, blame } = witness(assessment, assessed, evidence.worstRelative);
  const poor = (...args: Parameters<typeof blame>): DigitsGrade => ({
    grade: 'poor',
    finding: blame(...args),
  });
  if (flags & FLAG.integerRounded) return poor('dtype', 'cause.integer', { dtype: compute });
  // Where no digit is right, the two values say more than a huge count of ULP does.
  if (worstError > 2 * evidence.perfectAtWorst)
    return poor('kernel', worstError > NO_DIGIT ? 'cause.kernelFault' : 'cause.kernel');
  const tooCoarse = [compute, output.dtype].find((one) => isSubnormal(trueSize, one));
  if (tooCoarse) return poor('dtype', 'cause.tinyAnswer', { dtype: tooCoarse });
  if (isSubnormal(givenSize, inDtype)) return poor('dtype', 'cause.storedInput');
  return poor('data', 'cause.magnified');
}
