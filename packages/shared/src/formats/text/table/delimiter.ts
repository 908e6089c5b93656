import { endOfLine, startOfLine, startsComment } from '../characters.ts';
import type { Notation } from '../notation.ts';
import { measureLabel } from './label.ts';

/** Of two delimiters that explain a text equally well, the earlier one is taken. */
const MARKS = ['\t', ';', '|', ','] as const;
/** A space stands for one or more blanks of any kind. */
export type Delimiter = (typeof MARKS)[number] | ' ';

const SAMPLED_LINES = 60;
const SAMPLED_LENGTH = 1000;

/** Returns the starts of the first and the last lines. Each is cut at its end, so that its quotes stay paired. */
function sampleLines(text: string): string[] {
  const starts = new Set<number>();
  for (let at = 0; at < text.length && starts.size < SAMPLED_LINES; at = endOfLine(text, at) + 1)
    starts.add(at);
  let end = text.trimEnd().length;
  for (let count = 0; end > 0 && count < SAMPLED_LINES; count++) {
    starts.add(startOfLine(text, end));
    end = startOfLine(text, end) - 1;
  }
  return [...starts]
    .filter((start) => !startsComment(text, start))
    .map((start) => text.slice(start, Math.min(endOfLine(text, start), start + SAMPLED_LENGTH)));
}

/** Counts the characters of a line that are in cells of values, if `delimiter` separates its cells. */
function countExplained(line: string, delimiter: Delimiter, notation: Notation): number {
  if (delimiter !== ' ' && !line.includes(delimiter)) return 0;
  // Only beside another delimiter can a comma be part of a number.
  const foreign = delimiter === ' ' ? /[,;|]/ : /[;|]|,(?!\d)|(?<!\d),/;
  const isValue = (word: string): boolean => notation.starts(word, 0) || /^[-+*/^()]+$/.test(word);
  return line
    .split(delimiter === ' ' ? /\s+/ : delimiter)
    .filter((cell) => !foreign.test(cell))
    .map((cell) => cell.split(/\s+/).filter(Boolean))
    .filter((words) => words.every(isValue))
    .reduce((count, words) => count + words.join('').length, 0);
}

/** Chooses the delimiter that turns the most text into values. A title or a remark can hold any punctuation. */
export function chooseDelimiter(text: string, notation: Notation): Delimiter {
  const sample = sampleLines(text).filter((line) => line.trim());
  // Tabs that start every line only indent it.
  const indent = sample.every((line) => line.startsWith('\t')) ? /^\t+/ : /^/;
  const lines = sample.map((line) =>
    line
      .slice(measureLabel(line, notation))
      .replace(indent, '')
      .replace(/"([^"]*)(?:"|$)/g, (_, cell) => (notation.starts(cell, 0) ? '0' : 'x'))
      .replace(/\s(?:#\s|\/\/).*/, '')
      .trimEnd(),
  );
  const count = (delimiter: Delimiter): number =>
    lines.reduce((sum, line) => sum + countExplained(line, delimiter, notation), 0);
  const counts = MARKS.map(count);
  const most = Math.max(...counts);
  // Blanks must win clearly, because they would hide an empty cell between two tabs.
  return most === 0 || 2 * most < count(' ') ? ' ' : MARKS[counts.indexOf(most)];
}
