import { assess } from '../packages/shared/src/analysis/assess.ts';
import { observe } from '../packages/shared/src/analysis/observation.ts';
import type { Call } from '../packages/shared/src/catalog/call.ts';
import { buildGiven, buildInput } from '../packages/shared/src/experiment/build.ts';
import { specOf } from '../packages/shared/src/experiment/experiment.ts';
import { valuesOf } from '../packages/shared/src/experiment/values.ts';
import { createFormulaCall } from '../packages/shared/src/formula/formula.ts';
import { parseFormula } from '../packages/shared/src/formula/parse.ts';
import { runFormula } from '../packages/shared/src/formula/run.ts';
import { createSilentContext } from '../packages/shared/src/jobs/job.ts';
import { Simulator } from '../packages/shared/src/simulator/simulator.ts';
import { GELU_BY_HAND } from './gelu.ts';
import { measureMs, median, medianRatio, report, round } from './report.ts';

const ROUNDS = 5;

const spec = specOf({ kind: 'random', from: '-5', to: '5', seed: 1 }, [2 ** 20]);
const formula = parseFormula(GELU_BY_HAND);

for (const dtype of ['float16', 'float32'] as const) {
  const call = createFormulaCall(formula, [(await buildInput(valuesOf(spec), spec, dtype)).tensor]);
  const given = createFormulaCall(formula, [await buildGiven(valuesOf(spec), spec, dtype)]);
  const stepCalls: Call[] = [];
  const result = await runFormula(call, async (step) => {
    stepCalls.push(step);
    return { ...(await new Simulator('a2').run(step, createSilentContext())), timings: {} };
  });
  async function assessOneByOne(): Promise<void> {
    for (const [index, step] of stepCalls.entries()) await assess(observe(step, result.steps[index]), step);
  }
  const wholeMs: number[] = [];
  const stepsMs: number[] = [];
  for (let i = 0; i < ROUNDS; i++) {
    stepsMs.push(await measureMs(assessOneByOne));
    wholeMs.push(await measureMs(() => assess(observe(call, result), given)));
  }
  report(
    `${dtype}: analysis of a formula at 2^20, over its steps one by one`,
    medianRatio(wholeMs, stepsMs),
    { atMost: 1.5 },
    `${round(median(wholeMs))} ms against ${round(median(stepsMs))}.`,
  );
}
