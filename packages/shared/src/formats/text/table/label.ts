import { isMissingMark, type Notation } from '../notation.ts';
import { NUMBER } from '../plain.ts';

/** A label ends within so many characters of its line. */
const MAX_LENGTH = 400;
/** So much of a line decides whether it has a label. */
export const LABEL_REACH = 2 * MAX_LENGTH;
/** The colons of a time end no label. */
const MARK = /(?:=|(?<!\d):|:(?!\d)|\](?= )|(?<=pid=\d+)\)|(?<=[A-Z]{4}) -(?= ))[ \t]*/g;
/** A log's date, time and source line are no values. */
const LOG_FIELD = /(?:\d\d-\d\d )?\d\d:\d\d:\d\d(?:[.,]\d{3,9} )?|\.\w+:\d+|pid=\d+/g;
/** A label holds no values of its own: no number that fills a cell, and no two numbers in a row. */
const VALUES = new RegExp(
  `(?:^|[,;\\t|]) *"?${NUMBER}"? *[,;\\t|]|^ *${NUMBER} |(?<![^ =:[])${NUMBER}[ ,]+${NUMBER}(?![^ ,\\]])`,
  'i',
);
const SETTING = /\p{L} *[=:] *[-+]?\.?\d/u;
const SEVERAL_VALUES = /[\s,;][-+]?\.?\w/;

/**
 * Returns the length of a label such as `x = `, or of a log's `12:00:01 INFO output: `, at the start of a line.
 * Returns 0 if the line has none.
 */
export function measureLabel(line: string, notation: Notation): number {
  const head = line.slice(0, MAX_LENGTH);
  const startsValues = (at: number): boolean =>
    notation.starts(line, at) || isMissingMark(head.slice(at).trim());
  const mark = [...head.matchAll(MARK)].findLast(({ 0: found, index }) => startsValues(index + found.length));
  if (!mark) return 0;
  const length = mark.index + mark[0].length;
  const label = head.slice(0, length).replace(LOG_FIELD, 'T ');
  const rest = line.slice(length, length + MAX_LENGTH).trim();
  const isInQuotes = label.split('"').length % 2 === 0;
  if (!/[\p{L}\]\ufffd]/u.test(label) || isInQuotes || VALUES.test(label)) return 0;
  // In `x=1, y=2` the first value would be lost.
  if (SETTING.test(label) && !SEVERAL_VALUES.test(rest)) return 0;
  // In `lr=0.1,0.5`, `npu:0 0.5` and `Unnamed: 0,x`, the number is part of a name.
  const isTight = mark[0].length === 1 && /^(?:[^\s,;|]+[\t,;|]|\d+ .*\d\.\d)/.test(rest);
  const [, next] = /^\d+[\t,;|](\p{L}.*)/u.exec(rest) ?? [];
  return isTight || (next && !notation.starts(next, 0)) ? 0 : length;
}
