import { createExperiment, specOf } from '@aclnn-playground/shared/experiment/experiment';
import { runFormula } from '@aclnn-playground/shared/formula/run';
import { Simulator } from '@aclnn-playground/shared/simulator/simulator';
import { callRecipe } from '../src/state/calls.ts';
import { keyOf } from '../src/state/content-key.ts';
import { createAnalyst } from '../src/workers/analyst.ts';

export const typed = (text, shape = null) => specOf({ kind: 'text', text }, shape);
export const spaced = (from, to, shape) => specOf({ kind: 'linspace', from: `${from}`, to: `${to}` }, shape);

export const operatorOn = (operator, inputs, attributes = {}) => ({
  inputs,
  steps: [{ operator, operands: Object.keys(inputs).map((input) => ({ input })), attributes }],
});

const simulatedTarget = (changes = {}) => ({
  kind: 'device',
  device: 'sim:a2',
  product: 'a2',
  dtype: 'float16',
  outDtype: null,
  inplace: false,
  ...changes,
});

/**
 * Runs each target on the simulator, and gives the results to an analyst under the keys '0', '1' and so on.
 * `spoil` may change a result before it is analysed.
 */
export async function analyseTargets(computation, changes = [{}], spoil = (_output) => {}) {
  const analyst = createAnalyst();
  const experiment = createExperiment(computation, changes.map(simulatedTarget));
  for (const { source, ...layout } of Object.values(computation.inputs))
    await analyst.loadInput(keyOf({ source, ...layout }), layout, source);
  for (const [index, target] of experiment.targets.entries()) {
    const context = { signal: new AbortController().signal, onTiming() {} };
    const run = async (call) => ({
      ...(await new Simulator(target.product).run(call, context)),
      timings: {},
    });
    const recipe = callRecipe(experiment, target);
    const call = await analyst.buildCall(recipe);
    const answer = await (call.formula ? runFormula(call, run) : run(call));
    spoil(answer.outputs[0]);
    await analyst.analyse(String(index), recipe, answer, () => {});
  }
  const series = changes.map((_, target) => ({ target, key: String(target) }));
  return {
    ...analyst,
    plot: (request = {}) =>
      analyst.plotData(series, { scale: 'relative', spread: 'auto', lead: 0, width: 600, ...request }),
  };
}
