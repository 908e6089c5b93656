/// <reference path="./text/papaparse.d.ts" />
import Papa from 'papaparse';
import { inputError } from '../messages/any-phrase.ts';
import type { FileContent } from './read-file.ts';

/** The columns between these depend on the call and on the release. */
const HEADING = /^\ufeff?index,(?:\w+,)*output_bits,(?:\w+,)*origin\b/;
const LONGEST_HEADING = 1000;

type ReadCell = (name: string) => string;

function readDecimal(cell: ReadCell): string {
  if (cell('output')) return cell('output');
  const imaginary = cell('output_im');
  return `${cell('output_re')}${imaginary.startsWith('-') ? '' : '+'}${imaginary}j`;
}

/**
 * Our own CSV of a result holds several tensors and some prose. This gives its output column as a text of its own, and
 * any other content as it is.
 */
export function takeExportedOutput(content: FileContent): FileContent {
  if (content.kind !== 'text' || !HEADING.test(content.text.slice(0, LONGEST_HEADING))) return content;
  let names: string[] | undefined;
  const rows: { index: number; value: string }[] = [];
  Papa.parse(content.text.replaceAll('\r', '').trim(), {
    delimiter: ',',
    newline: '\n',
    step({ data }) {
      const cell: ReadCell = (name) => data[names?.indexOf(name) ?? -1] ?? '';
      if (!names) names = data;
      else
        rows.push({ index: Number(data[0]), value: content.bits ? cell('output_bits') : readDecimal(cell) });
    },
  });
  // A spreadsheet may have sorted the rows, or filtered them.
  rows.sort((a, b) => a.index - b.index);
  const misplaced = rows.findIndex(({ index }, position) => index !== position);
  if (misplaced >= 0) throw inputError('file.exportedRows', { name: content.name, index: misplaced });
  return { ...content, text: `[${rows.map(({ value }) => value).join(', ')}]` };
}
