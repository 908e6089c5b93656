import { presentInputs } from '../catalog/call.ts';
import { accumulates, FORMULA } from '../formula/formula.ts';
import { type MessageKey, type Phrase, phrase } from '../messages/phrase.ts';
import { countOf } from '../numbers/codec.ts';
import { formatOf, isComplex, isInteger, rangeOf } from '../numbers/dtypes.ts';
import { addSums } from './accumulating/headline.ts';
import { type Accuracy, countFaults } from './accuracy.ts';
import type { AssessedOutput, Assessment } from './assessment.ts';
import {
  type Cause,
  type CauseFinding,
  causesFromSteps,
  findCauseOfInexact,
  findCausesOfFaults,
  gradeDigits,
} from './causes.ts';
import { MAX_DIGITS, NO_DIGIT, printDigits, printTypicalDigits } from './digits.ts';
import { FAULTS } from './faults.ts';
import { FLAG } from './flags.ts';
import { createRangeTest } from './integers.ts';
import { asSentence } from './print-headline.ts';
import { countChecked } from './summary.ts';
import { nameInputs } from './witness.ts';

export { printDetails, printHeadline, printTitle } from './print-headline.ts';

/** The tones go from the best to the worst. `wrong` means that a result has no correct digit. */
export const TONES = ['good', 'doubtful', 'wrong'] as const;
export type Tone = (typeof TONES)[number];

/** A headline says whether the answer is right, and if not, why. */
export interface Headline {
  tone: Tone;
  /** The title is one line, made of these clauses. */
  title: Phrase[];
  /** The details are whole sentences. */
  details: Phrase[];
  cause: Cause | null;
}

/** `values` are those of one input among several. */
type Subject = 'results' | 'inputs' | 'values';
export type Counted = [state: MessageKey, count: number];

/** Gives the clauses of "2 of 4 results are Inf, 1 is NaN". */
export function countClauses(
  subject: Subject,
  counted: Counted[],
  total: number,
  dtype = '',
  name = '',
): Phrase[] {
  return counted
    .filter(([, count]) => count > 0)
    .map(([state, count], index) => {
      const first = total === 1 ? (`headline.${subject}.only` as const) : (`headline.${subject}` as const);
      return phrase(index === 0 ? first : 'headline.also', {
        state,
        count,
        total,
        dtype,
        ...(name && { name }),
      });
    });
}

function describeResults({ accuracy, summary, evidence }: AssessedOutput): Phrase[] {
  const faults = FAULTS.map((fault): Counted => [`state.${fault}`, accuracy.faults[fault]]);
  const alike: Counted = ['state.alike', accuracy.alike];
  return countClauses(
    'results',
    [...faults, ['state.inexact', evidence.inexact], alike],
    countChecked(summary),
  );
}

/** Each clause is a sentence of its own where the results take the title. */
function describeInputs({ call, inputCounts }: Assessment): Phrase[] {
  const names = nameInputs(call);
  const isOnly = presentInputs(call).length === 1;
  return call.inputs.flatMap((input, index) => {
    if (!input) return [];
    const { overflowed, lostToZero, nonFinite } = inputCounts[index];
    const counted: Counted[] = [
      [formatOf(input.dtype).hasInfinity ? 'state.inputOverflowed' : 'state.inputTooLarge', overflowed],
      ['state.inputLostToZero', lostToZero],
      ['state.inputNonFinite', nonFinite],
    ];
    const subject = isOnly ? 'inputs' : 'values';
    return counted.flatMap((one) =>
      countClauses(subject, [one], countOf(input), input.dtype, isOnly ? '' : names[index]),
    );
  });
}

function describeUnjudged({ summary }: AssessedOutput): Phrase[] {
  const counted: Counted[] = [
    ['state.notPrediction', summary.notPrediction],
    ['state.undecided', summary.undecided],
  ];
  return counted.flatMap((one) => countClauses('results', [one], countChecked(summary)));
}

