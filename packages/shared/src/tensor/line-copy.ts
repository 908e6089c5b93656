import { allocate, countOf, type Elements, readParts, writeParts } from '../numbers/codec.ts';
import { bytesOf, isComplex } from '../numbers/dtypes.ts';
import type { Pace } from '../pace.ts';
import type { Pass } from './line-passes.ts';
import { Lines } from './lines.ts';
import type { Dense } from './tensor.ts';

function wordsOf({ dtype, bytes }: Elements): { [index: number]: number | bigint } {
  const { buffer, byteOffset, length } = bytes;
  const width = bytesOf(dtype);
  if (width === 1) return bytes;
  if (width === 2) return new Uint16Array(buffer, byteOffset, length / 2);
  return width === 4
    ? new Uint32Array(buffer, byteOffset, length / 4)
    : new BigUint64Array(buffer, byteOffset, length / 8);
}

/** Gives a complex tensor as a real one, with a last axis for the two parts. Its lines are those of the parts. */
export function splitIntoParts(tensor: Dense, lines: Lines): { tensor: Dense; lines: Lines } {
  if (!isComplex(tensor.dtype)) return { tensor, lines };
  const dtype = tensor.dtype === 'complex64' ? 'float32' : 'float64';
  return {
    tensor: { dtype, bytes: tensor.bytes, shape: [...tensor.shape, 2] },
    lines: new Lines([...lines.shape, 2], lines.axes),
  };
}

/** Returns the pass that reads each line of a real tensor into `terms`. */
export function createLineReader(tensor: Elements, lines: Lines, terms: Float64Array): Pass {
  if (lines.isConsecutive)
    return (first, end, line) => readParts(tensor, line * lines.length + first, terms.subarray(first, end));
  const gathered = allocate(tensor.dtype, lines.length);
  const from = wordsOf(tensor);
  const to = wordsOf(gathered);
  return (first, end, line) => {
    lines.read(from, line, to, first, end);
    readParts(gathered, first, terms.subarray(first, end));
  };
}

export function createLineWriter(tensor: Elements, lines: Lines, terms: Float64Array): Pass {
  if (lines.isConsecutive)
    return (first, end, line) => writeParts(tensor, line * lines.length + first, terms.subarray(first, end));
  const gathered = allocate(tensor.dtype, lines.length);
  const from = wordsOf(gathered);
  const to = wordsOf(tensor);
  return (first, end, line) => {
    writeParts(gathered, first, terms.subarray(first, end));
    lines.write(to, line, from, first, end);
  };
}

const BLOCK = 2 ** 14;

/** Reads all the values of a real tensor, in turns. */
export async function readAll(tensor: Elements, pace: Pace): Promise<Float64Array> {
  const values = new Float64Array(countOf(tensor));
  for (let first = 0; first < values.length; first += BLOCK) {
    readParts(tensor, first, values.subarray(first, first + BLOCK));
    if (pace.isTurnOver) await pace.endTurn();
  }
  return values;
}

/** Replaces each value by what `map` makes of it, in turns. */
export async function mapInTurns(
  values: Float64Array,
  map: (value: number) => number,
  pace: Pace,
): Promise<void> {
  for (let first = 0; first < values.length; first += BLOCK) {
    const end = Math.min(values.length, first + BLOCK);
    for (let i = first; i < end; i++) values[i] = map(values[i]);
    if (pace.isTurnOver) await pace.endTurn();
  }
}
