import type { Assessment } from '../analysis/assessment.ts';
import { listTensorColumns, type TensorColumn } from '../analysis/columns.ts';
import { digitsOf } from '../analysis/digits.ts';
import { isFault, RESULT_KINDS } from '../analysis/faults.ts';
import { FLAG, MARKS, marksOf } from '../analysis/flags.ts';
import { printHeadline, writeHeadline } from '../analysis/headline.ts';
import { printOrigin } from '../catalog/origin.ts';
import { partBits, writeHex } from '../numbers/bits.ts';
import { allocate, countOf, type Elements, int64Array, readParts } from '../numbers/codec.ts';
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
/** A loop copies this many bytes faster than `set` does. */
const SHORT_COPY = 8;
const LINE_END_BYTES = '\r\n'.length;
const [COMMA, SPACE, ZERO, LETTER_X] = new TextEncoder().encode(', 0x');

/** A column block holds one tensor's elements for the rows that are being written, and writes their cells. */
class ColumnBlock {
  readonly partCount: number;
  private readonly partBytes: number;
  private readonly format: FloatFormat;
  private readonly elements: Elements;
  private readonly parts: Float64Array;
  private readonly bigints?: BigInt64Array;

  /** The output has `rowCount` elements. */
  constructor(
    private readonly column: TensorColumn,
    private readonly rowCount: number,
  ) {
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
    const isBroadcast = countOf(tensor) !== this.rowCount;
    if (isBroadcast) {
      for (let row = 0; row < count; row++) {
        const start = indexAt(first + row) * size;
        for (let byte = 0; byte < size; byte++) bytes[row * size + byte] = tensor.bytes[start + byte];
      }
    } else bytes.set(tensor.bytes.subarray(first * size, (first + count) * size));
    readParts(this.elements, 0, this.parts);
  }

  /** Says whether both blocks would write the same text for a row. It answers only for a real number other than 0. */
  repeats(other: ColumnBlock, row: number): boolean {
    const value = this.parts[row];
    return (
      value === other.parts[row] &&
      value !== 0 &&
      this.format === other.format &&
      this.partCount === 1 &&
      !this.bigints
    );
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

const namesOf = ({ name, tensor }: TensorColumn): string[] =>
  isComplex(tensor.dtype) ? [`${name}_re`, `${name}_im`] : [name];

const truthColumn = ({ outputs }: Assessment, outputIndex: number): TensorColumn => ({
  name: 'true_answer',
  tensor: outputs[outputIndex].truth,
  indexAt: (element) => element,
});

/** The columns about the answer come last, because programs may read the others by their position. */
function writeHeading(assessment: Assessment, outputIndex: number): string {
  const columns = listTensorColumns(assessment, outputIndex);
  const names = [
    ...['index', ...columns.flatMap(namesOf), 'ulp', ...columns.map(({ name }) => `${name}_bits`)],
    ...[
      'diagnosis',
      'origin',
      ...namesOf(truthColumn(assessment, outputIndex)),
      'digits',
      'fault',
      'headline',
    ],
  ];
  return BYTE_ORDER_MARK + writeCsvLines([names]);
}

/** Encodes cells that follow others in a row. */
const encodeCells = (cells: string[]): Uint8Array =>
  new TextEncoder().encode(writeCsvLines([['', ...cells]]));

/** Yields blocks of whole rows. */
function* writeRows(assessment: Assessment, outputIndex: number): Generator<Uint8Array> {
  const { ulps, flags, relative, kinds, summary } = assessment.outputs[outputIndex];
  const columns = listTensorColumns(assessment, outputIndex).map(
    (column) => new ColumnBlock(column, summary.count),
  );
  const inputs = columns.slice(0, -2);
  const [output, reference] = columns.slice(-2);
  const truths = new ColumnBlock(truthColumn(assessment, outputIndex), summary.count);

  // The origin starts with our own words, so that no file or chip name can start a formula.
  const origin = printOrigin(assessment.origin);
  const encodeMarks = (flagBits: number): Uint8Array =>
    encodeCells([marksOf(flagBits).join(' '), origin]).subarray(0, -LINE_END_BYTES);
  const marks: Uint8Array[] = [];
  const faultNames = RESULT_KINDS.map((kind, code) => (isFault(code) ? kind : ''));
  const endings = faultNames.map((name) => encodeCells([name, '']));
  const firstEnding = encodeCells([
    faultNames[kinds[0] ?? 0],
    printHeadline(writeHeadline(assessment, outputIndex)),
  ]);

  // A row has an index and two errors, and at most a value and its bits for each part.
  const cellCount = [...columns, truths].reduce((count, { partCount }) => count + 2 * partCount, 3);
  const textBytes =
    encodeMarks(2 ** MARKS.length - 1).length + Math.max(...endings.map(({ length }) => length));
  const maxRowBytes = cellCount * (1 + MAX_NUMBER_BYTES) + textBytes;
  const text = new Uint8Array(Math.min(BLOCK, summary.count) * maxRowBytes + firstEnding.length);

  function writeError(start: number, error: number): number {
    text[start] = COMMA;
    return Number.isNaN(error) ? start + 1 : writeSixDigits(text, start + 1, error);
  }

  function writeBytes(start: number, bytes: Uint8Array): number {
    if (bytes.length > SHORT_COPY) text.set(bytes, start);
    else for (let i = 0; i < bytes.length; i++) text[start + i] = bytes[i];
    return start + bytes.length;
  }

  function writeRow(start: number, element: number, row: number): number {
    let at = writeInteger(text, start, element);
    for (const input of inputs) at = input.writeValues(text, at, row);
    const outputStart = at;
    const outputEnd = output.writeValues(text, at, row);
    at = outputEnd;
    // Most results equal their reference, and a copy is quicker than finding the digits again.
    if (reference.repeats(output, row)) for (let i = outputStart; i < outputEnd; i++) text[at++] = text[i];
    else at = reference.writeValues(text, at, row);
    at = writeError(at, ulps[element]);
    for (const column of columns) at = column.writeBits(text, at, row);
    // No cell shows this flag, and its large value would make the array a slow, sparse one.
    const shown = flags[element] & ~FLAG.notCorrectlyRounded;
    marks[shown] ??= encodeMarks(shown);
    at = writeBytes(at, marks[shown]);
    at = truths.writeValues(text, at, row);
    at = writeError(at, digitsOf(relative[element]));
    return writeBytes(at, element === 0 ? firstEnding : endings[kinds[element]]);
  }

  for (let first = 0; first < summary.count; first += BLOCK) {
    const count = Math.min(BLOCK, summary.count - first);
    for (const column of [...columns, truths]) column.load(first, count);
    let at = 0;
    for (let row = 0; row < count; row++) at = writeRow(at, first + row, row);
    yield text.slice(0, at);
  }
}

/**
 * Each element of one output gets a row, in UTF-8. The origin is in every row, so that it survives sorting.
 * The headline is in the first row only.
 */
export function* writeCsvBytes(assessment: Assessment, outputIndex = 0): Generator<Uint8Array> {
  yield new TextEncoder().encode(writeHeading(assessment, outputIndex));
  yield* writeRows(assessment, outputIndex);
}

/** Gives the same as `writeCsvBytes`, as strings. */
export function* writeCsv(assessment: Assessment, outputIndex = 0): Generator<string> {
  yield writeHeading(assessment, outputIndex);
  for (const rows of writeRows(assessment, outputIndex)) yield new TextDecoder().decode(rows);
}
