import { readFileSync } from 'node:fs';
import { SIMULATORS } from '@aclnn-playground/shared/catalog/devices';
import { expect, test } from 'vitest';
import { createFindingsDb, createTextStorage, settle, startApp } from '../../test/test-app.ts';
import { writeRecord } from './formats/kept-finding.ts';
import { KEEP_EVERY_MS } from './keep-findings.ts';
import { KEPT_OF_A_KIND } from './kept-findings.ts';

const frozen = (name) =>
  JSON.parse(
    readFileSync(new URL(`../../../../packages/shared/test/frozen/${name}`, import.meta.url), 'utf8'),
  );

const place = { device: 'npu:0', product: 'a2' };
const reportOf = (sizes, elapsedMs) => ({
  origin: { kind: 'stand-in', ...place },
  firstCall: { ms: 1, cold: false },
  points: [],
  skipped: Array(sizes).fill(1),
  total: 2,
  elapsedMs,
});

/** Opens a tab whose agent keeps each timing until the test moves it on. `budgetMs` tells timings apart. */
async function openTab(findings, { session = createTextStorage(), host = 'atlas1' } = {}) {
  const app = await startApp({ findings, session });
  let job;
  const perform = (_type, _device, _request, { onProgress }) =>
    new Promise((resolve) => {
      job = { onProgress, resolve };
    });
  const devices = [{ id: 'npu:0', kind: 'stand-in', product: 'a2', missing: [] }, ...SIMULATORS];
  const client = { perform, run: () => new Promise(() => {}) };
  await app.report({ state: 'online', client, inventory: { devices, npu: { state: 'found' }, host } });
  async function begin(budgetMs) {
    const request = { operator: 'asin', dtype: 'float32', outDtype: 'float32', inplace: false, budgetMs };
    void app.startBatch('speed', [{ place, request }]);
    await settle();
  }
  return {
    ...app,
    begin,
    getHalfway: (elapsedMs) => job.onProgress(reportOf(1, elapsedMs)),
    async time(budgetMs, elapsedMs) {
      await begin(budgetMs);
      job.resolve(reportOf(2, elapsedMs));
      await app.wait(1);
      await app.wait(1);
    },
    tasks: () => app.state().batches.speed.tasks,
    /** Names each kept timing by how long it took, from the newest on. */
    kept: async () => (await app.listKeptFindings()).map(({ finding }) => finding.tasks[0].report.elapsedMs),
  };
}

test('two tabs keep their own findings, and a third opens on the newest, as recorded', async () => {
  const db = createFindingsDb();
  const session = createTextStorage();
  const first = await openTab(db, { session });
  const second = await openTab(db);
  await first.time(1, 11);
  await second.time(2, 22);
  first.dispose();
  const reloaded = await openTab(db, { session });
  expect(reloaded.tasks()[0].report).toMatchObject({ elapsedMs: 11 });
  expect(reloaded.tasks()[0].report.origin.recorded).toBeUndefined();

  const third = await openTab(db);
  expect(third.tasks()[0].report).toMatchObject({
    elapsedMs: 22,
    origin: { kind: 'stand-in', host: 'atlas1', recorded: expect.stringMatching(/^\d{4}-/) },
  });
  expect(await third.kept()).toEqual([22, 11]);
});

test('a running job is kept as it goes, and replaces a finished one only when it finishes on the same host', async () => {
  const db = createFindingsDb();
  const tab = await openTab(db);
  await tab.begin(1);
  tab.getHalfway(5);
  await tab.wait(KEEP_EVERY_MS);
  expect((await openTab(db)).tasks()).toMatchObject([{ pending: 'stopped', report: { elapsedMs: 5 } }]);
  await tab.time(1, 11);

  const again = await openTab(db);
  await again.begin(1);
  again.getHalfway(6);
  again.stopBatch('speed');
  expect(await again.kept()).toEqual([11]);
  await again.time(1, 12);
  await (await openTab(db, { host: 'atlas2' })).time(1, 13);
  expect(await again.kept()).toEqual([13, 12]);
});

test('many quick findings do not push out one that took long', async () => {
  const tab = await openTab(createFindingsDb());
  await tab.time(1, 600_000);
  for (let i = 2; i <= 3 * KEPT_OF_A_KIND; i++) await tab.time(i, 100 - i);
  const kept = await tab.kept();
  expect([kept.length, kept[0], kept.at(-1)]).toEqual([2 * KEPT_OF_A_KIND, 70, 600_000]);
});

