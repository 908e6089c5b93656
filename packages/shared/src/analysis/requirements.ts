import { type Phrase, phrase } from '../messages/phrase.ts';
import { isInteger } from '../numbers/dtypes.ts';
import { judgeBound } from './accumulating/headline.ts';
import type { AssessedOutput } from './assessment.ts';
import { digitsOf, printDigits } from './digits.ts';
import { isFault, KIND } from './faults.ts';
import { FLAG } from './flags.ts';
import { countChecked, type Summary } from './summary.ts';
import {
  judgeUlp,
  Offenders,
  PUBLISHED_STANDARDS,
  type PublishedStandard,
  type Verdict,
} from './verdicts.ts';

export type Requirement =
  | { standard: 'finite' | 'bound' | 'explained' | PublishedStandard }
  | { standard: 'digits' | 'ulp'; bound: number };

/** A result is judged by these when nobody asks for others. */
export const USUAL_REQUIREMENTS: Requirement[] = (['finite', ...PUBLISHED_STANDARDS] as const).map(
  (standard) => ({
    standard,
  }),
);

export const listUsualRequirements = ({ sumFigures }: AssessedOutput): Requirement[] =>
  sumFigures ? USUAL_REQUIREMENTS.toSpliced(1, 0, { standard: 'bound' }) : USUAL_REQUIREMENTS;

/** Names a requirement as the command line and JSON do. */
export function printRequirement(requirement: Requirement): string {
  if ('bound' in requirement) return `${requirement.standard}:${requirement.bound}`;
  return requirement.standard.replace(/[A-Z]/, (letter) => `-${letter.toLowerCase()}`);
}

type Finding = Omit<Verdict, 'standard' | 'formula'>;

/** Returns undefined if every value is a prediction, and every reference is decided. */
function describeUnjudged({ notPrediction, undecided }: Summary): Phrase | undefined {
  if (notPrediction > 0) return phrase('verdict.notPredicted', { count: notPrediction });
  return undecided > 0 ? phrase('verdict.undecided', { count: undecided }) : undefined;
}

/** A value that cannot be judged can neither pass nor fail, so without an offender it leaves no verdict. */
function judgeElements({ summary }: AssessedOutput, offends: (element: number) => boolean): Finding {
  const offenders = new Offenders();
  for (let element = 0; element < summary.count; element++) if (offends(element)) offenders.add(element);
  const unjudged = describeUnjudged(summary);
  if (offenders.count === 0 && unjudged) return { passes: null, measured: unjudged };
  return { passes: offenders.count === 0, ...offenders.summarise(countChecked(summary)) };
}

/** A saturated or wrapped result is an overflow too, although it is finite. */
function judgeFinite(output: AssessedOutput): Verdict {
  const { kinds, flags } = output;
  const offends = (element: number): boolean =>
    kinds[element] !== KIND.ordinary && kinds[element] !== KIND.lostToZero;
  const finding = judgeElements(output, offends);
  const isReferenceAlike = (element: number): boolean =>
    offends(element) &&
    (!(flags[element] & FLAG.notCorrectlyRounded) ||
      (flags[element] & (FLAG.saturation | FLAG.integerWrapped)) !== 0);
  const unattainable = finding.passes === false && kinds.some((_, element) => isReferenceAlike(element));
  const { dtype } = output.reference;
  const formula = phrase(isInteger(dtype) ? 'verdict.finite.integer' : 'verdict.finite', { dtype });
  return { standard: 'finite', formula, ...finding, unattainable };
}

function judgeDigits(output: AssessedOutput, bound: number): Verdict {
  const { kinds, relative, accuracy, evidence } = output;
  // The errors are stored as float32, so the exact worst one decides whether any element is looked at.
  const hasEnough = accuracy.worstDigits === null || accuracy.worstDigits >= bound;
  const offends = (element: number): boolean =>
    isFault(kinds[element]) ||
    (!hasEnough && (element === evidence.worstRelative || digitsOf(relative[element]) < bound));
  const finding = judgeElements(output, offends);
  const figures = { ...finding.measured?.params, worst: printDigits(accuracy.worstDigits) };
  return {
    standard: 'digits',
    formula: phrase('verdict.digits', { bound }),
    ...finding,
    ...(finding.passes !== null &&
      accuracy.compared > 0 && { measured: phrase('verdict.outsideDigits', figures) }),
    unattainable:
      finding.passes === false && (evidence.dtypeFault >= 0 || digitsOf(evidence.perfectWorst) < bound),
  };
}

/** A value that cannot be judged cannot pass a kernel, and fails one only beside an error that is predicted. */
function discountUnjudged({ summary, flags }: AssessedOutput, verdict: Verdict): Verdict {
  const unjudged = describeUnjudged(summary);
  if (!unjudged || verdict.passes === null) return verdict;
  const isPredictedError = (flag: number): boolean =>
    (flag & (FLAG.notCorrectlyRounded | FLAG.notPrediction)) === FLAG.notCorrectlyRounded;
  if (!verdict.passes && flags.some(isPredictedError)) return verdict;
  const { standard, formula } = verdict;
  return { standard, formula, passes: null, measured: unjudged };
}

function judgeChecked(output: AssessedOutput, requirement: Requirement): Verdict {
  const { standard } = requirement;
  if (output.summary.count === 0) return { standard, passes: null, formula: phrase('verdict.empty') };
  if ('bound' in requirement) {
    if (standard === 'digits') return judgeDigits(output, requirement.bound);
    return discountUnjudged(output, judgeUlp(output, requirement.bound));
  }
  // Only the calls of a dump are explained or not.
  if (requirement.standard === 'explained')
    return { standard, passes: null, formula: phrase('verdict.empty') };
  if (requirement.standard === 'finite') return judgeFinite(output);
  if (requirement.standard === 'bound') return discountUnjudged(output, judgeBound(output));
  return discountUnjudged(output, output.published[PUBLISHED_STANDARDS.indexOf(requirement.standard)]);
}

export function judge(output: AssessedOutput, requirement: Requirement): Verdict {
  const verdict = judgeChecked(output, requirement);
  const { measured } = verdict;
  if (!output.summary.unsampled || !measured) return verdict;
  return { ...verdict, measured: phrase('verdict.ofSample', { ...measured.params, figures: measured.key }) };
}
