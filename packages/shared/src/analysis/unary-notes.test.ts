import { expect, test } from 'vitest';
import { WITH_ONE_FLAW, WITHOUT_ONE_FLAW } from '../../test/flaws.ts';
import { analyseResult, explore, numbersOf, simulate, tensorOfText } from '../../test/helpers.ts';
import { drawSizes, SIMULATED_PAIRS, tensorOfNumbers } from '../../test/samples.ts';
import { OPERATORS } from '../catalog/operators.ts';
import { PRODUCTS } from '../catalog/products.ts';
import { createSilentContext } from '../jobs/job.ts';
import { sweepSlice } from '../jobs/sweep-slice.ts';
import english from '../messages/en/kernels.json';
import { formatOf } from '../numbers/dtypes.ts';
import { FLOAT16 } from '../numbers/ieee.ts';
import { FUNCTIONS } from '../reference/functions.ts';
import { kernelOf } from '../simulator/kernels.ts';
import { Simulator } from '../simulator/simulator.ts';
import { findKernelNote, kernelNoteOf } from './unary-notes.ts';

const COUNT = 20 * Number(process.env.RUNS ?? 200);
const INPUTS = [
  ...drawSizes(COUNT, -150, 128),
  ...drawSizes(COUNT, -16, 30),
  ...drawSizes(2 * COUNT, -4, 7),
  ...drawSizes(COUNT / 4, -24, -2).map((step) => 1 + step),
  2 ** -149,
];

const dtypesOn = (product) => ['float32', 'float16', ...(PRODUCTS[product].bfloat16 ? ['bfloat16'] : [])];

/** Analyses the simulator's outputs as if an NPU had given them, so that every finite one can get a note. */
async function asIfMeasured(operator, input, product, outputs?) {
  const result = await simulate(operator, input, { product });
  const origin = { kind: 'npu', device: 'npu:0', product, overflowMode: result.origin.overflowMode };
  return analyseResult(result.call, { origin, outputs: outputs ?? result.outputs });
}

/** Returns how much of the kernel's error the flaw of a note leaves unexplained, or NaN for an unknown note. */
function unexplainedShare(operator, kernel, dtype, key, x) {
  const inFloat16 = dtype === 'float16' && kernel.inFloat16;
  const compute = inFloat16 || (dtype === 'bfloat16' && kernel.inBfloat16) || kernel.compute;
  const exact = [0];
  FUNCTIONS[operator].fast([x], exact);
  const flawed = WITH_ONE_FLAW[`${operator} ${key}`]?.(x, inFloat16 ? FLOAT16.round : Math.fround);
  if (Object.is(flawed, compute(x))) return 0;
  const cured = WITHOUT_ONE_FLAW[`${operator} ${key}`]?.(x, compute);
  const rest = flawed === undefined ? cured - exact[0] : compute(x) - flawed;
  return Math.abs(rest / (compute(x) - exact[0]));
}

/** The last product that has a kernel is the one with the most dtypes, and with Inf and NaN if any has them. */
const KERNELS = SIMULATED_PAIRS.filter(({ operator, product }, i) =>
  SIMULATED_PAIRS.slice(i + 1).every(
    (later) =>
      later.operator !== operator || kernelOf(operator, later.product) !== kernelOf(operator, product),
  ),
);

test.each(KERNELS)(
  'each note of $operator on $product is given, and only where its flaw makes at least half of the error',
  async ({ operator, product }) => {
    const kernel = kernelOf(operator, product);
    const given = new Set();
    const unfounded = [];
    for (const dtype of dtypesOn(product)) {
      const input = tensorOfNumbers(INPUTS, dtype);
      const analysis = await asIfMeasured(operator, input, product);
      numbersOf(input).forEach((x, element) => {
        const key = findKernelNote(analysis, element);
        if (!key) return;
        given.add(key);
        const share = unexplainedShare(operator, kernel, dtype, key, x);
        if (!(share <= 0.5)) unfounded.push({ dtype, x, key, share });
      });
    }
    expect(unfounded.slice(0, 5)).toEqual([]);
    expect(given).toEqual(new Set(kernel.notes?.map(({ key }) => key)));
  },
);

test('every text about a kernel belongs to one', () => {
  const used = SIMULATED_PAIRS.map(({ operator, product }) => kernelOf(operator, product)).flatMap(
    ({ notes = [], caveat = [] }) => notes.map(({ key }) => key).concat(caveat),
  );
  const texts = Object.keys(english).filter((key) => key.startsWith('kernel.'));
  expect(new Set(texts)).toEqual(new Set([...used, 'kernel.prediction', 'kernel.castDoesNotSaturate']));
});

