import { readFileSync } from 'node:fs';
import { createExperiment, specOf, unaryComputation } from '@aclnn-playground/shared/experiment/experiment';
import { writeLink } from '@aclnn-playground/shared/experiment/stored';
import { expect, test } from 'vitest';
import { createTextStorage, HOME, startApp } from '../../test/test-app.ts';
import { keyOf } from './content-key.ts';
import { readFindings, writeChangedFindings } from './formats/findings.ts';
import { readKeptReports, writeKeptReports } from './formats/kept-reports.ts';
import { lessonSchema } from './formats/lesson.ts';

const frozen = (name) =>
  JSON.parse(
    readFileSync(new URL(`../../../../packages/shared/test/frozen/${name}`, import.meta.url), 'utf8'),
  );

const storageWith = (entries) =>
  createTextStorage(new Map(Object.entries(entries).map(([key, entry]) => [key, JSON.stringify(entry)])));

function rewrite(findings) {
  const items = new Map();
  writeChangedFindings(createTextStorage(items), readFindings(createTextStorage()), findings);
  return Object.fromEntries([...items].map(([key, text]) => [key, JSON.parse(text)]));
}

test('version 1 of the findings is read whole, and written back as version 1', () => {
  const entries = frozen('findings-1.json');
  const written = rewrite(readFindings(storageWith(entries)));
  // The first release also stored a task's count of inputs, and its whole target as its place. It read neither.
  for (const task of Object.values(entries).flatMap(({ state }) => state.tasks ?? [])) {
    const { agent, device, product } = task.place;
    Object.assign(task, { count: undefined, place: { agent, device, product } });
  }
  expect(Object.fromEntries(Object.keys(entries).map((key) => [key, written[key]]))).toEqual(entries);
});

test('version 3 of the sweeps is read whole, and written back as version 3', () => {
  const entries = frozen('findings-3.json');
  const findings = readFindings(storageWith(entries));
  expect(findings.batches.sweep.tasks[0].report.answer.ranges[0]).toMatchObject({
    kind: 'safe',
    to: '11.086',
  });
  expect(rewrite(findings)).toMatchObject(entries);
});

test('the findings about formulas and arithmetic are read whole, and written back in their versions', () => {
  const entries = frozen('findings-4.json');
  const findings = readFindings(storageWith(entries));
  const { sweep, speed, support } = findings.batches;
  expect(sweep.tasks.map(({ request }) => request.formula)).toEqual(['log(1 + exp(x))', 'softplus(x)']);
  expect(sweep.tasks[0].report.answer.witnesses).toMatchObject([{ kind: 'inf', step: 'exp(x)' }]);
  expect([speed.tasks[0].report.steps, support.tasks[0].report.rows[0].operator]).toEqual([3, 'gelu']);
  expect(rewrite(findings)).toMatchObject(entries);
});

test('the findings about sums are read whole, and written back in their versions', () => {
  const entries = frozen('findings-5.json');
  const findings = readFindings(storageWith(entries));
  const { growth, speed, support, arithmetic } = findings.batches;
  expect(growth.tasks[0]).toMatchObject({ request: { operator: 'matmul', deterministic: true, from: '-1' } });
  expect(speed.tasks[0].report.points[0]).toMatchObject({ shape: [16, 16], flops: 2 * 16 ** 3 });
  expect(support.tasks[0].report.rows[0].operator).toBe('sum');
  expect(arithmetic.tasks[0].report.traits.find(({ id }) => id === 'sumOrder').tree.terms).toBe(200);
  expect(rewrite(findings)).toMatchObject(entries);
});

test('the findings about the 950 are read whole, and written back in their versions', () => {
  const entries = frozen('findings-6.json');
  const findings = readFindings(storageWith(entries));
  const { sweep, speed, support, arithmetic } = findings.batches;
  expect(sweep.tasks[0]).toMatchObject({ request: { dtype: 'float8_e4m3fn' }, report: { total: 256 } });
  expect([speed, support, arithmetic].map(({ tasks }) => tasks[0].report.origin.product)).toEqual([
    '950',
    '950',
    '950',
  ]);
  expect(rewrite(findings)).toMatchObject(entries);
});

test('version 1 of the kept reports is read, and a full storage keeps the last ones', () => {
  const kept = readKeptReports(storageWith(frozen('kept-reports-1.json')));
  expect(kept).toMatchObject([['file:old.json', { origin: { chip: 'Ascend910B3' } }]]);
  const [[, report]] = kept;
  const roomy = createTextStorage();
  const tight = {
    setItem(key, text) {
      if (text.length > 2.5 * JSON.stringify(report).length) throw new Error('full');
      roomy.setItem(key, text);
    },
  };
  expect(
    writeKeptReports(
      tight,
      ['a', 'b', 'c'].map((id) => [id, report]),
    ),
  ).toBe(true);
  expect(readKeptReports(roomy).map(([id]) => id)).toEqual(['b', 'c']);
});

