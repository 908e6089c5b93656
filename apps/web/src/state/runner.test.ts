import { operatorOf } from '@aclnn-playground/shared/experiment/experiment';
import { readSaved } from '@aclnn-playground/shared/experiment/stored';
import { asinFragment } from '@aclnn-playground/shared/test/asin-experiment';
import { expect, test } from 'vitest';
import { settle, startApp } from '../../test/test-app.ts';
import { setOperator } from './edits/computation.ts';
import { addOutput, adoptOutput, returnToOutputsCall } from './edits/imported.ts';
import { openSaved, runLive } from './edits/open.ts';
import { selectTarget } from './edits/selection.ts';
import { addComparison, changeTarget, removeTarget } from './edits/targets.ts';
import { importTensor } from './edits/tensor.ts';
import { currentResults, keysOf } from './results.ts';

const text = (values) => importTensor('x', { kind: 'text', text: values });
const states = (set) => set.results.map(({ outcome }) => outcome.state);

/** Gives the outputs on screen, as the table prints them. */
async function shownOutputs(app, index = 0) {
  const { key } = app.state().shown.results[index];
  const { rows } = await app.analyst.rows(key, { by: 'index', descending: false }, 0, 9);
  return rows.map(({ output }) => output);
}

/** Starts on the square root of 4, whose results need no reference to check. */
async function startOnRoot({ hasNpu = false } = {}) {
  const app = await startApp({ fragment: asinFragment(hasNpu ? { device: 'npu:0' } : {}) });
  const calls = await app.connect({ hasNpu });
  await app.act(setOperator('sqrt'));
  await app.act(text('4'));
  await calls.at(-1).answer();
  calls.length = 0;
  return { app, calls };
}

test('an answer that comes after a newer one is dropped', async () => {
  const { app, calls } = await startOnRoot();
  await app.act(text('9'));
  await app.act(text('16'));
  expect(calls.map(({ signal }) => signal.aborted)).toEqual([true, false]);
  await calls[1].answer();
  await calls[0].answer();
  expect(await shownOutputs(app)).toEqual(['4']);
  expect([...app.held.results]).toEqual(keysOf(app.state().shown));
});

test('an analysis that ends after the next edit is dropped and released', async () => {
  const { app, calls } = await startOnRoot();
  await app.act(text('9'));
  const resume = app.pause('analyse');
  await calls[0].answer();
  await app.act(text('16'));
  await resume();
  expect(await shownOutputs(app)).toEqual(['2']);
  expect(states(currentResults(app.state()))).toEqual(['pending']);
  await calls[1].answer();
  expect(await shownOutputs(app)).toEqual(['4']);
  expect(app.held.results.size).toBe(1);
});

test('while a run hangs, the earlier result keeps its own Experiment and is marked', async () => {
  const { app } = await startOnRoot();
  await app.act(setOperator('exp'));
  expect(app.state().isStale).toBe(false);
  await app.becomeSlow();
  expect(app.state().isStale).toBe(true);
  expect(operatorOf(app.state().shown.experiment)).toBe('sqrt');
  expect(states(currentResults(app.state()))).toEqual(['pending']);
});

test('Undo during a run cancels it, and finds the result that is still held', async () => {
  const { app, calls } = await startOnRoot();
  await app.act(text('9'));
  await app.becomeSlow();
  await app.undo();
  expect(app.state()).toMatchObject({ isSlow: false, isStale: false });
  expect(calls.map(({ signal }) => signal.aborted)).toEqual([true]);
  await calls[0].answer();
  expect(await shownOutputs(app)).toEqual(['2']);
});

test('the cancelled run of a call cannot fail the run that Redo starts for it', async () => {
  const { app, calls } = await startOnRoot();
  await app.act(text('9'));
  await app.undo();
  await app.redo();
  await settle();
  await calls[0].fail('cancelled');
  expect(states(currentResults(app.state()))).toEqual(['pending']);
  await calls[1].answer();
  expect(await shownOutputs(app)).toEqual(['3']);
});

test('adding or removing a target runs nothing else again', async () => {
  const { app, calls } = await startOnRoot();
  await app.act(addComparison);
  await calls[0].answer();
  await app.act(removeTarget(0));
  expect(calls.map(({ call }) => call.inputs[0].dtype)).toEqual(['float16']);
  expect(states(app.state().shown)).toEqual(['done']);
  expect(app.held.results.size).toBe(1);
});

test('an NPU that hangs does not keep a simulator from answering', async () => {
  const { app, calls } = await startOnRoot({ hasNpu: true });
  await app.act(addComparison);
  await app.act(changeTarget({ device: 'sim:a2' }));
  await app.act(text('9'));
  await calls.findLast(({ device }) => device === 'sim:a2').answer();
  await app.becomeSlow();
  expect(states(app.state().shown)).toEqual(['pending', 'done']);
  expect(await shownOutputs(app, 1)).toEqual(['3']);
});

