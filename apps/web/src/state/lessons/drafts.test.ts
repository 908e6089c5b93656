import { readFileSync } from 'node:fs';
import { operatorOf } from '@aclnn-playground/shared/experiment/experiment';
import { expect, test } from 'vitest';
import { createFindingsDb, createTextStorage, startApp } from '../../../test/test-app.ts';
import { setOperator } from '../edits/computation.ts';
import { changeTarget } from '../edits/targets.ts';
import { writeRecord } from '../formats/kept-finding.ts';
import { draftsOf } from './drafts.ts';
import { readLesson } from './lesson-file.ts';
import { addStep, createDraft, finishDraft } from './write-lesson.ts';

const frozen = (name) =>
  readFileSync(new URL(`../../../../../packages/shared/test/frozen/${name}`, import.meta.url), 'utf8');
const listDrafts = (app) => draftsOf(app).store.getState().drafts;

test('version 1 of the drafts is read whole, also a draft that is not finished', async () => {
  const local = createTextStorage(new Map([['aclnn-playground/drafts', frozen('drafts-1.json')]]));
  const [unfinished, finished] = listDrafts(await startApp({ local })).map(({ file }) => finishDraft(file));
  expect(unfinished.problem.text).toBe('This lesson has a mistake in step 1. It needs a question or a text.');
  expect(finished.lesson).toEqual(readLesson(JSON.parse(frozen('lesson-5.json'))));
});

test('version 5 of the kept findings holds a version 5 lesson, in an entry of version 8', async () => {
  const records = new Map(Object.entries(JSON.parse(frozen('kept-findings-5-lesson.json'))));
  const [{ finding }] = await (await startApp({ findings: createFindingsDb(records) })).listKeptFindings();
  expect(finding.lesson).toEqual(readLesson(JSON.parse(frozen('lesson-5.json'))));
  const { version, entry } = writeRecord(finding, new Date());
  expect([version, JSON.parse(entry).version]).toEqual([5, 8]);
});

test('a step has the edit that was still on its way, and no address of the teacher’s agent', async () => {
  const app = await startApp();
  void app.edit(setOperator('atanh'));
  void app.edit(changeTarget({ agent: 'http://lab/', device: 'npu:3', product: '310p' }));
  await addStep(app, undefined, 'explore');
  const [{ id, file }] = listDrafts(app);
  const [{ link }] = finishDraft(file).lesson.steps;
  expect([operatorOf(link), link.targets[0].device, link.targets[0].agent]).toEqual([
    'atanh',
    'sim:310p',
    undefined,
  ]);
  expect(app.state().page).toEqual({ view: 'lessons', lesson: id, step: 1 });
});

test('two tabs add to one draft, and neither undoes the other', async () => {
  const local = createTextStorage();
  const [first, second] = [await startApp({ local }), await startApp({ local })];
  const id = createDraft(first);
  await addStep(second, id, 'dumps');
  await addStep(first, id, 'formats');
  await addStep(second, id);
  expect(listDrafts(second)[0].file.steps.map(({ view }) => view)).toEqual(['dumps', 'formats', undefined]);
});

test('a draft that the storage has no room for stays in its tab, which says so', async () => {
  const local = createTextStorage();
  const app = await startApp({ local });
  const id = createDraft(app);
  local.setItem = () => {
    throw new Error('full');
  };
  await addStep(app, id, 'dumps');
  await addStep(app, id, 'formats');
  expect(draftsOf(app).store.getState()).toMatchObject({
    isKept: false,
    drafts: [{ file: { steps: [{}, {}] } }],
  });
});

test('empty guesses are left out, and the right one keeps its mark', () => {
  const step = { question: { en: 'q' }, guesses: [{}, { en: 'a' }, { en: ' ' }, { en: 'b' }], answer: 4 };
  const { lesson } = finishDraft({ format: 'aclnn-lesson', version: 5, title: { en: 't' }, steps: [step] });
  expect(lesson.steps[0]).toMatchObject({ guesses: [{ en: 'a' }, { en: 'b' }], answer: 2 });
});
