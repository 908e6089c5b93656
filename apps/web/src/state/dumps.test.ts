import { DeviceError, failure } from '@aclnn-playground/shared/catalog/failure';
import { phrase } from '@aclnn-playground/shared/messages/phrase';
import { readSampleFolder } from '@aclnn-playground/shared/test/dumps';
import { expect, test, vi } from 'vitest';
import { simulatorOf } from '../connection/places.ts';
import { createDumpReader } from '../workers/dump-reader.ts';
import { createDumps } from './dumps.ts';

function sample(name) {
  const files = Object.entries(readSampleFolder(name)).map(([path, bytes]) => [
    path,
    new File([bytes], path),
  ]);
  return { chosen: { name, files, isOneFile: false } };
}
const EMPTY = { chosen: { name: 'photos', files: [['a.jpg', new File([], 'a.jpg')]], isOneFile: false } };

/** The device keeps each call until it is cancelled. */
function start() {
  const errors = [];
  const signals = [];
  const run = (_, __, { signal }) =>
    new Promise((_, reject) => {
      signals.push(signal);
      signal.addEventListener('abort', () =>
        reject(new DeviceError(failure('cancelled', phrase('error.unexpected')))),
      );
    });
  const analyst = createDumpReader();
  const dumps = createDumps({
    analyst,
    store: { getState: () => ({ npus: [] }) },
    clientFor: async () => ({ run }),
    showError: (error) => errors.push(error.message),
    clearError() {},
  });
  const state = dumps.store.getState;
  const ended = (name) =>
    vi.waitFor(() => expect(state()[name]).toMatchObject({ progress: undefined, summary: {} }));
  return { ...dumps, analyst, state, ended, errors, signals };
}

test('the user’s dump replaces the whole example, and is checked until it has a partner', async () => {
  const { choose, state, ended } = start();
  await choose({ got: sample('bench'), expected: sample('bench') }, true);
  await choose({ got: sample('npu') });
  await ended('check');
  expect(state()).toMatchObject({
    isExample: false,
    shown: 'check',
    diff: undefined,
    check: { summary: { first: 1 } },
  });
  expect(state().sides.expected).toBeUndefined();
  await choose({ expected: sample('bench') });
  await ended('diff');
  expect(state()).toMatchObject({ shown: 'diff', diff: { summary: { first: 1 } } });
});

test('choices land in their order, and one that is refused changes nothing', async () => {
  const { choose, state, ended, errors } = start();
  let finishListing;
  const slow = choose(new Promise((resolve) => (finishListing = resolve)));
  const quick = choose({ got: sample('npu') });
  finishListing({ got: sample('bench'), expected: sample('bench') });
  await Promise.all([slow, quick]);
  await ended('diff');
  const before = state();
  expect([before.sides.got.chosen.name, before.diff.rows.length, before.diff.summary.first]).toEqual([
    'npu',
    12,
    1,
  ]);
  await choose({ got: sample('bench'), expected: EMPTY });
  expect(errors).toEqual([expect.stringContaining('photos holds no dump.json')]);
  expect(state()).toEqual(before);
});

test('a check that is stopped, or whose dump is replaced, cancels its call and claims nothing', async () => {
  const { choose, check, stop, state, signals, analyst } = start();
  await choose({ got: sample('npu'), expected: sample('bench') });
  const first = check(simulatorOf('a2'));
  await vi.waitFor(() => expect(signals).toHaveLength(1));
  stop('check');
  await first;
  expect(state().check).toMatchObject({ isStopped: true, rows: [], problem: undefined });
  const exported = JSON.parse(await (await analyst.exportDumpJob(state().check.id, 'json')).text());
  expect(exported).toMatchObject({ complete: false, device: { simulated: true } });

  const second = check(simulatorOf('a2'));
  await vi.waitFor(() => expect(signals).toHaveLength(2));
  await choose({ got: sample('bench') });
  await second;
  expect([signals.map(({ aborted }) => aborted), state().check, state().shown]).toEqual([
    [true, true],
    undefined,
    'diff',
  ]);
});
