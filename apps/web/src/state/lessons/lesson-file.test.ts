import { readFileSync } from 'node:fs';
import { operatorOf } from '@aclnn-playground/shared/experiment/experiment';
import { inMemory } from '@aclnn-playground/shared/formats/byte-source';
import { readJsonText } from '@aclnn-playground/shared/formats/json-file';
import { MESSAGE_OPTIONS } from '@aclnn-playground/shared/messages/phrase';
import sharedZh from '@aclnn-playground/shared/messages/zh-CN';
import fc from 'fast-check';
import { createInstance } from 'i18next';
import { expect, test } from 'vitest';
import { figuresFor } from '../../../test/lesson-figures.ts';
import { parseAddress } from '../address.ts';
import { viewOf } from '../formats/lesson.ts';
import { packLesson, readLesson, readLessonText, unpackLesson, writeLesson } from './lesson-file.ts';
import { scaleOfStep } from './open-step.ts';

const frozen = (name) =>
  readFileSync(new URL(`../../../../../packages/shared/test/frozen/${name}`, import.meta.url), 'utf8');
const read = async (bytes) =>
  readLessonText(await readJsonText(inMemory('mine.json', Buffer.from(bytes))), 'mine.json');
const sample = (version) => frozen(`lesson-${version}.json`);

test('a version 1 lesson opens whole, also as Notepad saves it and as people type it', async () => {
  const lesson = await read(sample(1));
  expect(await figuresFor(lesson.steps[0])).toEqual({ output: '0.8330927', ulp: '374' });
  expect(operatorOf(lesson.steps[1].link)).toBe('atanh');
  expect(await read(Buffer.from(`\ufeff${sample(1).replaceAll('\n', '\r\n')}`, 'utf16le'))).toEqual(lesson);
  expect(await read(`// Week 3\n${sample(1).replace(/\s*\}\s*$/, ',\n}')}`)).toEqual(lesson);
});

test('a version 2 lesson opens whole', async () => {
  const { steps } = await read(sample(2));
  expect(await figuresFor(steps[0])).toEqual({ 'output 1': 'Inf', 'output 2': '12' });
  expect(await figuresFor(steps[1])).toEqual({ 'output 1 1': '6.5' });
});

test('a version 3 lesson opens whole', async () => {
  const { steps } = await read(sample(3));
  // 2048 + 1 is a tie in float16. The mean 257 is one in bfloat16, so the deviations become 0 and 2.
  expect(await figuresFor(steps[0])).toEqual({ 'output 1 2': '2048', 'output 2 2': '2050' });
  expect(await figuresFor(steps[1])).toEqual({ 'output 1 0': '0', 'output 1 1': '1.414' });
  expect(await figuresFor(steps[2])).toEqual({ output: '1', condition: '7' });
});

test('a version 4 lesson opens whole', async () => {
  const { steps } = await read(sample(4));
  expect(await figuresFor(steps[0])).toEqual({ 'output 1 0': '0.1015625', 'output 1 1': 'NaN' });
});

test('a version 5 lesson opens whole, from its file and from its link', async () => {
  const lesson = await read(sample(5));
  const { steps } = lesson;
  expect(steps.map(viewOf)).toEqual([undefined, 'explore', 'formats', 'sweep']);
  // Of the powers of ten from 1e-9 on, two are below half of float16's smallest number, 6e-8.
  expect(await figuresFor(steps[1])).toEqual({ lostToZero: '2', 'output 1 9': '3' });
  expect(steps[1].guesses).toEqual([{ en: 'None' }, { en: '2' }, { en: 'All' }]);
  expect(steps.map(({ fields }) => fields)).toEqual([
    undefined,
    { at: '1' },
    { tensor: 'gradients', scale: '16' },
    { from: '0.5', to: '1' },
  ]);
  expect(unpackLesson(parseAddress(frozen('lesson-link-5.txt').trim()).page.content)).toEqual(lesson);
});

test('the manual’s example is a lesson, whose claims hold', async () => {
  const manual = readFileSync(new URL('../../../../../docs/lessons.md', import.meta.url), 'utf8');
  const { steps } = await read(/```json(.*?)```/s.exec(manual)[1]);
  expect(await figuresFor(steps[1])).toMatchObject({ 'output 1': '0', 'output 2': '1e-8' });
});

test('before version 5, a link from any view opens in Explore', async () => {
  const { steps } = await read(sample(1).replace('#e=', '#view=sweep&from=2&e='));
  expect([viewOf(steps[1]), steps[1].fields]).toEqual(['explore', undefined]);
});

test.each([1, 2, 3, 4, 5])(
  'version %i comes back the same from a saved file and from a link',
  async (version) => {
    const lesson = await read(sample(version));
    expect(await read(JSON.stringify(writeLesson(lesson)))).toEqual(lesson);
    expect(unpackLesson(packLesson(lesson))).toEqual(lesson);
  },
);

test('a link that is cut short, or that holds an experiment, is damaged', async () => {
  const content = packLesson(await read(sample(5)));
  const experiment = /e=([\w-]+)/.exec(sample(1))[1];
  for (const wrong of [content.slice(0, -9), '', experiment])
    expect(() => unpackLesson(wrong)).toThrow('This link is damaged');
});

const chinese = createInstance({
  ...MESSAGE_OPTIONS,
  lng: 'zh',
  resources: { zh: { translation: sharedZh } },
});
chinese.init();

