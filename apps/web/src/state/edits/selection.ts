import type { SetupEdit } from '../editor.ts';
import type { Filter } from '../setup.ts';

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
    const element = await analyst.elementAt(key, cell);
    return element < 0 ? setup : { ...setup, element };
  };

export const setFilter =
  (filter: Filter | undefined): SetupEdit =>
  (setup) => ({ ...setup, filter });

export const filterTarget =
  (target: number, filter: Filter): SetupEdit =>
  (setup) => ({ ...setup, target, filter });
