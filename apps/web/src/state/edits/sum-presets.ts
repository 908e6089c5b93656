import { scatterRange } from '@aclnn-playground/shared/experiment/defaults';
import { type Computation, entryFor } from '@aclnn-playground/shared/experiment/experiment';
import { mayAccumulate } from '@aclnn-playground/shared/experiment/may-accumulate';
import { sameContent } from '../content-key.ts';
import type { EditTools } from '../editor.ts';
import type { Inputs, Plan, Slot } from './presets.ts';
// The inputs of a sum do not broadcast with each other, so their presets take the shapes that the plan needs.

import { type Shape, sameShape } from '@aclnn-playground/shared/tensor/shape';

/** Returns a shape for each input of the plan, such that they fit the `kept` ones. A plan without sums has none. */
export async function fitSumShapes(
  plan: Plan,
  kept: Inputs,
  { analyst, readInput }: EditTools,
): Promise<Record<string, Shape> | undefined> {
  if (!mayAccumulate(plan)) return undefined;
  const known: [string, Shape][] = [];
  for (const [name, tensor] of Object.entries(kept)) {
    // The run says why a tensor cannot be read.
    const info = await readInput(tensor).catch(() => undefined);
    if (info) known.push([name, info.view.shape]);
  }
  return analyst.fitShapes({ steps: plan.steps, formula: plan.formula }, Object.fromEntries(known));
}

/**
 * Lists the presets among the inputs of a plan with sums. If the user has changed only the shape of one input,
 * that input is theirs, and the others are presets that have followed it.
 */
export async function findSumPresets(
  computation: Computation,
  slots: readonly Slot[],
  tools: EditTools,
): Promise<string[] | undefined> {
  if (slots.length === 0 || !(await fitSumShapes(computation, {}, tools))) return undefined;
  const { inputs } = computation;
  const untouched = slots
    .filter(({ name, index, range }) => {
      const tensor = entryFor(inputs, name);
      return tensor?.shape && sameContent(tensor, scatterRange(range, index, tensor.shape));
    })
    .map(({ name }) => name);
  for (const reshaped of [undefined, ...untouched]) {
    const names = untouched.filter((name) => name !== reshaped);
    const own = Object.fromEntries(Object.entries(inputs).filter(([name]) => !names.includes(name)));
    const fitted = await fitSumShapes(computation, own, tools);
    if (names.every((name) => fitted && sameShape(fitted[name], inputs[name].shape ?? []))) return names;
  }
  return [];
}