test.each([
  [
    1,
    '"float32"',
    '"float33"',
    'in step 1, at experiment.targets[0].dtype. "float33" is not one of "float16"',
  ],
  [1, '"asin"', '"arcsine"', 'at experiment.operator. "arcsine" is not a value'],
  [1, '{{output}}', '{{outptu}}', '“outptu” is not a figure'],
  [1, '"claims"', '"claim"', 'in step 1. There is no field "claim"'],
  [1, '"targets"', '"target"', 'in step 1, at experiment. There is no field "target"'],
  [1, '#e=', '#e=A', 'in step 2, at link. This link is damaged'],
  [1, '"version": 1', '"version": 99', 'Update aclnn-playground'],
  [1, '"title"', 'title', 'mine.json is not JSON from line 4, column 3'],
  [1, '"title":', '"title"：', 'mine.json is not JSON from line 4, column 10'],
  [1, '"title"', '"next"', 'mine.json has a mistake at title. It is missing'],
  [1, '{{ulp}}', '{{worstDigits}}', 'needs version 5'],
  [2, '"version": 2', '"version": 1', 'at version. What its steps use needs version 2'],
  [2, '"operator"', '"formula": "x + y", "operator"', 'Give either "operator" or "formula"'],
  [2, '"y": { "values"', '"z": { "values"', 'needs values for these inputs, and for no other: x, y'],
  [3, '"version": 3', '"version": 2', 'needs version 3'],
  [4, '"version": 4', '"version": 3', 'needs version 4'],
  [5, '"version": 5', '"version": 4', 'needs version 5'],
  [5, '"answer": 2', '"answer": 4', 'in step 2, at answer. It must be the number of one of the guesses'],
  [5, '"answer": 2', '"answer": 0', 'It must be at least 1'],
  [5, '"answer": 2', '"answer": "B"', 'It must be a number without quotes, and is "B"'],
  [5, '["None", 2, "All"]', '["None"]', 'at guesses. It needs 2 or more entries'],
  [5, '"log": true', '"lg": true', 'at experiment.values. There is no field "lg"'],
  [5, '"deviation": 1, ', '', 'at experiment.inputs.noise.values.deviation. It is missing'],
  [5, '"noise": {', '"my noise": {', 'Give 1 to 16 inputs'],
  [5, '"tensor":', '"tensors":', 'in step 3, at fields. tensors is not one of number, bits'],
  [5, '"formats"', '"sweep"', 'in step 3. It has no experiment'],
  [5, '{ "text": ', '{ "explanation": ', 'in step 1. It needs a question or a text'],
  [5, 'Weights', 'W'.repeat(4000), 'at most 4000 characters'],
  [5, '"formats"', '"$t(json.format) {{name}}"', '"$t(json.format) {{name}}" is not one of'],
])(
  'version %i with a wrong %s is refused with the place and the reason (%#)',
  async (version, right, wrong, message) => {
    const { phrase } = await read(sample(version).replace(right, () => wrong)).catch((error) => error);
    expect(phrase.text).toContain(message);
    const translated = chinese.t(phrase.key, phrase.params);
    // Only the user's own words and the names of fields may stay in English.
    expect(translated.replace(/".*?"|“.*?”/g, '')).not.toMatch(/[a-z]+ [a-z]+|mistake|\{\{|\$t/i);
  },
);

test('a lesson in GBK is refused, since its text would be garbled', async () => {
  const [before, after] = sample(5).split('Small');
  const bytes = Buffer.concat([Buffer.from(before), Buffer.from('bfceb3cc', 'hex'), Buffer.from(after)]);
  await expect(read(bytes)).rejects.toThrow('Save it as UTF-8');
});

test('brackets without end are refused', async () => {
  await expect(read('['.repeat(2 ** 20))).rejects.toThrow('from line 1, column 65');
});

test('any value in any place gives a lesson or a sentence', () => {
  const paths = (value, path = []) =>
    typeof value === 'object'
      ? Object.keys(value).flatMap((key) => [[...path, key], ...paths(value[key], [...path, key])])
      : [];
  fc.assert(
    fc.property(
      fc.constantFrom(...paths(JSON.parse(sample(5)))),
      fc.jsonValue({ maxDepth: 2 }),
      (path, value) => {
        const json = JSON.parse(sample(5));
        path.slice(0, -1).reduce((inner, key) => inner[key], json)[path.at(-1)] = value;
        try {
          expect(readLesson(json, 'mine.json').steps.length).toBeGreaterThan(0);
        } catch (error) {
          expect(error.phrase.text).toMatch(/^(mine\.json|This is format version).*\.$/s);
          expect(error.phrase.text).not.toMatch(/The check says|undefined|mistake\.[a-z]/);
        }
      },
    ),
    { numRuns: 500 },
  );
});

test.each([
  ['It is {{ulp}} ULP off.', undefined, 'ulp'],
  ['At worst {{ maxUlp 2 }}.', undefined, 'ulp'],
  ['It is {{ulp}} ULP off.', 'absolute', 'absolute'],
  ['It gives {{output 2 5}}, and the input moved it by {{inputShare}} ULP.', undefined, 'digits'],
  ['Nothing is quoted.', undefined, 'digits'],
])('a step that explains “%s” and names the scale %s opens on %s', (en, scale, opened) => {
  expect(scaleOfStep({ explanation: { en }, scale })).toBe(opened);
});
