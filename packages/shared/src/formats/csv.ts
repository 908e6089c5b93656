import { listTensorColumns } from '../analysis/columns.ts';
import { marksOf } from '../analysis/flags.ts';
import type { Analysis } from '../analysis/observation.ts';
import { printOrigin } from '../catalog/origin.ts';
import { hexAt } from '../numbers/bits.ts';
import { partsAt } from '../numbers/codec.ts';
import { formatOf, isComplex } from '../numbers/dtypes.ts';
import { printElement, printRounded, printValue } from '../numbers/print.ts';
import type { Dense } from '../tensor/tensor.ts';
import { BYTE_ORDER_MARK, writeCsvLines } from './csv-lines.ts';

const BLOCK = 4096;

/** A complex number takes two columns, since a spreadsheet reads `-1+2j` as a formula. */
function printCells(tensor: Dense, index: number): string[] {
  if (!isComplex(tensor.dtype)) return [printElement(tensor, index)];
  return Array.from(partsAt(tensor, index), (part) => printValue(part, formatOf(tensor.dtype)));
}

/** Each element of one output gets a row. The origin is in every row, so that it survives sorting. */
export function* writeCsv(analysis: Analysis, outputIndex = 0): Generator<string> {
  const { ulps, flags, summary } = analysis.outputs[outputIndex];
  const columns = listTensorColumns(analysis, outputIndex);
  const valueNames = columns.flatMap(({ name, tensor }) =>
    isComplex(tensor.dtype) ? [`${name}_re`, `${name}_im`] : [name],
  );
  const bitNames = columns.map(({ name }) => `${name}_bits`);
  yield BYTE_ORDER_MARK +
    writeCsvLines([['index', ...valueNames, 'ulp', ...bitNames, 'diagnosis', 'origin']]);

  // The origin starts with our own words, so that no file or chip name can start a formula.
  const origin = printOrigin(analysis.origin);
  const printRow = (element: number): string[] => [
    String(element),
    ...columns.flatMap(({ tensor, indexAt }) => printCells(tensor, indexAt(element))),
    Number.isNaN(ulps[element]) ? '' : printRounded(ulps[element], 6),
    ...columns.map(({ tensor, indexAt }) => `0x${hexAt(tensor, indexAt(element)).join(' 0x')}`),
    marksOf(flags[element]).join(' '),
    origin,
  ];
  for (let first = 0; first < summary.count; first += BLOCK) {
    yield writeCsvLines(
      Array.from({ length: Math.min(BLOCK, summary.count - first) }, (_, i) => printRow(first + i)),
    );
  }
}
