import type { WorkspaceEdit } from '../editor.ts';
import type { Filter } from '../workspace.ts';

export const selectTarget =
  (target: number): WorkspaceEdit =>
  (workspace) => ({ ...workspace, target });

export const selectElement =
  (element: number | undefined, target?: number): WorkspaceEdit =>
  (workspace) => ({ ...workspace, element, target: target ?? workspace.target });

/** `cell` is an index in the input's storage. A cell outside the view has no element, so the selection stays. */
export const selectCell =
  (input: string, cell: number): WorkspaceEdit =>
  async (workspace, { readInput, analyst }) => {
    const { key } = await readInput(workspace.experiment.inputs[input]);
    const element = await analyst.elementAt(key, cell);
    return element < 0 ? workspace : { ...workspace, element };
  };

export const setFilter =
  (filter: Filter | undefined): WorkspaceEdit =>
  (workspace) => ({ ...workspace, filter });
