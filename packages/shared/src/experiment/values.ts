import { createBitNotation, storeBits } from '../formats/text/bit-notation.ts';
import { readText } from '../formats/text/read-text.ts';
import { readStoredValue } from '../formats/text/read-value.ts';
import type { Reading } from '../formats/text/reading.ts';
import { readAsInV1 } from '../formats/text/versions.ts';
import { InputError } from '../messages/phrase.ts';
import { fromHex } from '../numbers/bits.ts';
import { countOf, type Elements } from '../numbers/codec.ts';
import { partsOf } from '../numbers/dtypes.ts';
import { type Value, valueAt } from '../numbers/value.ts';
import { type Generator, linspace, lognormal, logspace, normal, random } from '../tensor/generators.ts';
import { checkCount, checkLimits, sizeOf } from '../tensor/shape.ts';
import type { Dense } from '../tensor/tensor.ts';
import {
  type CellEdit,
  type GeneratorSource,
  isDistribution,
  type Source,
  type TensorSpec,
  type TextSource,
} from './experiment.ts';

/** `Values` gives a source's values without the edits, before they are rounded to a dtype. */
export interface Values extends Omit<Reading, 'values'> {
  at(index: number): Value;
  /** A text has complex values, and need not name their dtype. */
  hasComplex?: boolean;
  /** The user did not choose generated values one by one, so an integer dtype may round them. */
  generated: boolean;
  /** `stored` holds the original bits, if the values came from a binary file or from bit patterns. */
  stored?: Elements;
}

function storedValues(stored: Dense): Values {
  const { shape, dtype } = stored;
  checkLimits(shape, dtype);
  checkCount(shape, countOf(stored));
  return {
    shape,
    dtype,
    stored,
    warnings: [],
    notes: [],
    generated: false,
    at: (index) => valueAt(stored, index),
  };
}

function textValues({ text, reader, bits }: Omit<TextSource, 'kind'>): Values {
  if (bits) {
    const reading = readText(text, createBitNotation(bits));
    return { ...storedValues(storeBits(reading, bits)), warnings: reading.warnings, notes: reading.notes };
  }
  const { values, ...reading } = reader === 1 ? readAsInV1(text) : readText(text);
  return { ...reading, hasComplex: values.hasComplex, generated: false, at: (index) => values.at(index) };
}

function generatorOf(source: GeneratorSource, count: number): Generator {
  if (isDistribution(source)) {
    const mean = readStoredValue(source.mean);
    const deviation = readStoredValue(source.deviation);
    return { normal, lognormal }[source.kind](mean, deviation, count, source.seed);
  }
  const from = readStoredValue(source.from);
  const to = readStoredValue(source.to);
  if (source.kind === 'random') return random(from, to, count, source.seed);
  return { linspace, logspace }[source.kind](from, to, count);
}

function sourceValues(source: Source, shape: TensorSpec['shape']): Values {
  if (source.kind === 'data') return storedValues(source);
  if (source.kind === 'text') return textValues(source);
  if (source.kind === 'edges') return textValues({ text: source.text, reader: 1 });
  const at = generatorOf(source, sizeOf(shape ?? []));
  return { warnings: [], notes: [], shape: shape ?? [], generated: true, at };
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
  return typeof edit === 'string' ? readStoredValue(edit) : valueAt(editedBits(edit), 0);
}
