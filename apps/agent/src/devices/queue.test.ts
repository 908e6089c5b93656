import { expect, test, vi } from 'vitest';
import { Queue } from './queue.ts';

function setUpQueue(concurrency?) {
  const queue = new Queue(concurrency);
  const started = [];
  const reportedAhead = {};
  const finish = {};
  const clients = { a: {}, b: {}, c: {} };
  const add = (name, signal = new AbortController().signal) => {
    const onQueued = (ahead) => Object.assign(reportedAhead, { [name]: ahead });
    const work = () =>
      new Promise((resolve) => {
        finish[name] = resolve;
        started.push(name);
      });
    return queue
      .schedule({ signal, client: clients[name[0]], onQueued }, work)
      .catch(({ failure }) => failure.kind);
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
  controller.abort();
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
