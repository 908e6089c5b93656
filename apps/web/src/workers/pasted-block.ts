import { mayBeBits, refuseBits } from '@aclnn-playground/shared/formats/text/decimal-notation';
import { checkTextLength, readText } from '@aclnn-playground/shared/formats/text/read-text';
import { readValue } from '@aclnn-playground/shared/formats/text/read-value';
import { DECIMAL_COMMA } from '@aclnn-playground/shared/formats/text/table/commas';
import { excerpt, InputError } from '@aclnn-playground/shared/messages/phrase';
import { printValue } from '@aclnn-playground/shared/numbers/print';

/** The cells are in row-major order. Their texts give exactly the pasted values again. */
export interface Block {
  columns: number;
  cells: string[];
}

/** A block is refused for its first cell that holds no sure number. Rows and columns count from 1. */
export interface RefusedCell {
  problem: 'blank' | 'notANumber' | 'unclearMark';
  row: number;
  column: number;
  text: string;
}

/** In a list or a print, such as `tensor([1, 2])`, the brackets give each value its place. */
const PRINT_START = /^([\w.]+\([^\n[{]*)?[[{]/;
const PRINT_END = /[\]})][,;]?$/;

const GROUPED = /^[-+]?[1-9]\d{0,2}((,\d{3})+(\.\d+)?|(\.\d{3})+(,\d+)?)$/;
/** Nobody writes a list of integers with `05` in it. */
const SURELY_DECIMAL = /^[-+]?\d+,0\d/;

const isDecimalComma = (cell: string): boolean => DECIMAL_COMMA.test(cell) && !GROUPED.test(cell);

/** Splits a line of plain text. A word whose comma can belong to a number stays whole. */
function splitPlainLine(line: string): string[] {
  const spaced = line.trim().replace(/，/g, ', ').replace(/[,;]$/, '');
  if (/;|, /.test(spaced)) {
    return spaced.includes(';') ? spaced.split(';') : spaced.split(', ').flatMap(splitAtCommas);
  }
  // Blanks around an operator, as in `1 + 2j`, are inside a cell.
  return spaced.split(/(?<![-+*/^ ]) +(?![*/^ ]|[-+] )/).flatMap(splitAtCommas);
}

function splitAtCommas(word: string): string[] {
  return DECIMAL_COMMA.test(word.trim()) || GROUPED.test(word.trim()) ? [word] : word.split(',');
}

const unquote = (cell: string): string =>
  cell
    .trim()
    .replace(/^"(.*)"$/, '$1')
    .trim();

/** Returns a function that gives a cell with a decimal point, or undefined if its mark has two meanings. */
function createMarkReader(cells: string[], isSpreadsheet: boolean): (cell: string) => string | undefined {
  // In plain text, `1,5` can also be two values.
  const hasDecimalCommas = cells.some(
    (cell) => isDecimalComma(cell) && (isSpreadsheet || SURELY_DECIMAL.test(cell)),
  );
  const hasPoints = cells.some((cell) => cell.includes('.'));
  return (cell) => {
    if (DECIMAL_COMMA.test(cell)) {
      const isSure = hasDecimalCommas && (!hasPoints || (isSpreadsheet && isDecimalComma(cell)));
      return isSure ? cell.replace(',', '.') : undefined;
    }
    return GROUPED.test(cell) && (hasDecimalCommas || cell.includes(',')) ? undefined : cell;
  };
}

function tryToPrint(cell: string): string | undefined {
  try {
    const value = readValue(cell);
    // The cell keeps such a text, so that the tensor's card can warn of it.
    return mayBeBits(cell) ? cell : printValue(value);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

function readCells(text: string, isSpreadsheet: boolean): Block | RefusedCell {
  // Blanks after the last cell of a row or of the block move nothing. All others keep their places.
  const rows = text
    .trimEnd()
    .split(/\r\n?|\n/)
    .map((line) => (isSpreadsheet ? line.trimEnd().split('\t') : splitPlainLine(line)).map(unquote));
  const columns = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  const withPoint = createMarkReader(rows.flat(), isSpreadsheet);
  const cells: string[] = [];
  for (const [row, texts] of rows.entries()) {
    for (let column = 0; column < columns; column++) {
      const cell = texts[column] ?? '';
      const refuse = (problem: RefusedCell['problem']): RefusedCell => ({
        problem,
        row: row + 1,
        column: column + 1,
        text: excerpt(cell),
      });
      if (cell === '') return refuse('blank');
      const number = withPoint(cell);
      if (number === undefined) return refuse('unclearMark');
      const printed = tryToPrint(number);
      if (printed === undefined) return refuse('notANumber');
      cells.push(printed);
    }
  }
  return { columns, cells };
}

/**
 * Reads what is pasted into the grid. Unlike `readText` it skips no heading and no blank, because that would move
 * the cells after it. `isTable` says that the clipboard marks the text as a spreadsheet's cells.
 */
export async function readBlock(text: string, isTable = false): Promise<Block | RefusedCell> {
  checkTextLength(text.length);
  const trimmed = text.trim();
  if (!PRINT_START.test(trimmed) || !PRINT_END.test(trimmed))
    return readCells(text, isTable || text.includes('\t'));
  const { shape, values, warnings } = readText(text);
  refuseBits(warnings);
  return { columns: shape.at(-1) ?? 1, cells: Array.from(values, (value) => printValue(value)) };
}
