import { MAX_TARGETS } from '@aclnn-playground/shared/experiment/experiment';
import type { FileContent } from '@aclnn-playground/shared/formats/read-file';
import type { Dtype } from '@aclnn-playground/shared/numbers/dtypes';
import { createError } from '../../locales/i18n.ts';
import { callRecipe } from '../calls.ts';
import { sameContent } from '../content-key.ts';
import type { SetupEdit } from '../editor.ts';
import { mapTargets, selectedTarget, withComputation, withoutOwnFormula, withTargets } from '../setup.ts';
import { fitForm, followTargets } from './computation.ts';

/** Adds an output that was computed elsewhere as a target. `outDtype` is for text that names none. */
export const addOutput =
  (content: FileContent, outDtype: Dtype): SetupEdit =>
  async (setup, { readInput, analyst }) => {
    const { experiment } = setup;
    const { inputs, targets } = experiment;
    await Promise.all(Object.values(inputs).map(readInput));
    // The output is that of the Experiment's own computation, and not of one target's formula.
    const selected = withoutOwnFormula(selectedTarget(setup));
    const { dtype, dtypes } = selected;
    const { shape } = await analyst.inferResult(callRecipe(experiment, selected));
    const added = {
      kind: 'imported' as const,
      dtype,
      ...(dtypes && { dtypes }),
      ...(await analyst.readOutput(content, outDtype, shape)),
    };
    const twin = targets.findIndex((target) => sameContent(target, added));
    if (twin >= 0) return { ...setup, target: twin };
    if (targets.length >= MAX_TARGETS) throw createError('compare.full', { max: MAX_TARGETS });
    return { ...withTargets(setup, [...targets, added]), target: targets.length };
  };

/** Brings back the inputs and the operator that the selected output was loaded for. */
export const returnToOutputsCall: SetupEdit = (setup, tools) => {
  const target = selectedTarget(setup);
  if (target.kind === 'device' || !target.belongsTo) return setup;
  const { belongsTo } = target;
  const fitted = mapTargets(setup, (other) => fitForm(withoutOwnFormula(other), setup.experiment, belongsTo));
  return followTargets(withComputation(fitted, belongsTo), tools);
};

/** The user says that the selected output is the result of the present call after all. */
export const adoptOutput: SetupEdit = (setup) => {
  const target = selectedTarget(setup);
  if (target.kind !== 'imported') return setup;
  const { belongsTo: _, ...adopted } = target;
  return withTargets(setup, setup.experiment.targets.with(setup.target, adopted));
};