/** A result that the simulator cannot predict is still wrong if its true answer does not fit the dtype. */
function describeUnfit({ summary, flags, truth, reference: { dtype } }: AssessedOutput): Phrase[] {
  if (summary.notPrediction === 0 || !isInteger(dtype)) return [];
  const isOutside = createRangeTest(dtype);
  // The true answers of an integer output are float64, so they are read without a copy.
  const truths = new Float64Array(truth.bytes.buffer, truth.bytes.byteOffset, summary.count);
  let count = 0;
  for (let i = 0; i < truths.length; i++)
    if (flags[i] & FLAG.notPrediction && isOutside(truths[i], 0)) count++;
  const [min, max] = rangeOf(dtype).map(String);
  return count > 0 ? [phrase('headline.unfit', { count, dtype, min, max })] : [];
}

/** `key` names the results that the digits are of. One result, and exact ones, have no typical and worst. */
export function wordDigits(
  key: `headline.digits${'' | 'OfFinite' | 'OfPredicted' | 'OfOthers' | 'OfSafe'}`,
  accuracy: Pick<Accuracy, 'compared' | 'typicalDigits' | 'worstDigits'>,
): Phrase {
  const { compared, worstDigits } = accuracy;
  const params = { typical: printTypicalDigits(accuracy), worst: printDigits(worstDigits) };
  if (compared === 1) return phrase(`${key}.only`, params);
  return phrase(worstDigits === MAX_DIGITS ? `${key}.all` : key, params);
}

function describeDigits({ accuracy, summary }: AssessedOutput): Phrase {
  if (accuracy.compared === countChecked(summary)) return wordDigits('headline.digits', accuracy);
  if (summary.undecided > 0 || accuracy.faults.wrapped > 0)
    return wordDigits('headline.digitsOfOthers', accuracy);
  return wordDigits(
    summary.notPrediction > 0 ? 'headline.digitsOfPredicted' : 'headline.digitsOfFinite',
    accuracy,
  );
}

const sentencesOf = (findings: CauseFinding[]): Phrase[] => findings.map(({ sentence }) => sentence);

const NOTHING_WRONG: Headline = { tone: 'good', title: [], details: [], cause: null };

/** Says what the cast to the output does to results that count as right. */
function describeOutputCast({ call }: Assessment, { compute, output: { dtype } }: AssessedOutput): Phrase[] {
  const dtypes = [compute, ...presentInputs(call).map((input) => input.dtype)];
  if (isInteger(dtype))
    return dtype === 'bool' || (dtypes.every(isInteger) && call.operator !== 'mean')
      ? []
      : [phrase('headline.truncates', { dtype })];
  if (call.operator === FORMULA) return [];
  if ((call.operator === 'cast' || accumulates(call)) && dtypes.some(isComplex) && !isComplex(dtype))
    return [phrase('headline.realPart', { dtype })];
  const isWidened = formatOf(compute).mantissaBits < formatOf(dtype).mantissaBits;
  return isWidened ? [phrase('headline.widened', { compute, outDtype: dtype })] : [];
}

/** The worst sum cancels, and a perfect kernel would also leave some sum without a digit. */
const cancelsInAnyKernel = ({ sums, flags, evidence }: AssessedOutput): boolean =>
  sums !== undefined &&
  (flags[evidence.worstRelative] & FLAG.cancellation) !== 0 &&
  evidence.perfectWorst > NO_DIGIT;

/** Says how exact the finite results are. The first clause can serve as the title. */
function describeErrors(assessment: Assessment, assessed: AssessedOutput): Headline {
  const { accuracy, summary } = assessed;
  const { compared, maxRelError } = accuracy;
  if (maxRelError === null) return NOTHING_WRONG;

  const digits = describeDigits(assessed);
  const graded = gradeDigits(assessment, assessed, maxRelError);
  const fromSteps = causesFromSteps(assessment);
  const blame = (findings: CauseFinding[]): Headline => {
    const [{ cause }] = findings;
    // Near a zero of the function every dtype loses its digits, so only a loss that can be helped counts as wrong.
    const canBeHelped = (cause === 'kernel' && !cancelsInAnyKernel(assessed)) || cause === 'formula';
    const tone = canBeHelped && maxRelError > NO_DIGIT ? 'wrong' : 'doubtful';
    return { tone, title: [digits], details: sentencesOf(findings), cause };
  };
  if (fromSteps.length > 0) return blame(fromSteps);
  if (graded.grade === 'poor') return blame([graded.finding]);
  if (compared < countChecked(summary)) return { ...NOTHING_WRONG, title: [digits] };
  const grade = phrase(`headline.${graded.grade}`, { dtype: graded.dtype });
  return {
    ...NOTHING_WRONG,
    title: [grade],
    details: [asSentence(digits), ...describeOutputCast(assessment, assessed)],
  };
}

