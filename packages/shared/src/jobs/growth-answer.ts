import { POOR } from '../analysis/causes.ts';
import { digitsOf, NO_DIGIT, printDigits, printShareOfBound } from '../analysis/digits.ts';
import type { Headline } from '../analysis/headline.ts';
import { asSentence } from '../analysis/print-headline.ts';
import type { Requirement } from '../analysis/requirements.ts';
import type { Verdict } from '../analysis/verdicts.ts';
import { type Columns, writeCsvTable } from '../formats/csv-table.ts';
import { headlineReport, reportHead, verdictReport } from '../formats/report.ts';
import { phrase } from '../messages/any-phrase.ts';
import type { Phrase } from '../messages/phrase.ts';
import type { Attempt } from './attempt.ts';
import { ARGUMENT_COLUMNS, ATTEMPT_COLUMNS, originOf } from './attempt-columns.ts';
import { findGrowthRange } from './growth.ts';
import { fractionDone, type GrowthPoint, type GrowthReport, type GrowthRequest } from './schemas.ts';

// The command line and the page both say these things about a growth sweep.

export const digitsAt = (error: number | null): number | null => (error === null ? null : digitsOf(error));

const countUnjudged = (points: readonly GrowthPoint[]): number =>
  points.reduce((sum, { unjudged }) => sum + unjudged, 0);

/** A result that has lost a whole digit against the shortest sum is worth a warning. */
function describeTrend({
  lengths,
  roundingError,
}: GrowthReport): { sentence: Phrase; falls: boolean } | undefined {
  const measured = lengths.filter(({ typicalRelError }) => typicalRelError !== null);
  const first = measured.at(0);
  const last = measured.at(-1);
  if (!first || !last) return undefined;
  const printTypical = (point: GrowthPoint): string => printDigits(digitsAt(point.typicalRelError));
  if (first === last) {
    const sentence = phrase('growth.oneLength', { digits: printTypical(first), length: first.length });
    return { sentence, falls: false };
  }
  // A short sum can happen to be exact, and no longer one could match that.
  const falls = (last.typicalRelError ?? 0) > POOR * Math.max(roundingError, first.typicalRelError ?? 0);
  const params = {
    first: printTypical(first),
    last: printTypical(last),
    shortest: first.length,
    longest: last.length,
  };
  return { sentence: phrase(falls ? 'growth.falls' : 'growth.holds', params), falls };
}

/** The worst news leads: a result beyond its bound, then a fault, and then the digits. */
export function writeGrowthHeadline(report: GrowthReport): Headline {
  const { lengths } = report;
  const faulty = lengths.find(({ faults }) => faults > 0);
  const beyond = lengths.find(({ beyondBound }) => beyondBound > 0);
  const useless = lengths.find(({ typicalRelError }) => (typicalRelError ?? 0) > NO_DIGIT);
  const shares = lengths.flatMap(({ worstShare }) => worstShare ?? []);
  const unjudged = countUnjudged(lengths);
  const trend = describeTrend(report);
  const keepPhrases = (sentences: (Phrase | false | undefined)[]): Phrase[] =>
    sentences.filter((sentence) => typeof sentence === 'object');
  const findings = keepPhrases([
    beyond && phrase('growth.beyond', { length: beyond.length }),
    faulty && phrase('growth.faults', { length: faulty.length, faults: faulty.faults, total: faulty.count }),
    trend?.sentence,
  ]);
  const [title = phrase('sweep.noError'), ...others] = findings;
  const details = keepPhrases([
    ...others.map(asSentence),
    useless && phrase('growth.noDigit', { length: useless.length }),
    !beyond &&
      shares.length > 0 &&
      phrase('growth.within', { share: printShareOfBound(Math.max(...shares)) }),
    unjudged > 0 && phrase('growth.unjudged', { count: unjudged }),
    lengths.some(({ order }) => order === 'assumed') && phrase('growth.assumed'),
  ]);
  if (beyond || useless || faulty)
    return { tone: 'wrong', title: [title], details, cause: beyond ? 'kernel' : 'dtype' };
  if (trend?.falls) return { tone: 'doubtful', title: [title], details, cause: 'dtype' };
  return { tone: trend ? 'good' : 'doubtful', title: [title], details, cause: null };
}