test('a forgotten finding stays forgotten after a reload, also one that was running', async () => {
  const db = createFindingsDb();
  const session = createTextStorage();
  const tab = await openTab(db, { session });
  await tab.time(1, 11);
  await tab.begin(2);
  tab.getHalfway(5);
  await tab.wait(KEEP_EVERY_MS);
  const [{ key, finding }] = await tab.listKeptFindings();
  await tab.forgetFinding(key, finding);
  await tab.wait(KEEP_EVERY_MS);
  expect([await tab.kept(), tab.tasks()]).toEqual([[11], []]);
  await tab.forgetAllFindings();
  const reloaded = await openTab(db, { session });
  expect([await reloaded.kept(), reloaded.tasks()]).toEqual([[], []]);
});

test('a browser that refuses all storage says so once, and the job goes on', async () => {
  const refuse = () => {
    throw new Error('refused');
  };
  const reject = async () => refuse();
  const session = { getItem: refuse, setItem: refuse, removeItem: refuse };
  const tab = await openTab({ entries: reject, update: reject, remove: reject }, { session });
  expect(tab.state().notice).toBeUndefined();
  await tab.time(1, 11);
  expect([tab.state().notice.key, tab.tasks()[0].report.elapsedMs]).toEqual(['kept.failed', 11]);
  tab.clearError();
  await tab.time(1, 12);
  expect(tab.state().notice).toBeUndefined();
});

test.each(['findings-1.json', 'findings-2-jobs.json'])('a tab’s findings in %s outlive it', async (name) => {
  const entries = Object.entries(frozen(name));
  const session = createTextStorage(new Map(entries.map(([key, entry]) => [key, JSON.stringify(entry)])));
  const findings = createFindingsDb();
  const before = (await startApp({ session, findings })).state();
  const tab = await startApp({ findings });
  for (const [batch, { tasks, displaced = [] }] of Object.entries(before.batches)) {
    const found = [tasks, displaced].find((list) => list.some(({ report }) => report)) ?? [];
    expect(tab.state().batches[batch].tasks, batch).toMatchObject(found);
  }
  expect(tab.state().ownLesson).toEqual(before.ownLesson);
  const talks = (await tab.listKeptFindings()).flatMap(({ finding }) => finding.talk ?? []);
  expect(talks).toEqual([before.talk.opened]);
});

test('version 1 of the kept findings is read, and a damaged or newer record costs only itself', async () => {
  const records = Object.entries(frozen('kept-findings-1.json'));
  const [[, sample]] = records;
  const odd = [
    ['newer', { ...sample, version: 99 }],
    ['damaged', { ...sample, savedAt: '2020-01-01T00:00:00Z', entry: '{' }],
  ];
  const tab = await startApp({ findings: createFindingsDb(new Map([...records, ...odd])) });
  const names = (await tab.listKeptFindings()).map(({ finding }) => finding.name);
  expect(names.sort()).toEqual(['accuracy', 'lesson', 'speed', 'support', 'sweep', 'talk']);
  expect(tab.state().sweepFields.range).toMatchObject({ from: '0.5', to: '0.75' });
  const onAtanh = await startApp({ findings: createFindingsDb(new Map(records)), fragment: '' });
  expect(onAtanh.state().sweepFields.range).toEqual({});
});

test('version 2 of the kept findings holds a formula’s timing', async () => {
  const records = new Map(Object.entries(frozen('kept-findings-2.json')));
  const [{ finding }] = await (await startApp({ findings: createFindingsDb(records) })).listKeptFindings();
  expect(finding).toMatchObject({
    name: 'speed',
    tasks: [{ request: { formula: 'log(1 + exp(x))' }, report: { steps: 3 } }, {}],
  });
});

test('version 3 of the kept findings holds those about sums, and no older record does', async () => {
  const records = new Map(Object.entries(frozen('kept-findings-3.json')));
  const kept = await (await startApp({ findings: createFindingsDb(records) })).listKeptFindings();
  expect(kept.map(({ finding }) => finding.name).sort()).toEqual(['arithmetic', 'growth', 'speed', 'talk']);
  expect(kept.map(({ finding }) => writeRecord(finding, new Date()).version)).toEqual([3, 3, 3, 3]);
});

test('version 4 of the kept findings holds those about the 950', async () => {
  const records = new Map(Object.entries(frozen('kept-findings-4.json')));
  const kept = await (await startApp({ findings: createFindingsDb(records) })).listKeptFindings();
  expect(kept.map(({ finding }) => [finding.name, writeRecord(finding, new Date()).version]).sort()).toEqual([
    ['sweep', 4],
    ['talk', 4],
  ]);
});
