import { createSilentContext } from '@aclnn-playground/shared/jobs/job';
import { sweepSlice } from '@aclnn-playground/shared/jobs/sweep-slice';
import sharedEn from '@aclnn-playground/shared/messages/en';
import sharedZh from '@aclnn-playground/shared/messages/zh-CN';
import { Simulator } from '@aclnn-playground/shared/simulator/simulator';
import { describe, expect, test } from 'vitest';
import { figuresFor, runStep } from '../../../test/lesson-figures.ts';
import en from '../../locales/en.ts';
import enLater from '../../locales/en-later.ts';
import zh from '../../locales/zh-CN.ts';
import { LESSONS } from './library.ts';

// A lesson's claims cover the figures that it fills in. These tests cover what its sentences state outright.

const textsOf = ({ steps, next }) => [
  ...steps.flatMap(({ question, explanation }) => [question, explanation]),
  next,
];

/** Finds the numbers in a text, apart from those in figures and in names such as float16, A2 and 910B1. */
const numbersIn = (text) =>
  text.replace(/\{\{.*?\}\}|\b[39]10[A-Z]/g, 'x').match(/(?<![\w.])\d+(\.\d+)?(e-?\d+)?/g) ?? [];

const LARGEST_FLOAT16 = (2 - 2 ** -10) * 2 ** 15;

/**
 * Gives the true value of each number that a lesson states, unless that number is one of the lesson's inputs. A
 * name or a term of a formula is null.
 */
const STATED = {
  'what-a-dtype-holds': { '0.0001': 205 / 2048 - 0.1, 1: 1001 - 1000, 0.5: null, 0.75: null, 0.3: null },
  'and-bfloat16': {
    16: 1 + 5 + 10,
    10: 16 - 1 - 5,
    7: 16 - 1 - 8,
    1.73205: Math.sqrt(3),
    65000: null,
  },
  'it-was-the-input': {
    0.0001: 1e-4,
    10000: Math.tan(Math.PI / 2 - 1e-4),
    4.95: Math.atanh(0.9999),
    0.9995: 1 - 2 ** -11,
    1: null,
  },
  'more-bits': { 2: null, 8192: 2 ** (23 - 10) },
  'different-chip': { 1: null },
  'overflow-or-saturation': { 66347: -Math.tan(177.5), 65504: LARGEST_FLOAT16, 754: null },
  'hidden-casts': { 2: null, 65504: LARGEST_FLOAT16, 0.5463025: Math.tan(0.5) },
  'branch-cuts': { 1: null },
  // torch's atol for float32 is 1e-5.
  'which-tolerance': { 2: null, 0: null, 0.00001: 1e-5 },
  'anatomy-of-a-call': {},
};

describe.each([...LESSONS])('%s', (id, lesson) => {
  test('every number that it states is right to its last digit', () => {
    const inputs = lesson.steps.flatMap(({ experiment: { values, shape } }) =>
      numbersIn(JSON.stringify([values, shape])),
    );
    const stated = new Set(textsOf(lesson).flatMap((text) => numbersIn(text.en)));
    const facts = [...stated].filter((number) => !inputs.includes(number));
    expect(facts.sort()).toEqual(Object.keys(STATED[id]).sort());
    const printed = (number) => STATED[id][number]?.toFixed(number.split('.')[1]?.length ?? 0) ?? number;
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
  const step = LESSONS.get(id).steps.at(index);
  const found = await figuresFor({ ...step, experiment: { ...step.experiment, ...change } }, wanted);
  return wanted.map((figure) => found[figure]);
}

const to = (dtype, outDtype) => ({ targets: [{ product: 'a2', dtype, outDtype, inplace: false }] });

test.each([
  ['what-a-dtype-holds', { values: '0.5, 0.75' }, { 'stored 2 0': '0.5', 'stored 2 1': '0.75' }],
  ['what-a-dtype-holds', { values: '0.3' }, { 'stored 3': '0.300000011920928955078125' }],
  [
    'and-bfloat16',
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

test('float16 has almost one more correct digit of √3 than bfloat16', async () => {
  const { reports } = await runStep(LESSONS.get('and-bfloat16').steps[0]);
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
