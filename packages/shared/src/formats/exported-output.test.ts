import { expect, test } from 'vitest';
import { explore } from '../../test/helpers.ts';
import { buildOutput, readOutputValues } from '../experiment/imported-output.ts';
import { hexAt } from '../numbers/bits.ts';
import { countOf } from '../numbers/codec.ts';
import { writeCsv } from './csv.ts';

const printBits = (tensor) => hexAt(tensor, 0, countOf(tensor)).join(' ');

async function exportNeg(values, dtype) {
  const assessment = await explore('neg', values, { dtype });
  return { text: [...writeCsv(assessment)].join(''), output: assessment.outputs[0].output };
}

async function readBack(text, { dtype, shape }, bits?) {
  const values = readOutputValues({ kind: 'text', name: 'y.csv', text, bits });
  return printBits((await buildOutput(values, dtype, shape)).output);
}

test.each([
  ['float16', '0.1, 0, -inf, 6e-8, 65504'],
  ['bfloat16', '[[0.1, 3e38], [1e-40, -0]]'],
  ['float32', '0.1'],
  ['float64', '0.1, 5e-324, 1.7976931348623157e308'],
  ['complex64', '0.25-0.5j, -1+2j, 0j, inf+infj, 1e-30-1e30j'],
  ['int64', '9007199254740993, -1'],
])('our CSV of a %s result gives its output back, by its values and by its bits', async (dtype, values) => {
  const { text, output } = await exportNeg(values, dtype);
  expect(await readBack(text, output)).toBe(printBits(output));
  expect(await readBack(text, output, dtype)).toBe(printBits(output));
});

test('sorted rows are put back in order, and a missing row is named', async () => {
  const { text, output } = await exportNeg('1, 2, 3', 'float16');
  const [heading, ...rows] = text.trim().split('\r\n');
  expect(await readBack([heading, ...rows.toReversed()].join('\n'), output)).toBe('bc00 c000 c200');
  await expect(readBack([heading, rows[0], rows[2]].join('\n'), output)).rejects.toThrow('from 1 on');
});
