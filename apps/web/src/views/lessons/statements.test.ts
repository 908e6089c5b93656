import { createSilentContext } from '@aclnn-playground/shared/jobs/job';
import { sweepSlice } from '@aclnn-playground/shared/jobs/sweep-slice';
import sharedEn from '@aclnn-playground/shared/messages/en';
import sharedZh from '@aclnn-playground/shared/messages/zh-CN';
import { Simulator } from '@aclnn-playground/shared/simulator/simulator';
import { f16round } from '@petamoriken/float16';
import { describe, expect, test } from 'vitest';
import { figuresFor, runStep } from '../../../test/lesson-figures.ts';
import en from '../../locales/en.ts';
import enLater from '../../locales/en-later.ts';
import zh from '../../locales/zh-CN.ts';
import { LESSONS } from './library.ts';

// A lesson's claims cover the figures that it fills in. These tests cover what its sentences state outright.

/** A wrong guess states nothing. */
const textsOf = ({ steps, next }) =>
  [
    ...steps.flatMap(({ text, question, guesses, answer, explanation }) => [
      text,
      question,
      guesses?.[answer - 1],
      explanation,
    ]),
    next,
  ].filter(Boolean);

/** Finds the numbers in a text, apart from those in figures, in a list's numbering, and in names such as A2. */
const numbersIn = (text) =>
  text.replace(/\{\{.*?\}\}|\b[39]10[A-Z]|\b950\b|^\d\. /gm, 'x').match(/(?<![\w.])\d+(\.\d+)?(e-?\d+)?/g) ??
  [];

/** Gives the share of normal values that lie less than `z` deviations above their mean, in per cent. */
function percentBelow(z) {
  const densities = Array.from({ length: 1000 }, (_, i) => Math.exp(-(((z * (i + 0.5)) / 1000) ** 2) / 2));
  return 50 + (densities.reduce((sum, one) => sum + one) * z) / 10 / Math.sqrt(2 * Math.PI);
}
/** The logarithms of the example's gradients have a mean of -15.4 and a deviation of 2.3. */
const gradientsBelow = (size) => percentBelow((Math.log(size) + 15.4) / 2.3);
/** A sum of ones stops where adding one more no longer changes it. */
function stallOf(round) {
  let sum = 0;
  while (round(sum + 1) !== sum) sum = round(sum + 1);
  return sum;
}

const LARGEST_FLOAT16 = (2 - 2 ** -10) * 2 ** 15;

/**
 * Gives the true value of each number that a lesson states, unless that number is one of the lesson's inputs. A
 * name, a term of a formula, or a figure that another test finds is null.
 */
