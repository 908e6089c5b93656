import { InputError, type Phrase, phrase } from '../../../messages/phrase.ts';
import { startOfLine } from '../characters.ts';
import { positionOf } from '../scanner.ts';
import { type Body, isSingleColumn } from './body.ts';
import type { Columns } from './columns.ts';
import type { Delimiter } from './delimiter.ts';
import type { Row } from './rows.ts';

const ONLY_SEPARATORS = /^[ \t]*[\t,;|"][ \t,;|"]*$/m;
const EMPTY_LINE = /^ *\n/m;

const TOTAL = /^[^\d\n]{0,10}\b(?:total|sum|mean|average)\b|^[^\d\n]{0,10}(?:合计|总计|平均)/i;

/** Returns where `pattern` first matches between `start` and `end`. */
function search(pattern: RegExp, text: string, start: number, end?: number): number | undefined {
  const index = text.slice(start, end).search(pattern);
  return index < 0 ? undefined : start + index;
}

/**
 * A row without values above or below the others may be a spreadsheet's margin or title, or its values may be
 * missing. Under a header it is refused, because it would shift every index. Elsewhere it gets a warning.
 */
export function checkMargins(text: string, delimiter: Delimiter, body: Body, { roles }: Columns): Phrase[] {
  const isAsWide = ({ cells }: Row): boolean => cells.length === body.rows[0].cells.length;
  const valueCells = ({ cells }: Row): string[] => cells.filter((_, column) => roles[column] === 'values');
  const hasOnlyText = (row: Row): boolean => isAsWide(row) && valueCells(row).every((cell) => cell === '');
  const headerIndex = body.headings.findLastIndex((row) => !hasOnlyText(row));
  const header: Row | undefined = body.headings[headerIndex];
  const from = header?.end ?? 0;

  const isLabel = !header || /[:=]\s*$/.test(text.slice(header.start, header.end));
  const emptyLine = !isLabel && isSingleColumn(body) ? search(EMPTY_LINE, text, from, body.start) : undefined;
  const findSeparators = (start: number, end?: number): number | undefined =>
    delimiter === ' ' ? undefined : search(ONLY_SEPARATORS, text, start, end);
  const above = emptyLine ?? findSeparators(from, body.start) ?? body.headings.at(headerIndex + 1)?.start;

  if (above !== undefined && header && isAsWide(header) && valueCells(header).every(Boolean))
    throw new InputError(
      emptyLine === undefined ? 'text.emptyCell' : 'text.emptyLine',
      positionOf(text, above),
    );
  // A second header can give units, or be a first row that says `failed`.
  const isNamesOnly = (row?: Row): boolean =>
    row !== undefined && isAsWide(row) && valueCells(row).every((cell) => /\p{L}/u.test(cell));
  const secondHeader =
    isNamesOnly(header) && isNamesOnly(body.headings[headerIndex - 1]) ? header?.start : undefined;
  return [above ?? secondHeader, findSeparators(body.end)].flatMap((at) =>
    at === undefined ? [] : phrase('text.skippedEmptyRow', positionOf(text, at)),
  );
}

/** A spreadsheet's last row often sums up the others, and nothing but its name says so. */
export function warnOfTotal(text: string, { start, end }: Body): Phrase[] {
  const lastRow = startOfLine(text, end);
  const isTotal = (at: number): boolean => TOTAL.test(text.slice(at, at + 40));
  return isTotal(lastRow) && !isTotal(start) ? [phrase('text.totalRow', positionOf(text, lastRow))] : [];
}
