import {
  type CellEdit,
  entryFor,
  isGenerator,
  type Source,
  specOf,
  type TensorSpec,
  type TextSource,
} from '@aclnn-playground/shared/experiment/experiment';
import { readValue } from '@aclnn-playground/shared/formats/text/read-value';
import { parseShape, sameShape, sizeOf } from '@aclnn-playground/shared/tensor/shape';
import { createError } from '../../locales/i18n.ts';
import type { Analyst } from '../../workers/analyst.ts';
import type { InputInfo } from '../../workers/input-tensor.ts';
import { sameContent } from '../content-key.ts';
import type { EditTools, SetupEdit } from '../editor.ts';
import type { ReadInput } from '../held-inputs.ts';
import { type Setup, withComputation } from '../setup.ts';
import { withNamedDtype } from './named-dtype.ts';
import { followPresets } from './presets.ts';

/** The first text reader is slow, and a longer text than this rarely fits in a link. */
const MAX_COMPARED_LENGTH = 2 ** 16;

/** The presets among the other inputs follow a new shape, so that they still broadcast with it. */
async function withInput(setup: Setup, name: string, tensor: TensorSpec, tools: EditTools): Promise<Setup> {
  const { experiment } = setup;
  const current = entryFor(experiment.inputs, name);
  // A file can arrive after its card has gone.
  if (!current) throw createError('tensor.gone', { name });
  const { view } = await tools.readInput(tensor);
  const changed = { ...experiment, inputs: { ...experiment.inputs, [name]: tensor } };
  const before = Object.keys(changed.inputs).length > 1 && (await tryToRead(tools.readInput, current));
  if (!before || sameShape(before.view.shape, view.shape)) return withComputation(setup, changed);
  return withComputation(setup, {
    ...changed,
    inputs: await followPresets(experiment, changed, tools, name),
  });
}

/** The edit is refused unless the new tensor can be read. */
export const changeTensor =
  (name: string, change: (tensor: TensorSpec, setup: Setup) => TensorSpec): SetupEdit =>
  (setup, tools) => {
    const current = entryFor(setup.experiment.inputs, name);
    return current ? withInput(setup, name, change(current, setup), tools) : setup;
  };

export const editCells = (name: string, edits: Record<number, CellEdit>): SetupEdit =>
  changeTensor(name, (tensor) => {
    // The tensor itself also takes the cells of old links, some of which would be refused today.
    for (const edit of Object.values(edits)) if (typeof edit === 'string') readValue(edit);
    return { ...tensor, edits: { ...tensor.edits, ...edits } };
  });

export const setView = (name: string, text: string): SetupEdit =>
  changeTensor(name, (tensor) => ({ ...tensor, view: text.trim() }));

/** New values replace the edited cells. The same values again keep them. */
export const changeGenerator = (name: string, patch: object): SetupEdit =>
  changeTensor(name, (tensor) => {
    const source = { ...tensor.source, ...patch };
    return sameContent(source, tensor.source) ? tensor : { ...tensor, source, edits: {} };
  });

const tryToRead = (readInput: ReadInput, tensor: TensorSpec): Promise<InputInfo | undefined> =>
  readInput(tensor).catch(() => undefined);

export const reshape =
  (name: string, text: string): SetupEdit =>
  async (setup, tools) => {
    if (text.trim() === '') return setup;
    const current = setup.experiment.inputs[name];
    const before = await tryToRead(tools.readInput, current);
    const count = before && sizeOf(before.shape);
    const shape = parseShape(text, count);
    if (before && sameShape(shape, before.shape)) return setup;
    const isResized = isGenerator(current.source) && sizeOf(shape) !== count;
    return changeTensor(name, () => ({ ...current, shape, edits: isResized ? {} : current.edits }))(
      setup,
      tools,
    );
  };

/** A text that the first reader reads alike is marked so, because older releases can then open its link. */
async function withOldestReader({ reader: _, ...source }: TextSource, analyst: Analyst): Promise<TextSource> {
  const readsAlike =
    !source.bits && source.text.length <= MAX_COMPARED_LENGTH && (await analyst.readsAlikeInV1(source.text));
  return readsAlike ? { ...source, reader: 1 } : source;
}

/** Takes a new tensor from a text or a file, with the shape and the dtype that it names. */
export const importTensor =
  (name: string, source: Source): SetupEdit =>
  async (setup, tools) => {
    const { readInput, analyst } = tools;
    const tensor = specOf(source.kind === 'text' ? await withOldestReader(source, analyst) : source);
    return withNamedDtype(await withInput(setup, name, tensor, tools), name, await readInput(tensor));
  };

/** Changes a part of the tensor's text. The shape, the view and the dtype that the user chose stay where they fit. */
export const retypeTensor =
  (name: string, source: TextSource): SetupEdit =>
  async (setup, tools) => {
    const { readInput, analyst } = tools;
    const current = setup.experiment.inputs[name];
    const plain = specOf(await withOldestReader(source, analyst));
    const before = await tryToRead(readInput, current);
    const after = await readInput(plain);
    const keepsShape = before !== undefined && sameShape(before.sourceShape, after.sourceShape);
    const chosen = { ...plain, shape: keepsShape ? current.shape : null, view: current.view };
    const tensor = (await tryToRead(readInput, chosen)) ? chosen : plain;
    const next = await withInput(setup, name, tensor, tools);
    const asksTheSame = after.dtype === before?.dtype && !after.hasComplex === !before?.hasComplex;
    return asksTheSame ? next : withNamedDtype(next, name, after);
  };
