import { EXAMPLES } from '@aclnn-playground/shared/experiment/examples';
import {
  type Computation,
  computationOf,
  type Experiment,
  hasOwnFormula,
  MAX_INPUTS,
} from '@aclnn-playground/shared/experiment/experiment';
import { createError } from '../../locales/i18n.ts';
import { sameContent } from '../content-key.ts';
import type { EditTools } from '../editor.ts';
import { type Setup, withComputation } from '../setup.ts';
import { tidyDtypes } from './input-dtypes.ts';
import {
  fillInputs,
  findPresets,
  type Inputs,
  listUsedNames,
  type Plan,
  type PresetKinds,
  pickInputs,
} from './presets.ts';

// These functions bring the inputs in line with a new operator or formula.

/** An example's data was chosen for its operator. A formula's stays while the user edits that formula. */
export async function findFollowers(
  experiment: Experiment,
  plan: Plan,
  tools: EditTools,
): Promise<PresetKinds> {
  const isExample = EXAMPLES.some(({ computation }) => sameContent(computation, computationOf(experiment)));
  const isEdited = experiment.formula !== undefined && plan.formula !== undefined;
  if (!isExample || isEdited || experiment.targets.some(({ kind }) => kind === 'imported'))
    return findPresets(experiment, tools);
  return Object.fromEntries(Object.keys(experiment.inputs).map((name) => [name, 'range']));
}

/** A link can hold a formula that cannot be read. Such a formula keeps all the inputs. */
const listKeptNames = (plan: Plan, { inputs }: Computation): Promise<readonly string[]> =>
  listUsedNames(plan).catch(() => Object.keys(inputs));

interface Change {
  /** The Experiment computes this from now on. */
  plan: Plan;
  /** The user has just typed this formula for a target. */
  typed?: string;
  /** The inputs have these names and tensors before the change. */
  inputs: Inputs;
  /** These inputs are made again. */
  followers?: PresetKinds;
}

/** Gives every name that is used a tensor, and puts the user's other tensors aside. */
export async function withPlan(setup: Setup, change: Change, tools: EditTools): Promise<Setup> {
  const { plan, typed, followers = {} } = change;
  const { experiment } = setup;
  const { targets } = experiment;
  const fresh = typed === undefined ? plan : { formula: typed };
  const names = new Set(await listUsedNames(fresh));
  const presetNames = new Set(names);
  const otherPlans = [plan, ...targets.filter(hasOwnFormula)].filter((other) => other !== fresh);
  for (const other of otherPlans) for (const name of await listKeptNames(other, experiment)) names.add(name);
  if (names.size > MAX_INPUTS) throw createError('tensor.tooMany', { max: MAX_INPUTS });

  const isRemade = (name: string): boolean =>
    Object.hasOwn(followers, name) && (presetNames.has(name) || !names.has(name));
  const own = { ...setup.unusedInputs, ...pickInputs(change.inputs, (name) => !isRemade(name)) };
  const kept = pickInputs(own, (name) => names.has(name));
  const filled = await fillInputs({ plan: fresh, targets, kept, kinds: followers }, tools);
  // A target's formula must not reorder the cards.
  const inputs =
    typed === undefined ? filled : { ...pickInputs(change.inputs, (name) => names.has(name)), ...filled };
  const unusedInputs = pickInputs(own, (name) => !names.has(name));
  return tidyDtypes({ ...withComputation(setup, { inputs, ...plan }), unusedInputs });
}
