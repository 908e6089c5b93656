import { expect, test } from 'vitest';
import { eventually, useSandbox } from '../fixtures.ts';
import { runCli, startInTerminal } from '../harness.ts';
import { STAND_IN } from '../stand-in/build.ts';

// These tests are blind: the stand-in reads its arithmetic from the environment, and the command sees only outputs.

async function fingerprint(settings, layout = '8.5') {
  const variables = Object.entries(settings).map(([name, value]) => [`STAND_IN_${name}`, String(value)]);
  const box = useSandbox(Object.fromEntries(variables));
  const { code, json } = await runCli(['fingerprint', '--json', '--cann', STAND_IN[layout]], box);
  expect([code, box.log().at(-1)]).toEqual([0, 'aclFinalize leaks=0']);
  const report = json();
  return { ...report, find: (id) => report.findings.find((finding) => finding.id === id) };
}

/** Returns the additions as nested lists of terms. */
function nest({ tree: { terms, additions } }) {
  const open = (index) => (index < terms ? index : additions[index - terms].map(open));
  return open(terms + additions.length - 1);
}

const listTerms = (from, to, step = 1) =>
  Array.from({ length: Math.ceil((to - from) / step) }, (_, i) => from + i * step);
const addInTurn = (terms) => terms.reduce((sum, term) => [sum, term]);
const addInBlocks = (count, size) =>
  listTerms(size, count, size).reduce((sum, at) => [sum, ...listTerms(at, at + size)], listTerms(0, size));

const blocksOf = (count) => ({
  cubeFloat16Block: count,
  cubeBfloat16Block: count,
  cubeFloat32Block: count,
  hf32Block: count,
});

test('lanes, exact blocks of 16, and HF32 of 11 bits with ties away', async () => {
  const found = await fingerprint({ ORDER: 'lanes' });
  expect(found).toMatchObject({
    status: 0,
    complete: true,
    device: { kind: 'stand-in' },
    headline: { title: '31 of 31 experiments have an answer', tone: 'good' },
    sumRepeats: true,
    sumSameInAnyRow: true,
    sumOrder: 'lanes',
    cumsumOrder: 'leftToRight',
    rmsNormOrder: 'lanes',
    sumFloat16AccumulatorBits: 23,
    sumFloat32AccumulatorBits: 23,
    cumsumBfloat16AccumulatorBits: 23,
    sumRounding: 'nearestEven',
    matmulOrder: 'blocks',
    ...blocksOf(16),
    cubeRounding: 'nearestEven',
    cubeExactProducts: true,
    cubeKeepsSubnormals: true,
    cubeKeepsCarries: true,
    cubeMonotonic: true,
    cubeOutputRounding: 'nearestEven',
    hf32FractionBits: 11,
    hf32Rounding: 'nearestAway',
  });
  expect(found.find('cubeAlignmentBits')).toMatchObject({ value: 48, atLeast: true });
  expect(nest(found.find('matmulOrder'))).toEqual(addInBlocks(64, 16));
});

test('a fold, and the cube that Fasi and others found in the V100', async () => {
  const found = await fingerprint({
    ORDER: 'fold',
    ADD_ROUNDING: 'away',
    CUBE_BLOCK: 4,
    CUBE_ALIGN: 23,
    CUBE_ROUNDING: 'zero',
    HF32_BITS: 10,
    HF32_ROUNDING: 'even',
  });
  expect(found).toMatchObject({
    sumOrder: 'fold',
    rmsNormOrder: 'fold',
    sumRounding: 'nearestAway',
    matmulOrder: 'blocks',
    ...blocksOf(4),
    cubeAlignmentBits: 23,
    cubeRounding: 'towardZero',
    cubeMonotonic: false,
    hf32FractionBits: 10,
    hf32Rounding: 'nearestEven',
  });
  expect(nest(found.find('matmulOrder'))).toEqual(addInBlocks(64, 4));
});

test('16-bit accumulators, and a cube that cuts terms off but rounds to nearest', async () => {
  const found = await fingerprint({
    ORDER: 'chain',
    ACCUMULATOR: 'own',
    CUBE_BLOCK: 8,
    CUBE_ALIGN: 23,
    CUBE_FLUSH: 1,
    OUTPUT_ROUNDING: 'zero',
    HF32_ROUNDING: 'zero',
  });
  expect(found).toMatchObject({
    headline: { details: expect.stringContaining('A float16 Cumsum adds in float16') },
    sumOrder: 'chain',
    sumFloat16AccumulatorBits: 10,
    sumBfloat16AccumulatorBits: 7,
    cumsumFloat16AccumulatorBits: 10,
    cumsumFloat32AccumulatorBits: 23,
    ...blocksOf(8),
    cubeRounding: 'nearestEven',
    cubeKeepsSubnormals: false,
    cubeOutputRounding: 'towardZero',
    hf32Rounding: 'towardZero',
  });
});

