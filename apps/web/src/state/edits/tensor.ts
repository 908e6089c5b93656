import {
  type CellEdit,
  type Source,
  specOf,
  type TensorSpec,
} from '@aclnn-playground/shared/experiment/experiment';
import { isGenerator } from '@aclnn-playground/shared/experiment/values';
import type { Dtype } from '@aclnn-playground/shared/numbers/dtypes';
import { parseShape, sameShape, sizeOf } from '@aclnn-playground/shared/tensor/shape';
import type { InputInfo } from '../../workers/input-tensor.ts';
import { sameContent } from '../content-key.ts';
import type { WorkspaceEdit } from '../editor.ts';
import type { ReadInput } from '../held-inputs.ts';
import { selectedTarget, type Workspace, withComputation, withTargets } from '../workspace.ts';
import { patchTarget } from './targets.ts';

function withInput(workspace: Workspace, name: string, tensor: TensorSpec): Workspace {
  const { inputs, steps } = workspace.experiment;
  return withComputation(workspace, { inputs: { ...inputs, [name]: tensor }, steps });
}

/** The edit is refused unless the new tensor can be read. */
export const changeTensor =
  (name: string, change: (tensor: TensorSpec, workspace: Workspace) => TensorSpec): WorkspaceEdit =>
  async (workspace, { readInput }) => {
    const tensor = change(workspace.experiment.inputs[name], workspace);
    await readInput(tensor);
    return withInput(workspace, name, tensor);
  };

export const editCells = (name: string, edits: Record<number, CellEdit>): WorkspaceEdit =>
  changeTensor(name, (tensor) => ({ ...tensor, edits: { ...tensor.edits, ...edits } }));

export const setView = (name: string, text: string): WorkspaceEdit =>
  changeTensor(name, (tensor) => ({ ...tensor, view: text.trim() }));

/** New values replace the edited cells. The same values again keep them. */
export const changeGenerator = (name: string, patch: object): WorkspaceEdit =>
  changeTensor(name, (tensor) => {
    const source = { ...tensor.source, ...patch };
    return sameContent(source, tensor.source) ? tensor : { ...tensor, source, edits: {} };
  });

const tryToRead = (readInput: ReadInput, tensor: TensorSpec): Promise<InputInfo | undefined> =>
  readInput(tensor).catch(() => undefined);

export const reshape =
  (name: string, text: string): WorkspaceEdit =>
  async (workspace, tools) => {
    if (text.trim() === '') return workspace;
    const current = workspace.experiment.inputs[name];
    const before = await tryToRead(tools.readInput, current);
    const count = before && sizeOf(before.shape);
    const shape = parseShape(text, count);
    if (before && sameShape(shape, before.shape)) return workspace;
    const isResized = isGenerator(current.source) && sizeOf(shape) !== count;
    return changeTensor(name, () => ({ ...current, shape, edits: isResized ? {} : current.edits }))(
      workspace,
      tools,
    );
  };

/** An imported output keeps the dtype that it was computed from. */
function withNamedDtype(workspace: Workspace, dtype: Dtype | undefined): Workspace {
  const target = selectedTarget(workspace);
  if (dtype === undefined || target.kind === 'imported') return workspace;
  return withTargets(
    workspace,
    workspace.experiment.targets.with(workspace.target, patchTarget(target, { dtype })),
  );
}

/** Takes a new tensor from a text or a file, with the shape and the dtype that it names. */
export const importTensor =
  (name: string, source: Source): WorkspaceEdit =>
  async (workspace, { readInput }) => {
    const tensor = specOf(source);
    const { dtype } = await readInput(tensor);
    return withNamedDtype(withInput(workspace, name, tensor), dtype);
  };

/** Changes a part of the tensor's text. The shape, the view and the dtype that the user chose stay where they fit. */
export const retypeTensor =
  (name: string, text: string): WorkspaceEdit =>
  async (workspace, { readInput }) => {
    const current = workspace.experiment.inputs[name];
    const plain = specOf({ kind: 'text', text });
    const before = await tryToRead(readInput, current);
    const after = await readInput(plain);
    const keepsShape = before !== undefined && sameShape(before.sourceShape, after.sourceShape);
    const chosen = { ...plain, shape: keepsShape ? current.shape : null, view: current.view };
    const tensor = (await tryToRead(readInput, chosen)) ? chosen : plain;
    const dtype = after.dtype === before?.dtype ? undefined : after.dtype;
    return withNamedDtype(withInput(workspace, name, tensor), dtype);
  };
