import { spawnSync } from 'node:child_process';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import type * as analysing from '../packages/shared/src/analysis/analyse.ts';
import { random } from '../packages/shared/src/tensor/generators.ts';
import { toTensor } from '../packages/shared/src/tensor/tensor.ts';
import { simulate } from '../packages/shared/test/helpers.ts';
import { median, report, round, timed } from './report.ts';

const COUNT = 2 ** 20;
const ROUNDS = 21;

export async function analysis(): Promise<void> {
  // Bundled, as it ships.
  const outfile = 'node_modules/.cache/bench/analyse.mjs';
  await build({
    entryPoints: ['packages/shared/src/analysis/analyse.ts'],
    outfile,
    bundle: true,
    format: 'esm',
    external: ['gmp-wasm'],
  });
  const { analyse }: typeof analysing = await import(pathToFileURL(outfile).href);
  const draw = random(-1, 1, COUNT, 1);
  const [xs, ys] = [new Float32Array(COUNT).map((_, i) => Number(draw(i))), new Float64Array(COUNT)];
  const input = toTensor({ dtype: 'float32', shape: [COUNT], bytes: new Uint8Array(xs.buffer) });
  const bare = {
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

  for (const operator of ['asin', 'atanh', 'tan'] as const) {
    const observation = { operator, inplace: false, input, ...(await simulate(operator, input)) };
    const [math, ours]: number[][] = [[], []];
    for (let i = 0; i < ROUNDS; i++) {
      math.push(await timed(bare[operator]));
      ours.push(await timed(() => analyse(observation)));
    }
    report(
      `${operator}: analysis speed over a bare Math loop's`,
      median(math) / median(ours),
      { atLeast: 0.55 },
      `${round(median(ours))} ms against ${round(median(math))}.`,
    );

    const script = fileURLToPath(new URL('analysis.py', import.meta.url));
    const numpy = spawnSync(process.env.PYTHON ?? 'python3', [script, operator], {
      input: Buffer.concat([input.bytes, observation.output.bytes]),
      encoding: 'utf8',
    });
    if (numpy.status !== 0) {
      console.log(`      ${operator}: not measured against NumPy. Set PYTHON to a Python that has it.`);
      continue;
    }
    const { ms, summary } = JSON.parse(numpy.stdout);
    const { maxUlp, notCorrectlyRounded } = (await analyse(observation)).summary;
    if (Math.abs(summary.maxUlp - maxUlp) > 1e-6 || summary.notCorrectlyRounded !== notCorrectlyRounded)
      throw new Error(`NumPy finds ${numpy.stdout}`);
    report(
      `${operator}: analysis speed over NumPy's`,
      ms / median(ours),
      { atLeast: operator === 'atanh' ? 1 : 2 },
      `NumPy takes ${round(ms)} ms, and finds the same.`,
    );
  }
}
