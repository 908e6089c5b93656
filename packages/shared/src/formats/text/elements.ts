import { excerpt, phrase } from '../../messages/phrase.ts';
import { checkCount, printShape, sameShape } from '../../tensor/shape.ts';
import { LIKELIHOOD, listCandidates } from './candidates.ts';
import { type Notation, ValueCollector } from './notation.ts';
import type { Reading } from './reading.ts';
import { Scanner } from './scanner.ts';
import { findDtypeNear } from './skipped.ts';

const SUBSCRIPTS = /((?:\[ {0,8}\d{1,9}(?:, {0,8}\d{1,9}){0,15}\]){1,16})/;
const ELEMENT = new RegExp(`${SUBSCRIPTS.source} {0,20}[=:][ \\t]*`, 'g');
const SAMPLE_ELEMENT = new RegExp(`${SUBSCRIPTS.source} ?is ?:[ \\t]*`, 'g');
const ANOTHER_VALUE = /[ \t,;]+[-+]?\.?\d/y;

const indexOf = ([, subscripts]: RegExpMatchArray): number[] => subscripts.match(/\d+/g)?.map(Number) ?? [];

/** `x[0] = 1, 2` is a labelled row, `x[2] = {` is a declaration, and a log's `[812]:` is a process. */
function startsElements(
  text: string,
  first: RegExpExecArray,
  second: RegExpExecArray | undefined,
  notation: Notation,
): boolean {
  const scanner = new Scanner(text);
  scanner.at = first.index + first[0].length;
  if (!second || !notation.starts(text, scanner.at)) return false;
  notation.read(scanner);
  const counts = indexOf(first).every((coordinate) => coordinate === 0) || second[1] !== first[1];
  if (!counts || scanner.peek(ANOTHER_VALUE)) return false;
  // Beside a whole tensor, single elements are only remarks on it.
  for (const { likelihood } of listCandidates(text, notation))
    if (likelihood >= LIKELIHOOD.integerList) return false;
  return true;
}

/** Moves `index` on to the next element of `shape`, in row-major order. */
function advance(index: number[], shape: number[]): void {
  let axis = index.length - 1;
  for (; axis > 0 && index[axis] + 1 === shape[axis]; axis--) index[axis] = 0;
  index[axis]++;
}

/** The largest coordinates give the shape. */
function findShape(text: string, pattern: RegExp, rank: number): number[] {
  const shape = Array<number>(rank).fill(0);
  for (const match of text.matchAll(pattern)) {
    indexOf(match)
      .slice(0, rank)
      .forEach((coordinate, axis) => {
        shape[axis] = Math.max(shape[axis], coordinate + 1);
      });
  }
  return shape;
}

/** `between` ends with the next element's name, which is not worth a note. */
const findSkippedLine = (between: string): string | undefined =>
  between
    .split('\n')
    .slice(0, -1)
    .find((line) => /[\p{L}\p{N}]/u.test(line));

/**
 * Reads elements that are printed one by one, such as `x[0] = 0.25`, or `result[0] is: 0.523599` from the aclnn
 * samples. Other lines of a log may stand between them. Returns undefined for any other text.
 */
export function readElements(text: string, notation: Notation): Reading | undefined {
  if (!text.includes('[')) return undefined;
  const isSample = text.search(SAMPLE_ELEMENT) >= 0;
  const pattern = isSample ? SAMPLE_ELEMENT : ELEMENT;
  const [first, second] = text.matchAll(pattern);
  if (!first || (!isSample && !startsElements(text, first, second, notation))) return undefined;

  const expected = indexOf(first).fill(0);
  const shape = findShape(text, pattern, expected.length);
  const scanner = new Scanner(text);
  const collector = new ValueCollector(notation);
  let skipped: string | undefined;
  for (const match of text.matchAll(pattern)) {
    if (!sameShape(indexOf(match), expected))
      throw scanner.error('text.sampleOrder', match.index, {
        index: match[1],
        expected: printShape(expected),
      });
    skipped ??= findSkippedLine(text.slice(scanner.at, match.index));
    scanner.at = match.index + match[0].length;
    const start = scanner.at;
    collector.add(scanner);
    if (scanner.peek(/,\d/y))
      throw scanner.error('text.comma', start, { word: excerpt(text.slice(start, scanner.at + 8)) });
    advance(expected, shape);
  }
  skipped ??= findSkippedLine(`${text.slice(scanner.at)}\n`);
  const { values, warnings } = collector;
  checkCount(shape, values.length);
  const notes = [
    ...(skipped ? [phrase('text.skippedAround', { start: excerpt(skipped) })] : []),
    ...(isSample ? [phrase('text.sampleDigits')] : []),
  ];
  return { shape, values, dtype: findDtypeNear(text, first.index, scanner.at), warnings, notes };
}
