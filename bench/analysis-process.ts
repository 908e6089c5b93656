import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { analyse } from '../packages/shared/src/analysis/analyse.ts';
import { assess } from '../packages/shared/src/analysis/assess.ts';
import { observe } from '../packages/shared/src/analysis/observation.ts';
import type { Summary } from '../packages/shared/src/analysis/summary.ts';
import { random } from '../packages/shared/src/tensor/generators.ts';
import { toTensor } from '../packages/shared/src/tensor/tensor.ts';
import { simulate } from '../packages/shared/test/helpers.ts';
import { nameNumpy, PYTHON } from './python.ts';
import { measureMs, median, medianRatio, report, round } from './report.ts';

const COUNT = 2 ** 20;
const ROUNDS = 41;
const NUMPY = nameNumpy();
/** All three must have 1.5 times NumPy's speed, and two also have a higher target. */
const TARGETS = { asin: [1.5, 2], atanh: [1.5], tan: [1.5, 2] };

const draw = random(-1, 1, COUNT, 1);
const xs = new Float32Array(COUNT).map((_, i) => Number(draw(i)));
const ys = new Float64Array(COUNT);
const input = toTensor({ dtype: 'float32', shape: [COUNT], bytes: new Uint8Array(xs.buffer) });
const MATH_LOOPS = {
  asin() {
    for (let i = 0; i < COUNT; i++) ys[i] = Math.asin(xs[i]);
  },
  atanh() {
    for (let i = 0; i < COUNT; i++) ys[i] = Math.atanh(xs[i]);
  },
  tan() {
    for (let i = 0; i < COUNT; i++) ys[i] = Math.tan(xs[i]);
  },
};

function startNumpy(operator: string, output: Uint8Array) {
  if (!NUMPY) return undefined;
  const { stdin, stdout } = spawn(PYTHON, ['bench/analysis.py', operator, String(COUNT)], {
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const lines = createInterface(stdout)[Symbol.asyncIterator]();
  stdin.write(Buffer.concat([input.bytes, output]));
  return {
    async measure({ maxUlp, notCorrectlyRounded }: Summary): Promise<number> {
      stdin.write('\n');
      const { ms, summary } = JSON.parse((await lines.next()).value);
      if (Math.abs(summary.maxUlp - maxUlp) > 1e-6 || summary.notCorrectlyRounded !== notCorrectlyRounded)
        throw new Error(`NumPy finds ${JSON.stringify(summary)}`);
      return ms;
    },
    end: () => stdin.end(),
  };
}

for (const operator of ['asin', 'atanh', 'tan'] as const) {
  const result = await simulate(operator, input);
  const observation = observe(result.call, result);
  const [{ summary }] = (await analyse(observation)).outputs;
  const numpy = startNumpy(operator, result.output.bytes);
  const mathMs: number[] = [];
  const analysisMs: number[] = [];
  const ratios: number[] = [];
  const numpyMs: number[] = [];
  for (let i = 0; i < ROUNDS; i++) {
    mathMs.push(await measureMs(MATH_LOOPS[operator]));
    analysisMs.push(await measureMs(() => analyse(observation)));
    if (numpy) numpyMs.push(await numpy.measure(summary));
  }
  numpy?.end();
  // These turns come last, so that their garbage does not slow the turns above.
  for (let i = 0; i < ROUNDS; i++) {
    const alone = await measureMs(() => analyse(observation));
    ratios.push((await measureMs(() => assess(observation, result.call))) / alone);
  }
  console.log(
    `      ${operator}: time with true answers and verdicts, over the analysis alone: ${round(median(ratios))}.`,
  );
  report(
    `${operator}: analysis speed over a bare Math loop's`,
    medianRatio(mathMs, analysisMs),
    { atLeast: 0.55 },
    `${round(median(analysisMs))} ms against ${round(median(mathMs))}.`,
  );
  if (!numpy) {
    console.log(`      ${operator}: not measured against NumPy. Set PYTHON to a Python that has it.`);
    continue;
  }
  for (const atLeast of TARGETS[operator])
    report(
      `${operator}: analysis speed over NumPy's`,
      medianRatio(numpyMs, analysisMs),
      { atLeast },
      `${NUMPY} takes ${round(median(numpyMs))} ms, and finds the same.`,
    );
}
