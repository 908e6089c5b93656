import { expect, test } from 'vitest';
import { analyseTargets, operatorOn, typed } from '../../test/analysed.ts';

async function listRows({ rows }, order) {
  const page = await rows('0', { by: 'index', descending: false, scale: 'digits', ...order }, 0, 9);
  return page.rows.map(({ inputs, output }) => [...inputs, output].join(' '));
}

test('each input has a column by its name, which sorts also where it is broadcast', async () => {
  const inputs = { constructor: typed('2, 1', [2, 1]), output: typed('30, 0.1, 6e4') };
  const analyst = await analyseTargets({ formula: 'output * constructor', inputs });
  expect((await analyst.rows('0', { by: 'index' }, 0, 1)).names).toEqual(['output', 'constructor']);
  expect(await listRows(analyst, { by: 'input constructor' })).toEqual([
    '30 1 30',
    '0.1 1 0.1',
    '60000 1 60000',
    '30 2 60',
    '0.1 2 0.2',
    '60000 2 Inf',
  ]);
  const byOutput = await listRows(analyst, { by: 'input output', descending: true });
  expect(byOutput.slice(0, 3)).toEqual(['60000 2 Inf', '60000 1 60000', '30 2 60']);
  expect(await listRows(analyst, { filter: { fault: 'nonFinite' } })).toEqual(['60000 2 Inf']);
  // The column may have been that of another formula.
  expect(await listRows(analyst, { by: 'input x' })).toEqual(await listRows(analyst, {}));
});

test('int64 sorts by every digit, and a wrapped result can be listed', async () => {
  const inputs = { x: typed('9007199254740993, 9007199254740992, 9223372036854775807'), y: typed('1') };
  const analyst = await analyseTargets(operatorOn('add', inputs), [{ dtype: 'int64' }]);
  const wrapped = '9223372036854775807 1 -9223372036854775808';
  expect(await listRows(analyst, { by: 'input x' })).toEqual([
    '9007199254740992 1 9007199254740993',
    '9007199254740993 1 9007199254740994',
    wrapped,
  ]);
  for (const filter of [{ fault: 'wrapped' }, { mark: 'integerWrapped' }])
    expect(await listRows(analyst, { filter })).toEqual([wrapped]);
});

test('an inspection has the cell of each input, and a scalar as the kernel gets it', async () => {
  const inputs = { x: typed('1, 2', [2, 1]), y: { ...typed('5, 6, 0.1, 8'), view: '[::2]' } };
  const sum = await (await analyseTargets(operatorOn('add', inputs))).inspect('0', 3);
  expect(sum.inputs).toMatchObject([
    { name: 'x', cell: 1, typed: '2', bits: ['4000'] },
    { name: 'y', cell: 2, typed: '0.1', stored: '0.0999755859375', bits: ['2e66'] },
  ]);
  expect(sum.scalars).toEqual([]);
  const product = await analyseTargets(operatorOn('muls', { x: typed('0.001') }, { other: '100000' }));
  expect((await product.inspect('0', 0)).scalars).toEqual([
    { name: 'other', given: '100000', used: 'Inf', dtype: 'float16' },
  ]);
});
