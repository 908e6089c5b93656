import { hostname } from 'node:os';
import { printDigits } from '@aclnn-playground/shared/analysis/digits';
import type { Call } from '@aclnn-playground/shared/catalog/call';
import { readDeviceName } from '@aclnn-playground/shared/catalog/chip-names';
import { importedFrom, type Origin, withHost } from '@aclnn-playground/shared/catalog/origin';
import { type CheckRow, checkDump, checkIsMsprobe } from '@aclnn-playground/shared/dumps/check/check';
import {
  type CheckResult,
  describeCheckOrigin,
  writeCheckCsv,
  writeCheckJson,
} from '@aclnn-playground/shared/dumps/check/export';
import type { CheckOptions } from '@aclnn-playground/shared/dumps/check/judge-call';
import {
  describeStatus,
  judgeCheckRow,
  listUnknown,
  printExplanation,
  summariseCheck,
} from '@aclnn-playground/shared/dumps/check/summary';
import { shortenCallName } from '@aclnn-playground/shared/dumps/read/dump-call';
import { printShape } from '@aclnn-playground/shared/tensor/shape';
import type { Command } from 'commander';
import { addGateOptions } from '../gate.ts';
import { UsageError } from '../options.ts';
import { RUN_STANDARDS } from '../require-option.ts';
import type { Subject } from '../rulings.ts';
import { type DeviceOptions, withDevice } from '../with-device.ts';
import {
  addOutputOption,
  checkDumpOutput,
  createLiveTable,
  type DumpOptions,
  type LiveColumns,
  printEnding,
  writeResults,
} from './dump-output.ts';
import { openDumpAt } from './open-folder.ts';
import { withRowGate } from './row-gate.ts';

interface CheckFlags extends DumpOptions, DeviceOptions {
  skipUnknown?: boolean;
  whole?: boolean;
}

const COLUMNS: LiveColumns = [
  ['', -5],
  ['call', 30],
  ['operator', 20],
  ['shape', 16],
  ['Inf or NaN', -10],
  ['digits', -6],
  ['worst', -5],
  ['', 0],
];

function listCells(row: CheckRow): string[] {
  const { number, name, symbol = '', shape, judged } = row;
  const { nonFinite = 0, alike = 0, typicalDigits = null, worstDigits = null } = judged?.accuracy ?? {};
  return [
    String(number),
    shortenCallName(name),
    symbol,
    shape ? printShape(shape) : '',
    judged ? String(nonFinite + alike) : '–',
    printDigits(typicalDigits),
    printDigits(worstDigits),
    describeStatus(row).text,
  ];
}

function printSummary({ rows, asked, stack }: CheckResult): string {
  const { headline, unknown, origin } = summariseCheck(rows);
  const notKnown = unknown.length > 0 ? `Not known: ${listUnknown({ unknown })}.` : '';
  return printEnding(headline, stack, notKnown, describeCheckOrigin(asked, origin));
}

function describeSubject(row: CheckRow, asked: Origin, { skipUnknown }: CheckFlags): Subject {
  const { name, part, status, judged, dtype = 'float32' } = row;
  return {
    name: [part.name, name].filter(Boolean).join(' '),
    origin: judged?.origin ?? asked,
    wasOnlyAsked: !judged,
    dtype,
    headline: printExplanation(row),
    sample: judged?.sample?.text,
    isSkipped: skipUnknown && status === 'unknown',
    judge: (requirement) => judgeCheckRow(row, requirement),
    locate: (element) => `element ${element}`,
  };
}

/** `rows` gets each call as it is done. */
async function check(
  path: string,
  options: CheckFlags,
  rows: CheckRow[],
  judge?: (subject: Subject) => void,
): Promise<void> {
  const { device, cann, npus, require: requirements, skipUnknown: skipsUnknown } = options;
  if (!device && (cann !== undefined || npus !== undefined))
    throw new UsageError(`${npus ? '--npus' : '--cann'} needs --device, which runs each call again.`);
  checkDumpOutput(options, [path]);
  const dump = await openDumpAt(path);
  checkIsMsprobe(dump);

  const table = createLiveTable('Checking', COLUMNS, options);
  async function checkAll(more: CheckOptions): Promise<void> {
    for await (const row of checkDump(dump, {
      requirements,
      isWhole: options.whole,
      onProgress: table.onProgress,
      ...more,
    })) {
      rows.push(row);
      const isWorthANote = row.status === 'wrong' || row.status === 'unchecked';
      await table.add(row.part.name, listCells(row), isWorthANote ? [printExplanation(row)] : []);
    }
  }
  const result: CheckResult = {
    name: dump.name,
    rows,
    asked: importedFrom(dump.name),
    requirements,
    skipsUnknown,
  };
  function getFindings() {
    table.end();
    if (rows.length === 0) return undefined;
    const partial = { ...result, isPartial: true };
    return { json: JSON.parse([...writeCheckJson(partial)].join('')), text: printSummary(partial).trimEnd() };
  }
  try {
    if (!device) await checkAll({});
    else
      await withDevice(
        options,
        (handle, context, asked) => {
          result.asked = asked;
          const run = async (call: Call) =>
            withHost(await handle.run(call, { ...context, untimed: true }), hostname());
          return checkAll({ run, signal: context.signal });
        },
        getFindings,
      );
  } finally {
    table.end();
  }

  const { first } = summariseCheck(rows);
  if (first !== undefined) result.stack = await dump.readStack(rows[first].part, rows[first].name);
  await writeResults(options, {
    json: () => writeCheckJson(result),
    csv: () => [writeCheckCsv(result)],
    text: () => printSummary(result),
  });
  for (const row of rows) judge?.(describeSubject(row, result.asked, options));
}

export function addCheck(program: Command): void {
  const command = program
    .command('check')
    .description('judge each call of a dump against the reference for its own inputs')
    .argument('<dump>', 'an msprobe dump with tensors, or a zip of one')
    .option(
      '--device <id>',
      'run each call again there, such as npu:0 or sim:a2 (default: judge the dumped outputs)',
      readDeviceName,
    )
    .option('--whole', 'judge every block of a large call (default: four, with the first and the last)')
    .option('--json', 'write one JSON object to standard output');
  addGateOptions(addOutputOption(command), ['explained', ...RUN_STANDARDS]);
  command.option('--skip-unknown', 'let --require leave out the calls that the catalog does not know');
  command.action((path: string) => {
    const options = command.optsWithGlobals<CheckFlags>();
    const rows: CheckRow[] = [];
    function advise(): string | undefined {
      if (options.skipUnknown || rows.every(({ status }) => status !== 'unknown')) return undefined;
      return '--skip-unknown leaves out the calls that the catalog does not know.';
    }
    const gate = { name: 'check', files: [path, options.output], noun: 'call', advise };
    return withRowGate(options, gate, (judge) => check(path, options, rows, judge));
  });
}
