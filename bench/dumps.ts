import { execFileSync } from 'node:child_process';
import { appendFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { sandbox } from '../apps/agent/test/harness.ts';
import { writeNpy } from '../packages/shared/src/formats/npy.ts';
import { allocate, writeParts } from '../packages/shared/src/numbers/codec.ts';
import { normal } from '../packages/shared/src/tensor/generators.ts';
import { casePath } from '../packages/shared/test/helpers.ts';
import { tensor, torchSave } from '../packages/shared/test/torch-save.ts';
import { findPython } from '../scripts/python.mjs';
import { measureCommand } from './command-line.ts';
import { measureInPage, type PageTools } from './in-page.ts';
import { measureMs, median, medianRatio, percentile, report, round } from './report.ts';

const PAIRS = 2000;
/** 2,000 float16 tensors of this length are 1 GiB. */
const COUNT = Math.ceil(2 ** 29 / PAIRS);
const SIDES = ['got', 'expected'];

/** NumPy is three times as fast if its BLAS has one thread, and glibc keeps the memory of its temporary arrays. */
const FOR_NUMPY = { OMP_NUM_THREADS: '1', MALLOC_TOP_PAD_: '67108864', MALLOC_MMAP_THRESHOLD_: '67108864' };

type Row = Record<string, number>;

const WRITERS = {
  npy: (bytes: Uint8Array) => writeNpy({ dtype: 'float16', shape: [bytes.length / 2], bytes }),
  pt: (bytes: Uint8Array) => torchSave(tensor('HalfStorage', [bytes.length / 2], [1]), bytes),
};

/** The two sides differ by about one rounding. Each pair is another stretch of these. */
function makeValues(): Uint8Array[] {
  const [makeValue, makeNoise] = [1, 2].map((seed) => normal(0, 1, 2 * COUNT, seed));
  const values = Float64Array.from({ length: 2 * COUNT }, (_, i) => Number(makeValue(i)));
  return [values.map((value, i) => value * (1 + 5e-4 * Number(makeNoise(i)))), values].map((parts) => {
    const elements = allocate('float16', parts.length);
    writeParts(elements, 0, parts);
    return elements.bytes;
  });
}

function checkAgreement(ours: (Row & { name: string })[], theirs: Record<string, Row>): void {
  if (ours.length !== PAIRS) throw new Error(`diff gave ${ours.length} rows.`);
  for (const row of ours)
    for (const [figure, value] of Object.entries(theirs[row.name]))
      if (figure !== 'nonFinite' && !(Math.abs(row[figure] - value) <= 1e-6 * value))
        throw new Error(`${row.name}: ${figure} is ${row[figure]}, and NumPy has ${value}.`);
}

async function compareFolders(
  folder: string,
  ending: keyof typeof WRITERS,
  values: Uint8Array[],
): Promise<void> {
  for (const [index, side] of SIDES.entries()) {
    mkdirSync(join(folder, side));
    for (let pair = 0; pair < PAIRS; pair++) {
      const bytes = values[index].subarray(200 * pair, 200 * pair + 2 * COUNT);
      writeFileSync(join(folder, side, `${pair}.${ending}`), WRITERS[ending](bytes));
    }
  }
  const python = process.env.PYTHON ?? findPython();
  const ours: { ms: number; peak: number }[] = [];
  const theirs: number[] = [];
  let version = '';
  for (let turn = 0; turn < 3; turn++) {
    const { output, ...measured } = await measureCommand('diff got expected --json', {
      cwd: folder,
      flags: [],
    });
    ours.push(measured);
    if (!python) continue;
    let printed = '';
    const options = {
      cwd: folder,
      env: { ...process.env, ...FOR_NUMPY },
      encoding: 'utf8',
      maxBuffer: 2 ** 26,
    } as const;
    theirs.push(
      await measureMs(() => (printed = execFileSync(python, [resolve('bench/diff.py'), ...SIDES], options))),
    );
    const { numpy, rows } = JSON.parse(printed);
    version = numpy;
    checkAgreement(JSON.parse(output).rows, rows);
  }
  const ms = ours.map((one) => one.ms);
  if (!python) console.log('      diff: not measured against NumPy. Set PYTHON to a Python that has it.');
  else
    report(
      `Speed of diff over NumPy ${version}, on 2,000 pairs of .${ending} files`,
      medianRatio(theirs, ms),
      { atLeast: 1.5 },
      `${round(median(ms))} ms against ${round(median(theirs))}.`,
    );
  report(
    'Its peak MiB',
    Math.max(...ours.map(({ peak }) => peak)),
    { atMost: 400 },
    `It takes ${round(median(ms))} ms.`,
  );
  for (const side of SIDES) rmSync(join(folder, side), { recursive: true });
}

/** Writes a dump.json of statistics, whose calls are those of msprobe's samples again and again. */
function repeatSample(name: string, calls: number): string {
  const text = readFileSync(casePath(`dumps/${name}-statistics/step0/rank0/dump.json`), 'utf8');
  const sample = Object.entries(JSON.parse(text.replaceAll('Infinity', '"Infinity"')).data);
  const entries = Array.from({ length: calls }, (_, index) => {
    const [call, entry] = sample[index % sample.length];
    return [call.replace(/\.\d+\./, `.${index}.`), entry];
  });
  return JSON.stringify({ data: Object.fromEntries(entries) }, null, 1).replaceAll('"Infinity"', 'Infinity');
}

/** A dump can be large in two other ways: by one tensor, and by the number of its calls. */
async function measureLargest(folder: string, values: Uint8Array[]): Promise<void> {
  const header = writeNpy({ dtype: 'float16', shape: [PAIRS, COUNT], bytes: new Uint8Array() });
  for (const [index, side] of SIDES.entries()) {
    writeFileSync(join(folder, `${side}.npy`), header);
    for (let row = 0; row < PAIRS; row++)
      appendFileSync(join(folder, `${side}.npy`), values[index].subarray(0, 2 * COUNT));
    writeFileSync(join(folder, `${side}.json`), repeatSample(['npu', 'bench'][index], 200_000));
  }
  for (const [what, ending] of [
    ['one tensor of 1 GiB', 'npy'],
    ['200,000 calls', 'json'],
  ]) {
    const line = `diff got.${ending} expected.${ending} --output rows.json`;
    const { ms, peak } = await measureCommand(line, { cwd: folder, flags: [] });
    report(`Peak MiB of diff with ${what} a side`, peak, { atMost: 400 }, `It takes ${round(ms)} ms.`);
  }
}

/** This function executes in the page. It returns the time of each step of scrolling, for each pair of dumps. */
async function measureScrolling({ sleep, waitForPaint }: PageTools, pairs: string[][]) {
  [...document.querySelectorAll('button')].find(({ textContent }) => textContent === 'Dumps')?.click();
  await sleep(2000);
  const times: number[][] = [];
  for (const texts of pairs) {
    for (const [index, input] of document.querySelectorAll<HTMLInputElement>('input[multiple]').entries()) {
      const one = new DataTransfer();
      one.items.add(new File([texts[index]], 'dump.json'));
      input.files = one.files;
      input.dispatchEvent(new Event('change', { bubbles: true }));
    }
    do await sleep(1000);
    while (document.querySelector('[role=progressbar]'));
    const scroller = document.querySelector('.scroller') as Element;
    const steps: number[] = [];
    for (let step = 1; step <= 200; step++) {
      const start = await waitForPaint();
      scroller.scrollTop = ((step % 50) / 50) * scroller.scrollHeight;
      steps.push((await waitForPaint()) - start);
    }
    times.push([Number(scroller.querySelector('table')?.ariaRowCount) - 1, ...steps]);
  }
  return times;
}

async function compareScrolling(): Promise<void> {
  const pairs = [200, 20_000].map((calls) => ['npu', 'bench'].map((name) => repeatSample(name, calls)));
  const [[, ...few], [rows, ...many]] = await measureInPage(measureScrolling, pairs);
  if (rows !== 20_000) throw new Error(`The page lists ${rows} calls.`);
  const [fewMs, manyMs] = [few, many].map((times) => percentile(times, 0.95));
  report(
    'A frame while 20,000 calls scroll, over one with 200, at the 95th percentile',
    manyMs / fewMs,
    { atMost: 1.5 },
    `${round(manyMs)} ms against ${round(fewMs)}. The median is ${round(median(many))}.`,
  );
}

export async function dumps(): Promise<void> {
  const box = sandbox();
  const values = makeValues();
  try {
    for (const ending of ['npy', 'pt'] as const) await compareFolders(box.folder, ending, values);
    await measureLargest(box.folder, values);
  } finally {
    box.remove();
  }
  await compareScrolling();
}
