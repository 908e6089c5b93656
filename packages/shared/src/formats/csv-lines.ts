/// <reference path="./text/papaparse.d.ts" />
import Papa from 'papaparse';

/** The byte order mark makes Excel read the file as UTF-8. */
export const BYTE_ORDER_MARK = '\ufeff';

export const writeCsvLines = (rows: string[][]): string => `${Papa.unparse(rows, { newline: '\r\n' })}\r\n`;
