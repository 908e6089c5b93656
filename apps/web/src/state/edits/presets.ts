import {
  defaultRange,
  edgeCases,
  layOutRange,
  scatterRange,
} from '@aclnn-playground/shared/experiment/defaults';
import {
  type Computation,
  type Experiment,
  entryFor,
  inputDtypeOf,
  listOperandNames,
  operatorOf,
  type RangeSource,
  type Target,
  type TensorSpec,
} from '@aclnn-playground/shared/experiment/experiment';
import type { Dtype } from '@aclnn-playground/shared/numbers/dtypes';
import { broadcastShapes } from '@aclnn-playground/shared/tensor/broadcast';
import { type Shape, sizeOf } from '@aclnn-playground/shared/tensor/shape';
import { sameContent } from '../content-key.ts';
import type { EditTools } from '../editor.ts';
import { loadFormulaTools } from '../load-formula-tools.ts';
import { findSumPresets, fitSumShapes } from './sum-presets.ts';

// A preset is a tensor that the page chose and the user has not touched. It follows what is computed, the
// dtype and the shapes of the other inputs. The user's own tensor never changes.

/** Beside a longer column or row, a grid would be slow to compute. */
const MAX_GRID_AXIS = 4096;

export type Inputs = Computation['inputs'];
export type PresetKinds = Readonly<Record<string, 'range' | 'edges'>>;
/** A plan says what is computed, before it has inputs. */
export type Plan = Omit<Computation, 'inputs'>;

/** Lists the names of the inputs that a step or a formula uses, in order. */
export async function listUsedNames({ steps, formula }: Plan): Promise<readonly string[]> {
  if (formula === undefined) return listOperandNames(steps);
  return (await loadFormulaTools()).parseFormula(formula).inputs;
}

/** A slot is the place of one input in a plan, with what the page would put there. */
export interface Slot {
  name: string;
  index: number;
  dtype: Dtype;
  range: RangeSource;
}

async function listSlots(plan: Plan, target: Target, { analyst }: EditTools): Promise<Slot[]> {
  const names = await listUsedNames(plan);
  const suggested = plan.formula === undefined ? [] : await analyst.suggestRanges(plan.formula);
  return names.map((name, index) => {
    const dtype = inputDtypeOf(target, name);
    return { name, index, dtype, range: defaultRange(operatorOf(plan), dtype, index, suggested[index]) };
  });
}

const scatter = ({ range, index }: Slot, shape: Shape): TensorSpec => scatterRange(range, index, shape);

/** In place, the first input holds the result, so it cannot be one axis of a grid. */
export const canMakeGrid = (targets: readonly Target[]): boolean =>
  !targets.some((target) => target.kind === 'device' && target.inplace);

/** Returns the shape to which the tensors broadcast. One that cannot be read or does not fit is left out. */
async function findCommonShape(tensors: readonly TensorSpec[], { readInput }: EditTools): Promise<Shape> {
  let common: Shape = [];
  for (const tensor of tensors)
    common = await readInput(tensor)
      .then(({ view }) => broadcastShapes([common, view.shape]))
      .catch(() => common);
  return common;
}

/** Says which of the Experiment's inputs are presets. */
export async function findPresets(experiment: Experiment, tools: EditTools): Promise<PresetKinds> {
  const { inputs, targets } = experiment;
  // An imported output was computed from exactly these inputs.
  if (targets.some(({ kind }) => kind === 'imported')) return {};
  // A link can hold a formula that cannot be read, and the user must be able to replace it.
  const slots = await listSlots(experiment, targets[0], tools).catch(() => []);
  const ofSums = await findSumPresets(experiment, slots, tools);
  if (ofSums) return Object.fromEntries(ofSums.map((name) => [name, 'range']));
  const isAlone = Object.keys(inputs).length === 1;
  const kinds: [string, PresetKinds[string]][] = [];
  for (const slot of slots) {
    const { name, index, dtype, range } = slot;
    const tensor = entryFor(inputs, name);
    const ranges = [layOutRange(range, dtype)];
    if (!isAlone) {
      const others = Object.keys(inputs).filter((other) => other !== name);
      const common = await findCommonShape(
        others.map((other) => inputs[other]),
        tools,
      );
      ranges.push(layOutRange(range, dtype, 0), layOutRange(range, dtype, 1), scatter(slot, common));
    }
    if (ranges.some((preset) => sameContent(preset, tensor))) kinds.push([name, 'range']);
    const edges = [false, slots.length === 2].map((isGrid) =>
      edgeCases(operatorOf(experiment), dtype, index, isGrid),
    );
    if (edges.some((preset) => sameContent(preset, tensor))) kinds.push([name, 'edges']);
  }
  return Object.fromEntries(kinds);
}

