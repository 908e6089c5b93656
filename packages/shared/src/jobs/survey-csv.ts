import { printOrigin } from '../catalog/origin.ts';
import { BYTE_ORDER_MARK, writeCsvLines } from '../formats/csv-lines.ts';
import type { SweepReport, SweepRequest } from './schemas.ts';

/** Writes one CSV row for each sweep. */
export function writeSurvey(sweeps: readonly { request: SweepRequest; report: SweepReport }[]): string {
  const names = [
    'operator',
    'dtype',
    'product',
    'max_ulp',
    'mean_ulp',
    'worst_input',
    'not_correctly_rounded',
    'nan_or_inf_mismatches',
    'tried',
    'coverage',
    'from',
    'to',
    'origin',
  ];
  const rows = sweeps.map(
    ({
      request: { operator, dtype, from = '', to = '' },
      report: { origin, summary, worst, total, exhaustive },
    }) => {
      const whenFinished = exhaustive ? 'exhaustive' : 'sampled';
      const coverage = summary.count < total ? 'unfinished' : whenFinished;
      // An agent gave this text, and it must not start a formula.
      const input = (worst[0]?.input ?? '').replace(/[^\w.-]/g, '');
      return [
        operator,
        dtype,
        origin.product,
        summary.maxUlp,
        summary.meanUlp,
        input,
        summary.notCorrectlyRounded,
        summary.nonFiniteMismatch,
        summary.count,
        coverage,
        from,
        to,
        printOrigin(origin),
      ].map(String);
    },
  );
  return BYTE_ORDER_MARK + writeCsvLines([names, ...rows]);
}