const STATED = {
  'what-a-dtype-holds': {
    '0.0001': 205 / 2048 - 0.1,
    1: 1001 - 1000,
    0.5: null,
    0.75: null,
    0.3: null,
    0: null,
    '01011': null,
  },
  'float16-and-bfloat16': {
    16: 1 + 5 + 10,
    10: 16 - 1 - 5,
    7: 16 - 1 - 8,
    1.73205: Math.sqrt(3),
    65000: null,
  },
  'it-was-the-input': {
    0.0001: 1e-4,
    10000: Math.tan(Math.PI / 2 - 1e-4),
    2000: Math.round(Math.tan(1.5703125) / 1000) * 1000,
    4.95: Math.atanh(0.9999),
    0.9995: 1 - 2 ** -11,
    1: null,
  },
  'more-bits': { 2: null, 8192: 2 ** (23 - 10) },
  'different-chip': { 0: null, 1: null },
  'overflow-or-saturation': { 66347: -Math.tan(177.5), 65504: LARGEST_FLOAT16, 754: null },
  'hidden-casts': { 2: null, 65504: LARGEST_FLOAT16, 0.5463025: Math.tan(0.5) },
  'branch-cuts': { 1: null },
  // torch's atol for float32 is 1e-5.
  'which-tolerance': { 2: null, 0: null, 0.00001: 1e-5 },
  'anatomy-of-a-call': {},
  cancellation: {
    0: null,
    0.0001: 1e-4,
    0.001: 2 ** -10,
    1.234567: null,
    1.234512: null,
    0.000055: 1.234567 - 1.234512,
    8: f16round(10008) - f16round(10003),
    10000: 100 ** 2,
    10: null,
  },
  'sum-stops-at-2048': {
    2048: stallOf(f16round),
    2049: stallOf(f16round) + 1,
    2: 2 ** (11 - 10),
    256: 2 ** (7 + 1),
    8192: null,
    0.001: null,
    0.0039: 2 ** -8,
    0.01: null,
  },
  'order-of-additions': {
    0: null,
    10: null,
    1000: 0.1 * 10000,
    9999: 10000 - 1,
    14: Math.ceil(Math.log2(10000)),
  },
  'softmax-maximum': {
    162755: Math.exp(12),
    65504: LARGEST_FLOAT16,
    '3e38': (2 - 2 ** -7) * 2 ** 127,
    88: Math.floor(128 * Math.LN2),
    88.5: Math.floor(2 * 128 * Math.LN2) / 2,
    11.1: Math.log(LARGEST_FLOAT16),
  },
  'norm-overflow': {
    160000: 400 ** 2,
    65504: LARGEST_FLOAT16,
    256: Math.ceil(Math.sqrt(65520)),
    '6e-8': 2 ** -24,
  },
  'loss-scaling': {
    0: null,
    2: null,
    '2e-7': Math.exp(-15.4),
    20: gradientsBelow(2 ** -25),
    '6e-8': 2 ** -24,
    65536: 2 ** 16,
    3: 100 - gradientsBelow(65520 / 2 ** 32),
    0.0015: null,
  },
  'float8-and-scales': {
    2: 7 - 5,
    3: 7 - 4,
    4: null,
    5: null,
    448: 1.75 * 2 ** 8,
    30: gradientsBelow(2 ** -10 / 2 ** 14),
    8: 2 ** 3,
    0.5: null,
    1.5: null,
    6: null,
    64: 2 ** 6,
    15: 2 * percentBelow(0.25 / 64 / 0.02) - 100,
  },
  'mixed-precision-matmul': { 2048: stallOf(f16round), 11: 20 - 1 - 8, 65504: LARGEST_FLOAT16, 8: null },
  // views.test.ts finds the figures of the example.
  'fault-in-a-dump': { 12: null, 17: null, 2: null, 3: null, 5: null, 6: null, 300: 400 * 0.75 },
};

describe.each([...LESSONS])('%s', (id, lesson) => {
  test('every number that it states is right to its last digit', () => {
    const inputs = lesson.steps.flatMap(
      ({ experiment: { values, shape, edits, inputs: named, formula, targets = [] } = {} }) =>
        numbersIn(
          JSON.stringify([values, shape, edits, named, formula, targets.map((target) => target.formula)]),
        ),
    );
    const stated = new Set(textsOf(lesson).flatMap((text) => numbersIn(text.en)));
    const facts = [...stated].filter((number) => !inputs.includes(number));
    expect(facts.sort()).toEqual(Object.keys(STATED[id]).sort());
    const printed = (number) =>
      (number.includes('e')
        ? STATED[id][number]?.toExponential(0).replace('+', '')
        : STATED[id][number]?.toFixed(number.split('.')[1]?.length ?? 0)) ?? number;
    expect(facts.map(printed)).toEqual(facts);
  });

  test('both languages state the same numbers, and quote only words that the page shows', () => {
    // Chinese writes some counts in digits and names a range by 0, so only larger numbers are compared.
    const figures = (text) => new Set(numbersIn(text).filter((number) => number.length > 1));
    for (const text of textsOf(lesson)) expect(figures(text['zh-CN'])).toEqual(figures(text.en));
    for (const [language, catalog] of [
      ['en', { ...sharedEn, ...en, ...enLater }],
      ['zh-CN', { ...sharedZh, ...zh }],
    ]) {
      const quoted = textsOf(lesson).flatMap((text) => text[language].match(/(?<=“).*?(?=”)/g) ?? []);
      expect(quoted.filter((words) => !Object.values(catalog).includes(words))).toEqual([]);
    }
  });
});

