import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runCli, sandbox } from '../apps/agent/test/harness.ts';
import { unaryOf } from '../packages/shared/src/catalog/operators.ts';
import { writeCsvBytes } from '../packages/shared/src/formats/csv.ts';
import { writeNpy } from '../packages/shared/src/formats/npy.ts';
import { writeJson } from '../packages/shared/src/formats/report.ts';
import { allocate, writeParts } from '../packages/shared/src/numbers/codec.ts';
import { type Dtype, isInteger, partsOf, rangeOf } from '../packages/shared/src/numbers/dtypes.ts';
import { toTensor } from '../packages/shared/src/tensor/tensor.ts';
import { explore } from '../packages/shared/test/helpers.ts';
import { measureMs, median, medianRatio, report, round } from './report.ts';

const COUNT = 2 ** 20;
const TURNS = 3;
/** The reference of 2^20 complex128 values takes minutes, so the writers get a smaller analysis several times. */
const ANALYSED_COUNT = 2 ** 15;

/** The floats need all their digits, and the integers fill their range as far as int32's. */
function createInput(dtype: Dtype, count: number) {
  const largest = isInteger(dtype) ? Math.min(Number(rangeOf(dtype)[1]), 2 ** 31) : undefined;
  const parts = new Float64Array(count * partsOf(dtype)).map((_, i) =>
    largest ? Math.round(Math.abs(Math.sin(i)) * largest) : Math.sin(i),
  );
  const elements = allocate(dtype, count);
  writeParts(elements, 0, parts);
  return { ...elements, shape: [count] };
}

async function compare(what: string, measure: (format: 'csv' | 'json') => Promise<number>): Promise<void> {
  const csv: number[] = [];
  const json: number[] = [];
  for (let turn = 0; turn < TURNS; turn++) {
    csv.push(await measure('csv'));
    json.push(await measure('json'));
  }
  const detail = `${round(median(csv))} ms against ${round(median(json))}.`;
  report(`CSV over JSON at 2^20, ${what}`, medianRatio(csv, json), { atMost: 2 }, detail);
}

async function compareCommands(): Promise<void> {
  const box = sandbox();
  writeFileSync(join(box.folder, 'x.npy'), writeNpy(createInput('float32', COUNT)));
  await compare('the whole command in float32', async (format) => {
    const args = ['run', 'asin', '--input', 'x.npy', '--output', `y.${format}`, '--device', 'sim:a2'];
    const ms = await measureMs(() => runCli(args, box));
    // This throws if the command has failed.
    rmSync(join(box.folder, `y.${format}`));
    return ms;
  });
  box.remove();
}

/** Both writers are timed up to the bytes of the file, in CPU time. */
async function compareWriters(dtype: Dtype): Promise<void> {
  const analysis = await explore('tan', toTensor(createInput(dtype, ANALYSED_COUNT)));
  await compare(`the writer in ${dtype}`, async (format) => {
    const start = process.cpuUsage();
    for (let written = 0; written < COUNT; written += ANALYSED_COUNT) {
      if (format === 'csv') for (const _ of writeCsvBytes(analysis));
      else for (const text of writeJson(analysis, {})) Buffer.from(text);
    }
    const { user, system } = process.cpuUsage(start);
    return (user + system) / 1000;
  });
}

export async function csv(): Promise<void> {
  await compareCommands();
  for (const dtype of unaryOf('tan').inputs) await compareWriters(dtype);
}
