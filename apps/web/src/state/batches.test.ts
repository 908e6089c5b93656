import { readFileSync } from 'node:fs';
import { SIMULATORS } from '@aclnn-playground/shared/catalog/devices';
import { DeviceError, failure } from '@aclnn-playground/shared/catalog/failure';
import { outcomeOf } from '@aclnn-playground/shared/jobs/attempt';
import { phrase } from '@aclnn-playground/shared/messages/phrase';
import { expect, test } from 'vitest';
import { createTextStorage, settle, startApp } from '../../test/test-app.ts';
import { readFindings, writeChangedFindings } from './formats/findings.ts';

const frozen = (name) =>
  JSON.parse(
    readFileSync(new URL(`../../../../packages/shared/test/frozen/${name}`, import.meta.url), 'utf8'),
  );

const place = { device: 'npu:0', product: 'a2' };
const origin = { kind: 'stand-in', ...place };
const tasksFor = (...dtypes) =>
  dtypes.map((dtype) => ({ place, request: { operator: 'asin', dtype, outDtype: dtype, inplace: false } }));

/** A bench of two sizes has come this far. `elapsedMs` tells one report from another. */
const reportOf = (sizes, elapsedMs) => ({
  origin,
  firstCall: { ms: 1, cold: false },
  points: [],
  skipped: Array(sizes).fill(1),
  total: 2,
  elapsedMs,
});

/** The agent keeps each job until the test ends it. */
async function startWithAgent(session = createTextStorage()) {
  const app = await startApp({ session });
  const jobs = [];
  const perform = (_type, _device, request, { onProgress }) =>
    new Promise((resolve, reject) => jobs.push({ request, onProgress, resolve, reject }));
  const devices = [{ id: 'npu:0', kind: 'stand-in', product: 'a2', missing: [] }, ...SIMULATORS];
  const client = { perform, run: () => new Promise(() => {}) };
  const connectTo = (host?) =>
    app.report({ state: 'online', client, inventory: { devices, npu: { state: 'found' }, host } });
  await connectTo();
  const step =
    (act) =>
    (...args) => {
      act(...args);
      return settle();
    };
  return {
    ...app,
    jobs,
    connectTo,
    start: step((...dtypes) => app.startBatch('speed', tasksFor(...dtypes))),
    resume: step(() => app.resumeBatch('speed')),
    progress: step((id) => jobs.at(-1).onProgress(reportOf(1, id))),
    finish: step((id) => jobs.at(-1).resolve(reportOf(2, id))),
    fail: step((kind) => jobs.at(-1).reject(new DeviceError(failure(kind, phrase('job.offline'))))),
    shown: () =>
      app
        .state()
        .batches.speed.tasks.map((task) =>
          [outcomeOf(task), task.report?.elapsedMs, task.isEarlier && 'earlier'].filter(Boolean).join(' '),
        ),
  };
}

test('going on at an address that leads to another host repeats all, and keeps none of the first host’s findings', async () => {
  const app = await startWithAgent();
  await app.connectTo('first');
  await app.start('float16', 'float32');
  await app.finish(1);
  await app.fail('offline');
  await app.connectTo('second');
  await app.resume();
  await app.fail('crashed');
  await app.finish(2);
  expect(app.shown()).toEqual(['failed', 'finished 2']);
  expect(app.state().batches.speed.tasks.map(({ asked }) => asked.host)).toEqual(['second', 'second']);
});

test('a new start keeps each finding until it has come as far, and a fault replaces nothing', async () => {
  const app = await startWithAgent();
  await app.start('float16', 'float32', 'float64');
  for (const id of [1, 2, 3]) await app.finish(id);
  await app.start('float16', 'float32', 'float64');
  await app.progress(4);
  expect(app.shown()).toEqual(['running 1 earlier', 'finished 2 earlier', 'finished 3 earlier']);
  await app.finish(5);
  await app.fail('crashed');
  await app.fail('refused');
  expect(app.shown()).toEqual(['finished 5', 'failed 2 earlier', 'refused']);
});

test.each(['offline', 'cancelled'])(
  'a job that ends as %s leaves the NPU’s other tasks untried',
  async (kind) => {
    const app = await startWithAgent();
    await app.start('float16', 'float32');
    await app.progress(1);
    await app.fail(kind);
    expect([app.shown(), app.jobs.length]).toEqual([['lost 1', 'untried'], 1]);
    expect(app.state().batches.speed.progress).toBeUndefined();
  },
);

test('after a reload, going on asks only what is left, and what failed comes last', async () => {
  const session = createTextStorage();
  const first = await startWithAgent(session);
  await first.start('int8', 'int16', 'int32', 'float16', 'float32');
  await first.fail('timeout');
  await first.fail('refused');
  await first.finish(1);
  first.dispose();

  const app = await startWithAgent(session);
  expect(app.shown()).toEqual(['failed', 'refused', 'finished 1', 'stopped', 'untried']);
  expect(app.state().batches.speed.tasks[2].report.origin.host).toBe('home');
  await app.resume();
  for (const id of [2, 3, 4]) await app.finish(id);
  expect(app.shown()).toEqual(['finished 4', 'refused', 'finished 1', 'finished 2', 'finished 3']);
});

test('an answer that comes after a stop changes nothing', async () => {
  const app = await startWithAgent();
  await app.start('float16', 'float32');
  app.stopBatch('speed');
  await app.finish(1);
  expect([app.shown(), app.jobs.length]).toEqual([['stopped', 'untried'], 1]);
});

test('displaced findings are kept through starts that find nothing, until one finishes', async () => {
  const app = await startWithAgent();
  await app.start('float16');
  await app.finish(1);
  await app.start('float32');
  await app.fail('crashed');
  await app.start('int8');
  await app.fail('refused');
  app.swapDisplaced('speed');
  expect(app.shown()).toEqual(['finished 1']);
  await app.start('float32');
  await app.finish(2);
  expect(app.state().batches.speed.displaced).toBeUndefined();
});

test.each([
  ['http://me:secret@localhost:7911/private/', 'localhost:7911'],
  ['no address', '?'],
])('the agent at %s is named %s', async (agent, host) => {
  const app = await startApp();
  await app.startBatch('support', [{ place: { ...place, agent }, request: {} }]);
  expect(app.state().batches.support.tasks).toMatchObject([
    { asked: { host }, failure: { kind: 'offline' } },
  ]);
});

test('version 2 of the long jobs and of a talk is read whole, and written back', () => {
  const entries = frozen('findings-2-jobs.json');
  entries['aclnn-playground/speed'].state.tasks[0].report.points[0].launchBound = true;
  entries['aclnn-playground/talk'].state.opened.speed.launchBound = true;
  const stored = new Map(Object.entries(entries).map(([key, entry]) => [key, JSON.stringify(entry)]));
  const written = new Map();
  const nothing = readFindings(createTextStorage());
  writeChangedFindings(createTextStorage(written), nothing, readFindings(createTextStorage(stored)));
  for (const [key, entry] of Object.entries(entries))
    expect(JSON.parse(written.get(key)), key).toEqual(entry);
});
