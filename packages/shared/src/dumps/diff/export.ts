import { printDetails } from '../../analysis/print-headline.ts';
import type { Requirement } from '../../analysis/requirements.ts';
import { printOrigin } from '../../catalog/origin.ts';
import { type Columns, writeCsvRow, writeCsvTable } from '../../formats/csv-table.ts';
import { headlineReport, verdictReport } from '../../formats/report.ts';
import { printShape } from '../../tensor/shape.ts';
import { printJsonItem, VerdictTally, writeJsonWithLists } from '../json.ts';
import { originOfDiff } from '../origin.ts';
import { type MsprobeMetrics, NO_METRICS } from '../pair-meter.ts';
import type { Dump } from '../read/dump.ts';
import { isScalar, STATISTICS } from '../read/dump-call.ts';
import { SIDES, type Side, type Sides } from '../read/parts.ts';
import type { Stack } from '../read/stack.ts';
import type { DiffCall } from './diff.ts';
import { type DiffRow, dtypeOf, shapeOf } from './diff-row.ts';
import { causeOf, describeGap, explainCall, isGap, partOf, printScalar } from './explain.ts';
import { isJudgedRow, judgeRow } from './row-verdict.ts';
import { statisticErrorsOf } from './statistics.ts';
import type { DiffTally } from './summary.ts';

/** An export is printed call by call, into an array or into a file. */
export interface TextList extends Iterable<string> {
  push(text: string): void;
}

function sideReport(row: DiffRow, side: Side) {
  const value = row[side];
  if (!value) return null;
  if (isScalar(value)) return { type: value.type, value: value.value };
  const { dtype = null, shape = null, statistics } = value;
  return { dtype, shape, inf: null, nan: null, ...row.figures?.counts[side], statistics };
}

function rowReport(call: DiffCall, row: DiffRow, tallies: readonly VerdictTally[]) {
  const { name, role, status, figures, difference } = row;
  const verdicts = (isJudgedRow(call, row) ? tallies : []).map((tally, index) => {
    const verdict = judgeRow(call, row, tally.requirement, index);
    tally.add(verdict);
    return verdictReport(tally.requirement, verdict);
  });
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
    verdicts: verdicts.length > 0 ? verdicts : undefined,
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

/** An error that comes in through an input is named by that tensor, since its call is not to blame. */
function nameDivergence({ name, reason, rows, row = 0 }: DiffCall): string {
  return reason === 'input' ? rows[row].name : name;
}

export async function readFirstStack(got: Dump, { first }: DiffTally): Promise<Stack | undefined> {
  return first?.parts.got && got.readStack(first.parts.got, first.name);
}

export class DiffJson {
  private readonly tallies: VerdictTally[];
  private readonly lists: Record<'calls' | 'rows', TextList>;
  private readonly counts = { calls: 0, rows: 0 };

  constructor(
    private readonly names: Sides<string>,
    requirements: readonly Requirement[] = [],
    createList: () => TextList = () => [],
  ) {
    this.tallies = requirements.map((requirement) => new VerdictTally(requirement));
    this.lists = { calls: createList(), rows: createList() };
  }

  add(call: DiffCall): void {
    const { lists, counts, tallies } = this;
    lists.calls.push(printJsonItem(callReport(call), counts.calls++));
    for (const row of call.rows) lists.rows.push(printJsonItem(rowReport(call, row, tallies), counts.rows++));
  }

  /** `stack` is that of the call where it first goes wrong. */
  write(tally: DiffTally, stack?: Stack, isPartial = false): Generator<string> {
    const { headline, marks, statuses } = tally.summarise();
    const { first } = tally;
    const origin = originOfDiff(this.names);
    const head = {
      ...this.names,
      origin: { ...origin, description: printOrigin(origin) },
      complete: !isPartial,
      headline: headlineReport(headline),
      firstDivergence: first ? nameDivergence(first) : null,
      firstDivergencePart: first ? partOf(first) : null,
      source: stack?.own ?? null,
      counts: { calls: marks, rows: statuses },
      verdicts: this.tallies.map((one) => one.report()),
    };
    return writeJsonWithLists(head, this.lists);
  }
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

function listColumns(origin: string): Columns<CsvRow> {
  const metrics = Object.keys(NO_METRICS) as (keyof MsprobeMetrics)[];
  return {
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
}

export class DiffCsv {
  private readonly columns: Columns<CsvRow>;

  constructor(
    names: Sides<string>,
    readonly lines: TextList = [],
    isPartial = false,
  ) {
    this.columns = listColumns(printOrigin(originOfDiff(names)) + (isPartial ? ' Stopped early.' : ''));
    lines.push(writeCsvTable(this.columns, []));
  }

  add(call: DiffCall): void {
    for (const row of call.rows) this.lines.push(writeCsvRow(this.columns, { call, row }));
  }
}