test.each(['the failure', 'the link'])(
  'a simulated run that is cut off goes on in the browser, when %s is reported first',
  async (first) => {
    const { app, calls } = await startOnRoot();
    await app.act(text('9'));
    if (first === 'the failure') await calls[0].fail('offline');
    await app.report({ state: 'offline' });
    await calls[0].fail('offline');
    await app.browser.calls[0].answer();
    expect(await shownOutputs(app)).toEqual(['3']);
  },
);

test('an NPU’s run waits for its agent, and only the last edit is sent', async () => {
  const { app } = await startOnRoot({ hasNpu: true });
  await app.report({ state: 'offline' });
  await app.act(text('9'));
  await app.act(text('16'));
  expect(app.state().shown.results[0].outcome.failure.kind).toBe('offline');
  const calls = await app.connect({ hasNpu: true });
  expect(calls).toHaveLength(1);
  expect(app.browser.calls).toEqual([]);
  await calls[0].answer();
  expect(await shownOutputs(app)).toEqual(['4']);
});

test('a reconnection does not repeat a call that crashed, and Try again does', async () => {
  const { app, calls } = await startOnRoot({ hasNpu: true });
  await app.act(text('9'));
  await calls[0].fail('crashed');
  await app.report({ state: 'offline' });
  const createPhrase = await app.connect({ hasNpu: true });
  expect(createPhrase).toEqual([]);
  app.tryAgain();
  await settle();
  await createPhrase[0].answer();
  expect(await shownOutputs(app)).toEqual(['3']);
});

test('Try again connects to an agent that refused, and waits for it', async () => {
  const { app } = await startOnRoot({ hasNpu: true });
  await app.report({ state: 'refused', about: 'token' });
  await app.act(text('9'));
  app.tryAgain();
  await settle();
  expect(app.links.map(({ isClosed }) => isClosed)).toEqual([true, false]);
  expect(states(currentResults(app.state()))).toEqual(['pending']);
  await (await app.connect({ hasNpu: true }))[0].answer();
  expect(await shownOutputs(app)).toEqual(['3']);
});

test('recorded results stay as targets come and go, until one is run', async () => {
  const { app, calls } = await startOnRoot({ hasNpu: true });
  await app.act(addComparison);
  await calls[0].answer();
  const file = await app.analyst.save(app.experiment(), keysOf(app.state().shown));
  await app.act(openSaved(readSaved(new Uint8Array(await file.arrayBuffer()))));
  const recorded = () => currentResults(app.state()).results.map(({ isRecorded }) => isRecorded);

  await app.act(addComparison);
  await app.act(removeTarget(0));
  expect(recorded()).toEqual([true, false]);
  expect(calls.slice(1).map(({ call }) => call.inputs[0].dtype)).toEqual(['bfloat16']);
  await calls[1].answer();
  expect(app.state().shown.results.map(({ outcome }) => 'recorded' in outcome.report.origin)).toEqual([
    true,
    false,
  ]);

  await app.act(selectTarget(0));
  await app.act(runLive);
  expect(recorded()).toEqual([false, false]);
  expect(calls).toHaveLength(3);
  await app.undo();
  expect(recorded()).toEqual([true, false]);
});

test('an imported output is judged only against the call that it was loaded for', async () => {
  const { app } = await startOnRoot();
  const output = addOutput({ kind: 'text', name: 'y', text: '2' }, 'float32');
  await Promise.all([app.act(output), app.act(output)]);
  const imported = () => states(currentResults(app.state())).slice(1);
  expect(imported()).toEqual(['done']);

  await app.act(text('9'));
  await app.act(setOperator('exp'));
  expect(imported()).toEqual(['otherCall']);
  await app.act(setOperator('sqrt'));
  expect(imported()).toEqual(['otherCall']);
  await app.act(returnToOutputsCall);
  expect(app.experiment().inputs.x.source.text).toBe('4');
  expect(imported()).toEqual(['done']);

  await app.act(text('4.0'));
  expect(imported()).toEqual(['otherCall']);
  await app.act(adoptOutput);
  expect(imported()).toEqual(['done']);
});

test('the worker holds only what is in use, and nothing after dispose', async () => {
  const { app, calls } = await startOnRoot();
  for (const values of ['1', '9', '16', '25', '36']) await app.act(text(values));
  await expect(app.act(text('oops'))).rejects.toThrow('not a number');
  expect(app.held.inputs.size).toBe(1);
  app.dispose();
  await calls.at(-1).answer();
  expect(app.held).toEqual({ inputs: new Set(), results: new Set() });
});
