import { excerpt, phrase } from '../../messages/phrase.ts';
import { sizeOf } from '../../tensor/shape.ts';
import { readBrackets } from './brackets.ts';
import { type Candidate, LIKELIHOOD, listCandidates } from './candidates.ts';
import { isDigit, matchAt, startOfLine } from './characters.ts';
import { readCodeAround } from './code-around.ts';
import { hasBareNeighbours, isMention } from './neighbours.ts';
import type { Notation } from './notation.ts';
import type { Reading } from './reading.ts';
import { positionOf, Scanner } from './scanner.ts';
import { findDtypeNear } from './skipped.ts';

/** So many lists are enough to see whether a text holds several tensors. */
const MAX_LISTS = 100;
const ELLIPSIS_BEFORE = /(?:^|\s)\.\.\.,\s*$/;
const ELLIPSIS_AFTER = /[\s,]*\.\.\.(?![\w.])/y;

/** A log repeats its prefix on each line of a message. Only the digits of its time may change. */
function createPrefixSkipper(text: string, start: number): (lineStart: number) => number {
  const prefix = text.slice(startOfLine(text, start), start);
  return (lineStart) => {
    let length = 0;
    for (let i = 0; i < prefix.length; i++) {
      const code = text.charCodeAt(lineStart + i);
      if (code !== prefix.charCodeAt(i) && !(isDigit(code) && isDigit(prefix.charCodeAt(i)))) break;
      if (prefix[i] === ' ' || prefix[i] === ':') length = i + 1;
    }
    return length > 0 && /[\p{L}:]/u.test(prefix.slice(0, length)) ? lineStart + length : lineStart;
  };
}

/** Returns the likeliest candidate first, and then its rivals: every list, and all that is as likely. */
function rankCandidates(text: string, notation: Notation): Candidate[] {
  const lists: Candidate[] = [];
  let lesser: Candidate[] = [];
  for (const candidate of listCandidates(text, notation)) {
    const { likelihood } = candidate;
    if (likelihood >= LIKELIHOOD.integerList) lists.push(candidate);
    else if (likelihood > (lesser[0]?.likelihood ?? -1)) lesser = [candidate];
    else if (likelihood === lesser[0].likelihood) lesser[1] ??= candidate;
    if (lists.length === MAX_LISTS) break;
  }
  return lists.length > 0 ? lists.sort((a, b) => b.likelihood - a.likelihood) : lesser;
}

/** A list of integers beside a tensor is taken for its shape if it fits. */
function isShapeOf(text: string, { start, end, likelihood }: Candidate, count: number): boolean {
  const lengths =
    text
      .slice(start, Math.min(end, start + 200))
      .match(/-?\d+/g)
      ?.map(Number) ?? [];
  return likelihood === LIKELIHOOD.integerList && sizeOf(lengths) === count;
}

/**
 * Reads the one tensor in brackets that a log, a console or a piece of code holds, and gives its place. Returns
 * undefined if the values stand in no brackets.
 */
export function findTensor(
  text: string,
  notation: Notation,
): (Reading & { start: number; end: number }) | undefined {
  const [best, ...rivals] = rankCandidates(text, notation);
  if (!best) return undefined;
  const { start, end, count } = best;
  const scanner = new Scanner(text.slice(0, end));
  const word = excerpt(text.slice(start, end));
  if (hasBareNeighbours(text, best)) {
    if (isMention(text, best)) return undefined;
    throw scanner.error('text.listAndValues', start, { word });
  }
  function refuseRival(rival: Candidate | undefined): void {
    if (!rival) return;
    const other = excerpt(text.slice(rival.start, rival.end));
    throw scanner.error('text.twoTensors', start, {
      word,
      other,
      otherLine: positionOf(text, rival.start).line,
    });
  }
  refuseRival(rivals.find(({ likelihood }) => likelihood === best.likelihood));
  if (ELLIPSIS_BEFORE.test(text.slice(Math.max(0, start - 80), start)) || matchAt(ELLIPSIS_AFTER, text, end))
    throw scanner.error('text.ellipsis', start);

  scanner.at = start;
  scanner.skipLinePrefix = createPrefixSkipper(text, start);
  const reading = readBrackets(scanner, notation);
  refuseRival(rivals.find((rival) => !isShapeOf(text, rival, reading.values.length)));
  const dtype = readCodeAround(text, start, end) ?? reading.dtype ?? findDtypeNear(text, start, end);
  const notes = count > 1 ? [phrase('text.stacked', { total: count })] : [];
  return { ...reading, dtype, notes, start, end };
}
