import { DeviceError, type Failure, failure, failureOf } from '@aclnn-playground/shared/catalog/failure';
import type { Experiment } from '@aclnn-playground/shared/experiment/experiment';
import type { Saved } from '@aclnn-playground/shared/experiment/stored';
import type { RunResult } from '@aclnn-playground/shared/protocol/client';
import { toTensor } from '@aclnn-playground/shared/tensor/tensor';
import { proxy, transfer } from 'comlink';
import { useAgents } from '../connection/agents.ts';
import { clientFor } from '../connection/routes.ts';
import { analyst } from '../workers/analyst.ts';
import { recordingOf, sameRun, useExperiment } from './experiment.ts';
import { problemOf } from './notice.ts';
import { outDtypeOf } from './out-dtype.ts';
import { type Outcome, type Progress, useResults } from './results.ts';
import { loadSheet } from './sheets.ts';

/** A quick run replaces the last one whole. A slow one shows each target as it ends. */
const PATIENCE_MS = 400;

const QUICK_MS = 150;

let runs = 0;
let underWay = 0;
let running = new AbortController();

function whyFailed(error: unknown): Failure {
  if (error instanceof DeviceError) return failureOf(error);
  return failure('invalid', problemOf(error));
}

class Run {
  private readonly id = ++runs;
  private readonly outcomes: Outcome[];
  private progress: Progress = { target: 0, ahead: 0, timings: {} };
  private shown = false;

  constructor(
    private readonly experiment: Experiment,
    private readonly recording: Saved | undefined,
    private readonly signal: AbortSignal,
  ) {
    this.outcomes = experiment.targets.map(() => ({ state: 'pending' }));
  }

  async perform(): Promise<void> {
    const start = performance.now();
    const slow = setTimeout(() => {
      this.shown = true;
      this.note({});
    }, QUICK_MS);
    await this.work(start).finally(() => clearTimeout(slow));
  }

  private async work(start: number): Promise<void> {
    const { id, experiment, signal, outcomes } = this;
    try {
      const sheet = await loadSheet(experiment.tensor);
      if (signal.aborted) return;
      useResults.setState({ sheet, problem: undefined });
      // Not awaited: the worker takes its messages in order, and can build the input while the page draws.
      void analyst.begin(id, sheet.id, experiment.operator, useResults.getState().shown?.run);
    } catch (error) {
      if (!signal.aborted)
        useResults.setState({
          sheet: undefined,
          problem: problemOf(error),
          shown: undefined,
          progress: undefined,
        });
      return;
    }
    for (let index = 0; index < outcomes.length && !signal.aborted; index++) {
      this.note({ target: index, ahead: 0, timings: {}, analysed: undefined });
      outcomes[index] = await this.outcomeOf(index).catch(
        (error): Outcome => ({ state: 'failed', failure: whyFailed(error) }),
      );
      const last = index === outcomes.length - 1;
      if (signal.aborted || (!last && performance.now() - start < PATIENCE_MS)) continue;
      useResults.setState({
        shown: { run: id, experiment, outcomes: [...outcomes] },
        ...(last && { progress: undefined }),
      });
    }
  }

  private async outcomeOf(index: number): Promise<Outcome> {
    const target = this.experiment.targets[index];
    const call = { dtype: target.dtype, inplace: target.kind === 'device' && target.inplace };
    const onProgress = proxy(
      (analysed: number) => this.outcomes[index].state === 'pending' && this.note({ analysed }),
    );
    return {
      state: 'done',
      report: await analyst.analyse(this.id, index, call, await this.resultOf(index), onProgress),
    };
  }

  private async resultOf(index: number): Promise<RunResult> {
    const { operator, targets } = this.experiment;
    const [target, recorded] = [targets[index], this.recording?.results[index]];
    if (recorded && 'failure' in recorded) throw new DeviceError(recorded.failure);
    if (recorded) return recorded;
    if (target.kind === 'imported') {
      return {
        output: toTensor(target.output),
        origin: { kind: 'imported', device: target.output.name, product: 'unknown' },
        timings: {},
      };
    }
    const [client, input] = await Promise.all([clientFor(target), analyst.input(this.id, target.dtype)]);
    const timings: Progress['timings'] = {};
    const result = await client.run(
      target.device,
      { operator, input, outDtype: outDtypeOf(target), inplace: target.inplace },
      {
        signal: this.signal,
        onQueued: (ahead) => this.note({ ahead }),
        onTiming: (stage, ms) =>
          this.note({ ahead: 0, timings: { ...Object.assign(timings, { [stage]: ms }) } }),
      },
    );
    return transfer(result, [result.output.bytes.buffer]);
  }

  private note(patch: Partial<Progress>): void {
    this.progress = { ...this.progress, ...patch };
    if (this.shown && !this.signal.aborted) useResults.setState({ progress: this.progress });
  }
}

/** Supersedes the run that is under way, so that a stale answer can never replace a newer one. */
export function rerun(): void {
  running.abort();
  running = new AbortController();
  const state = useExperiment.getState();
  underWay++;
  void new Run(state.experiment, recordingOf(state), running.signal).perform().finally(() => underWay--);
}

export function startRunner(): void {
  useExperiment.subscribe((now, before) => {
    if (!sameRun(now.experiment, before.experiment) || recordingOf(now) !== recordingOf(before)) rerun();
  });
  useAgents.subscribe((now, before) => {
    const arrived = Object.entries(now).some(
      ([address, link]) => link.state === 'online' && link !== before[address],
    );
    const waited = useResults
      .getState()
      .shown?.outcomes.some((outcome) => outcome.state === 'failed' && outcome.failure.kind === 'offline');
    if (arrived && waited) rerun();
  });
  // A run that the connection's loss cut short starts again, in the browser if it is simulated.
  useAgents.subscribe((now, before) => {
    const lost = Object.entries(before).some(
      ([address, link]) => link.state === 'online' && now[address] !== link,
    );
    if (lost && underWay > 0) rerun();
  });
  rerun();
}
