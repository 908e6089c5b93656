import * as z from 'zod';
import { isInteger } from '../numbers/dtypes.ts';
import { names950 } from '../released/ascend950.ts';
import { operatorV1 } from '../released/v1.ts';
import {
  type Computation,
  createExperiment,
  EXPERIMENT_VERSION,
  type Experiment,
  experimentSchema,
  FIRST_INPUT,
  hasOwnFormula,
  isDistribution,
  operatorOf,
  type Source,
  type TextSource,
  unaryComputation,
} from './experiment.ts';
import { mayAccumulate } from './may-accumulate.ts';
import { type Recording, SAVED_VERSION, type Saved, savedSchema } from './saved.ts';
import { type ExperimentV1, experimentV1, type SavedV1, savedV1 } from './v1.ts';

// Every version is read. The oldest version that holds the whole content is written, so that a link or a
// file opens in as many releases as possible.

/** Version 6 is version 7 without the Ascend 950 and the minifloats. */
type ExperimentV6 = Omit<Experiment, 'version'> & { version: 6 };
/** Version 5 is version 6 without the operators that accumulate, and without the choice of determinism. */
type ExperimentV5 = Omit<Experiment, 'version'> & { version: 5 };
/** Version 4 is version 5 with only the operators of version 1, no formula, and one dtype for each target. */
type ExperimentV4 = Omit<Experiment, 'version'> & { version: 4 };
/** Version 3 is version 4 without the normal and log-normal generators. */
type ExperimentV3 = Omit<Experiment, 'version'> & { version: 3 };
/** Version 2 is version 3 without a choice of how a text is read. */
type ExperimentV2 = Omit<Experiment, 'version'> & { version: 2 };

const listComputations = (experiment: Experiment): Computation[] => [
  experiment,
  ...experiment.targets.flatMap((target) => (target.kind === 'imported' && target.belongsTo) || []),
];

function changeTexts(experiment: Experiment, change: (source: TextSource) => TextSource): Experiment {
  function changeInputs<Given extends Computation>(given: Given): Given {
    const inputs = Object.entries(given.inputs).map(([name, tensor]) => [
      name,
      tensor.source.kind === 'text' ? { ...tensor, source: change(tensor.source) } : tensor,
    ]);
    return { ...given, inputs: Object.fromEntries(inputs) };
  }
  const targets = experiment.targets.map((target) =>
    target.kind === 'imported' && target.belongsTo
      ? { ...target, belongsTo: changeInputs(target.belongsTo) }
      : target,
  );
  return { ...changeInputs(experiment), targets };
}

const markFirstReader = (experiment: Experiment): Experiment =>
  changeTexts(experiment, ({ bits: _, ...source }) => ({ ...source, reader: 1 }));

const listSources = (experiment: Experiment): Source[] =>
  listComputations(experiment).flatMap(({ inputs }) => Object.values(inputs).map(({ source }) => source));

const needsVersion3 = (experiment: Experiment): boolean =>
  listSources(experiment).some(
    (source) => source.kind === 'text' && (source.reader !== 1 || source.bits !== undefined),
  );

const needsVersion4 = (experiment: Experiment): boolean => listSources(experiment).some(isDistribution);

const needsVersion5 = (experiment: Experiment): boolean =>
  listComputations(experiment).some(
    (computation) => !operatorV1.safeParse(operatorOf(computation)).success,
  ) ||
  experiment.targets.some(
    (target) =>
      hasOwnFormula(target) ||
      target.dtypes !== undefined ||
      (target.kind === 'imported' && isInteger(target.output.dtype)),
  );

const needsVersion6 = (experiment: Experiment): boolean =>
  listComputations(experiment).some(mayAccumulate) ||
  experiment.targets.some(
    (target) =>
      target.kind === 'device' && (target.deterministic || mayAccumulate({ formula: target.formula ?? '' })),
  );

/** From version 2 on, each version only adds to the one before, so today's schema reads it. */
const experimentFrom = (version: number) =>
  z
    .looseObject({ version: z.literal(version) })
    .transform((given): unknown => ({ ...given, version: EXPERIMENT_VERSION }))
    .pipe(experimentSchema);