/** Returns the axis along which a second input makes a grid with a column or a row. */
function findFreeAxis(shape: Shape): number | undefined {
  const isLine = shape.length === 2 && shape.includes(1) && sizeOf(shape) <= MAX_GRID_AXIS;
  return isLine ? shape.indexOf(1) : undefined;
}

interface Filling {
  plan: Plan;
  /** The presets suit the first target's dtypes, and every target's form. */
  targets: readonly Target[];
  /** These inputs stay as they are. */
  kept: Inputs;
  /** The others are ranges, unless they are named here as edge cases. */
  kinds?: PresetKinds;
}

/** Returns the inputs that a plan uses, with a preset for each that is not kept, and then the other kept ones. */
export async function fillInputs({ plan, targets, kept, kinds }: Filling, tools: EditTools): Promise<Inputs> {
  const slots = await listSlots(plan, targets[0], tools);
  const isGrid = slots.length === 2 && canMakeGrid(targets);
  const open = slots.filter(({ name }) => !entryFor(kept, name));
  const fitted = open.length > 0 ? await fitSumShapes(plan, kept, tools) : undefined;
  const common = open.length > 0 ? await findCommonShape(Object.values(kept), tools) : [];

  function createPreset(slot: Slot): TensorSpec {
    const { name, index, dtype, range } = slot;
    if (fitted) return scatter(slot, fitted[name]);
    if (sizeOf(common) !== 1) {
      const axis = isGrid ? findFreeAxis(common) : undefined;
      return axis === undefined ? scatter(slot, common) : layOutRange(range, dtype, axis);
    }
    if (entryFor(kinds, name) === 'edges' && slots.length <= 2)
      return edgeCases(operatorOf(plan), dtype, index, isGrid);
    if (open.length === 2 && canMakeGrid(targets)) return layOutRange(range, dtype, open.indexOf(slot));
    const line = layOutRange(open[0].range, open[0].dtype);
    return slot === open[0] ? line : scatter(slot, line.shape ?? []);
  }
  const used = slots.map((slot) => [slot.name, entryFor(kept, slot.name) ?? createPreset(slot)]);
  return { ...Object.fromEntries(used), ...kept };
}

export const pickInputs = (inputs: Inputs, isPicked: (name: string) => boolean): Inputs =>
  Object.fromEntries(Object.entries(inputs).filter(([name]) => isPicked(name)));

/** Returns the inputs of `after`, with the presets of `before` made again for it. `edited` is no preset any more. */
export async function followPresets(
  before: Experiment,
  after: Experiment,
  tools: EditTools,
  edited?: string,
): Promise<Inputs> {
  const kinds = await findPresets(before, tools);
  // The user picked the edge cases, so another input's shape does not replace them.
  const follows = (name: string): boolean =>
    edited === undefined ? Object.hasOwn(kinds, name) : name !== edited && entryFor(kinds, name) === 'range';
  if (!Object.keys(after.inputs).some(follows)) return after.inputs;
  const kept = pickInputs(after.inputs, (name) => !follows(name));
  return {
    ...after.inputs,
    ...(await fillInputs({ plan: after, targets: after.targets, kept, kinds }, tools)),
  };
}
