import { mayAccumulate } from '@aclnn-playground/shared/experiment/may-accumulate';
import { callRecipe } from '../calls.ts';
import type { SetupEdit } from '../editor.ts';
import { type Filter, selectedTarget } from '../setup.ts';

export const selectTarget =
  (target: number): SetupEdit =>
  (setup) => ({ ...setup, target });

export const selectElement =
  (element: number | undefined, target?: number): SetupEdit =>
  (setup) => ({ ...setup, element, target: target ?? setup.target });

/** `cell` is an index in the input's storage. A cell outside the view has no element, so the selection stays. */
export const selectCell =
  (input: string, cell: number): SetupEdit =>
  async (setup, { readInput, analyst }) => {
    const { key } = await readInput(setup.experiment.inputs[input]);
    const index = await analyst.elementAt(key, cell);
    if (index < 0) return setup;
    const { experiment, element = 0 } = setup;
    if (Object.keys(experiment.inputs).length === 1 && !mayAccumulate(experiment))
      return { ...setup, element: index };
    const recipe = callRecipe(experiment, selectedTarget(setup));
    // Inputs that do not fit each other have no result, and the answer says so.
    const reader = await analyst.findReader(recipe, input, index, element).catch(() => undefined);
    return reader === undefined ? setup : { ...setup, element: reader };
  };

export const setFilter =
  (filter: Filter | undefined): SetupEdit =>
  (setup) => ({ ...setup, filter });

export const filterTarget =
  (target: number, filter: Filter): SetupEdit =>
  (setup) => ({ ...setup, target, filter });
