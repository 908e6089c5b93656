import { FIRST_INPUT, MAX_TARGETS } from '@aclnn-playground/shared/experiment/experiment';
import type { FileContent } from '@aclnn-playground/shared/formats/read-file';
import type { Dtype } from '@aclnn-playground/shared/numbers/dtypes';
import { createError } from '../../locales/i18n.ts';
import { sameContent } from '../content-key.ts';
import type { WorkspaceEdit } from '../editor.ts';
import { selectedTarget, withComputation, withTargets } from '../workspace.ts';

/** Adds an output that was computed elsewhere as a target. `outDtype` is for text that names none. */
export const addOutput =
  (content: FileContent, outDtype: Dtype): WorkspaceEdit =>
  async (workspace, { readInput, analyst }) => {
    const { inputs, targets } = workspace.experiment;
    const { view } = await readInput(inputs[FIRST_INPUT]);
    const { dtype } = selectedTarget(workspace);
    const added = {
      kind: 'imported' as const,
      dtype,
      ...(await analyst.readOutput(content, outDtype, view.shape)),
    };
    const twin = targets.findIndex((target) => sameContent(target, added));
    if (twin >= 0) return { ...workspace, target: twin };
    if (targets.length >= MAX_TARGETS) throw createError('compare.full', { max: MAX_TARGETS });
    return { ...withTargets(workspace, [...targets, added]), target: targets.length };
  };

/** Brings back the inputs and the operator that the selected output was loaded for. */
export const returnToOutputsCall: WorkspaceEdit = (workspace) => {
  const target = selectedTarget(workspace);
  return target.kind === 'imported' && target.belongsTo
    ? withComputation(workspace, target.belongsTo)
    : workspace;
};

/** The user says that the selected output is the result of the present call after all. */
export const adoptOutput: WorkspaceEdit = (workspace) => {
  const target = selectedTarget(workspace);
  if (target.kind !== 'imported') return workspace;
  const { belongsTo: _, ...adopted } = target;
  return withTargets(workspace, workspace.experiment.targets.with(workspace.target, adopted));
};
