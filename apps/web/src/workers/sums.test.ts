import { expect, test } from 'vitest';
import { analyseTargets, operatorOn, spaced, typed } from '../../test/analysed.ts';
import { GRID } from './position-names.ts';

const PRODUCT = operatorOn('matmul', {
  x: typed('[[1, 2, 3], [4, 5, -6]]'),
  y: typed('[[1, 0], [10, 1], [100, 2]]'),
});

test('a matrix is a heat map by row and column, and an element shows the row and the column that made it', async () => {
  const analyst = await analyseTargets(PRODUCT);
  const { across, up, series, varying } = await analyst.plot();
  expect([across.name, up.name, varying]).toEqual(['#column', '#row', ['#position']]);
  expect([...series[0].values]).toEqual([321, 8, -546, -7]);
  const { sum, inputs } = await analyst.inspect('0', 2);
  expect(inputs).toEqual([]);
  expect(sum.lines).toMatchObject([
    { slice: '[1, :]', profile: [4, 5, -6] },
    { slice: '[:, 0]', profile: [1, 10, 100] },
  ]);
  expect(sum.largest[0]).toEqual({ position: 2, factors: ['-6', '100'], term: '-600' });
  expect(sum.condition).toBeCloseTo(654 / 546);
  expect((await analyst.rows('0', { by: 'index', scale: 'digits' }, 0, 4)).names).toEqual([]);
});

test('a result beyond its bound is marked in the heat map', async () => {
  const spoil = ({ bytes }) => {
    bytes[2] += 4;
  };
  const { series } = await (await analyseTargets(PRODUCT, [{}], spoil)).plot();
  expect(series[0].kinds).toEqual(['ordinary', 'beyondBound', 'ordinary', 'ordinary']);
});

test('a block of a large matrix shows its largest result, and its worst error', async () => {
  const x = { ...spaced(1, 1, [256, 1]), edits: { 0: '0.1', 1: '-50' } };
  const { series } = await (await analyseTargets(operatorOn('matmul', { x, y: typed('[[1, 2]]') }))).plot();
  const [{ elements, largest }] = series;
  // The first two rows share their blocks, and only 0.1 is rounded.
  expect([...elements.slice(0, 2), ...largest.values.slice(0, 2)]).toEqual([0, 1, -50, -100]);
});

test('a scan is drawn against the position on its own axis, and as a heat map on request', async () => {
  const analyst = await analyseTargets(operatorOn('cumsum', { x: spaced(1, 1, [4, 2]) }, { dim: '0' }));
  const { against, series } = await analyst.plot();
  expect([against, series[0].isCurve]).toEqual(['#position', false]);
  expect([...series[0].output.x]).toEqual([0, 0, 1, 1, 2, 2, 3, 3]);
  expect([...series[0].output.y]).toEqual([1, 1, 2, 2, 3, 3, 4, 4]);
  expect((await analyst.plot({ against: GRID })).kind).toBe('maps');
});

test.each([
  ['sum', { x: typed('1, 2, 3') }],
  ['mean', { x: typed('2.5', []) }],
  ['sum', { x: spaced(0, 1, [2, 0]) }],
  ['softmax', { x: typed('1, inf, nan, -inf') }],
  ['matmul', { x: typed('1, 2'), y: typed('3, 4') }],
  ['matmul', { x: spaced(0, 1, [2, 0]), y: spaced(0, 1, [0, 3]) }],
  ['matmul', { x: spaced(0, 1, [2, 1, 3, 4]), y: spaced(0, 1, [5, 4, 2]) }],
  ['sum(x * y) + mean(x)', { x: spaced(0, 1, [3, 0]), y: typed('2') }],
  ['softmax(x @ y.T, dim=-1) @ y', { x: spaced(0, 300, [3, 4]), y: spaced(0, 300, [2, 4]) }],
])('%s of odd shapes has a plot, a table and an inspection of each element', async (what, inputs) => {
  const isFormula = what.includes('(');
  const analyst = await analyseTargets(isFormula ? { inputs, formula: what } : operatorOn(what, inputs));
  const { total } = await analyst.rows('0', { by: 'error', descending: true, scale: 'ulp' }, 0, 9);
  expect(total).toBeGreaterThan(0);
  for (const against of [undefined, GRID, '#position', 'x'])
    expect((await analyst.plot({ against })).series).toHaveLength(1);
  for (let element = 0; element < total; element++) {
    const { sum, trace } = await analyst.inspect('0', element);
    expect(isFormula ? trace.steps.some((step) => step.sum) : sum).toBeTruthy();
    expect((await analyst.pointOf('0', element, 'digits')).element).toBe(element);
  }
});

test('a norm’s inspection has the statistics of the element’s own row', async () => {
  const inputs = { x: typed('[[1, 3], [10, 18]]'), y: typed('1, 1'), z: typed('0, 0') };
  const analyst = await analyseTargets(operatorOn('layer_norm', inputs, { eps: '0' }));
  expect((await analyst.inspect('0', 2)).statistics).toEqual([
    { name: 'mean', output: '14', reference: '14' },
    { name: 'rstd', output: '0.25', reference: '0.25' },
  ]);
});