/** Changes the experiment of one of a lesson's steps, as a student would, and returns some figures. */
async function figuresAfter(id, index, change, wanted) {
  const step = LESSONS.get(id)
    .steps.filter(({ experiment }) => experiment)
    .at(index);
  const found = await figuresFor({ ...step, experiment: { ...step.experiment, ...change } }, wanted);
  return wanted.map((figure) => found[figure]);
}

const to = (dtype, outDtype) => ({ targets: [{ product: 'a2', dtype, outDtype, inplace: false }] });

test.each([
  ['what-a-dtype-holds', { values: '0.5, 0.75' }, { 'stored 2 0': '0.5', 'stored 2 1': '0.75' }],
  ['what-a-dtype-holds', { values: '0.3' }, { 'stored 3': '0.300000011920928955078125' }],
  [
    'float16-and-bfloat16',
    { values: '65000, 65504, 65536' },
    { stored: '64992', 'stored 1 1': '65504', 'stored 1 2': 'Inf' },
  ],
  ['it-was-the-input', to('float16', 'float32'), { output: 'Inf' }],
  ['different-chip', { operator: 'sinh', values: '1e-10' }, { 'output 1': '0', 'output 2': '1e-10' }],
  ['different-chip', { operator: 'expm1', values: '1e-10' }, { 'output 1': '0', 'output 2': '1e-10' }],
  ['overflow-or-saturation', to('float32'), { output: expect.stringMatching(/^-66347\.4/) }],
  [
    'hidden-casts',
    { operator: 'asin', ...to('bfloat16', 'float32') },
    { output: expect.stringMatching(/^0\.523598/) },
  ],
  [
    'cancellation',
    { values: { mean: '1', deviation: '1', seed: 1 } },
    { worstDigits: expect.stringMatching(/^[23]\./) },
  ],
  // Half of bfloat16's ULP at 0.01 is 2^-15, and element 125 is the update 10^-4.5, just above that.
  [
    'sum-stops-at-2048',
    { inputs: { w: { values: '0.01', view: '' } } },
    { 'output 1 115': '0', 'output 1 125': '6.1e-5' },
  ],
  ['softmax-maximum', { values: { from: '-90', to: '0' }, ...to('bfloat16') }, { nonFinite: '0' }],
  ['softmax-maximum', { values: { from: '-100', to: '0' }, ...to('bfloat16') }, { output: '-Inf' }],
  ['norm-overflow', { formula: 'x * rsqrt(mean(x * x, dim=-1, keepdim=True) + 1e-7)' }, { output: '0' }],
  ['norm-overflow', { formula: 'x * rsqrt(mean(x * x, dim=-1, keepdim=True) + 1e-8)' }, { output: 'NaN' }],
  ['mixed-precision-matmul', { formula: '(x @ w) / 8' }, { nonFinite: expect.stringMatching(/^1\d{3}$/) }],
  ['mixed-precision-matmul', { formula: '(x / 8) @ w' }, { nonFinite: '0' }],
])('after %s, %j gives what the lesson leads one to expect', async (id, change, expected) => {
  expect(await figuresAfter(id, -1, change, Object.keys(expected))).toEqual(Object.values(expected));
});

