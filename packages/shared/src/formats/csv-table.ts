import { BYTE_ORDER_MARK, writeCsvLines } from './csv-lines.ts';

type Cell = string | number | boolean | null | undefined;

/** The keys are the columns' names, in their order. */
export type Columns<Row> = Record<string, (row: Row) => Cell>;

const FORMULA_START = /^\s*[=+@-]/;
const NEGATIVE_NUMBER = /^-(\d*\.?\d+(e[+-]?\d+)?|inf(inity)?)$/i;

/** Text can come from a user or an agent. An apostrophe keeps a spreadsheet from reading it as a formula. */
function printCell(cell: Cell): string {
  const text = String(cell ?? '');
  return FORMULA_START.test(text) && !NEGATIVE_NUMBER.test(text) ? `'${text}` : text;
}

const listCells = <Row>(columns: Columns<Row>, row: Row): string[] =>
  Object.values(columns).map((cellOf) => printCell(cellOf(row)));

/** Writes one more line of a table. */
export const writeCsvRow = <Row>(columns: Columns<Row>, row: Row): string =>
  writeCsvLines([listCells(columns, row)]);

/** Writes a table that is small enough for one string. */
export function writeCsvTable<Row>(columns: Columns<Row>, rows: readonly Row[]): string {
  const lines = rows.map((row) => listCells(columns, row));
  return BYTE_ORDER_MARK + writeCsvLines([Object.keys(columns), ...lines]);
}
