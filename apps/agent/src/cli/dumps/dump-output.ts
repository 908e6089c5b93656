import { extname } from 'node:path';
import type { Headline } from '@aclnn-playground/shared/analysis/headline';
import type { Stack } from '@aclnn-playground/shared/dumps/read/stack';
import { type Command, InvalidArgumentError } from 'commander';
import { escapeLine } from '../../escape-controls.ts';
import type { GateOptions } from '../gate.ts';
import { UsageError } from '../options.ts';
import { checkOutput, isSameFile, writeOutput } from '../output-file.ts';
import { printAnswer } from '../print-run.ts';
import { createProgressLine } from '../progress.ts';
import { print } from '../terminal.ts';

export interface DumpOptions extends GateOptions {
  output?: string;
}

export const isCsv = (path: string): boolean => extname(path).toLowerCase() === '.csv';

export function addOutputOption(command: Command): Command {
  return command.option('--output <file>', 'write the rows as .csv or .json', (path) => {
    if (/\.(csv|json)$/i.test(path)) return path;
    throw new InvalidArgumentError('Its name must end in .csv or .json.');
  });
}

/** Refuses an output that cannot be written, or that would replace what the command reads. */
export function checkDumpOutput({ output }: DumpOptions, inputs: readonly string[]): void {
  if (!output) return;
  checkOutput(output);
  if (inputs.some((path) => isSameFile(path, output)))
    throw new UsageError(`--output would replace ${output}, which this command reads. Name another file.`);
}

/** Rows are printed as they are done, so each column has its width from the start. A negative one aligns right. */
export type LiveColumns = readonly (readonly [heading: string, width: number])[];

/** Prints rows under a line of progress. With --json there is only the progress. */
export function createLiveTable(activity: string, columns: LiveColumns, { json }: DumpOptions) {
  const progress = createProgressLine();
  let shownPart: string | undefined;
  function printLine(cells: readonly string[]): string {
    const padded = cells.map(escapeLine).map((cell, column) => {
      const [, width] = columns[column];
      return width < 0 ? cell.padStart(-width) : cell.padEnd(width);
    });
    return `${padded.join('  ').trimEnd()}\n`;
  }
  return {
    onProgress: (done: number): void => progress.showShare(activity, done),
    /** `notes` go under the row. */
    async add(part: string, cells: readonly string[], notes: readonly string[] = []): Promise<void> {
      if (json) return;
      const title = `${shownPart === undefined ? '' : '\n'}${part && `${escapeLine(part)}\n`}`;
      const head = part === shownPart ? '' : title + printLine(columns.map(([heading]) => heading));
      shownPart = part;
      progress.erase();
      await print([head + printLine(cells) + notes.map((note) => `       ${escapeLine(note)}\n`).join('')]);
    },
    end: progress.clear,
  };
}

export function printEnding(headline: Headline, stack: Stack | undefined, ...more: string[]): string {
  const source = stack && [stack.own.place, stack.own.code].map((line) => `  ${escapeLine(line)}`).join('\n');
  return `\n${[printAnswer(headline), source, ...more.map(escapeLine)].filter(Boolean).join('\n')}\n`;
}

interface Writers {
  json(): Iterable<string>;
  csv(): Iterable<string>;
  text(): string;
}

export async function writeResults({ json, output }: DumpOptions, writers: Writers): Promise<void> {
  if (output) await writeOutput(output, isCsv(output) ? writers.csv() : writers.json());
  await print(json ? writers.json() : [writers.text()]);
}
