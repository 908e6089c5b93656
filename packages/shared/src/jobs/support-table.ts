import { type CallChoice, isUndocumented, predictChoice } from '../catalog/check.ts';
import { listForms } from '../catalog/operator.ts';
import { OPERATOR_IDS, OPERATORS, symbolOf } from '../catalog/operators.ts';
import type { DeviceProduct } from '../catalog/products.ts';
import { type Columns, writeCsvTable } from '../formats/csv-table.ts';
import { deviceReport } from '../formats/report.ts';
import { phrase } from '../messages/phrase.ts';
import { DTYPES } from '../numbers/dtypes.ts';
import { type Attempt, type JobOutcome, OUTCOME_OF_FAILURE, outcomeOf } from './attempt.ts';
import { FAILURE_COLUMNS, originOf, printOriginOf } from './attempt-columns.ts';
import { outcomeJson } from './job-json.ts';
import { fractionDone, type ProbeRow } from './schemas.ts';
import { shortfallOf } from './sentences.ts';
import { listArguments } from './signature.ts';
import { usualSignature } from './usual-call.ts';

// The support table has a row for every call: what the catalog predicts, and what a probe has found.

type Probe = Attempt<'probe'>;
type Call = Pick<CallChoice, 'operator' | 'dtype' | 'inplace'>;
type Row = Call & Partial<Pick<ProbeRow, 'ran' | 'failure' | 'departs'>>;

export const listSupportCalls = (): Call[] =>
  OPERATOR_IDS.flatMap((operator) =>
    DTYPES.flatMap((dtype) =>
      listForms(OPERATORS[operator]).map((inplace) => ({ operator, dtype, inplace })),
    ),
  );

export function findProbeRow(probe: Probe | undefined, call: Call): ProbeRow | undefined {
  return probe?.report?.rows.find(
    ({ operator, dtype, inplace }) =>
      operator === call.operator && dtype === call.dtype && inplace === call.inplace,
  );
}

export function outcomeOfRow({ ran, failure, departs }: Row): JobOutcome {
  // A device may lack the kernel of an undocumented operator. That is its answer, and no fault.
  if (failure && departs === false) return 'refused';
  if (failure) return OUTCOME_OF_FAILURE[failure.kind];
  return ran ? 'finished' : 'untried';
}

/** A report counts a fault as a departure. But a fault does not say whether the device takes the call. */
export const contradictsCatalog = (row: Row): boolean =>
  row.departs === true && outcomeOfRow(row) !== 'failed';

const listRows = (probe: Probe | undefined): Row[] =>
  listSupportCalls().map((call) => findProbeRow(probe, call) ?? call);

const signatureOf = ({ operator, dtype, inplace }: Call) => usualSignature(operator, dtype, inplace);

function createColumns(product: DeviceProduct, probe: Probe | undefined): Columns<Row> {
  const origin = probe && originOf(probe);
  const predicted = phrase('probe.predicted', { product }).text;
  const described = probe && printOriginOf(probe);
  const predict = (row: Row) => predictChoice(signatureOf(row), product);
  const isTried = (row: Row): boolean => outcomeOfRow(row) !== 'untried';
  return {
    operator: ({ operator }) => operator,
    symbol: ({ operator, inplace }) => symbolOf(operator, inplace),
    dtype: ({ dtype }) => dtype,
    inplace: ({ inplace }) => inplace,
    product: () => product,
    predicted: (row) => predict(row).outcome,
    predicted_reason: (row) => {
      const prediction = predict(row);
      return 'reason' in prediction ? prediction.reason.text : undefined;
    },
    outcome: outcomeOfRow,
    contradicts_catalog: (row) => (isTried(row) ? contradictsCatalog(row) : undefined),
    ...FAILURE_COLUMNS,
    values: ({ ran }) => ran?.count,
    max_ulp: ({ ran }) => ran?.maxUlp,
    not_correctly_rounded: ({ ran }) => ran?.notCorrectlyRounded,
    nan_or_inf_mismatches: ({ ran }) => ran?.nonFiniteMismatch,
    unlike_simulator: ({ ran }) => ran?.unlikeSimulator,
    origin: (row) => (isTried(row) ? described : predicted),
    kind: (row) => (isTried(row) ? origin?.kind : 'predicted'),
    device: () => origin?.device,
    host: () => origin?.host,
    probe_outcome: () => outcomeOf(probe ?? {}),
    probe_reason: () => FAILURE_COLUMNS.reason(probe ?? {}),
    earlier: () => probe?.isEarlier ?? false,
    calls_tried: () => probe?.report?.rows.length ?? 0,
    calls_total: () => probe?.report?.total,
    undocumented: ({ operator, inplace }) => isUndocumented(operator, product, inplace),
    out_dtype: (row) => signatureOf(row).outDtype,
    attributes: (row) => listArguments(signatureOf(row)).join(' '),
  };
}

export const writeSupportCsv = (product: DeviceProduct, probe?: Probe): string =>
  writeCsvTable(createColumns(product, probe), listRows(probe));

/** `status`, `device`, `probe` and `timings` are those of `doctor --json`. `rows` are those of the CSV. */
export function writeSupportJson(product: DeviceProduct, probe: Probe = { request: {} }): string {
  const { report } = probe;
  const origin = originOf(probe);
  const shortfall = report && shortfallOf(report);
  const columns = Object.entries(createColumns(product, probe));
  const json = {
    status: report?.origin ? 0 : null,
    product,
    device: origin ? deviceReport(origin) : null,
    origin: { ...origin, description: printOriginOf(probe) ?? phrase('probe.predicted', { product }).text },
    complete: report !== undefined && fractionDone(report) >= 1,
    notes: shortfall ? [shortfall.text] : [],
    probe: report,
    rows: listRows(probe).map((row) =>
      Object.fromEntries(columns.map(([name, cellOf]) => [name, cellOf(row) ?? null])),
    ),
    timings: { elapsedMs: report?.elapsedMs },
    ...outcomeJson(probe),
  };
  return `${JSON.stringify(json)}\n`;
}
