import type { Analysis } from '../analysis/analyse.ts';
import { diagnosesOf, FLAG } from '../analysis/flags.ts';
import { printOrigin } from '../catalog/origin.ts';
import { hexAt } from '../numbers/bits.ts';
import { partsAt } from '../numbers/codec.ts';
import { formatOf, isComplex } from '../numbers/dtypes.ts';
import { printElement, printRounded, printValue } from '../numbers/print.ts';
import type { Dense } from '../tensor/tensor.ts';
import { BYTE_ORDER_MARK, csvLines } from './csv-lines.ts';

const BLOCK = 4096;
const TENSORS = ['input', 'output', 'reference'] as const;

/** A complex number takes two columns, since a spreadsheet reads `-1+2j` as a formula. */
function cells(tensor: Dense, index: number): string[] {
  if (!isComplex(tensor.dtype)) return [printElement(tensor, index)];
  return Array.from(partsAt(tensor, index), (part) => printValue(part, formatOf(tensor.dtype)));
}

/** One row an element. The origin is in every row, so that it survives sorting and copying. */
export function* writeCsv(analysis: Analysis): Generator<string> {
  const { ulps, flags, summary } = analysis;
  const names = TENSORS.flatMap((name) =>
    isComplex(analysis[name].dtype) ? [`${name}_re`, `${name}_im`] : [name],
  );
  yield `${BYTE_ORDER_MARK}${csvLines([['index', ...names, 'ulp', ...TENSORS.map((name) => `${name}_bits`), 'diagnosis', 'origin']])}`;

  // It starts with our own words, so that no file or chip name can start a formula.
  const origin = printOrigin(analysis.origin);
  const row = (index: number): string[] => [
    String(index),
    ...TENSORS.flatMap((name) => cells(analysis[name], index)),
    Number.isNaN(ulps[index]) ? '' : printRounded(ulps[index], 6),
    ...TENSORS.map((name) => `0x${hexAt(analysis[name], index).join(' 0x')}`),
    [...diagnosesOf(flags[index]), ...(flags[index] & FLAG.notPrediction ? ['notPrediction'] : [])].join(' '),
    origin,
  ];
  for (let first = 0; first < summary.count; first += BLOCK) {
    yield csvLines(Array.from({ length: Math.min(BLOCK, summary.count - first) }, (_, i) => row(first + i)));
  }
}
