import { listTensorColumns, type TensorColumn } from '../analysis/columns.ts';
import { MARKS, marksOf } from '../analysis/flags.ts';
import type { Analysis } from '../analysis/observation.ts';
import { printOrigin } from '../catalog/origin.ts';
import { partBits, writeHex } from '../numbers/bits.ts';
import { allocate, type Elements, int64Array, readParts } from '../numbers/codec.ts';
import { bytesOf, formatOf, isComplex, needsBigInt, partsOf } from '../numbers/dtypes.ts';
import type { FloatFormat } from '../numbers/float-format.ts';
import {
  MAX_NUMBER_BYTES,
  writeAscii,
  writeInteger,
  writeSixDigits,
  writeValue,
} from '../numbers/print-bytes.ts';
import { BYTE_ORDER_MARK, writeCsvLines } from './csv-lines.ts';

const BLOCK = 4096;
const [COMMA, SPACE, ZERO, LETTER_X] = new TextEncoder().encode(', 0x');

/** A column block holds one tensor's elements for the rows that are being written, and writes their cells. */
class ColumnBlock {
  readonly partCount: number;
  private readonly partBytes: number;
  private readonly format: FloatFormat;
  private readonly elements: Elements;
  private readonly parts: Float64Array;
  private readonly bigints?: BigInt64Array;

  constructor(private readonly column: TensorColumn) {
    const { dtype } = column.tensor;
    this.partCount = partsOf(dtype);
    this.partBytes = partBits(dtype) / 8;
    this.format = formatOf(dtype);
    this.elements = allocate(dtype, BLOCK);
    this.parts = new Float64Array(BLOCK * this.partCount);
    this.bigints = needsBigInt(dtype) ? int64Array(this.elements.bytes) : undefined;
  }

  load(first: number, count: number): void {
    const { tensor, indexAt } = this.column;
    const { bytes } = this.elements;
    const size = bytesOf(tensor.dtype);
    for (let row = 0; row < count; row++) {
      const start = indexAt(first + row) * size;
      for (let byte = 0; byte < size; byte++) bytes[row * size + byte] = tensor.bytes[start + byte];
    }
    readParts(this.elements, 0, this.parts);
  }

  /** A complex number takes two cells, since a spreadsheet reads `-1+2j` as a formula. */
  writeValues(text: Uint8Array, start: number, row: number): number {
    let at = start;
    for (let part = row * this.partCount; part < (row + 1) * this.partCount; part++) {
      text[at++] = COMMA;
      at = this.bigints
        ? writeAscii(text, at, String(this.bigints[part]))
        : writeValue(text, at, this.parts[part], this.format);
    }
    return at;
  }

  writeBits(text: Uint8Array, start: number, row: number): number {
    let at = start;
    for (let part = 0; part < this.partCount; part++) {
      text[at++] = part === 0 ? COMMA : SPACE;
      text[at++] = ZERO;
      text[at++] = LETTER_X;
      at = writeHex(
        text,
        at,
        this.elements.bytes,
        (row * this.partCount + part) * this.partBytes,
        this.partBytes,
      );
    }
    return at;
  }
}

function writeHeading(analysis: Analysis, outputIndex: number): string {
  const columns = listTensorColumns(analysis, outputIndex);
  const valueNames = columns.flatMap(({ name, tensor }) =>
    isComplex(tensor.dtype) ? [`${name}_re`, `${name}_im`] : [name],
  );
  const bitNames = columns.map(({ name }) => `${name}_bits`);
  return (
    BYTE_ORDER_MARK + writeCsvLines([['index', ...valueNames, 'ulp', ...bitNames, 'diagnosis', 'origin']])
  );
}

/** Yields blocks of whole rows. */
function* writeRows(analysis: Analysis, outputIndex: number): Generator<Uint8Array> {
  const { ulps, flags, summary } = analysis.outputs[outputIndex];
  const columns = listTensorColumns(analysis, outputIndex).map((column) => new ColumnBlock(column));

  // The origin starts with our own words, so that no file or chip name can start a formula.
  const origin = printOrigin(analysis.origin);
  const encodeEnding = (flagBits: number): Uint8Array =>
    new TextEncoder().encode(writeCsvLines([['', marksOf(flagBits).join(' '), origin]]));
  const endings: Uint8Array[] = [];

  // A row has an index and an error, and a value and its bits for each part.
  const cellCount = columns.reduce((count, { partCount }) => count + 2 * partCount, 2);
  const maxRowBytes = cellCount * (1 + MAX_NUMBER_BYTES) + encodeEnding(2 ** MARKS.length - 1).length;
  const text = new Uint8Array(Math.min(BLOCK, summary.count) * maxRowBytes);

  function writeRow(start: number, element: number, row: number): number {
    let at = writeInteger(text, start, element);
    for (const column of columns) at = column.writeValues(text, at, row);
    text[at++] = COMMA;
    if (!Number.isNaN(ulps[element])) at = writeSixDigits(text, at, ulps[element]);
    for (const column of columns) at = column.writeBits(text, at, row);
    endings[flags[element]] ??= encodeEnding(flags[element]);
    const ending = endings[flags[element]];
    text.set(ending, at);
    return at + ending.length;
  }

  for (let first = 0; first < summary.count; first += BLOCK) {
    const count = Math.min(BLOCK, summary.count - first);
    for (const column of columns) column.load(first, count);
    let at = 0;
    for (let row = 0; row < count; row++) at = writeRow(at, first + row, row);
    yield text.slice(0, at);
  }
}

/** Each element of one output gets a row, in UTF-8. The origin is in every row, so that it survives sorting. */
export function* writeCsvBytes(analysis: Analysis, outputIndex = 0): Generator<Uint8Array> {
  yield new TextEncoder().encode(writeHeading(analysis, outputIndex));
  yield* writeRows(analysis, outputIndex);
}

/** Gives the same as `writeCsvBytes`, as strings. */
export function* writeCsv(analysis: Analysis, outputIndex = 0): Generator<string> {
  yield writeHeading(analysis, outputIndex);
  for (const rows of writeRows(analysis, outputIndex)) yield new TextDecoder().decode(rows);
}
