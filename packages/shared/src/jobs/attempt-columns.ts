import type { Failure } from '../catalog/failure.ts';
import { describeAsked, type Origin, printOrigin } from '../catalog/origin.ts';
import type { Columns } from '../formats/csv-table.ts';
import { FORMULA, nameCall } from '../formula/formula.ts';
import { type Attempt, outcomeOf } from './attempt.ts';
import { listArguments } from './signature.ts';

export const originOf = ({ report, asked }: Attempt): Origin | undefined => report?.origin ?? asked;

export function printOriginOf({ report, asked }: Attempt): string | undefined {
  if (report?.origin) return printOrigin(report.origin);
  return asked && printOrigin(asked, describeAsked);
}

export const FAILURE_COLUMNS = {
  status: ({ failure }) => failure?.status,
  reason: ({ failure }) =>
    failure && [failure.reason.text, failure.detail].join(' ').replace(/\s+/g, ' ').trim(),
} satisfies Columns<{ failure?: Failure }>;

/** The CSV of a sweep or a bench has these columns. They are in every row, so that they survive sorting. */
export const ATTEMPT_COLUMNS: Columns<Attempt> = {
  origin: printOriginOf,
  kind: (attempt) => originOf(attempt)?.kind,
  device: (attempt) => originOf(attempt)?.device,
  host: (attempt) => originOf(attempt)?.host,
  outcome: outcomeOf,
  earlier: ({ isEarlier = false }) => isEarlier,
  ...FAILURE_COLUMNS,
};

/** These columns came after the released ones, so they go last. */
export const ARGUMENT_COLUMNS: Columns<Attempt<'sweep' | 'bench'>> = {
  attributes: ({ request }) => listArguments(request).join(' '),
  formula: ({ request }) => (request.operator === FORMULA ? nameCall(request) : undefined),
};
