import { firstInput, presentInputs } from '../catalog/call.ts';
import { type MessageKey, type Phrase, phrase } from '../messages/phrase.ts';
import { countOf } from '../numbers/codec.ts';
import { type Accuracy, countFaults } from './accuracy.ts';
import type { AssessedOutput, Assessment } from './assessment.ts';
import { type Cause, findCausesOfFaults, gradeDigits, NO_DIGIT } from './causes.ts';
import { MAX_DIGITS, printDigits, printTypicalDigits } from './digits.ts';
import { FAULTS } from './faults.ts';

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

type Subject = 'results' | 'inputs';
export type Counted = [state: MessageKey, count: number];

/** Gives the clauses of "2 of 4 results are Inf, 1 is NaN". */
export function countClauses(subject: Subject, counted: Counted[], total: number, dtype = ''): Phrase[] {
  return counted
    .filter(([, count]) => count > 0)
    .map(([state, count], index) => {
      const first = total === 1 ? (`headline.${subject}.only` as const) : (`headline.${subject}` as const);
      return phrase(index === 0 ? first : 'headline.also', { state, count, total, dtype });
    });
}

function describeResults({ accuracy, summary }: AssessedOutput): Phrase[] {
  const faults = FAULTS.map((fault): Counted => [`state.${fault}`, accuracy.faults[fault]]);
  const alike: Counted = ['state.alike', accuracy.alike];
  return countClauses('results', [...faults, alike], summary.count);
}

function describeInputs({ call }: Assessment, { inputs }: Accuracy): Phrase[] {
  const total = presentInputs(call).reduce((sum, input) => sum + countOf(input), 0);
  const counted: Counted[] = [
    ['state.inputOverflowed', inputs.overflowed],
    ['state.inputLostToZero', inputs.lostToZero],
    ['state.inputNonFinite', inputs.nonFinite],
  ];
  // Each clause is a sentence of its own where the results take the title.
  return counted.flatMap((one) => countClauses('inputs', [one], total, firstInput(call).dtype));
}

/** `key` names the results that the digits are of. One result, and exact ones, have no typical and worst. */
export function wordDigits(
  key: `headline.digits${'' | 'OfFinite' | 'OfPredicted' | 'OfSafe'}`,
  accuracy: Pick<Accuracy, 'compared' | 'typicalDigits' | 'worstDigits'>,
): Phrase {
  const { compared, worstDigits } = accuracy;
  const params = { typical: printTypicalDigits(accuracy), worst: printDigits(worstDigits) };
  if (compared === 1) return phrase(`${key}.only`, params);
  return phrase(worstDigits === MAX_DIGITS ? `${key}.all` : key, params);
}

function describeDigits({ accuracy, summary }: AssessedOutput): Phrase {
  if (accuracy.compared === summary.count) return wordDigits('headline.digits', accuracy);
  return wordDigits(
    summary.notPrediction > 0 ? 'headline.digitsOfPredicted' : 'headline.digitsOfFinite',
    accuracy,
  );
}

export const asSentence = ({ key, params }: Phrase): Phrase =>
  phrase('headline.sentence', { ...params, clause: key });

/** Says how exact the finite results are. The first clause can serve as the title. */
function describeErrors(assessment: Assessment, assessed: AssessedOutput): Headline {
  const { accuracy, summary } = assessed;
  const { compared, maxRelError } = accuracy;
  const isPart = compared < summary.count;
  const nothing = { tone: 'good', title: [], details: [], cause: null } satisfies Headline;
  if (maxRelError === null) return nothing;

  const digits = describeDigits(assessed);
  const graded = gradeDigits(assessment, assessed, maxRelError);
  if (graded.grade === 'poor') {
    const { cause, sentence } = graded.finding;
    // Near a zero of the function every dtype loses its digits, so only a kernel's loss counts as wrong.
    const tone = cause === 'kernel' && maxRelError > NO_DIGIT ? 'wrong' : 'doubtful';
    return { tone, title: [digits], details: [sentence], cause };
  }
  const grade = phrase(`headline.${graded.grade}`, { dtype: graded.dtype });
  return isPart
    ? { ...nothing, title: [digits] }
    : { ...nothing, title: [grade], details: [asSentence(digits)] };
}

/**
 * The order is that of the user's worries: results that are no ordinary numbers, inputs that were none, the
 * correct digits, and the cause. Nothing rests on a simulated value that is not a prediction.
 */
export function writeHeadline(assessment: Assessment, output = 0): Headline {
  const assessed = assessment.outputs[output];
  const { accuracy, summary } = assessed;
  if (summary.count === 0)
    return { tone: 'good', title: [phrase('headline.empty')], details: [], cause: null };

  const results = describeResults(assessed);
  const inputs = describeInputs(assessment, accuracy);
  const unknown = countClauses('results', [['state.notPrediction', summary.notPrediction]], summary.count);
  const errors = describeErrors(assessment, assessed);
  const others = [...inputs, ...unknown];
  if (results.length + others.length === 0) return errors;

  const hasFaults = countFaults(accuracy) > 0;
  const causes = findCausesOfFaults(assessment, assessed);
  // Beside a fault, the worst digits are mostly those of the fault itself, which has its own cause.
  const isWorstAFault = assessed.kinds[assessed.evidence.worstRelative] > 0;
  const hasOwnCause = !hasFaults || (errors.cause === 'kernel' && !isWorstAFault);
  const inputCause = accuracy.inputs.nonFinite > 0 ? 'data' : 'dtype';
  return {
    tone: hasFaults || errors.tone === 'wrong' ? 'wrong' : 'doubtful',
    title: results.length > 0 ? results : others.splice(0, 1),
    details: [
      ...[...others, ...errors.title].map(asSentence),
      ...causes.map(({ sentence }) => sentence),
      ...(hasOwnCause ? errors.details : []),
    ],
    cause: causes[0]?.cause ?? errors.cause ?? (inputs.length > 0 ? inputCause : null),
  };
}

type Translate = (text: Phrase) => string;
const inEnglish: Translate = ({ text }) => text;

export const printTitle = ({ title }: Headline, translate = inEnglish): string =>
  title.map(translate).join(translate(phrase('headline.comma')));

export const printDetails = ({ details }: Headline, translate = inEnglish): string =>
  details.map(translate).join(translate(phrase('headline.space')));

/** Prints the title and the details as one paragraph. */
export function printHeadline(headline: Headline, translate = inEnglish): string {
  const parts = [
    printTitle(headline, translate),
    translate(phrase('headline.stop')),
    printDetails(headline, translate),
  ];
  return parts.join('').trimEnd();
}