test('an order without a name is drawn, also in a float64 accumulator', async () => {
  const found = await fingerprint({
    ORDER: 'strided3',
    ACCUMULATOR: 'float64',
    CUBE_BLOCK: 32,
    CUBE_ALIGN: 25,
    CUBE_ROUNDING: 'down',
    OUTPUT_ROUNDING: 'up',
  });
  expect(found).toMatchObject({
    sumOrder: 'other',
    rmsNormOrder: null,
    sumFloat32AccumulatorBits: 52,
    ...blocksOf(32),
    cubeAlignmentBits: 25,
    cubeRounding: 'down',
    cubeOutputRounding: 'up',
  });
  expect(found.find('sumFloat16AccumulatorBits')).toMatchObject({ value: 29, atLeast: true });
  const runningSums = [0, 1, 2].map((first) => addInTurn(listTerms(first, 200, 3)));
  expect(nest(found.find('sumOrder'))).toEqual(addInTurn(runningSums));
});

test('exact additions of four terms, a cube without blocks, and no HF32', async () => {
  const found = await fingerprint({ ORDER: 'fused4', ADD_ROUNDING: 'zero', CUBE_BLOCK: 1, HF32_BITS: 23 });
  expect(found).toMatchObject({
    sumOrder: 'blocks',
    sumRounding: 'towardZero',
    matmulOrder: 'leftToRight',
    ...blocksOf(1),
    cubeAlignmentBits: null,
    cubeKeepsCarries: null,
    hf32FractionBits: 23,
    hf32Rounding: null,
  });
  expect(nest(found.find('sumOrder'))).toEqual(addInBlocks(200, 4));
});

test('rows that differ, where a rounding upward leaves no tree', async () => {
  const found = await fingerprint({ ORDER: 'byRow', CUBE_BLOCK: 2, CUBE_ROUNDING: 'up' });
  expect(found).toMatchObject({
    sumRepeats: true,
    sumSameInAnyRow: false,
    sumFloat32AccumulatorBits: 23,
    rmsNormOrder: null,
    matmulOrder: null,
    ...blocksOf(2),
    cubeRounding: 'up',
  });
  expect(found.find('sumOrder').answer).toBe('From left to right, in the first row. Other rows differ');
});

test('a racy order is inconclusive, and is found with determinism on', async () => {
  const found = await fingerprint({ ORDER: 'racy' });
  expect(found).toMatchObject({
    headline: { tone: 'doubtful', details: expect.stringContaining('unless determinism is on') },
    sumRepeats: false,
    sumRepeatsWhenDeterministic: true,
    cumsumRepeats: true,
    sumSameInAnyRow: null,
    sumOrder: null,
    rmsNormOrder: null,
  });
  for (const id of ['sumOrder', 'rmsNormOrder'])
    expect(found.find(id)).toMatchObject({ inconclusive: true, whenDeterministic: 'leftToRight' });
});

test('what an old chip and CANN refuse or hide is inconclusive, and the rest is found', async () => {
  const found = await fingerprint({ ORDER: 'right', SOC: 'Ascend310P3', NARROW_RESULT: 1 }, '8.0');
  expect(found).toMatchObject({
    sumOrder: 'rightToLeft',
    rmsNormOrder: 'rightToLeft',
    sumRepeatsWhenDeterministic: null,
    matmulOrder: null,
    cubeExactProducts: null,
    cubeAlignmentBits: null,
    cubeRounding: null,
    cubeKeepsCarries: null,
    cubeMonotonic: null,
    cubeKeepsSubnormals: true,
    cubeOutputRounding: 'nearestEven',
    hf32FractionBits: null,
  });
  expect(found.find('cubeFloat16Block').answer).toContain('hides the accumulator');
  expect(found.find('hf32Block').answer).toBe('The device refuses aclnnMatmul in HF32, with status 161002.');
});

test('Ctrl-C keeps the findings so far', async () => {
  const box = useSandbox();
  // The first four experiments, on sums and scans, come before any matrix product.
  box.inject('aclnnMatmul', 'hold');
  const terminal = startInTerminal(['fingerprint', '--cann', STAND_IN['8.5']], box);
  await eventually(box.held).toBe(true);
  const { code, stdout } = await terminal.pressCtrlC();
  expect(code).toBe(130);
  expect(stdout).toContain('4 of 31 experiments have an answer');
  expect(stdout).toMatch(/stand-in.*aclnnCumsum.*Yes, in 20 runs.*Unfinished: 4 of 31 .*Stopped early/s);
});
