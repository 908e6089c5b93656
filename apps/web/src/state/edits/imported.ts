import { firstInputOf, MAX_TARGETS } from '@aclnn-playground/shared/experiment/experiment';
import type { FileContent } from '@aclnn-playground/shared/formats/read-file';
import type { Dtype } from '@aclnn-playground/shared/numbers/dtypes';
import { createError } from '../../locales/i18n.ts';
import { sameContent } from '../content-key.ts';
import type { SetupEdit } from '../editor.ts';
import { selectedTarget, withComputation, withTargets } from '../setup.ts';

/** Adds an output that was computed elsewhere as a target. `outDtype` is for text that names none. */
export const addOutput =
  (content: FileContent, outDtype: Dtype): SetupEdit =>
  async (setup, { readInput, analyst }) => {
    const { inputs, targets } = setup.experiment;
    const { view } = await readInput(inputs[firstInputOf(setup.experiment)]);
    const { dtype } = selectedTarget(setup);
    const added = {
      kind: 'imported' as const,
      dtype,
      ...(await analyst.readOutput(content, outDtype, view.shape)),
    };
    const twin = targets.findIndex((target) => sameContent(target, added));
    if (twin >= 0) return { ...setup, target: twin };
    if (targets.length >= MAX_TARGETS) throw createError('compare.full', { max: MAX_TARGETS });
    return { ...withTargets(setup, [...targets, added]), target: targets.length };
  };

/** Brings back the inputs and the operator that the selected output was loaded for. */
export const returnToOutputsCall: SetupEdit = (setup) => {
  const target = selectedTarget(setup);
  return target.kind === 'imported' && target.belongsTo ? withComputation(setup, target.belongsTo) : setup;
};

/** The user says that the selected output is the result of the present call after all. */
export const adoptOutput: SetupEdit = (setup) => {
  const target = selectedTarget(setup);
  if (target.kind !== 'imported') return setup;
  const { belongsTo: _, ...adopted } = target;
  return withTargets(setup, setup.experiment.targets.with(setup.target, adopted));
};
