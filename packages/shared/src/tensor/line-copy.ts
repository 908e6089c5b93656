import { allocate, countOf, type Elements, readParts, writeParts } from '../numbers/codec.ts';
import { bytesOf, isComplex } from '../numbers/dtypes.ts';
import { forEachBlock, type Pace } from '../pace.ts';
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

/** Returns a function that reads one line of a real tensor. Each call overwrites the array of the last. */
export function createLineReader(tensor: Elements, lines: Lines): (line: number) => Float64Array {
  const terms = new Float64Array(lines.length);
  if (lines.isConsecutive) return (line) => readParts(tensor, line * lines.length, terms);
  const gathered = allocate(tensor.dtype, lines.length);
  const from = wordsOf(tensor);
  const to = wordsOf(gathered);
  return (line) => {
    lines.read(from, line, to);
    return readParts(gathered, 0, terms);
  };
}

export function createLineWriter(
  tensor: Elements,
  lines: Lines,
): (line: number, terms: Float64Array) => void {
  if (lines.isConsecutive) return (line, terms) => writeParts(tensor, line * lines.length, terms);
  const gathered = allocate(tensor.dtype, lines.length);
  const from = wordsOf(gathered);
  const to = wordsOf(tensor);
  return (line, terms) => {
    writeParts(gathered, 0, terms);
    lines.write(to, line, from);
  };
}

const BLOCK = 2 ** 14;

/** Calls `visit` for each line, in turns. */
export function forEachLine(
  { count, length }: Lines,
  pace: Pace,
  visit: (line: number) => void,
): Promise<void> {
  const visitBlock = (first: number, size: number): void => {
    for (let line = first; line < first + size; line++) visit(line);
  };
  return forEachBlock(count, Math.ceil(BLOCK / Math.max(length, 1)), visitBlock, pace);
}

/** Reads all the values of a real tensor, in turns. */
export async function readAll(tensor: Elements, pace: Pace): Promise<Float64Array> {
  const values = new Float64Array(countOf(tensor));
  for (let first = 0; first < values.length; first += BLOCK) {
    readParts(tensor, first, values.subarray(first, first + BLOCK));
    if (pace.isTurnOver) await pace.endTurn();
  }
  return values;
}
