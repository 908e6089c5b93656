import { phrase } from '../messages/any-phrase.ts';
import { type Phrase, phraseOf } from '../messages/phrase.ts';
import { countOf, partsAt } from '../numbers/codec.ts';
import { printRounded } from '../numbers/print.ts';
import { Pace, type PaceOptions } from '../pace.ts';
import { printShape, sizeOf } from '../tensor/shape.ts';
import type { Entry } from './entry.ts';
import { checkScannable, listSlabs, readSlab, type StoredTensor, slabSizeFor } from './stored-tensor.ts';

/** An outline helps to choose among the tensors of a file. */
export interface Outline {
  about: string;
  /** The phrase gives the range and the count of Inf and NaN, or says why the tensor cannot be read. */
  values?: Phrase;
  isFaulty: boolean;
}

async function scan(stored: StoredTensor, pace: Pace) {
  checkScannable(stored);
  const found = { min: Infinity, max: -Infinity, inf: 0, nan: 0 };
  for (const slab of listSlabs(stored.shape, slabSizeFor(stored))) {
    const dense = await readSlab(stored, slab);
    const parts = partsAt(dense, 0, countOf(dense));
    for (let i = 0; i < parts.length; i++) {
      const part = parts[i];
      if (!Number.isFinite(part)) found[Number.isNaN(part) ? 'nan' : 'inf']++;
      else {
        if (part < found.min) found.min = part;
        if (part > found.max) found.max = part;
      }
    }
    if (pace.isTurnOver) await pace.endTurn();
  }
  return found;
}

export interface OutlineOptions extends PaceOptions {
  /** A tensor with more elements is not read. */
  most?: number;
}

/** Reads the whole tensor, in little memory. It rejects only when it is cancelled. */
export async function outlineEntry(entry: Entry, options: OutlineOptions = {}): Promise<Outline> {
  let { about } = entry;
  try {
    const stored = await entry.open();
    about = `${stored.dtype} ${printShape(stored.shape)}`;
    const count = sizeOf(stored.shape);
    if (count === 0 || count > (options.most ?? Infinity)) return { about, isFaulty: false };
    const { min, max, inf, nan } = await scan(stored, new Pace(options));
    const range = min > max ? 'file.range.none' : 'file.range';
    const key = inf + nan > 0 ? 'file.outline' : 'file.outline.finite';
    const values = phrase(key, { range, min: printRounded(min), max: printRounded(max), inf, nan });
    return { about, values, isFaulty: inf + nan > 0 };
  } catch (error) {
    options.signal?.throwIfAborted();
    return { about, values: phraseOf(error), isFaulty: true };
  }
}
