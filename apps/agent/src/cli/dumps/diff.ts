import { printDetails } from '@aclnn-playground/shared/analysis/headline';
import { type Origin, printOrigin } from '@aclnn-playground/shared/catalog/origin';
import { printDistance, printNonFinite, printRowCosine } from '@aclnn-playground/shared/dumps/diff/cells';
import { type DiffCall, diffDumps } from '@aclnn-playground/shared/dumps/diff/diff';
import { dtypeOf, shapeOf } from '@aclnn-playground/shared/dumps/diff/diff-row';
import {
  describeGap,
  describeMark,
  explainCall,
  isGap,
  leadingRowOf,
  partOf,
} from '@aclnn-playground/shared/dumps/diff/explain';
import { DiffCsv, DiffJson, readFirstStack } from '@aclnn-playground/shared/dumps/diff/export';
import { isJudgedRow, judgeRow } from '@aclnn-playground/shared/dumps/diff/row-verdict';
import { DiffTally } from '@aclnn-playground/shared/dumps/diff/summary';
import { originOfDiff } from '@aclnn-playground/shared/dumps/origin';
import { shortenCallName } from '@aclnn-playground/shared/dumps/read/dump-call';
import type { Sides } from '@aclnn-playground/shared/dumps/read/parts';
import { listDtypesAsked } from '@aclnn-playground/shared/formats/dtypes-asked';
import type { Phrase } from '@aclnn-playground/shared/messages/phrase';
import type { Dtype } from '@aclnn-playground/shared/numbers/dtypes';
import { printCoordinates, printShape } from '@aclnn-playground/shared/tensor/shape';
import type { Command } from 'commander';
import { keepHeapSmall } from '../../heap-growth.ts';
import { addGateOptions } from '../gate.ts';
import { STDIN } from '../input-source.ts';
import { parseDtype, UsageError } from '../options.ts';
import { RUN_STANDARDS } from '../require-option.ts';
import type { Subject } from '../rulings.ts';
import {
  addOutputOption,
  checkDumpOutput,
  createLiveTable,
  type DumpOptions,
  isCsv,
  type LiveColumns,
  printEnding,
  writeResults,
} from './dump-output.ts';
import { openDumpAt } from './open-folder.ts';
import { withRowGate } from './row-gate.ts';
import { Spool } from './spool.ts';

interface DiffOptions extends DumpOptions {
  dtype?: Dtype;
  expectedDtype?: Dtype;
}

const COLUMNS: LiveColumns = [
  ['', -5],
  ['call', 30],
  ['shape', 16],
  ['Inf or NaN', -10],
  ['relative L2', -11],
  ['distance', -8],
  ['cosine', -9],
  ['', 0],
];

function listCells(call: DiffCall): string[] {
  const row = leadingRowOf(call);
  const shape = shapeOf(row?.got ?? row?.expected);
  return [
    String(call.number),
    shortenCallName(call.name),
    shape ? printShape(shape) : '',
    printNonFinite(row),
    printDistance(row?.figures?.relativeL2),
    printDistance(call.output?.distance),
    printRowCosine(row),
    describeMark(call).text,
  ];
}

function printProblem(problem: Phrase): string {
  const needsDtype = listDtypesAsked({ ...problem, key: String(problem.params.cause ?? problem.key) });
  return needsDtype
    ? `${problem.text} Give --dtype, or --expected-dtype for the expected side.`
    : problem.text;
}

/** A call without a partner says so itself, so its rows are not listed one by one. */
function listGaps({ rows, name }: DiffCall): string[] {
  if (
    rows.every(({ status }) => status === 'onlyGot') ||
    rows.every(({ status }) => status === 'onlyExpected')
  )
    return [];
  return rows
    .filter(isGap)
    .map((row) => `${row.name.slice(name.length + 1) || name}: ${printProblem(describeGap(row))}`);
}

function listSubjects(call: DiffCall, origin: Origin, { require: requirements }: DiffOptions): Subject[] {
  const headline = printDetails({ details: explainCall(call) });
  return call.rows
    .filter((row) => isJudgedRow(call, row))
    .map((row) => ({
      name: [partOf(call), row.name].filter(Boolean).join(' '),
      origin,
      dtype: dtypeOf(row.got) ?? 'float32',
      headline,
      judge: (requirement) => judgeRow(call, row, requirement, requirements?.indexOf(requirement) ?? -1),
      locate: (element) => `element ${printCoordinates(shapeOf(row.got) ?? [], element)}`,
    }));
}

/** No row is kept once it is printed, so the memory does not grow with the dump. */
async function diff(
  paths: Sides<string>,
  options: DiffOptions,
  judge?: (subject: Subject) => void,
): Promise<void> {
  const { json, output, dtype, expectedDtype = dtype, require: requirements } = options;
  if (paths.got === STDIN && paths.expected === STDIN)
    throw new UsageError('Only one side can come from standard input.');
  checkDumpOutput(options, Object.values(paths));
  const dumps = {
    got: await openDumpAt(paths.got, dtype),
    expected: await openDumpAt(paths.expected, expectedDtype),
  };
  const names = { got: dumps.got.name, expected: dumps.expected.name };
  const origin = originOfDiff(names);
  const areTwoFiles = dumps.got.folder.isOneFile && dumps.expected.folder.isOneFile;

  const tally = new DiffTally();
  const csv = output && isCsv(output) ? new DiffCsv(names, new Spool()) : undefined;
  const report = json || (output && !csv) ? new DiffJson(names, requirements, () => new Spool()) : undefined;
  const table = createLiveTable('Comparing', COLUMNS, options);
  try {
    for await (const call of diffDumps(dumps, { requirements, onProgress: table.onProgress })) {
      const problem = call.rows.at(0)?.problem;
      // With only one tensor a side, no other row is left to show.
      if (areTwoFiles && problem && call.isOnly) throw new UsageError(printProblem(problem));
      for (const keeper of [tally, csv, report]) keeper?.add(call);
      if (judge) listSubjects(call, origin, options).forEach(judge);
      if (!json) await table.add(partOf(call), listCells(call), listGaps(call));
    }
  } finally {
    table.end();
  }

  const stack = await readFirstStack(dumps.got, tally);
  await writeResults(options, {
    json: () => report?.write(tally, stack) ?? [],
    csv: () => csv?.lines ?? [],
    text: () => printEnding(tally.summarise().headline, stack, printOrigin(origin)),
  });
}

export function addDiff(program: Command): void {
  const command = program
    .command('diff')
    .description('compare two runs of a model, and find the call where one first goes wrong')
    .argument('<got>', 'a file, a folder of files, an msprobe dump, or a zip of one')
    .argument('<expected>', 'the same of the run that is trusted')
    .option('--json', 'write one JSON object to standard output')
    .option(
      '--dtype <dtype>',
      'the dtype of raw files and text, and of files that were saved in a wider one',
      parseDtype,
    )
    .option('--expected-dtype <dtype>', 'the same for the expected side (default: --dtype)', parseDtype);
  addGateOptions(addOutputOption(command), [
    'explained',
    ...RUN_STANDARDS.filter((standard) => standard !== 'bound'),
  ]);
  command.action((got: string, expected: string) => {
    keepHeapSmall();
    const options = command.opts<DiffOptions>();
    const gate = { name: 'diff', files: [got, expected, options.output], noun: 'row' };
    return withRowGate(options, gate, (judge) => diff({ got, expected }, options, judge));
  });
}