/** An integer is exact or it is not, so it has no digits to count. `describeResults` counts the inexact ones. */
function describeIntegers(assessment: Assessment, assessed: AssessedOutput): Headline {
  const { accuracy, summary, evidence, flags } = assessed;
  if (evidence.inexact > 0) {
    const fromSteps = causesFromSteps(assessment);
    const findings =
      fromSteps.length > 0 ? fromSteps : [findCauseOfInexact(assessment, assessed, evidence.inexactWitness)];
    const tone = flags[evidence.inexactWitness] & FLAG.notCorrectlyRounded ? 'wrong' : 'doubtful';
    return { tone, title: [], details: sentencesOf(findings), cause: findings[0].cause };
  }
  const count = accuracy.compared - accuracy.faults.saturated - accuracy.faults.lostToZero;
  if (count === 0) return NOTHING_WRONG;
  if (count < countChecked(summary))
    return { ...NOTHING_WRONG, title: [phrase('headline.othersExact', { count })] };
  return {
    ...NOTHING_WRONG,
    title: [phrase(count === 1 ? 'headline.exact.only' : 'headline.exact')],
    details: describeOutputCast(assessment, assessed),
  };
}

/**
 * The order is that of the user's worries: results that are no ordinary numbers, inputs that were none, the
 * correct digits, and the cause. Nothing rests on a value that is not a prediction, or on an undecided one.
 */
function describeOutput(assessment: Assessment, assessed: AssessedOutput): Headline {
  const { accuracy, summary } = assessed;
  if (summary.count === 0)
    return { tone: 'good', title: [phrase('headline.empty')], details: [], cause: null };

  const results = describeResults(assessed);
  const inputs = describeInputs(assessment);
  const unknown = describeUnjudged(assessed);
  const errors = (isInteger(assessed.reference.dtype) ? describeIntegers : describeErrors)(
    assessment,
    assessed,
  );
  const others = [...inputs, ...unknown];
  if (results.length + others.length === 0) return errors;

  const hasFaults = countFaults(accuracy) > 0;
  const causes = findCausesOfFaults(assessment, assessed);
  // Beside a fault, the worst digits are mostly those of the fault itself, which has its own cause.
  const isWorstAFault = assessed.kinds[assessed.evidence.worstRelative] > 0;
  const hasOwnCause =
    !hasFaults || assessed.evidence.inexact > 0 || (errors.cause === 'kernel' && !isWorstAFault);
  const inputCause = accuracy.inputs.nonFinite > 0 ? 'data' : 'dtype';
  return {
    tone: hasFaults || errors.tone === 'wrong' ? 'wrong' : 'doubtful',
    title: results.length > 0 ? results : others.splice(0, 1),
    details: [
      ...others.map(asSentence),
      ...describeUnfit(assessed),
      ...errors.title.map(asSentence),
      // The steps of a formula give the same sentences for its faults and for its digits.
      ...new Set([...sentencesOf(causes), ...(hasOwnCause ? errors.details : [])]),
    ],
    cause: causes[0]?.cause ?? errors.cause ?? (inputs.length > 0 ? inputCause : null),
  };
}

export function writeHeadline(assessment: Assessment, output = 0): Headline {
  const assessed = assessment.outputs[output];
  return addSums(describeOutput(assessment, assessed), assessment, assessed);
}