// Each pair is the least and the most that the lesson's words allow for a target's digits at worst.
test.each([
  ['it-was-the-input', 1, 'not one digit is right', [[0, 1]]],
  ['more-bits', 1, 'Only four of the seven digits', [[4, 4.5]]],
  [
    'more-bits',
    2,
    'about four correct digits at worst, and float16 about three',
    [
      [3.5, 4.5],
      [2.5, 3.5],
    ],
  ],
  ['more-bits', 3, 'not one digit is right', [[0, 1]]],
  [
    'different-chip',
    2,
    'about four correct digits, and A2 about seven',
    [
      [3.5, 4.5],
      [6.5, 7.5],
    ],
  ],
  ['hidden-casts', 2, 'fewer than four', [[3, 4]]],
  ['which-tolerance', 1, 'only four correct digits', [[4, 4.5]]],
  ['which-tolerance', 2, 'not one digit is right', [[0, 1]]],
])('%s, step %i: the page agrees with “%s”', async (id, number, words, bounds) => {
  const step = LESSONS.get(id).steps[number - 1];
  expect(step.question.en + step.explanation.en).toContain(words);
  const { reports } = await runStep(step);
  for (const [target, [least, most]] of bounds.entries()) {
    expect(reports[target].accuracy.worstDigits).toBeGreaterThanOrEqual(least);
    expect(reports[target].accuracy.worstDigits).toBeLessThan(most);
  }
});

test('the two orders agree once float32 holds a + b', async () => {
  const inputs = Object.fromEntries(
    Object.entries({ a: '1e7', b: '1', c: '-1e7' }).map(([name, values]) => [name, { values, view: '' }]),
  );
  expect(await figuresAfter('order-of-additions', 0, { inputs }, ['output 1', 'output 2'])).toEqual([
    '1',
    '1',
  ]);
});

test('Atlas A2 adds from left to right, and the 950 in pairs', async () => {
  const terms = Array(10000).fill(Math.fround(0.1));
  const add = (a, b) => Math.fround(a + b);
  const inPairs = (list) => {
    const half = 2 ** Math.ceil(Math.log2(list.length) - 1);
    return list.length === 1 ? list[0] : add(inPairs(list.slice(0, half)), inPairs(list.slice(half)));
  };
  const sums = await figuresAfter('order-of-additions', 1, {}, ['output 1 9999', 'output 2 9999']);
  expect(sums.map(Math.fround)).toEqual([terms.reduce(add), inPairs(terms)]);
});

test('a norm by hand loses its row from 256 on, and not at 255.9', async () => {
  const lostWith = (outlier) => figuresAfter('norm-overflow', 0, { edits: { 209: outlier } }, ['lostToZero']);
  expect([await lostWith('255.9'), await lostWith('256')]).toEqual([['0'], ['64']]);
});

test('float16 has almost one more correct digit of √3 than bfloat16', async () => {
  const { reports } = await runStep(LESSONS.get('float16-and-bfloat16').steps[0]);
  const [float16, bfloat16] = reports.map(({ accuracy }) => accuracy.worstDigits);
  // The nearest numbers to √3 are 1774/1024 in float16 and 222/128 in bfloat16.
  const gain = Math.log10((222 / 128 - Math.sqrt(3)) / (1774 / 1024 - Math.sqrt(3)));
  expect(float16 - bfloat16).toBeCloseTo(gain, 6);
  expect(gain).toBeGreaterThan(0.75);
});

test('tan gives one result for both of the integers that float32 merges', async () => {
  const [first, second] = await figuresAfter('hidden-casts', 0, {}, ['output 1 0', 'output 1 1']);
  expect(first).toMatch(/\d/);
  expect(second).toBe(first);
});

test('the error that a lesson calls asin’s worst is the worst that a sweep finds', async () => {
  const range = { from: '-1', to: '1', samples: 2 ** 18 };
  const request = { operator: 'asin', dtype: 'float32', outDtype: 'float32', inplace: false, ...range };
  const { summary } = await sweepSlice(new Simulator('a2'), request, 0, createSilentContext());
  const [ulp] = await figuresAfter('more-bits', -1, {}, ['ulp']);
  expect(Number(ulp) / summary.maxUlp).toBeCloseTo(1, 2);
});
