import { writeParts } from '@aclnn-playground/shared/numbers/codec';
import { expect, test } from 'vitest';
import { analyseTargets, operatorOn, spaced, typed } from '../../test/analysed.ts';
import { MAX_BLOCKS } from './map-data.ts';

test('a grid has its inputs in rising order, x across, and names what is no ordinary number', async () => {
  const inputs = { x: typed('300, -2, 1e-4', [3, 1]), y: typed('nan, 400, 1e-4') };
  const { plot, pointOf } = await analyseTargets(operatorOn('mul', inputs));
  const { kind, across, up, series } = await plot();
  expect([kind, across.name, across.labels, up.name, up.labels]).toEqual([
    'maps',
    'x',
    ['-2', '0.0001', '300'],
    'y',
    ['0.0001', '400', 'NaN'],
  ]);
  expect([...series[0].elements]).toEqual([5, 8, 2, 4, 7, 1, 3, 6, 0]);
  expect(series[0].kinds.join(' ')).toBe(
    'ordinary lostToZero ordinary ordinary ordinary inf alike alike alike',
  );
  expect(series[0].values[3]).toBe(-800);
  expect((await pointOf('0', 1, 'relative')).inputs).toEqual([
    { name: 'x', value: 300, position: 2 },
    { name: 'y', value: 400, position: 1 },
  ]);

  const points = await plot({ against: 'y', spread: 'linear' });
  expect(points).toMatchObject({
    kind: 'curves',
    hasGrid: true,
    unplaced: 1,
    series: [{ isCurve: false, faults: [] }],
  });
  expect([...points.series[0].wrong.elements]).toEqual([1]);
});

test('a large grid keeps the worst element of each block, and a zoom shows each element again', async () => {
  const inputs = { x: spaced(1, 300, [300]), y: spaced(1, 260, [260, 1]) };
  const at = (x, y) => (y - 1) * 300 + x - 1;
  // Each sum is exact, apart from these. The first two share a block.
  const spoiled = [
    [at(1, 1), 2.5],
    [at(2, 2), Number.NaN],
    [at(151, 77), 229],
    [at(300, 260), 561],
  ];
  const { plot } = await analyseTargets(operatorOn('add', inputs), [{ dtype: 'float32' }], (output) => {
    for (const [element, value] of spoiled) writeParts(output, element, [value]);
  });
  const listWrong = ({ series: [{ elements, errors }] }) => [
    ...elements.filter((_, cell) => errors[cell] !== 0),
  ];

  const whole = await plot();
  expect([whole.isThinned, whole.series[0].elements.length]).toEqual([true, MAX_BLOCKS ** 2]);
  expect([whole.across.edges[0], whole.across.edges.at(-1), whole.across.labels[0]]).toEqual([
    0.5,
    300.5,
    '1 … 2',
  ]);
  expect(listWrong(whole)).toEqual([at(2, 2), at(151, 77), at(300, 260)]);

  const zoomed = await plot({ range: [0.6, 3.2], rangeUp: [-9, 2.4] });
  expect(zoomed).toMatchObject({ isZoomed: true, isThinned: false, up: { labels: ['1', '2'] } });
  expect(listWrong(zoomed)).toEqual([at(1, 1), at(2, 2)]);
  expect(await plot({ range: [400, 500] })).toMatchObject({ isZoomed: false });
});

test('formulas share a true answer where they agree, and one with other inputs is left out', async () => {
  const inputs = { x: spaced(-4, 4, [9]), w: typed('1, 2') };
  const formulas = ['softplus(x)', 'relu(x)', 'maximum(x, 0)', 'exp(w)'];
  const { plot } = await analyseTargets({ formula: 'log(1 + exp(x))', inputs }, [
    {},
    ...formulas.map((formula) => ({ formula })),
  ]);
  const { against, series } = await plot();
  expect([against, series.map(({ sameTruthAs }) => sameTruthAs)]).toEqual(['x', [0, 0, 2, 2]]);
  // The zoom was into x, so it does not apply to w.
  expect(await plot({ lead: 4, against: 'x', range: [0.5, 1.5] })).toMatchObject({
    against: 'w',
    isZoomed: false,
    series: [{ target: 4 }],
  });
});

test('inputs of one shape are drawn against either of them, or by index', async () => {
  const { plot } = await analyseTargets(operatorOn('sub', { x: typed('1, 2, 3'), y: typed('9, 5, 7') }));
  const drawn = async (request) => {
    const [{ output }] = (await plot(request)).series;
    return [[...output.at], [...output.y]];
  };
  expect((await plot()).varying).toEqual(['x', 'y']);
  expect(await drawn({ against: 'y' })).toEqual([
    [5, 7, 9],
    [-3, -4, -8],
  ]);
  expect(await drawn({ against: 'y', spread: 'index' })).toEqual([
    [0, 1, 2],
    [-8, -3, -4],
  ]);
});

test('a real input with a complex result, and a result of rank 0, have their points', async () => {
  const cast = await analyseTargets(operatorOn('cast', { x: typed('1, -2') }), [
    { dtype: 'float32', outDtype: 'complex64' },
  ]);
  expect((await cast.plot()).series[0].planes.output).toMatchObject([
    { re: 1, im: 0 },
    { re: -2, im: 0 },
  ]);
  const single = await analyseTargets(operatorOn('add', { x: typed('1', []), y: typed('2', []) }));
  expect([...(await single.plot()).series[0].output.y]).toEqual([3]);
});
