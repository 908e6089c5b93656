import { presentInputs } from '../catalog/call.ts';
import { accumulates, FORMULA, isOneFunction } from '../formula/formula.ts';
import { phrase } from '../messages/any-phrase.ts';
import type { MessageKey, Params, Phrase } from '../messages/phrase.ts';
import { partsAt } from '../numbers/codec.ts';
import { type Dtype, formatOf, isInteger, rangeOf } from '../numbers/dtypes.ts';
import { powerOfTwo } from '../numbers/float-format.ts';
import { printRounded } from '../numbers/print.ts';
import type { AssessedOutput, Assessment } from './assessment.ts';
import { NO_DIGIT, roundingErrorOf } from './digits.ts';
import { findHostCall } from './elementwise/host.ts';
import { isSum } from './elementwise/operands.ts';
import { describeRoundedScalar } from './elementwise/wording.ts';
import { isFault, KIND } from './faults.ts';
import { FLAG, HOST_CASTS } from './flags.ts';
import { createRangeTest } from './integers.ts';
import { findWitness, type Witness } from './witness.ts';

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

/** Of equally precise dtypes, the first is named. */
const leastPrecise = (dtypes: Dtype[]): Dtype =>
  dtypes.reduce((a, b) => (formatOf(b).mantissaBits < formatOf(a).mantissaBits ? b : a));

const isSubnormal = (size: number, dtype: Dtype): boolean => size < powerOfTwo(formatOf(dtype).minExponent);

/** A case is a witness in its call. */
interface Case extends Witness {
  assessment: Assessment;
  assessed: AssessedOutput;
  blame(cause: Cause, key: MessageKey, more?: Params): CauseFinding;
}

function openCase(assessment: Assessment, assessed: AssessedOutput, element: number): Case {
  const witness = findWitness(assessment, assessed, element);
  return {
    ...witness,
    assessment,
    assessed,
    blame: (cause, key, more) => ({ cause, sentence: phrase(key, { ...witness.params, ...more }) }),
  };
}

/** Only its steps could tell which of a formula's functions is to blame, so no single kernel is. */
function blameKernel({ assessment: { call }, blame }: Case, key: MessageKey): CauseFinding {
  if (call.operator !== FORMULA || isOneFunction(call.formula)) return blame('kernel', key);
  return blame('formula', key === 'cause.kernelFaultToo' ? 'cause.stepsToo' : 'cause.steps');
}

function blameStoredInput({ assessment, inputs, blame }: Case): CauseFinding {
  if (accumulates(assessment.call)) return blame('dtype', 'cause.storedInput.many');
  return blame('dtype', inputs.length > 1 ? 'cause.storedInput.several' : 'cause.storedInput');
}

/** Returns undefined unless the host's cast of a scalar or of an integer changed the result. */
function blameHostCast({ assessment, assessed, flags, inputs, blame }: Case): CauseFinding | undefined {
  const { compute, output } = assessed;
  const { call, origin } = assessment;
  if (!(flags & HOST_CASTS) || call.operator === FORMULA) return undefined;
  const scalar =
    flags & FLAG.scalarRounded && describeRoundedScalar(findHostCall({ call, origin, outputs: [output] }));
  if (scalar) return blame('dtype', 'cause.scalar', scalar);
  const isOneCast = inputs.length === 1 && !isInteger(output.dtype);
  return blame('dtype', isOneCast ? 'cause.integer' : 'cause.integer.through', { dtype: compute });
}

/** Returns undefined unless a dtype on the result's way has no room for the true answer. */
function blameRange({ assessed, element, trueSize, blame }: Case): CauseFinding | undefined {
  const { compute, output, truth, kinds } = assessed;
  const [real] = partsAt(truth, element);
  // The output's own limit needs no word about the dtype before it.
  for (const dtype of [output.dtype, compute]) {
    const where = dtype === output.dtype ? '' : '.inside';
    if (isInteger(dtype)) {
      const [min, max] = rangeOf(dtype).map(String);
      // The nearest double of an int64 just past a limit is the limit itself.
      const isOutside = createRangeTest(dtype)(real, real);
      if (isOutside) return blame('dtype', `cause.integerRange${where}`, { dtype, min, max });
      continue;
    }
    const { round, overflows, max, ulpAt } = formatOf(dtype);
    if (overflows(trueSize))
      return blame('dtype', `cause.overflow${where}`, { dtype, largest: printRounded(max) });
    if (round(trueSize) === 0 && kinds[element] === KIND.lostToZero)
      return blame('dtype', `cause.underflow${where}`, { dtype, smallest: printRounded(ulpAt(0), 2) });
  }
  return undefined;
}

function blameDtypeForFault(one: Case): CauseFinding {
  const { assessed, element, inputs, flags, blame } = one;
  const isInputLost = inputs.some(
    ({ givenSize, storedSize, dtype }) =>
      storedSize !== givenSize && (storedSize === 0 || formatOf(dtype).overflows(givenSize)),
  );
  if (isInputLost) return blameStoredInput(one);
  const isMissed = assessed.kinds[element] === KIND.missed;
  const { dtype } = assessed.reference;
  if (isMissed && (isInteger(dtype) || !formatOf(dtype).hasInfinity)) return blame('data', 'cause.noInteger');
  const finding = (isMissed ? undefined : blameRange(one)) ?? blameHostCast(one);
  if (finding) return finding;
  const cancels = flags & FLAG.cancellation && inputs.length > 1;
  return cancels ? blame('dtype', 'cause.cancellation.fault') : blameStoredInput(one);
}

