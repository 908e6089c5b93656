import { readFileSync } from 'node:fs';
import { operatorOf } from '@aclnn-playground/shared/experiment/experiment';
import { inMemory } from '@aclnn-playground/shared/formats/byte-source';
import { readJsonFile } from '@aclnn-playground/shared/formats/json-file';
import { expect, test } from 'vitest';
import { figuresFor } from '../../../test/lesson-figures.ts';
import {
  figuresIn,
  figuresOfStep,
  isClaimMet,
  LESSON_FORMAT,
  LESSON_VERSION,
  lessonSchema,
} from '../../state/formats/lesson.ts';
import { LESSONS } from './library.ts';
import { scaleOfStep } from './step-scale.ts';

const steps = [...LESSONS].flatMap(([id, lesson]) =>
  lesson.steps.map((step, i) => ({ id, number: i + 1, step })),
);

test('there are ten lessons, each with something to try next', () => {
  expect(
    [...LESSONS.values()].map(({ title, next }) => [title, next].map((text) => Object.keys(text).join())),
  ).toEqual(Array(10).fill(['en,zh-CN', 'en,zh-CN']));
});

test.each(steps)(
  '$id, step $number: the simulators do what it claims, and it quotes the same in both languages',
  async ({ step }) => {
    const found = await figuresFor(step);
    expect(step.claims.length).toBeGreaterThan(0);
    expect(
      step.claims
        .filter((claim) => !isClaimMet(claim, found[claim.figure]))
        .map((claim) => ({ ...claim, got: found[claim.figure] })),
    ).toEqual([]);
    expect(figuresOfStep(step).filter((figure) => found[figure] === undefined)).toEqual([]);
    expect(figuresIn(step.explanation['zh-CN']).sort()).toEqual(figuresIn(step.explanation.en).sort());
    expect(step.question['zh-CN']).toMatch(/\p{Script=Han}/u);
  },
);

test('no step opens on ULP where that would compare two dtypes', () => {
  const inUlp = steps.filter(({ step }) => scaleOfStep(step) === 'ulp');
  expect(inUlp.map(({ id, number }) => `${id} ${number}`)).toEqual(['more-bits 1', 'more-bits 3']);
  expect(inUlp.map(({ step }) => step.experiment.targets.length)).toEqual([1, 1]);
});

test.each([
  ['It is {{ulp}} ULP off.', 'ulp'],
  ['At worst {{ maxUlp 2 }}.', 'ulp'],
  ['It gives {{output 2 5}}, and the input moved it by {{inputShare}} ULP.', 'digits'],
  ['Nothing is quoted.', 'digits'],
])('a step that explains “%s” opens on %s', (en, scale) => {
  expect(scaleOfStep({ explanation: { en } })).toBe(scale);
});

const frozen = (name) =>
  readFileSync(new URL(`../../../../../packages/shared/test/frozen/${name}`, import.meta.url), 'utf8');
const FROZEN = frozen('lesson-1.json');
const read = (bytes) =>
  readJsonFile(inMemory('mine.json', Buffer.from(bytes)), LESSON_FORMAT, LESSON_VERSION, lessonSchema);

test('a version 1 lesson opens whole, also as Notepad saves it', async () => {
  const lesson = await read(FROZEN);
  expect(await figuresFor(lesson.steps[0])).toEqual({ output: '0.8330927', ulp: '374' });
  expect(operatorOf(lesson.steps[1].link)).toBe('atanh');
  expect(await read(Buffer.from(`\ufeff${FROZEN.replaceAll('\n', '\r\n')}`, 'utf16le'))).toEqual(lesson);
});

test.each([
  ['"float32"', '"float33"', 'steps.0.experiment.targets.0.dtype'],
  ['{{output}}', '{{outptu}}', 'a figure is one of'],
  ['"claims"', '"claim"', 'Unrecognized key'],
  ['#e=', '#e=A', 'This link is damaged'],
  ['"version": 1', '"version": 99', 'Update aclnn-playground'],
  ['"title"', 'title', 'mine.json is not JSON'],
])('a lesson with %s as %s is refused with the place', async (right, wrong, message) => {
  await expect(read(FROZEN.replace(right, wrong))).rejects.toThrow(message);
});

test('a version 2 lesson opens whole', async () => {
  const { steps } = await read(frozen('lesson-2.json'));
  expect(await figuresFor(steps[0])).toEqual({ 'output 1': 'Inf', 'output 2': '12' });
  expect(await figuresFor(steps[1])).toEqual({ 'output 1 1': '6.5' });
});

test.each([
  ['"version": 2', '"version": 1', 'need version 2'],
  ['"operator"', '"formula": "x + y", "operator"', 'either an operator or a formula'],
  ['"y": { "values"', '"z": { "values"', 'an input that is missing'],
])('a lesson of formulas with %s as %s is refused', async (right, wrong, message) => {
  await expect(read(frozen('lesson-2.json').replace(right, wrong))).rejects.toThrow(message);
});

test('a version 3 lesson opens whole, and its sums need that version', async () => {
  const text = frozen('lesson-3.json');
  const { steps } = await read(text);
  // 2048 + 1 is a tie in float16. The mean 257 is one in bfloat16, so the deviations become 0 and 2.
  expect(await figuresFor(steps[0])).toEqual({ 'output 1 2': '2048', 'output 2 2': '2050' });
  expect(await figuresFor(steps[1])).toEqual({ 'output 1 0': '0', 'output 1 1': '1.414' });
  expect(await figuresFor(steps[2])).toEqual({ output: '1', condition: '7' });
  await expect(read(text.replace('"version": 3', '"version": 2'))).rejects.toThrow('need version 3');
});

test('a version 4 lesson opens whole, and the 950 needs that version', async () => {
  const text = frozen('lesson-4.json');
  const { steps } = await read(text);
  expect(await figuresFor(steps[0])).toEqual({ 'output 1 0': '0.1015625', 'output 1 1': 'NaN' });
  await expect(read(text.replace('"version": 4', '"version": 3'))).rejects.toThrow('version 4');
});