/** These are the causes of the worst float32 errors that Accuracy shows. Other kernels have no note there. */
const WORST = {
  asin: { all: 'tiny' },
  acos: { all: 'acos' },
  atan: { all: 'tiny' },
  sin: { '910': 'piInPieces', '310p': 'piInOnePiece' },
  cos: { '910': 'piInPieces', '310p': 'piInOnePiece' },
  sinh: { '910': 'byDifference', '310p': 'byDifference' },
  cosh: { '910': 'halvesByLn2', '310p': 'halvesByLn2' },
  tanh: { '910': 'byDifference', '310p': 'byDifference' },
  asinh: { '910': 'asinhByFormula', '310p': 'asinhByFormula' },
  acosh: { '910': 'acoshByFormula', '310p': 'acoshByFormula' },
  atanh: { '910': 'atanhByQuotient', '310p': 'atanhByQuotient' },
  exp2: { all: 'exp2' },
  expm1: { '910': 'byDifference', '310p': 'byDifference', a2: 'expm1ByRatio' },
  log2: { all: 'scaledLog' },
  log10: { all: 'scaledLog' },
  rsqrt: { all: 'rsqrt' },
  sigmoid: { '910': 'sigmoidClamped', a2: 'sigmoid' },
  erf: { '910': 'byDifference', '310p': 'byDifference' },
  erfc: { '910': 'erfcBySubtraction', '310p': 'erfcByRatio', a2: 'erfcByRatio' },
};

const WORST_ON_950 = {
  ...{ asin: 'asin', acos: 'acos', tan: 'shortHalfPi', sinh: 'halvesByLn2' },
  ...{ log2: 'scaledLog', log10: 'scaledLog', rsqrt: 'rsqrt' },
  ...Object.fromEntries(['exp', 'exp2', 'reciprocal', 'sigmoid', 'erfc'].map((name) => [name, 'flushes'])),
};

// A3 has the kernels of A2.
test.each(SIMULATED_PAIRS.filter(({ product }) => product !== 'a3'))(
  'the worst input of a sweep of $operator on $product has the right note or none',
  async ({ operator, product }) => {
    const reach = OPERATORS[operator].accurateUpTo?.[product] ?? formatOf('float32').max;
    const range = { from: String(-reach), to: String(reach), samples: 2 ** 16 };
    const request = { operator, dtype: 'float32', outDtype: 'float32', inplace: false, ...range };
    const { worst } = await sweepSlice(new Simulator(product), request, 0, createSilentContext());
    const note = findKernelNote(await explore(operator, worst[0].input, { product }), 0);
    expect(note?.replace('kernel.', '')).toBe(
      product === '950' ? WORST_ON_950[operator] : (WORST[operator]?.[product] ?? WORST[operator]?.all),
    );
  },
);

test.each([
  ['asin', '3.7e-40', {}, 'kernel.tiny'],
  ['asin', '3.7e-40, 0.74', { dtype: 'float64' }, undefined],
  ['asin', '0.1, 0.74', {}, 'kernel.asin'],
  ['asin', '0.04', {}, undefined],
  ['asin', '0.74', { dtype: 'float16', outDtype: 'float32' }, undefined],
  ['tan', '300000', {}, undefined],
  ['sigmoid', '-100', {}, 'kernel.sigmoid'],
  ['sigmoid', '-100', { product: '310p' }, undefined],
  ['sqrt', '2', {}, 'kernel.instruction'],
  ['atanh', '1e-8', { product: '950' }, 'kernel.atanhReleases'],
])('the result of %s(%s) with %j has the note %s', async (operator, text, options, note) => {
  expect(kernelNoteOf(await explore(operator, text, options))).toBe(note);
});

test('a device’s error gets a note only if it is the error of the model', async () => {
  const input = await tensorOfText('0.74');
  const noteFor = async (output) =>
    findKernelNote(await asIfMeasured('asin', input, 'a2', [await tensorOfText(output)]), 0);
  // The true result is 0.8330704, and the published one is 0.8330927.
  expect(await noteFor('0.8330928')).toBe('kernel.asin');
  expect(await noteFor('0.8330705')).toBeUndefined();
  expect(await noteFor('0.9')).toBeUndefined();
});

test('a 950 that gives the result of a released CANN is told which release that is', async () => {
  const noteFor = async (output) =>
    findKernelNote(
      await asIfMeasured('atanh', await tensorOfText('1e-8'), '950', [await tensorOfText(output)]),
      0,
    );
  expect(english[await noteFor('0')]).toMatch(/CANN 9\.1 .* atanh\(1e-8\) is 0/);
  expect([await noteFor('1e-8'), await noteFor('2e-8')]).toEqual([undefined, undefined]);
});
