import { type Candidate, isLoneValue, LIKELIHOOD } from './candidates.ts';
import { endOfLine, startOfLine } from './characters.ts';
import { NUMBER } from './plain.ts';

// A bracket can stand beside values that have none. The text is then a table that mentions the bracket, or it
// holds two tensors.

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

const countNumbers = (text: string): number => text.match(new RegExp(NUMBER, 'gi'))?.length ?? 0;

const countOwn = (text: string, { start, end }: Candidate): number =>
  countNumbers(text.slice(start, Math.min(end, start + NEAR)));

export function hasBareNeighbours(text: string, candidate: Candidate): boolean {
  const around = textAround(text, candidate);
  const count = countNumbers(
    around
      .split('\n')
      .filter((line) => BARE_VALUES.test(line))
      .join('\n'),
  );
  // A print is surely a tensor, so a few other numbers beside it do not count.
  if (candidate.opener === 'call') return count > countOwn(text, candidate);
  return count > 0 || (isLoneValue(candidate) && /\d\.\d|T:? +[-+]?\d|[:=] *-?\d+[ ,]+-?\d/.test(around));
}

/** A table's title can mention a range or a shape. That is short, and neither fills its line nor is assigned. */
export function isMention(text: string, candidate: Candidate): boolean {
  const { start, end, likelihood } = candidate;
  const before = text.slice(startOfLine(text, start), start).trim();
  const endsLine = !/[^\s,;]/.test(text.slice(end, endOfLine(text, end)));
  const isAssigned = /[=:]$/.test(before) && likelihood === LIKELIHOOD.tensor;
  if (endsLine && (before === '' || isAssigned)) return false;
  return countOwn(text, candidate) <= countNumbers(textAround(text, candidate));
}