export const GROWTH_REQUIREMENTS: Requirement[] = [{ standard: 'finite' }, { standard: 'bound' }];

export function judgeGrowth({ lengths }: GrowthReport, requirement: Requirement): Verdict {
  const { standard } = requirement;
  function judgeEach(formula: Phrase, offends: (point: GrowthPoint) => boolean): Verdict {
    const offender = lengths.find(offends);
    if (offender)
      return {
        standard,
        formula,
        passes: false,
        measured: phrase('growth.failsAt', { length: offender.length }),
      };
    const unjudged = countUnjudged(lengths);
    return unjudged > 0
      ? { standard, formula, passes: null, measured: phrase('verdict.notPredicted', { count: unjudged }) }
      : { standard, formula, passes: true };
  }
  if (standard === 'finite')
    return judgeEach(phrase('growth.verdict.finite'), ({ notFinite }) => notFinite > 0);
  if (standard === 'bound' && lengths.some(({ worstShare }) => worstShare !== null))
    return judgeEach(phrase('growth.verdict.bound'), ({ beyondBound }) => beyondBound > 0);
  if (requirement.standard !== 'digits')
    return { standard, passes: null, formula: phrase('sweep.verdict.none') };
  const { bound } = requirement;
  return judgeEach(
    phrase('verdict.digits', { bound }),
    ({ faults, maxRelError }) => faults > 0 || digitsOf(maxRelError ?? 0) < bound,
  );
}

/** `sweep --json` of a sum and the page's export are this object. */
export function growthJson(
  request: GrowthRequest,
  report: GrowthReport,
  requirements: readonly Requirement[] = GROWTH_REQUIREMENTS,
) {
  const { from, to } = findGrowthRange(request);
  return {
    ...reportHead(request, report.origin),
    ...request,
    from,
    to,
    complete: fractionDone(report) >= 1,
    headline: headlineReport(writeGrowthHeadline(report)),
    verdicts: requirements.map((one) => verdictReport(one, judgeGrowth(report, one))),
    lengths: report.lengths.map((point) => ({
      ...point,
      typicalDigits: digitsAt(point.typicalRelError),
      worstDigits: digitsAt(point.maxRelError),
    })),
    timings: { elapsedMs: report.elapsedMs },
  };
}

const COLUMNS: Columns<Attempt<'growth'> & { point?: GrowthPoint }> = {
  operator: ({ request }) => request.operator,
  dtype: ({ request }) => request.dtype,
  out_dtype: ({ request }) => request.outDtype,
  product: (row) => originOf(row)?.product,
  from: ({ request }) => findGrowthRange(request).from,
  to: ({ request }) => findGrowthRange(request).to,
  terms: ({ point }) => point?.length,
  results: ({ point }) => point?.count,
  faults: ({ point }) => point?.faults,
  typical_rel_error: ({ point }) => point?.typicalRelError,
  max_rel_error: ({ point }) => point?.maxRelError,
  worst_share_of_bound: ({ point }) => point?.worstShare,
  beyond_bound: ({ point }) => point?.beyondBound,
  order: ({ point }) => point?.order,
  ...ATTEMPT_COLUMNS,
  ...ARGUMENT_COLUMNS,
};

export function writeGrowthCsv(attempts: readonly Attempt<'growth'>[]): string {
  const rows = attempts.flatMap(
    (attempt) => attempt.report?.lengths.map((point) => ({ ...attempt, point })) ?? [attempt],
  );
  return writeCsvTable(COLUMNS, rows);
}