export const experimentFromV2 = experimentFrom(2).transform(markFirstReader);
export const experimentFromV3 = experimentFrom(3);
export const experimentFromV4 = experimentFrom(4);
export const experimentFromV5 = experimentFrom(5);
export const experimentFromV6 = experimentFrom(6);

export const savedFromV2 = savedSchema.extend({ version: z.literal(2), experiment: experimentFromV2 });
export const savedFromV3 = savedSchema.extend({ version: z.literal(3), experiment: experimentFromV3 });
export const savedFromV4 = savedSchema.extend({ version: z.literal(4), experiment: experimentFromV4 });
export const savedFromV5 = savedSchema.extend({ version: z.literal(5), experiment: experimentFromV5 });
export const savedFromV6 = savedSchema.extend({ version: z.literal(6), experiment: experimentFromV6 });

const toVersion6 = (experiment: Experiment): ExperimentV6 => ({ ...experiment, version: 6 });
const toVersion5 = (experiment: Experiment): ExperimentV5 => ({ ...experiment, version: 5 });
const toVersion4 = (experiment: Experiment): ExperimentV4 => ({ ...experiment, version: 4 });
const toVersion3 = (experiment: Experiment): ExperimentV3 => ({ ...experiment, version: 3 });

function toVersion2(experiment: Experiment): ExperimentV2 {
  return { ...changeTexts(experiment, ({ reader: _, ...source }) => source), version: 2 };
}

export function upgradeExperiment({ operator, tensor, targets, ulpBound }: ExperimentV1): Experiment {
  return markFirstReader(createExperiment(unaryComputation(operator, tensor), targets, ulpBound));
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

export function toOldestExperiment(
  experiment: Experiment,
): ExperimentV1 | ExperimentV2 | ExperimentV3 | ExperimentV4 | ExperimentV5 | ExperimentV6 | Experiment {
  if (names950(experiment)) return experiment;
  if (needsVersion6(experiment)) return toVersion6(experiment);
  if (needsVersion5(experiment)) return toVersion5(experiment);
  if (needsVersion4(experiment)) return toVersion4(experiment);
  if (needsVersion3(experiment)) return toVersion3(experiment);
  const { inputs, steps = [], targets, ulpBound } = experiment;
  const [{ operator, operands, attributes }] = steps;
  const isUnary = steps.length === 1 && operands.length === 1 && Object.keys(attributes).length === 0;
  const hasOtherCall = targets.some((target) => target.kind === 'imported' && target.belongsTo);
  if (!isUnary || hasOtherCall) return toVersion2(experiment);
  // The schema refuses an operator, a dtype or a product that version 1 does not know.
  const candidate = { version: 1, operator, tensor: inputs[FIRST_INPUT], targets, ulpBound };
  return experimentV1.safeParse(candidate).data ?? toVersion2(experiment);
}

/** Version 1 can hold only one output, so its schema refuses a result that keeps `outputs`. */
function withSingleOutput(result: Recording | null): object | null {
  if (!result || 'failure' in result || result.outputs.length > 1) return result;
  const { outputs, ...details } = result;
  return { output: outputs[0], ...details };
}

export function toOldestSaved({ experiment, results }: Saved): object {
  if (names950([experiment, results])) return { version: SAVED_VERSION, experiment, results };
  if (needsVersion6(experiment)) return { version: 6, experiment: toVersion6(experiment), results };
  if (needsVersion5(experiment)) return { version: 5, experiment: toVersion5(experiment), results };
  if (needsVersion4(experiment)) return { version: 4, experiment: toVersion4(experiment), results };
  const hasNewKeys = results.some(
    (result) => result?.origin?.host || (result && 'outputs' in result && result.launchBound),
  );
  if (hasNewKeys || needsVersion3(experiment))
    return { version: 3, experiment: toVersion3(experiment), results };
  const candidate = {
    version: 1,
    experiment: toOldestExperiment(experiment),
    results: results.some(Boolean) ? results.map(withSingleOutput) : [],
  };
  return savedV1.safeParse(candidate).data ?? { version: 2, experiment: toVersion2(experiment), results };
}
