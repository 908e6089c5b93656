import { computationOf, type Target } from '@aclnn-playground/shared/experiment/experiment';
import { isSimulated } from '../connection/places.ts';
import type { AppState, AppStore } from './app-state.ts';
import type { HeldInput, HoldInput } from './held-inputs.ts';
import {
  currentResults,
  isPending,
  keysOf,
  type Outcome,
  type Progress,
  type ResultSet,
  type TargetResult,
} from './results.ts';
import { type RunPorts, runTarget } from './run-target.ts';
import { recordingFor, resultKeys } from './setup.ts';

// The runner makes the store hold one outcome for each key that the setup asks for. A key names the
// content of its call, so an answer that comes late cannot land under another Experiment.

/** A run that ends sooner than this changes the screen only once. */
export const SLOW_MS = 150;

interface Run {
  target: Target;
  lane: string;
  inputs: HeldInput[];
  controller: AbortController;
  progress: Progress;
}

/** The runs of one lane run one at a time, to bound the memory. A device that hangs blocks only its own lane. */
function laneOf({ target, isRecorded }: TargetResult): string {
  if (isRecorded || target.kind === 'imported') return 'stored';
  return isSimulated(target) ? 'simulated' : `${target.agent} ${target.device}`;
}

const isSameSet = (a: ResultSet | undefined, b: ResultSet): boolean =>
  a?.results.length === b.results.length &&
  a.results.every(({ key, outcome }, i) => key === b.results[i].key && outcome === b.results[i].outcome);

function pick<Value>(record: Readonly<Record<string, Value>>, keys: string[]): Record<string, Value> {
  return Object.fromEntries(Object.entries(record).filter(([key]) => keys.includes(key)));
}

export function createRunner(store: AppStore, holdInput: HoldInput, ports: RunPorts) {
  const runs = new Map<string, Run>();
  let slowTimer: ReturnType<typeof setTimeout> | undefined;

  function endRun(key: string): void {
    for (const input of runs.get(key)?.inputs ?? []) input.release();
    runs.delete(key);
  }

  function stopRun(key: string): void {
    runs.get(key)?.controller.abort();
    endRun(key);
    void ports.analyst.releaseResult(key);
  }

  const progressOfRuns = (): AppState['progress'] =>
    Object.fromEntries([...runs].map(([key, { progress }]) => [key, progress]));

  async function startRun(result: TargetResult): Promise<void> {
    const { key, target } = result;
    const { setup } = store.getState();
    const controller = new AbortController();
    const inputs = Object.values(setup.experiment.inputs).map(holdInput);
    const run: Run = {
      target,
      lane: laneOf(result),
      inputs,
      controller,
      progress: { ahead: 0, timings: {} },
    };
    runs.set(key, run);

    function onProgress(patch: Partial<Progress>): void {
      run.progress = { ...run.progress, ...patch };
      if (store.getState().isSlow && runs.get(key) === run) store.setState({ progress: progressOfRuns() });
    }
    const computation = computationOf(setup.experiment);
    const recording = recordingFor(setup, target);
    const { signal } = controller;
    const outcome = await runTarget(
      { key, computation, inputs, target, recording, signal, onProgress },
      ports,
    );
    if (signal.aborted) return;
    endRun(key);
    update({ ...store.getState().outcomes, [key]: outcome });
  }

  function startAndStopRuns({ results }: ResultSet): void {
    for (const key of [...runs.keys()]) if (!results.some((result) => result.key === key)) stopRun(key);
    for (const result of results.filter(isPending)) {
      const isLaneBusy = [...runs.values()].some(({ lane }) => lane === laneOf(result));
      if (!isLaneBusy) void startRun(result);
    }
  }

  function watchForSlowRun(isRunning: boolean): void {
    if (isRunning) {
      slowTimer ??= setTimeout(() => update(store.getState().outcomes, true), SLOW_MS);
      return;
    }
    clearTimeout(slowTimer);
    slowTimer = undefined;
  }

  /** Brings the runs and the screen in line with the setup and with `known`, the outcomes so far. */
  function update(known: AppState['outcomes'], wasSlow = store.getState().isSlow): void {
    const state = store.getState();
    const current = currentResults({ ...state, outcomes: known });
    startAndStopRuns(current);
    const pending = current.results.filter(isPending).length;
    watchForSlowRun(pending > 0);

    const isSlow = wasSlow && pending > 0;
    const isWorthShowing = pending === 0 || (isSlow && pending < current.results.length);
    const shown = isWorthShowing && !isSameSet(state.shown, current) ? current : state.shown;
    const outcomes = pick(known, [...keysOf(current), ...keysOf(shown)]);
    for (const key of Object.keys(known)) if (!(key in outcomes)) void ports.analyst.releaseResult(key);
    const isStale = isSlow && !isSameSet(shown, current);
    store.setState({ outcomes, shown, isSlow, isStale, progress: isSlow ? progressOfRuns() : {} });
  }

  /** Forgets the failures that `isCurable` picks, so that their calls are made again. */
  function retry(isCurable: (outcome: Outcome, target: Target) => boolean): void {
    const { outcomes, shown } = store.getState();
    const failed = [...currentResults(store.getState()).results, ...(shown?.results ?? [])].filter(
      ({ outcome, target, isRecorded }) =>
        outcome.state === 'failed' && !isRecorded && isCurable(outcome, target),
    );
    const kept = Object.keys(outcomes).filter((key) => !failed.some((result) => result.key === key));
    update(pick(outcomes, kept));
  }

  function onLinkChange(address: string, wasOnline: boolean): void {
    const usesAgent = (target: Target): boolean =>
      target.kind === 'device' && (target.agent ?? store.getState().home) === address;
    // A run that the lost connection cut short starts again, in the browser if it is simulated.
    if (wasOnline) for (const [key, { target }] of [...runs]) if (usesAgent(target)) stopRun(key);
    retry(
      (outcome, target) =>
        outcome.state === 'failed' && outcome.failure.kind === 'offline' && usesAgent(target),
    );
  }

  /** Returns what stops the runner and releases all that it holds. */
  function start(): () => void {
    let { setup, links } = store.getState();
    const unsubscribe = store.subscribe(() => {
      const before = { setup, links };
      ({ setup, links } = store.getState());
      if (setup !== before.setup && resultKeys(setup).join() !== resultKeys(before.setup).join())
        update(store.getState().outcomes);
      for (const address of Object.keys({ ...before.links, ...links })) {
        const link = before.links[address];
        if (link !== links[address]) onLinkChange(address, link?.state === 'online');
      }
    });
    update({});
    return () => {
      unsubscribe();
      watchForSlowRun(false);
      for (const key of [...runs.keys(), ...Object.keys(store.getState().outcomes)]) stopRun(key);
    };
  }

  return { start, retryFailed: (): void => retry(() => true) };
}
