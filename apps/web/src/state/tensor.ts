import {
  type Edit,
  type Source,
  specOf,
  type TensorSpec,
} from '@aclnn-playground/shared/experiment/experiment';
import { isGenerator } from '@aclnn-playground/shared/experiment/values';
import { parseShape, sizeOf } from '@aclnn-playground/shared/tensor/shape';
import { activeIndex, change, currentExperiment, useExperiment } from './experiment.ts';
import { loadSheet } from './sheets.ts';

let turn: Promise<unknown> = Promise.resolve();

/** Each change is checked in the worker first, so they take turns, and each starts from the one before. */
function inTurn(work: (tensor: TensorSpec) => Promise<void>): Promise<void> {
  const result = turn.then(() => work(currentExperiment().tensor));
  turn = result.catch(() => {});
  return result;
}

/** Rejects with the reason, and changes nothing, unless the new tensor can be read. */
export function changeTensor(make: (tensor: TensorSpec) => TensorSpec, field?: string): Promise<void> {
  return inTurn(async (current) => {
    const tensor = make(current);
    await loadSheet(tensor);
    change({ tensor }, field);
  });
}

export function editCells(edits: Record<number, Edit>, field?: string): Promise<void> {
  return changeTensor((tensor) => ({ ...tensor, edits: { ...tensor.edits, ...edits } }), field);
}

export function reshape(text: string): Promise<void> {
  return inTurn(async (current) => {
    const count = await loadSheet(current).then(
      ({ shape }) => sizeOf(shape),
      () => undefined,
    );
    const shape = parseShape(text, count);
    const resized = isGenerator(current.source) && sizeOf(shape) !== count;
    const tensor = { ...current, shape, edits: resized ? {} : current.edits };
    await loadSheet(tensor);
    change({ tensor }, 'shape');
  });
}

/**
 * Takes values from a text or a file, with the dtype that they name. `retyped` text is the same
 * tensor still, so its shape and view stay where they fit, and so does a dtype that was picked since.
 */
export function bringIn(source: Source, retyped = false): Promise<void> {
  return inTurn(async (current) => {
    const before = retyped ? await loadSheet(current).catch(() => undefined) : undefined;
    let tensor = specOf(source);
    const { dtype, shape } = await loadSheet(tensor);
    const reshaped =
      current.source.kind === 'text' && current.shape && sizeOf(current.shape) === sizeOf(shape);
    if (before && (reshaped || current.view)) {
      const kept = { ...tensor, shape: reshaped ? current.shape : null, view: current.view };
      tensor = await loadSheet(kept).then(
        () => kept,
        () => tensor,
      );
    }
    const { targets } = currentExperiment();
    const index = activeIndex(useExperiment.getState());
    const named = dtype !== undefined && dtype !== before?.dtype && dtype !== targets[index].dtype;
    change(
      { tensor, targets: named ? targets.with(index, { ...targets[index], dtype }) : targets },
      retyped ? 'text' : '',
    );
  });
}
