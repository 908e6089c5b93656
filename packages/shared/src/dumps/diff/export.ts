import { printDetails } from '../../analysis/print-headline.ts';
import type { Requirement } from '../../analysis/requirements.ts';
import { printOrigin } from '../../catalog/origin.ts';
import { type Columns, writeCsvTable } from '../../formats/csv-table.ts';
import { headlineReport, verdictReport } from '../../formats/report.ts';
import { printShape } from '../../tensor/shape.ts';
import { summariseVerdicts, writeJsonWithLists } from '../json.ts';
import { originOfDiff } from '../origin.ts';
import { type MsprobeMetrics, NO_METRICS } from '../pair-meter.ts';
import { isScalar, STATISTICS } from '../read/dump-call.ts';
import { SIDES, type Side, type Sides } from '../read/parts.ts';
import type { Stack } from '../read/stack.ts';
import type { DiffCall } from './diff.ts';
import { type DiffRow, dtypeOf, shapeOf } from './diff-row.ts';
import { isJudgedRow, judgeRow } from './row-verdict.ts';
import { statisticErrorsOf } from './statistics.ts';
import { causeOf, describeGap, explainCall, isGap, partOf, printScalar, summariseDiff } from './summary.ts';

export interface DiffResult {
  names: Sides<string>;
  calls: readonly DiffCall[];
  requirements?: readonly Requirement[];
  /** This is the stack of the call where it first goes wrong. */
  stack?: Stack;
  /** The comparison was stopped, so the calls are only the first ones. */
  isPartial?: boolean;
}

function sideReport(row: DiffRow, side: Side) {
  const value = row[side];
  if (!value) return null;
  if (isScalar(value)) return { type: value.type, value: value.value };
  const { dtype = null, shape = null, statistics } = value;
  return { dtype, shape, inf: null, nan: null, ...row.figures?.counts[side], statistics };
}

function rowReport(call: DiffCall, row: DiffRow, requirements: readonly Requirement[]) {
  const { name, role, status, figures, difference } = row;
  const verdicts = requirements.map((one, index) => verdictReport(one, judgeRow(call, row, one, index)));
  return {
    name,
    part: partOf(call),
    call: call.name,
    role,
    status,
    problem: isGap(row) ? describeGap(row).text : undefined,
    got: sideReport(row, 'got'),
    expected: sideReport(row, 'expected'),
    ...(figures?.metrics ?? NO_METRICS),
    relativeL2: figures?.relativeL2 ?? null,
    distance: difference?.distance ?? null,
    worstElement: difference?.witness?.element ?? null,
    statisticErrorsPercent: statisticErrorsOf(row),
    verdicts: verdicts.length > 0 && isJudgedRow(call, row) ? verdicts : undefined,
  };
}

function callReport(call: DiffCall) {
  const { name, number, mark, reason = null, output, input } = call;
  return {
    name,
    part: partOf(call),
    number,
    mark,
    reason,
    cause: causeOf(call),
    distance: output?.distance ?? null,
    inputDistance: input?.distance ?? null,
    explanation: printDetails({ details: explainCall(call) }),
  };
}

function* listEach<Item>(calls: readonly DiffCall[], list: (call: DiffCall) => Item[]): Generator<Item> {
  for (const call of calls) yield* list(call);
}

/** An error that comes in through an input is named by that tensor, since its call is not to blame. */
function nameDivergence({ name, reason, rows, row = 0 }: DiffCall): string {
  return reason === 'input' ? rows[row].name : name;
}

export function writeDiffJson({
  names,
  calls,
  requirements = [],
  stack,
  isPartial,
}: DiffResult): Generator<string> {
  const { headline, first, marks, statuses } = summariseDiff(calls);
  const origin = originOfDiff(names);
  const judgeAll = (requirement: Requirement, index: number) =>
    calls.flatMap((call) =>
      call.rows.filter((row) => isJudgedRow(call, row)).map((row) => judgeRow(call, row, requirement, index)),
    );
  const head = {
    ...names,
    origin: { ...origin, description: printOrigin(origin) },
    complete: !isPartial,
    headline: headlineReport(headline),
    firstDivergence: first === undefined ? null : nameDivergence(calls[first]),
    firstDivergencePart: first === undefined ? null : partOf(calls[first]),
    source: stack?.own ?? null,
    counts: { calls: marks, rows: statuses },
    verdicts: requirements.map((requirement, index) =>
      summariseVerdicts(requirement, judgeAll(requirement, index)),
    ),
  };
  return writeJsonWithLists(head, {
    calls: listEach(calls, (call) => [callReport(call)]),
    rows: listEach(calls, (call) => call.rows.map((row) => rowReport(call, row, requirements))),
  });
}

type CsvRow = { call: DiffCall; row: DiffRow };

const toSnakeCase = (name: string): string => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

function listSideColumns(side: Side): Columns<CsvRow> {
  return {
    [`${side}_dtype`]: ({ row }) => dtypeOf(row[side]),
    [`${side}_shape`]: ({ row }) => [shapeOf(row[side])].map((shape) => shape && printShape(shape))[0],
    [`${side}_inf`]: ({ row }) => row.figures?.counts[side].inf,
    [`${side}_nan`]: ({ row }) => row.figures?.counts[side].nan,
    [`${side}_value`]: ({ row }) => printScalar(row[side]),
  };
}

export function writeDiffCsv({ names, calls, isPartial }: DiffResult): string {
  const origin = printOrigin(originOfDiff(names)) + (isPartial ? ' Stopped early.' : '');
  const metrics = Object.keys(NO_METRICS) as (keyof MsprobeMetrics)[];
  const columns: Columns<CsvRow> = {
    part: ({ call }) => partOf(call),
    name: ({ row }) => row.name,
    status: ({ row }) => row.status,
    mark: ({ call }) => call.mark,
    reason: ({ call }) => call.reason,
    ...Object.assign({}, ...SIDES.map(listSideColumns)),
    relative_l2: ({ row }) => row.figures?.relativeL2,
    ...Object.fromEntries(
      metrics.map((metric) => [toSnakeCase(metric), ({ row }: CsvRow) => row.figures?.metrics[metric]]),
    ),
    ...Object.fromEntries(
      STATISTICS.map((one) => [`${one}_error_percent`, ({ row }: CsvRow) => statisticErrorsOf(row)?.[one]]),
    ),
    distance: ({ row }) => row.difference?.distance,
    problem: ({ row }) => (isGap(row) ? describeGap(row).text : ''),
    origin: () => origin,
  };
  return writeCsvTable(
    columns,
    calls.flatMap((call) => call.rows.map((row) => ({ call, row }))),
  );
}
