import { SIMULATORS } from '@aclnn-playground/shared/catalog/devices';
import { DeviceError, failure } from '@aclnn-playground/shared/catalog/failure';
import { phrase } from '@aclnn-playground/shared/messages/phrase';
import { Simulator } from '@aclnn-playground/shared/simulator/simulator';
import { asinFragment } from '@aclnn-playground/shared/test/asin-experiment';
import { onTestFinished, vi } from 'vitest';
import { createApp } from '../src/state/app.ts';
import { SLOW_MS } from '../src/state/runner.ts';
import { TYPING_PAUSE_MS } from '../src/state/typing.ts';
import { createAnalyst } from '../src/workers/analyst.ts';

// These ports do nothing by themselves, so a test decides the order of all events.

export const HOME = 'http://home/';

/** Lets everything that is ready run. No timer fires. */
export async function settle() {
  for (let turn = 0; turn < 5; turn++) await new Promise((resume) => setImmediate(resume));
}

async function wait(ms) {
  await vi.advanceTimersByTimeAsync(ms);
  await settle();
}

/** This client keeps each call until the test answers it, even a call that was cancelled. */
function createClient() {
  const calls = [];
  function run(device, call, { signal }) {
    return new Promise((resolve, reject) => {
      async function answer() {
        const result = await new Simulator('a2').run(call, {
          signal: new AbortController().signal,
          onTiming() {},
        });
        resolve({ ...result, origin: { ...result.origin, device }, timings: {} });
        await settle();
      }
      async function fail(kind) {
        reject(new DeviceError(failure(kind, phrase('job.offline'))));
        await settle();
      }
      calls.push({ device, call, signal, answer, fail });
    });
  }
  return { calls, run };
}

/** Wraps the real analyst. `pause` holds back a method's answers, and `held` lists what is not released. */
function watchAnalyst() {
  const real = createAnalyst();
  const held = { inputs: new Set(), results: new Set() };
  const gates = new Map();
  const effects = {
    loadInput: (key) => held.inputs.add(key),
    releaseInput: (key) => held.inputs.delete(key),
    analyse: (key) => held.results.add(key),
    releaseResult: (key) => held.results.delete(key),
  };
  const methods = Object.entries(real).map(([name, method]) => [
    name,
    (...args) => {
      effects[name]?.(args[0]);
      const gate = gates.get(name);
      return method(...args).finally(() => gate);
    },
  ]);
  function pause(name) {
    let open;
    gates.set(
      name,
      new Promise((resolve) => {
        open = resolve;
      }),
    );
    return async () => {
      gates.delete(name);
      open();
      await settle();
    };
  }
  return { analyst: Object.fromEntries(methods), held, pause };
}

function createHistory(fragment) {
  const entries = [fragment];
  let at = 0;
  let listener;
  return {
    entries,
    fragment: () => entries[at],
    push: (next) => entries.splice(++at, Infinity, next),
    replace: (next) => entries.splice(at, 1, next),
    onNavigate(given) {
      listener = given;
      return () => {};
    },
    async go(steps) {
      at += steps;
      listener();
      await settle();
    },
  };
}

export function createTextStorage(items = new Map()) {
  return {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => items.set(key, text),
    removeItem: (key) => items.delete(key),
  };
}

/** Each `put` waits until the test finishes it. */
function createDb() {
  const entries = new Map();
  const puts = [];
  return {
    puts,
    get: async (key) => entries.get(key),
    put: (saved, key = `key-${puts.length}`) =>
      new Promise((resolve) => {
        puts.push(async () => {
          entries.set(key, saved);
          resolve(key);
          await settle();
        });
      }),
  };
}

/** Tabs that get the same one share their findings. */
export function createFindingsDb(records = new Map()) {
  return {
    records,
    entries: async () => [...records],
    update: async (key, change) => void records.set(key, change(records.get(key))),
    async remove(keys) {
      for (const key of keys) records.delete(key);
    },
  };
}

const NPU = { id: 'npu:0', kind: 'stand-in', product: 'a2', missing: [] };

/** The app starts on asin in float32. An empty `fragment` gives the first screen. */
export async function startApp({
  fragment = asinFragment(),
  local = createTextStorage(),
  session = createTextStorage(),
  findings = createFindingsDb(),
} = {}) {
  // The analysis pauses on a timer when it has taken long, so its clock must stand still too.
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date', 'performance'] });
  const { analyst, held, pause } = watchAnalyst();
  const links = [];
  const browser = createClient();
  const history = createHistory(fragment);
  const db = createDb();
  let onLocalChange;
  const app = createApp({
    analyst,
    history,
    connections: {
      home: HOME,
      browserSimulators: () => browser,
      openLink(address, token, report) {
        const link = { address, token, report, isClosed: false };
        links.push(link);
        report({ state: 'connecting' });
        return () => Object.assign(link, { isClosed: true });
      },
    },
    storage: {
      local,
      session,
      experiments: db,
      findings,
      onLocalChange(listener) {
        onLocalChange = listener;
        return () => {};
      },
    },
    languages: { preferred: 'en', load: async () => {} },
  });
  onTestFinished(() => {
    app.dispose();
    vi.useRealTimers();
  });
  await app.start();
  await settle();

  async function report(state) {
    links.at(-1).report(state);
    await settle();
  }
  return {
    ...app,
    held,
    pause,
    links,
    browser,
    history,
    db,
    report,
    state: () => app.store.getState(),
    experiment: () => app.store.getState().setup.experiment,
    noticeOtherTab: () => onLocalChange(),
    wait,
    becomeSlow: () => wait(SLOW_MS),
    /** Brings the page's own agent online, and returns the calls that it gets. */
    async connect({ hasNpu = false } = {}) {
      const client = createClient();
      const npu = hasNpu ? { state: 'found' } : { state: 'absent' };
      await report({
        state: 'online',
        client,
        inventory: { devices: [...(hasNpu ? [NPU] : []), ...SIMULATORS], npu },
      });
      return client.calls;
    },
    async act(edit, options?) {
      await app.tryEdit(edit, options);
      await settle();
    },
    /** Types over the field's content, and pauses after each key. */
    async typeSlowly(field, text) {
      for (let length = 1; length <= text.length; length++) {
        app.type(field, text.slice(0, length), length === 1);
        await wait(TYPING_PAUSE_MS);
      }
    },
    async leaveField() {
      app.finishTyping();
      await settle();
    },
  };
}
