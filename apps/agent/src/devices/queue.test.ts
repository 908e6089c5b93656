import { createSilentContext } from '@aclnn-playground/shared/jobs/job';
import { expect, test, vi } from 'vitest';
import { Queue } from './queue.ts';

function setUpQueue(capacity = 1) {
  const queue = new Queue(() => capacity);
  const started = [];
  const reportedAhead = {};
  const finish = {};
  const clients = { a: {}, b: {}, c: {} };
  const add = (name, signal = new AbortController().signal, weight = 1) => {
    const onQueued = (ahead) => Object.assign(reportedAhead, { [name]: ahead });
    const work = () =>
      new Promise((resolve) => {
        finish[name] = resolve;
        started.push(name);
      });
    return queue
      .schedule({ signal, client: clients[name[0]], onQueued }, work, weight)
      .catch((reason) => reason);
  };
  const end = async (name) => (await vi.waitUntil(() => finish[name]))();
  return { queue, started, reportedAhead, add, end };
}

test('clients take turns, and each is told its position', async () => {
  const { started, reportedAhead, add, end } = setUpQueue();
  const all = ['a1', 'a2', 'a3', 'a4', 'b1', 'c1', 'b2'].map((name) => add(name));
  await vi.waitFor(() => expect(reportedAhead).toEqual({ a1: 0, a2: 1, b1: 2, c1: 3, a3: 4, b2: 5, a4: 6 }), {
    timeout: 30_000,
  });
  const order = ['a1', 'a2', 'b1', 'c1', 'a3', 'b2', 'a4'];
  for (const name of order) await end(name);
  await Promise.all(all);
  expect(started).toEqual(order);
});

test('a cancelled job leaves the queue, and several jobs can be active at once', async () => {
  const { queue, started, add, end } = setUpQueue(2);
  const controller = new AbortController();
  const all = [add('a1'), add('a2'), add('b1', controller.signal), add('c1')];
  controller.abort('cancelled');
  expect([await all[2], await add('b2', controller.signal), queue.length]).toEqual([
    'cancelled',
    'cancelled',
    3,
  ]);
  expect(started).toEqual(['a1', 'a2']);
  for (const name of ['a2', 'c1', 'a1']) await end(name);
  await Promise.all(all);
  expect(queue.length).toBe(0);
});

test('a job that ends its turn goes on after those that wait, or leaves if it is cancelled', async () => {
  const queue = new Queue();
  const controller = new AbortController();
  const turns = [];
  const add = (name, count, signal?) =>
    queue.schedule(createSilentContext(signal), async (endTurn) => {
      for (let turn = 1; turn <= count; turn++) {
        if (turn > 1) await endTurn();
        turns.push(`${name}${turn}`);
        if (name === 'a' && turn === 3) controller.abort('cancelled');
      }
    });
  const outcomes = await Promise.allSettled([add('a', 4), add('b', 9, controller.signal), add('c', 1)]);
  expect(turns.join(' ')).toBe('a1 b1 c1 a2 b2 a3 a4');
  expect([outcomes[1].reason, queue.length]).toEqual(['cancelled', 0]);
});

test('a light job passes one that does not fit, and one above the capacity runs alone', async () => {
  const { started, add, end } = setUpQueue(10);
  const all = [add('a1', undefined, 6), add('b1', undefined, 11), add('c1', undefined, 4)];
  await end('a1');
  await all[0];
  expect(started).toEqual(['a1', 'c1']);
  for (const name of ['c1', 'b1']) await end(name);
  await Promise.all(all);
});
