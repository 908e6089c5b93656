import { createExperiment, type Experiment, FIRST_INPUT, unaryComputation } from './experiment.ts';
import { type Recording, SAVED_VERSION, type Saved } from './saved.ts';
import { type ExperimentV1, experimentV1, type SavedV1, savedV1 } from './v1.ts';

// Every version is read. The oldest version that holds the whole content is written, so that a link or a
// file opens in as many releases as possible.

export function upgradeExperiment({ operator, tensor, targets, ulpBound }: ExperimentV1): Experiment {
  return createExperiment(unaryComputation(operator, tensor), targets, ulpBound);
}

export function upgradeSaved({ experiment, results }: SavedV1): Saved {
  return {
    experiment: upgradeExperiment(experiment),
    results: results.map((result) => {
      if ('failure' in result) return result;
      const { output, ...details } = result;
      return { outputs: [output], ...details };
    }),
  };
}

export function toOldestExperiment(experiment: Experiment): ExperimentV1 | Experiment {
  const { inputs, steps, targets, ulpBound } = experiment;
  const [{ operator, operands, attributes }] = steps;
  const isUnary = steps.length === 1 && operands.length === 1 && Object.keys(attributes).length === 0;
  const hasOtherCall = targets.some((target) => target.kind === 'imported' && target.belongsTo);
  if (!isUnary || hasOtherCall) return experiment;
  // The schema refuses an operator, a dtype or a product that version 1 does not know.
  const candidate = { version: 1, operator, tensor: inputs[FIRST_INPUT], targets, ulpBound };
  return experimentV1.safeParse(candidate).data ?? experiment;
}

/** Version 1 can hold only one output, so its schema refuses a result that keeps `outputs`. */
function withSingleOutput(result: Recording | null): object | null {
  if (!result || 'failure' in result || result.outputs.length > 1) return result;
  const { outputs, ...details } = result;
  return { output: outputs[0], ...details };
}

export function toOldestSaved({ experiment, results }: Saved): object {
  const candidate = {
    version: 1,
    experiment: toOldestExperiment(experiment),
    results: results.some(Boolean) ? results.map(withSingleOutput) : [],
  };
  return savedV1.safeParse(candidate).data ?? { version: SAVED_VERSION, experiment, results };
}
