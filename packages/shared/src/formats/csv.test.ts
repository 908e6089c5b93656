import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { explore } from '../../test/helpers.ts';
import { MARKS, marksOf } from '../analysis/flags.ts';
import { printHeadline, writeHeadline } from '../analysis/headline.ts';
import { printOrigin } from '../catalog/origin.ts';
import { hexAt } from '../numbers/bits.ts';
import { partsAt } from '../numbers/codec.ts';
import { bytesOf, DTYPES, formatOf, isComplex, isMinifloat } from '../numbers/dtypes.ts';
import { printElement, printRounded, printValue } from '../numbers/print.ts';
import { writeCsv, writeCsvBytes } from './csv.ts';

/** The count is more than one block of rows. */
const COUNT = 4100;

const randomBytes = (length) => fc.sample(fc.uint8Array({ minLength: length, maxLength: length }), 1)[0];

/** This is the plain way to write the rows, with a string for each cell. */
function printRows(assessment) {
  const { call, origin, outputs } = assessment;
  const { output, reference, truth, ulps, relative, kinds, flags } = outputs[0];
  const tensors = [call.inputs[0], output, reference];
  const printCells = (tensor, row) =>
    isComplex(tensor.dtype)
      ? Array.from(partsAt(tensor, row), (part) => printValue(part, formatOf(tensor.dtype)))
      : [printElement(tensor, row)];
  const source = printOrigin(origin);
  const rows = Array.from(ulps, (ulp, row) => [
    String(row),
    ...tensors.flatMap((tensor) => printCells(tensor, row)),
    Number.isNaN(ulp) ? '' : printRounded(ulp, 6),
    ...tensors.map((tensor) => `0x${hexAt(tensor, row).join(' 0x')}`),
    marksOf(flags[row]).join(' '),
    source,
    ...printCells(truth, row),
    Number.isNaN(relative[row]) ? '' : printRounded(Math.min(17, Math.max(0, -Math.log10(relative[row]))), 6),
    ['', 'inf', 'nan', 'saturated', 'wrapped', 'lostToZero', 'missed', ''][kinds[row]],
    row === 0 ? printHeadline(writeHeadline(assessment)) : '',
  ]);
  return Papa.unparse(rows, { newline: '\r\n' }).split('\r\n');
}

test.each(DTYPES)('random bits of %s give the rows that printing each cell gives', async (dtype) => {
  const { call, given, inputCounts, outputs } = await explore(isMinifloat(dtype) ? 'cast' : 'tan', '1', {
    dtype,
    product: '950',
    outDtype: isMinifloat(dtype) ? dtype : null,
  });
  const randomised = (tensor) => ({
    ...tensor,
    shape: [COUNT],
    bytes: randomBytes(COUNT * bytesOf(tensor.dtype)),
  });
  const output = {
    ...outputs[0],
    output: randomised(outputs[0].output),
    reference: randomised(outputs[0].reference),
    ulps: new Float32Array(randomBytes(4 * COUNT).buffer).map(Math.abs),
    flags: new Uint32Array(randomBytes(4 * COUNT).buffer).map((bits) => bits % 2 ** MARKS.length),
    truth: randomised(outputs[0].truth),
    relative: new Float32Array(randomBytes(4 * COUNT).buffer).map(Math.abs),
    kinds: randomBytes(COUNT).map((byte) => byte % 8),
    summary: { ...outputs[0].summary, count: COUNT },
  };
  const analysis = {
    call: { ...call, inputs: call.inputs.map(randomised) },
    given: { ...given, inputs: given.inputs.map(randomised) },
    origin: { kind: 'imported', device: '输出 "a", b.npy', product: 'unknown' },
    inputCounts,
    outputs: [output],
  };
  const text = Buffer.concat([...writeCsvBytes(analysis)]).toString();
  expect(text.split('\r\n').slice(1)).toEqual([...printRows(analysis), '']);
  expect(text.slice(0, 7)).toBe('\ufeffindex,');
  expect([...writeCsv(analysis)].join('')).toBe(text);
});