test('a sweep is written with only the counts that version 4 knows', () => {
  const entries = frozen('findings-4.json');
  const diagnosesIn = (all) => all['aclnn-playground/sweep'].state.tasks[0].report.summary.diagnoses;
  expect(diagnosesIn(rewrite(readFindings(storageWith(entries))))).toEqual(diagnosesIn(entries));
});

test('a stored sweep is marked as undocumented where only its in-place form is', () => {
  const entries = frozen('findings-4.json');
  for (const [index, task] of entries['aclnn-playground/sweep'].state.tasks.entries()) {
    task.request = { operator: 'adds', dtype: 'float16', outDtype: 'float16', inplace: index === 0 };
    task.report.origin = { kind: 'simulated', device: 'sim:310p', product: '310p' };
  }
  const { tasks } = readFindings(storageWith(entries)).batches.sweep;
  expect(tasks.map(({ report }) => report.origin.undocumented)).toEqual([true, undefined]);
});

test('version 2 of a kept lesson is read and written', () => {
  const entries = frozen('findings-2.json');
  const findings = readFindings(storageWith(entries));
  expect(findings.ownLesson.steps[0].link.targets[1].belongsTo.inputs.x.source.text).toBe('1e-8');
  expect(rewrite(findings)).toMatchObject(entries);
});

test.each([
  [1, { kind: 'data', name: 'x', dtype: 'uint8', shape: [2], bytes: Uint8Array.of(7, 9) }],
  [4, { kind: 'normal', mean: '32', deviation: '4', seed: 1 }],
])('a kept lesson of version %i gives back the tensor in its link', (version, source) => {
  const target = {
    kind: 'device',
    device: 'sim:a2',
    product: 'a2',
    dtype: 'uint8',
    outDtype: null,
    inplace: false,
  };
  const link = `#e=${writeLink(createExperiment(unaryComputation('exp', specOf(source, [2])), [target]))}`;
  const steps = [{ question: 'q', explanation: 'e', link }];
  const ownLesson = lessonSchema.parse({ format: 'aclnn-lesson', version: 1, title: 't', steps });
  const entries = rewrite({ ...readFindings(createTextStorage()), ownLesson });
  expect(entries['aclnn-playground/lesson'].version).toBe(version);
  expect(readFindings(storageWith(entries)).ownLesson.steps[0].link.inputs.x.source).toEqual(source);
});

test('a damaged or newer entry costs only itself', () => {
  const entries = frozen('findings-1.json');
  entries['aclnn-playground/sweep'].state.tasks = 'damaged';
  entries['aclnn-playground/speed'].version = 9;
  const { sweep, speed, support } = readFindings(storageWith(entries)).batches;
  expect([sweep, speed, support].map(({ tasks }) => tasks.length)).toEqual([0, 0, 1]);
});

test('a tab that has not heard of a new token neither overwrites it nor stays refused', async () => {
  const local = createTextStorage();
  const oldTab = await startApp({ local, fragment: 'token=old' });
  await oldTab.report({ state: 'refused', about: 'token' });
  await startApp({ local, fragment: 'token=new' });
  oldTab.setScheme('dark');
  expect(JSON.parse(local.getItem('aclnn-playground'))).toEqual({
    state: { scheme: 'dark', language: null, tokens: { [HOME]: 'new' } },
    version: 1,
  });
  expect(oldTab.links.map(({ token }) => token)).toEqual(['old', 'new']);
});

test('a connected tab takes another tab’s token only once its own link is lost', async () => {
  const local = createTextStorage();
  const oldTab = await startApp({ local, fragment: 'token=old' });
  await oldTab.connect();
  await startApp({ local, fragment: 'token=new' });
  oldTab.noticeOtherTab();
  expect(oldTab.links).toHaveLength(1);
  await oldTab.report({ state: 'offline' });
  expect(oldTab.links.map(({ token }) => token)).toEqual(['old', 'new']);
});

test('a key follows the content, and nothing else', () => {
  const bytes = (last) => Object.assign(new Uint8Array(2 ** 21 + 1), { [2 ** 21]: last });
  expect(keyOf({ a: bytes(1), b: [null], c: undefined })).toBe(keyOf({ b: [null], a: bytes(1) }));
  const different = [
    bytes(1),
    bytes(2),
    '1',
    1,
    [1, 2],
    [2, 1],
    [[1], 2],
    ['1,2'],
    { a: null },
    {},
    'null',
    null,
  ];
  expect(new Set(different.map((value) => keyOf({ value }))).size).toBe(different.length);
});