/** A result that a rounded scalar spoils is a greater surprise than one that its dtype could never hold. */
function chooseDtypeFault({ summary, flags, kinds, evidence }: AssessedOutput): number {
  if (summary.diagnoses.scalarRounded === 0) return evidence.dtypeFault;
  const spoils = (flag: number, element: number): boolean =>
    (flag & FLAG.scalarRounded) !== 0 && isFault(kinds[element]);
  const spoiled = flags.findIndex(spoils);
  return spoiled < 0 ? evidence.dtypeFault : spoiled;
}

/** The steps of a formula that ran on a device have named these causes. */
export const causesFromSteps = ({ formula }: Assessment): CauseFinding[] => formula?.findings.causes ?? [];

/** Says why results are Inf, NaN, saturated, wrapped or 0. The dtype and the kernel can both be causes. */
export function findCausesOfFaults(assessment: Assessment, assessed: AssessedOutput): CauseFinding[] {
  const { dtypeFault, kernelFault } = assessed.evidence;
  const caseOf = (element: number): Case => openCase(assessment, assessed, element);
  if (dtypeFault < 0 && kernelFault < 0) {
    if (assessed.accuracy.alike === 0) return [];
    return [caseOf(assessed.kinds.indexOf(KIND.alike)).blame('data', 'cause.noAnswer')];
  }
  const fromSteps = causesFromSteps(assessment);
  if (fromSteps.length > 0) return fromSteps;
  if (assessed.sumCauses?.ofFault) return [assessed.sumCauses.ofFault];
  const findings = dtypeFault < 0 ? [] : [blameDtypeForFault(caseOf(chooseDtypeFault(assessed)))];
  if (kernelFault >= 0)
    findings.push(
      blameKernel(caseOf(kernelFault), dtypeFault < 0 ? 'cause.kernelFault' : 'cause.kernelFaultToo'),
    );
  return findings;
}

/** Says why an integer result differs from its true answer. */
export function findCauseOfInexact(assessment: Assessment, assessed: AssessedOutput, element: number) {
  const one = openCase(assessment, assessed, element);
  if (!(one.flags & FLAG.notCorrectlyRounded)) return blameStoredInput(one);
  return blameHostCast(one) ?? blameKernel(one, 'cause.kernelFault');
}

/** Says whether the result is farther from its reference than the reference is from the true answer. */
function isDeviceFarther({ assessed: { output, reference, truth }, element }: Case): boolean {
  const [result, rounded, answer] = [output, reference, truth].map((tensor) => partsAt(tensor, element));
  const distanceTo = (other: Float64Array): number =>
    Math.hypot(...rounded.map((part, i) => part - other[i]));
  return distanceTo(result) >= distanceTo(answer);
}

function findCauseOfPoorDigits(one: Case, worstError: number): CauseFinding {
  const { assessment, assessed, trueSize, inputs, flags, blame } = one;
  const { evidence, compute, output } = assessed;
  const { operator } = assessment.call;
  const hostCast = blameHostCast(one);
  if (hostCast && flags & FLAG.integerRounded) return hostCast;
  // Where no digit is right, the two values say more than a huge count of ULP does.
  if (worstError > 2 * evidence.perfectAtWorst)
    return blameKernel(one, worstError > NO_DIGIT ? 'cause.kernelFault' : 'cause.kernel');
  if (hostCast && isDeviceFarther(one)) return hostCast;
  // A difference is exact however small it is, so the rounding of its terms is the cause.
  if (isSum(operator) && inputs.every(({ givenSize }) => givenSize > trueSize))
    return blame('data', 'cause.cancellation');
  const tooCoarse = [compute, output.dtype].find((dtype) => isSubnormal(trueSize, dtype));
  if (tooCoarse) return blame('dtype', 'cause.tinyAnswer', { dtype: tooCoarse });
  if (
    inputs.some(
      ({ givenSize, storedSize, dtype }) => givenSize !== storedSize && isSubnormal(givenSize, dtype),
    )
  )
    return blameStoredInput(one);
  if (accumulates(assessment.call)) return blameStoredInput(one);
  if (operator === FORMULA) return blame('data', 'cause.magnified.formula');
  return blame('data', inputs.length > 1 ? 'cause.magnified.several' : 'cause.magnified');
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
  const { evidence, compute, output, reference } = assessed;
  const [fromSteps] = causesFromSteps(assessment);
  if (isInteger(reference.dtype)) {
    if (worstError === 0) return { grade: 'allowed', dtype: output.dtype };
    return {
      grade: 'poor',
      finding: fromSteps ?? findCauseOfInexact(assessment, assessed, evidence.worstRelative),
    };
  }
  const resultDtype = leastPrecise([output.dtype, compute]);
  const dtype = leastPrecise([resultDtype, ...presentInputs(assessment.call).map((input) => input.dtype)]);
  const promised = roundingErrorOf(formatOf(dtype));
  const unavoidable = Math.max(evidence.perfectWorst, roundingErrorOf(formatOf(resultDtype)));
  if (worstError <= POOR * Math.min(promised, unavoidable))
    return { grade: worstError <= UNNOTICED * unavoidable ? 'allowed' : 'nearly', dtype };
  const worst = openCase(assessment, assessed, evidence.worstRelative);
  return {
    grade: 'poor',
    finding: fromSteps ?? assessed.sumCauses?.ofWorst ?? findCauseOfPoorDigits(worst, worstError),
  };
}
