import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sandbox } from '../apps/agent/test/harness.ts';
import { measureCommand } from './command-line.ts';
import { median, report, round } from './report.ts';

const COUNT = 2 ** 24;

/** Runs the longest texts, in turns with the same values as raw bytes. */
export async function reading(): Promise<void> {
  const box = sandbox();
  writeFileSync(join(box.folder, 'raw.bin'), new Float32Array(COUNT).fill(0.5));
  writeFileSync(join(box.folder, 'lines.txt'), '.5\n'.repeat(COUNT));
  writeFileSync(join(box.folder, 'too-many.txt'), '1\n'.repeat(1.5 * COUNT));
  const run = (file: string, exitCode = 0) =>
    measureCommand(`run asin --dtype float32 --input ${file}`, { cwd: box.folder, exitCode });
  const turns: Record<'raw' | 'lines' | 'refused', { ms: number; peak: number }>[] = [];
  for (let turn = 0; turn < 3; turn++)
    turns.push({
      raw: await run('raw.bin'),
      lines: await run('lines.txt'),
      refused: await run('too-many.txt', 2),
    });
  box.remove();

  const seconds = (name: keyof (typeof turns)[0]): number =>
    median(turns.map((turn) => turn[name].ms)) / 1000;
  const peak = (name: keyof (typeof turns)[0]): number => Math.max(...turns.map((turn) => turn[name].peak));
  const overRaw = (figure: number, raw: number): string =>
    `${round(figure / raw)} times the ${round(raw)} of raw bytes.`;
  report(
    'Seconds to run 2^24 lines of text',
    seconds('lines'),
    { atMost: 8 },
    overRaw(seconds('lines'), seconds('raw')),
  );
  report('Its peak MiB', peak('lines'), { atMost: 600 }, overRaw(peak('lines'), peak('raw')));
  report(
    'Seconds to refuse 48 MiB of lines',
    seconds('refused'),
    { atMost: 3 },
    `Its peak is ${round(peak('refused'))} MiB.`,
  );
}
