/// <reference path="./text/papaparse.d.ts" />
import Papa from 'papaparse';

/** Makes Excel read UTF-8. */
export const BYTE_ORDER_MARK = '\ufeff';

export const writeCsvLines = (rows: string[][]): string => `${Papa.unparse(rows, { newline: '\r\n' })}\r\n`;
