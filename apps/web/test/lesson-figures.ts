import { runFormula } from '@aclnn-playground/shared/formula/run';
import { Simulator } from '@aclnn-playground/shared/simulator/simulator';
import { callRecipe } from '../src/state/calls.ts';
import { keyOf } from '../src/state/content-key.ts';
import { figuresOfStep } from '../src/state/formats/lesson.ts';
import { experimentOf } from '../src/state/lessons/open-step.ts';
import { createAnalyst } from '../src/workers/analyst.ts';

/** Runs a lesson's step on the simulators, and returns each target's report. */
export async function runStep(step) {
  const experiment = experimentOf(step, (product) => ({ device: `sim:${product}`, product }));
  const analyst = createAnalyst();
  for (const input of Object.values(experiment.inputs))
    await analyst.loadInput(keyOf(input), input, input.source);
  const context = { signal: new AbortController().signal, onTiming() {} };
  const reports = [];
  for (const target of experiment.targets) {
    const recipe = callRecipe(experiment, target);
    const run = async (call) => ({
      ...(await new Simulator(target.product).run(call, context)),
      timings: {},
    });
    const call = await analyst.buildCall(recipe);
    const answer = await (call.formula ? runFormula(call, run) : run(call));
    reports.push(await analyst.analyse(keyOf(target), recipe, answer, () => {}));
  }
  return { reports, findFigures: (wanted) => analyst.figures(experiment.targets.map(keyOf), wanted) };
}

export const figuresFor = async (step, wanted = figuresOfStep(step)) =>
  (await runStep(step)).findFigures(wanted);
