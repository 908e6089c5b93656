import { readValue } from '@aclnn-playground/shared/formats/text/read-value';
import type { Dtype } from '@aclnn-playground/shared/numbers/dtypes';
import { createError } from '../../locales/i18n.ts';
import type { Setup } from '../setup.ts';
import type { TypedField } from '../typing.ts';
import { changeGenerator, importTensor, reshape, retypeTensor, setView } from './tensor.ts';

// These are the fields of an input's card in which the user types.

const tensorField = (name: string, part: string, edit: TypedField['edit']): TypedField => ({
  id: `${name}.${part}`,
  edit,
  subject: ({ experiment }: Setup) => experiment.inputs[name],
});

export const shapeField = (name: string): TypedField =>
  tensorField(name, 'shape', ({ text }) => reshape(name, text));

export const viewField = (name: string): TypedField =>
  tensorField(name, 'view', ({ text }) => setView(name, text));

export const valuesField = (name: string, bits?: Dtype): TypedField => ({
  id: `${name}.values`,
  bits,
  edit: ({ text, isReplacement }) =>
    (isReplacement ? importTensor : retypeTensor)(name, { kind: 'text', text, bits }),
  // A long text with one mistake must outlive a change of the shape or the view.
  subject: ({ experiment: { inputs } }) => [inputs[name]?.source, inputs[name]?.edits],
});

/** Going from one sign to the other passes through ends that do not fit, so a refused other end is tried too. */
export const endField = (name: string, end: 'from' | 'to'): TypedField =>
  tensorField(name, end, ({ text, refused }) => async (setup, tools) => {
    const other = end === 'from' ? 'to' : 'from';
    const otherText = refused[`${name}.${other}`];
    async function tryEnds(ends: Record<string, string>): Promise<Setup> {
      for (const typed of Object.values(ends)) readValue(typed);
      return changeGenerator(name, ends)(setup, tools);
    }
    const alone = (): Promise<Setup> => tryEnds({ [end]: text });
    return otherText === undefined ? alone() : tryEnds({ [end]: text, [other]: otherText }).catch(alone);
  });

export const distributionField = (name: string, parameter: 'mean' | 'deviation'): TypedField =>
  tensorField(name, parameter, ({ text }) => {
    readValue(text);
    return changeGenerator(name, { [parameter]: text });
  });

export const seedField = (name: string): TypedField =>
  tensorField(name, 'seed', ({ text }) => {
    if (!/^\s*\d{1,9}\s*$/.test(text)) throw createError('generate.badSeed');
    return changeGenerator(name, { seed: Number(text) });
  });
