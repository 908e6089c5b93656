import { readText, readValue } from '../formats/text/read-text.ts';
import type { Reading } from '../formats/text/reading.ts';
import { InputError } from '../messages/phrase.ts';
import { fromHex } from '../numbers/bits.ts';
import { countOf, type Elements } from '../numbers/codec.ts';
import { partsOf } from '../numbers/dtypes.ts';
import { type Value, valueAt } from '../numbers/value.ts';
import { linspace, logspace, random } from '../tensor/generators.ts';
import { checkCount, checkLimits, sizeOf } from '../tensor/shape.ts';
import type { CellEdit, Source, TensorSpec } from './experiment.ts';

/** `Values` gives a source's values without the edits, before they are rounded to a dtype. */
export interface Values extends Omit<Reading, 'values'> {
  at(index: number): Value;
  /** The user did not choose generated values one by one, so an integer dtype may round them. */
  generated: boolean;
  /** `stored` holds the original bits, if the values came from a file. */
  stored?: Elements;
}

export function isGenerator(source: Source): source is Extract<Source, { from: string }> {
  return 'from' in source;
}

function sourceValues(source: Source, shape: TensorSpec['shape']): Values {
  const defaults = { warnings: [], notes: [], generated: false };
  if (source.kind === 'data') {
    checkLimits(source.shape, source.dtype);
    checkCount(source.shape, countOf(source));
    return {
      ...defaults,
      shape: source.shape,
      dtype: source.dtype,
      stored: source,
      at: (index) => valueAt(source, index),
    };
  }
  if (!isGenerator(source)) {
    const { values, ...reading } = readText(source.text);
    const dtype =
      reading.dtype ?? (values.some((value) => typeof value === 'object') ? 'complex64' : undefined);
    return { ...defaults, ...reading, dtype, at: (index) => values[index] };
  }
  const from = readValue(source.from);
  const to = readValue(source.to);
  const count = sizeOf(shape ?? []);
  const at =
    source.kind === 'random'
      ? random(from, to, count, source.seed)
      : { linspace, logspace }[source.kind](from, to, count);
  return { ...defaults, shape: shape ?? [], generated: true, at };
}

export function valuesOf({ source, shape }: Pick<TensorSpec, 'source' | 'shape'>): Values {
  if (shape) checkLimits(shape);
  const values = sourceValues(source, shape);
  if (shape) checkCount(shape, sizeOf(values.shape));
  return { ...values, shape: shape ?? values.shape };
}

export function editedBits({ dtype, bits }: Exclude<CellEdit, string>): Elements {
  if (bits.length !== partsOf(dtype)) throw new InputError('text.oneValue', { word: bits.join(' ') });
  return fromHex(dtype, bits);
}

export function editedValue(edit: CellEdit): Value {
  return typeof edit === 'string' ? readValue(edit) : valueAt(editedBits(edit), 0);
}
