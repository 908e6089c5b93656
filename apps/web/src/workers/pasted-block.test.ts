import { expect, test } from 'vitest';
import { readBlock } from './pasted-block.ts';

const AS_TABLE = true;

test.each([
  ['1\t2\r\n3\t4\r\n', 2, '1 2 3 4'],
  ['"1"\t"-2e3"\t\n3\tNaN\t\n\n', 2, '1 -2000 3 NaN'],
  ['1\r2\r3', 1, '1 2 3'],
  ['2^-1\n', 1, '0.5'],
  ['-0\t1-2j\t9223372036854775807\t-Inf\n', 4, '-0 1-2j 9223372036854775807 -Inf'],
  ['0,5\t1,234\n-2,5E-03\t7', 2, '0.5 1.234 -0.0025 7'],
  ['0,5\t0.25', 2, '0.5 0.25'],
  ['1.234\t2.345', 2, '1.234 2.345'],
  ['0,5\r\n2\r\n', 1, '0.5 2', AS_TABLE],
  ['0,5', 1, '0.5', AS_TABLE],
  ['0,5\n0,05', 1, '0.5 0.05'],
  ['1, 2,\n3, 4', 2, '1 2 3 4'],
  ['0.5,1\n2.5,3', 2, '0.5 1 2.5 3'],
  ['1,2,3', 3, '1 2 3'],
  ['  1  -2\n  3   4', 2, '1 -2 3 4'],
  ['1 + 2j\npi / 4', 1, `1+2j ${Math.PI / 4}`],
  ['tensor([[1., 2.],\n        [3., 4.]])', 2, '1 2 3 4'],
])('%j has %i columns', async (text, columns, cells, isTable = false) => {
  expect(await readBlock(text, isTable)).toEqual({ columns, cells: cells.split(' ') });
});

test.each([
  ['1\t\t3', 'blank', 1, 2],
  ['\t2\n3\t4', 'blank', 1, 1],
  ['1\t2\n3\t\n', 'blank', 2, 2],
  ['1\t2\n\t\n3\t4', 'blank', 2, 1],
  ['1\r\n\r\n3\r\n', 'blank', 2, 1],
  ['\n2\n3', 'blank', 1, 1],
  ['1,,3', 'blank', 1, 2],
  ['', 'blank', 1, 1],
  ['x\ty\n1\t2', 'notANumber', 1, 1],
  ['[V]\n1\n2', 'notANumber', 1, 1],
  ['a\t1\nb\t2', 'notANumber', 1, 1],
  ['1\n#N/A\n3', 'notANumber', 2, 1],
  ['1\t"2\n3"\n4\t5', 'notANumber', 1, 2],
  ['1\u00a0234\n5\u00a0678', 'notANumber', 1, 1],
  ['1 234', 'notANumber', 1, 1, AS_TABLE],
  ['0,5', 'unclearMark', 1, 1],
  ['1\n2,5', 'unclearMark', 2, 1],
  ['1\t1,234', 'unclearMark', 1, 2],
  ['0,5\t1.234', 'unclearMark', 1, 2],
  ['1,234.5\n2,345.5', 'unclearMark', 1, 1],
])('%j is refused as %s at row %i, column %i', async (text, problem, row, column, isTable = false) => {
  expect(await readBlock(text, isTable)).toMatchObject({ problem, row, column });
});
