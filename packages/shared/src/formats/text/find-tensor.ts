import { excerpt, phrase } from '../../messages/phrase.ts';
import { readBrackets } from './brackets.ts';
import { type Candidate, LIKELIHOOD, listCandidates } from './candidates.ts';
import { endOfLine, isDigit, startOfLine } from './characters.ts';
import { readCodeAround } from './code-around.ts';
import type { Notation } from './notation.ts';
import { NUMBER } from './plain.ts';
import type { Reading } from './reading.ts';
import { Scanner } from './scanner.ts';
import { findDtypeNear } from './skipped.ts';

/** Other values count as a candidate's neighbours within so many characters. */
const NEAR = 2 ** 16;
/** Values without brackets fill a line or a cell, or are fractions in a row. */
const BARE_VALUES = new RegExp(
  `(?:^|[,;\\t|"]) {0,80}${NUMBER}(?: +${NUMBER}){0,20} {0,80}(?:$|[,;\\t|"\\]])|\\d\\.\\d+[ ,]+[-+]?\\d*\\.\\d`,
  'im',
);

/** Returns the text around a candidate, with a letter in its place and without other brackets. */
function textAround(text: string, { start, end }: Candidate): string {
  const around = `${text.slice(Math.max(0, start - NEAR), start)}T${text.slice(end, end + NEAR)}`;
  return around.replace(/\[[^[\]T]{0,200}\]|\([^()T]{0,200}\)|(?<=^|\s)(?:#|\/\/).*|"\d+"(?= *:)/gm, 'B');
}

function hasBareNeighbours(text: string, candidate: Candidate): boolean {
  if (candidate.opener === 'call') return false;
  const around = textAround(text, candidate);
  return (
    BARE_VALUES.test(around) ||
    (candidate.likelihood === LIKELIHOOD.tag && /\d\.\d|T:? +[-+]?\d/.test(around))
  );
}

const countNumbers = (text: string): number => text.match(new RegExp(NUMBER, 'gi'))?.length ?? 0;

/** A table's title can mention a range or a shape. That is short, and neither fills its line nor is assigned. */
function isMention(text: string, candidate: Candidate): boolean {
  const { start, end, likelihood } = candidate;
  const before = text.slice(startOfLine(text, start), start).trim();
  const endsLine = !/[^\s,;]/.test(text.slice(end, endOfLine(text, end)));
  const isAssigned = /[=:]$/.test(before) && likelihood === LIKELIHOOD.tensor;
  if (endsLine && (before === '' || isAssigned)) return false;
  return (
    end - start < NEAR && countNumbers(text.slice(start, end)) <= countNumbers(textAround(text, candidate))
  );
}

/** A log repeats its prefix on each line of a message. Only the digits of its time may change. */
function createPrefixSkipper(text: string, start: number): (lineStart: number) => number {
  const prefix = text.slice(startOfLine(text, start), start);
  return (lineStart) => {
    let length = 0;
    for (let i = 0; i < prefix.length; i++) {
      const code = text.charCodeAt(lineStart + i);
      if (code !== prefix.charCodeAt(i) && !(isDigit(code) && isDigit(prefix.charCodeAt(i)))) break;
      if (prefix[i] === ' ') length = i + 1;
    }
    return length > 0 && /[\p{L}:]/u.test(prefix.slice(0, length)) ? lineStart + length : lineStart;
  };
}

/** Returns the likeliest candidate, and the next one that is as likely. */
function pickCandidates(text: string, notation: Notation): [best?: Candidate, rival?: Candidate] {
  let best: Candidate | undefined;
  let rival: Candidate | undefined;
  for (const candidate of listCandidates(text, notation)) {
    if (!best || candidate.likelihood > best.likelihood) {
      best = candidate;
      rival = undefined;
    } else if (candidate.likelihood === best.likelihood) rival ??= candidate;
    if (rival?.likelihood === LIKELIHOOD.tensor) break;
  }
  return [best, rival];
}

/**
 * Reads the one tensor in brackets that a log, a console or a piece of code holds, and gives its place. Returns
 * undefined if the values stand in no brackets.
 */
export function findTensor(
  text: string,
  notation: Notation,
): (Reading & { start: number; end: number }) | undefined {
  const [best, rival] = pickCandidates(text, notation);
  if (!best) return undefined;
  const { start, end, count } = best;
  const scanner = new Scanner(text.slice(0, end));
  const word = excerpt(text.slice(start, end));
  if (hasBareNeighbours(text, best)) {
    if (isMention(text, best)) return undefined;
    throw scanner.error('text.listAndValues', start, { word });
  }
  if (rival) {
    const other = excerpt(text.slice(rival.start, rival.end));
    const otherLine = new Scanner(text).positionAt(rival.start).line;
    throw scanner.error('text.twoTensors', start, { word, other, otherLine });
  }

  scanner.at = start;
  scanner.skipLinePrefix = createPrefixSkipper(text, start);
  const reading = readBrackets(scanner, notation);
  const dtype = readCodeAround(text, start, end) ?? reading.dtype ?? findDtypeNear(text, start, end);
  const notes = count > 1 ? [phrase('text.stacked', { total: count })] : [];
  return { ...reading, dtype, notes, start, end };
}
