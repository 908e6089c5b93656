import { type FirstKey, type Phrase, phrase } from '../../../messages/phrase.ts';
import { type Body, hasIndexGap, isAlignedAbove } from './body.ts';
import type { Delimiter } from './delimiter.ts';
import { countsFrom, hasFraction, isInteger, isWord, type Row } from './rows.ts';

export type ColumnRole = 'values' | 'text' | 'empty' | 'index';

export interface Columns {
  /** A column beyond these has the role `rest`. */
  roles: ColumnRole[];
  rest: ColumnRole;
  notes: Phrase[];
  warnings: Phrase[];
}

const INDEX_NAME = /^(?:|index|idx|id|no\.?|row|unnamed: 0|序号|索引)$/i;
/** Under a header, a whole column of `910B` or `2x3` is no mistake. */
const CODE_NAME = /^\d+[a-z][a-z\d]*$/i;
const LISTED_COLUMNS = 10;

const cellsOf = (rows: Row[], column: number): string[] => rows.map(({ cells }) => cells[column] ?? '');

function findRole(rows: Row[], column: number, hasHeader: boolean): ColumnRole {
  const has = (test: (row: Row) => boolean): boolean => rows.some(test);
  if (!has(({ cells }) => Boolean(cells[column]))) return 'empty';
  const hasNumber = has(({ kinds, cells }) => kinds[column] === 'number' && !isWord(cells[column]));
  // In a single row without a header, a name is more likely a mistake than a column.
  const hasName = has(
    ({ kinds, cells }) => kinds[column] === 'name' || (hasHeader && CODE_NAME.test(cells[column])),
  );
  const isText = !hasNumber && hasName && (rows.length > 1 || hasHeader);
  return isText ? 'text' : 'values';
}

/** Says whether the table's own form shows that `column` is an index. */
function isIndex(text: string, delimiter: Delimiter, { headings, rows, end }: Body, column: number): boolean {
  const [first] = rows;
  const cells = cellsOf(rows, column);
  const width = first.cells.length;
  const isNamed = ({ cells: names }: Row): boolean =>
    names.length === width && INDEX_NAME.test(names[column]) && Boolean(names[column + 1]);
  if (headings.some(isNamed) && cells.every(isInteger)) return true;
  if (column > 0 || first.label) return false;

  const isPrinted = delimiter === ' ' && rows.every((row) => hasIndexGap(text, row));
  const isAligned = (header: Row): boolean => isAlignedAbove(text, header, first);
  const isSeries = width === 2 && /^\s*(?:(?:Name|Freq|Length): .*)?dtype: /.test(text.slice(end, end + 300));
  if (isPrinted && (isSeries || headings.some(isAligned))) return true;
  // A copied print can lose the blanks before its header.
  const lacksOneName = headings.some(({ cells: names }) => names.length === width - 1);
  if (lacksOneName && countsFrom(1, cells) && headings.some(isAligned)) return true;
  return lacksOneName && countsFrom(0, cells) && (isPrinted || rows.some(hasFraction));
}

/** Numbers that count up beside fractions may be an index that nothing marks as one. */
function warnOfNumbering({ headings, rows }: Body, roles: ColumnRole[]): Phrase[] {
  const column = roles.indexOf('values');
  const cells = cellsOf(rows, column).map((cell) => cell.replace(/\.$/, ''));
  const isCounting = rows.length + headings.length > 2 && (countsFrom(0, cells) || countsFrom(1, cells));
  if (isCounting && rows.some(hasFraction)) return [phrase('text.countingColumn', { column: column + 1 })];
  const [first, second] = rows.map((row) => row.cells.filter((_, at) => roles[at] === 'values'));
  const isHeader = second && first.length > 1 && countsFrom(0, first) && !second.some(isInteger);
  return isHeader ? [phrase('text.countingRow')] : [];
}

function describeColumns(key: FirstKey, isListed: (column: number) => boolean, width: number): Phrase[] {
  const numbers = Array.from({ length: width }, (_, column) => column + 1).filter((one) => isListed(one - 1));
  const column = numbers.slice(0, LISTED_COLUMNS).join(', ') + (numbers.length > LISTED_COLUMNS ? ', …' : '');
  return numbers.length > 0 ? [phrase(key, { count: numbers.length, column })] : [];
}

/** Decides which columns hold the values. */
export function findColumns(text: string, delimiter: Delimiter, body: Body): Columns {
  const { headings, rows } = body;
  const width = Math.max(...rows.map(({ cells }) => cells.length));
  const header = headings.findLast(({ cells }) => cells.length === width);
  const hasHeader = header !== undefined || headings.some(({ cells }) => cells.length === width - 1);
  const roles = Array.from({ length: width }, (_, column) => findRole(rows, column, hasHeader));
  const first = roles.indexOf('values');
  const last = roles.lastIndexOf('values');
  if (first < 0) return { roles: [], rest: 'values', notes: [], warnings: [] };
  // An empty column between two columns of values is a gap in them.
  for (let column = first; column < last; column++) if (roles[column] === 'empty') roles[column] = 'values';
  for (let column = first; column < last && isIndex(text, delimiter, body, column); column++)
    roles[column] = 'index';

  const isNamedButEmpty = (column: number): boolean =>
    roles[column] === 'empty' && Boolean(header?.cells[column]);
  return {
    roles,
    // Between blanks, a remark takes as many columns as it has words.
    rest: delimiter === ' ' && roles.at(-1) === 'text' ? 'text' : 'values',
    notes: [
      ...describeColumns('text.skippedIndex', (column) => roles[column] === 'index', width),
      ...describeColumns('text.skippedText', (column) => roles[column] === 'text', width),
      ...describeColumns('text.skippedEmpty', isNamedButEmpty, width),
    ],
    warnings: roles[first] === 'index' || first === last ? [] : warnOfNumbering(body, roles),
  };
}
