import { spawn, spawnSync } from 'node:child_process';
import { createInterface } from 'node:readline';
import { analyse } from '../packages/shared/src/analysis/analyse.ts';
import { observe } from '../packages/shared/src/analysis/observation.ts';
import { presentInputs } from '../packages/shared/src/catalog/call.ts';
import { partsAt } from '../packages/shared/src/numbers/codec.ts';
import { formatOf } from '../packages/shared/src/numbers/dtypes.ts';
import { transposeValues } from '../packages/shared/src/tensor/transpose.ts';
import { PYTHON } from './python.ts';
import { assessResult, createRandomCall, simulateOnA2 } from './random-call.ts';
import { measureCpuMs, median, medianRatio, report, round } from './report.ts';

const SIZE = 1024;
const SHAPE = [SIZE, SIZE];
const WARM_UPS = 8;
const ROUNDS = 9;
const SAMPLED_ROWS = 8;

const dtype = process.argv[2] === 'float16' ? 'float16' : 'float32';
const call = createRandomCall('matmul', dtype, [SHAPE, SHAPE]);
const [left, right] = presentInputs(call).map((input) => partsAt(input, 0, SIZE * SIZE));
const transposed = transposeValues(right, SHAPE);
const [rows, columns] = [left, transposed].map((values) =>
  Array.from({ length: SIZE }, (_, line) => values.subarray(line * SIZE, (line + 1) * SIZE)),
);
const plainResult = new Float64Array(SIZE * SIZE);

function dot(row: Float64Array, column: Float64Array): number {
  let sum = 0;
  for (let k = 0; k < row.length; k++) sum += row[k] * column[k];
  return sum;
}

function multiplyPlainly(): void {
  for (let i = 0; i < SIZE; i++)
    for (let j = 0; j < SIZE; j++) plainResult[i * SIZE + j] = dot(rows[i], columns[j]);
}

interface PythonAnswer {
  sums: number[];
  fsumMs: number;
  python: string;
  numpyMs?: number;
  numpy?: string;
}

function startPython() {
  if (spawnSync(PYTHON, ['-c', '']).status !== 0) return undefined;
  const { stdin, stdout } = spawn(PYTHON, ['bench/sums.py', String(SIZE), String(SAMPLED_ROWS)], {
    stdio: ['pipe', 'pipe', 'inherit'],
    env: { ...process.env, OMP_NUM_THREADS: '1', OPENBLAS_NUM_THREADS: '1', MKL_NUM_THREADS: '1' },
  });
  const lines = createInterface(stdout)[Symbol.asyncIterator]();
  for (const values of [left, transposed]) stdin.write(new Uint8Array(values.buffer));
  return {
    async measure(): Promise<PythonAnswer> {
      stdin.write('\n');
      return JSON.parse((await lines.next()).value);
    },
    end: () => stdin.end(),
  };
}

const result = await simulateOnA2(call);
// The compiler is busy during the first runs, so those are reported apart.
const warmUpMs: number[] = [];
for (let i = 0; i < WARM_UPS; i++) warmUpMs.push(await measureCpuMs(() => assessResult(call, result)));
const reference = partsAt((await assessResult(call, result)).outputs[0].reference, 0, SAMPLED_ROWS * SIZE);
const python = startPython();
const plainMs: number[] = [];
const assessMs: number[] = [];
const analyseMs: number[] = [];
const simulateMs: number[] = [];
const answers: PythonAnswer[] = [];
for (let i = 0; i < ROUNDS; i++) {
  simulateMs.push(await measureCpuMs(() => simulateOnA2(call)));
  plainMs.push(await measureCpuMs(multiplyPlainly));
  assessMs.push(await measureCpuMs(() => assessResult(call, result)));
  analyseMs.push(await measureCpuMs(() => analyse(observe(call, result))));
  if (python) answers.push(await python.measure());
}
python?.end();

const name = `${dtype} 1024^3 matmul`;
report(
  `${name}: speed of the reference and analysis over plain loops'`,
  medianRatio(plainMs, assessMs),
  { atLeast: 4 },
  `${round(median(assessMs))} ms against ${round(median(plainMs))}. The first run takes ${round(warmUpMs[0])}.`,
);
console.log(
  `      ${name}: the same without true answers and verdicts: ${round(medianRatio(plainMs, analyseMs))}, in ${round(median(analyseMs))} ms.`,
);
const [answer] = answers;
if (answer) {
  const differing = answer.sums.findIndex((sum, i) => formatOf(dtype).round(sum) !== reference[i]);
  if (differing >= 0) throw new Error(`math.fsum finds ${answer.sums[differing]} at element ${differing}.`);
  const fsumMs = answers.map((one) => one.fsumMs);
  report(
    `${name}: the same over math.fsum's`,
    medianRatio(fsumMs, assessMs),
    { atLeast: 80 },
    `Python ${answer.python} would take ${round(median(fsumMs) / 1000)} s, extrapolated from ${SAMPLED_ROWS} rows, and finds the same in those.`,
  );
} else console.log(`      ${name}: not measured against math.fsum. Set PYTHON to a Python.`);
console.log(
  answer?.numpy
    ? `      ${name}: NumPy ${answer.numpy} takes ${round(median(answers.map(({ numpyMs = 0 }) => numpyMs)))} ms on one thread for the inexact float64 product alone.`
    : `      ${name}: not measured against NumPy. Set PYTHON to a Python that has it.`,
);
report(
  `${name}: peak memory in MiB`,
  process.resourceUsage().maxRSS / 1024,
  { atMost: 400 },
  'That is the whole process, with the simulator and the plain loops.',
);
report(
  `${name}: speed of the simulation over plain loops'`,
  medianRatio(plainMs, simulateMs),
  { atLeast: 2 },
  `${round(median(simulateMs))} ms on sim:a2.`,
);

// Values that were rounded to the dtype have true answers of their own, which take a second product.
const given = createRandomCall('matmul', 'float64', [SHAPE, SHAPE]);
const withTruthMs: number[] = [];
for (let i = 0; i < 3; i++) withTruthMs.push(await measureCpuMs(() => assessResult(call, result, given)));
console.log(
  `      ${name}: with inputs given as float64, the analysis takes ${round(median(withTruthMs))} ms.`,
);
