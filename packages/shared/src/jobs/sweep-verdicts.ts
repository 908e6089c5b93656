import { countFaults } from '../analysis/accuracy.ts';
import { digitsOf, printDigits } from '../analysis/digits.ts';
import type { Requirement } from '../analysis/requirements.ts';
import type { Verdict } from '../analysis/verdicts.ts';
import { phrase } from '../messages/phrase.ts';
import { printRounded } from '../numbers/print.ts';
import { fractionDone, type SweepReport } from './schemas.ts';
import { shortfallOf } from './sentences.ts';
import type { AnySignature } from './signature.ts';
import { accuracyOf } from './sweep-accuracy.ts';
import type { SweepAnswer } from './sweep-answer-schema.ts';
import type { RangeKind } from './sweep-kinds.ts';

/** The published standards weigh a tensor's elements together, and a sweep's inputs are nobody's tensor. */
export const SWEEP_STANDARDS = ['finite', 'digits', 'ulp'] as const;
export const USUAL_SWEEP_REQUIREMENTS: Requirement[] = [{ standard: 'finite' }];

type Finding = Omit<Verdict, 'standard' | 'formula'>;

const NOT_FINITE: RangeKind[] = ['inf', 'nan', 'saturated', 'wrapped', 'missed', 'pole', 'outsideDomain'];

/** A value that cannot be judged can neither pass nor fail, so without an offender it leaves no verdict. */
function passUnlessUnknown({ counts }: SweepAnswer): Finding {
  const { notPrediction, undecided } = counts;
  if (notPrediction > 0)
    return { passes: null, measured: phrase('verdict.notPredicted', { count: notPrediction }) };
  if (undecided > 0) return { passes: null, measured: phrase('verdict.undecided', { count: undecided }) };
  return { passes: true };
}

function judgeFinite(answer: SweepAnswer, total: number): Finding {
  const { counts, witnesses } = answer;
  const outside = NOT_FINITE.reduce((sum, kind) => sum + counts[kind], 0);
  if (outside === 0) return passUnlessUnknown(answer);
  const isDtypes = witnesses.some(({ cause, kind }) => cause === 'dtype' && NOT_FINITE.includes(kind));
  return {
    passes: false,
    measured: phrase('verdict.outside', { outside, total }),
    unattainable: isDtypes || counts.pole + counts.outsideDomain > 0,
  };
}

function judgeDigits(signature: AnySignature, answer: SweepAnswer, bound: number): Finding {
  const accuracy = accuracyOf(signature, answer);
  const faults = countFaults(accuracy);
  const [worst] = answer.relative.worst;
  if (faults === 0 && !worst && answer.counts.notPrediction + answer.counts.undecided === 0)
    return { passes: null, measured: phrase('verdict.empty') };
  if (faults === 0 && (!worst || digitsOf(worst.error) >= bound)) return passUnlessUnknown(answer);
  const isDtypes = [answer.worstNormal, answer.worstSubnormal].some(
    (input) => input && digitsOf(input.perfectError) < bound,
  );
  return {
    passes: false,
    measured:
      faults > 0
        ? phrase('sweep.verdict.faults', { count: faults })
        : phrase('sweep.verdict.digits', { worst: printDigits(accuracy.worstDigits), x: worst.input }),
    unattainable: isDtypes || answer.witnesses.some(({ cause }) => cause === 'dtype'),
  };
}

function judgeUlp({ summary, worst }: SweepReport, bound: number): Finding {
  if (summary.nonFiniteMismatch > 0) return { passes: false, measured: phrase('verdict.mismatch') };
  if (summary.maxUlp <= bound) return { passes: true };
  return {
    passes: false,
    measured: phrase('sweep.verdict.ulp', { ulp: printRounded(summary.maxUlp, 7), x: worst[0].input }),
    unattainable: worst.some(({ ulp, output, reference }) => ulp > bound && output === reference),
  };
}

function judgeIntegers({ notCorrectlyRounded: outside, count: total }: SweepReport['summary']): Finding {
  return outside === 0
    ? { passes: true }
    : { passes: false, measured: phrase('verdict.outside', { outside, total }) };
}

function judgeTried(signature: AnySignature, report: SweepReport, requirement: Requirement): Verdict {
  const { standard } = requirement;
  const { answer, summary } = report;
  const bound = 'bound' in requirement ? requirement.bound : 0;
  if (standard === 'ulp' && answer?.inexact !== undefined)
    return { standard, formula: phrase('verdict.ulp.integer', { bound }), ...judgeIntegers(summary) };
  if (standard === 'ulp')
    return { standard, formula: phrase('verdict.ulp', { bound }), ...judgeUlp(report, bound) };
  if (answer && standard === 'digits')
    return {
      standard,
      formula: phrase('verdict.digits', { bound }),
      ...judgeDigits(signature, answer, bound),
    };
  if (answer && standard === 'finite')
    return { standard, formula: phrase('sweep.verdict.finite'), ...judgeFinite(answer, summary.count) };
  return { standard, passes: null, formula: phrase('sweep.verdict.none') };
}

/** A verdict covers the inputs that were tried. An unfinished sweep can fail, but it cannot pass. */
export function judgeSweep(signature: AnySignature, report: SweepReport, requirement: Requirement): Verdict {
  const verdict = judgeTried(signature, report, requirement);
  if (!verdict.passes || fractionDone(report) >= 1) return verdict;
  return { ...verdict, passes: null, measured: shortfallOf(report) };
}
