import { printHeadline } from '../analysis/headline.ts';
import { type Columns, writeCsvTable } from '../formats/csv-table.ts';
import type { Attempt } from './attempt.ts';
import { ARGUMENT_COLUMNS, ATTEMPT_COLUMNS, originOf } from './attempt-columns.ts';
import { fractionDone, type SweepReport, type WorstInput } from './schemas.ts';

import { accuracyOf } from './sweep-accuracy.ts';
import { findBlame, listSafeRanges, writeSweepHeadline } from './sweep-headline.ts';

type Sweep = Attempt<'sweep'>;

function nameCoverage(report: SweepReport): string {
  if (fractionDone(report) < 1) return 'unfinished';
  return report.exhaustive ? 'exhaustive' : 'sampled';
}

/** The columns up to `origin` are released, so new ones go at the end. */
const SURVEY_COLUMNS: Columns<Sweep> = {
  operator: ({ request }) => request.operator,
  dtype: ({ request }) => request.dtype,
  product: (sweep) => originOf(sweep)?.product,
  max_ulp: ({ report }) => report?.summary.maxUlp,
  mean_ulp: ({ report }) => report?.summary.meanUlp,
  worst_input: ({ report }) => report?.worst[0]?.input,
  not_correctly_rounded: ({ report }) => report?.summary.notCorrectlyRounded,
  nan_or_inf_mismatches: ({ report }) => report?.summary.nonFiniteMismatch,
  tried: ({ report }) => report?.summary.count ?? 0,
  coverage: ({ report }) => report && nameCoverage(report),
  from: ({ request }) => request.from,
  to: ({ request }) => request.to,
  ...ATTEMPT_COLUMNS,
  total: ({ report }) => report?.total,
};

const accuracyIn = ({ request, report }: Sweep) => report?.answer && accuracyOf(request, report.answer);
const safeRangesIn = ({ report }: Sweep) => report?.answer && listSafeRanges(report.answer);

const ANSWER_COLUMNS: Columns<Sweep> = {
  headline: ({ request, report }) => report && printHeadline(writeSweepHeadline(request, report)),
  safe_ranges: (sweep) =>
    safeRangesIn(sweep)
      ?.map(({ from, to }) => `[${from}, ${to}]`)
      .join(' '),
  exact_edges: ({ report }) => report?.answer?.exactEdges,
  non_finite: (sweep) => accuracyIn(sweep)?.nonFinite,
  saturated: (sweep) => accuracyIn(sweep)?.faults.saturated,
  lost_to_zero: (sweep) => accuracyIn(sweep)?.lostToZero,
  kernel_faults: (sweep) => accuracyIn(sweep)?.kernelFaults,
  typical_digits: (sweep) => accuracyIn(sweep)?.typicalDigits,
  worst_digits: (sweep) => accuracyIn(sweep)?.worstDigits,
  worst_normal_digits: (sweep) => accuracyIn(sweep)?.worstNormalDigits,
  max_rel_error: (sweep) => accuracyIn(sweep)?.maxRelError,
  max_abs_error: (sweep) => accuracyIn(sweep)?.maxAbsError,
  fewest_digits_input: ({ report }) => report?.answer?.relative.worst[0]?.input,
  ...ARGUMENT_COLUMNS,
  wrapped: (sweep) => accuracyIn(sweep)?.faults.wrapped,
  inexact: ({ report }) => report?.answer?.inexact,
  blame: ({ report }) => report?.answer && findBlame(report.answer),
};

/** Writes one CSV row for each sweep, whatever has become of it. */
export const writeSurvey = (sweeps: readonly Sweep[]): string =>
  writeCsvTable(
    { ...SURVEY_COLUMNS, ...ANSWER_COLUMNS, out_dtype: ({ request }) => request.outDtype },
    sweeps,
  );

const WORST_COLUMNS: Columns<Sweep & { worst?: WorstInput }> = {
  ...SURVEY_COLUMNS,
  out_dtype: ({ request }) => request.outDtype,
  inplace: ({ request }) => request.inplace,
  input: ({ worst }) => worst?.input,
  input_bits: ({ worst }) => worst && `0x${worst.bits.join(' 0x')}`,
  output: ({ worst }) => worst?.output,
  reference: ({ worst }) => worst?.reference,
  ulp: ({ worst }) => worst?.ulp,
  ...ANSWER_COLUMNS,
};

/** Writes one CSV row for each of a sweep's worst inputs. A sweep that has none still gets a row. */
export function writeSweepCsv(sweeps: readonly Sweep[]): string {
  const rows = sweeps.flatMap((sweep) =>
    sweep.report?.worst.length ? sweep.report.worst.map((worst) => ({ ...sweep, worst })) : [sweep],
  );
  return writeCsvTable(WORST_COLUMNS, rows);
}
