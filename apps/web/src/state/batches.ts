import { failure, failureOf } from '@aclnn-playground/shared/catalog/failure';
import type { Origin } from '@aclnn-playground/shared/catalog/origin';
import { type Attempt, OUTCOME_OF_FAILURE, outcomeOf } from '@aclnn-playground/shared/jobs/attempt';
import { fractionDone, type JobName, type ReportOf } from '@aclnn-playground/shared/jobs/schemas';
import { phrase } from '@aclnn-playground/shared/messages/phrase';
import type { Client } from '@aclnn-playground/shared/protocol/client';
import { isSimulated, type Place, samePlace } from '../connection/places.ts';
import type { AppStore } from './app-state.ts';
import { keyOf } from './content-key.ts';

export interface Task<Name extends JobName> extends Attempt<Name> {
  place: Place;
}

/** A batch is a list of long jobs that run one after another, also while another view is shown. */
export interface Batch<Name extends JobName> {
  tasks: Task<Name>[];
  /** A start with other tasks has displaced these. They are kept until it has finished. */
  displaced?: Task<Name>[];
  /** This time from `performance.now()` tells one start of the batch from the next. It is not stored. */
  startedAt?: number;
  /** While the batch runs, this counts the tasks of the latest start. `report` is that of the running one. */
  progress?: { ended: number; total: number; endedMs: number; report?: ReportOf<Name> };
}

/** Each of these views has one batch, of this kind of job. Sweep has a second one, for sums. */
const JOBS = {
  sweep: 'sweep',
  speed: 'bench',
  growth: 'growth',
  support: 'probe',
  accuracy: 'sweep',
  arithmetic: 'fingerprint',
} as const;
export type BatchName = keyof typeof JOBS;
type JobOf<Name extends BatchName> = (typeof JOBS)[Name];
export type Batches = { [Name in BatchName]: Batch<JobOf<Name>> };

/** The latest start has not yet got the device's answer to such a task. */
export const isLeft = (task: Task<JobName>): boolean =>
  task.pending !== undefined || !['finished', 'refused'].includes(outcomeOf(task));

const markStopped = <Name extends JobName>(task: Task<Name>): Task<Name> =>
  task.pending === 'running' ? { ...task, pending: 'stopped' } : task;

const keyOfTask = ({ place, request }: Task<JobName>): string => keyOf([place, request]);

function withReport<Name extends JobName>(task: Task<Name>, report: ReportOf<Name>): Task<Name> {
  const isBehind = task.isEarlier && task.report && fractionDone(report) < fractionDone(task.report);
  return { ...task, failure: undefined, ...(!isBehind && { report, isEarlier: undefined }) };
}

function withError<Name extends JobName>(task: Task<Name>, error: unknown): Task<Name> {
  const given = failureOf(error);
  // The page did not cancel this job, so its agent is shutting down.
  const cause = given.kind === 'cancelled' ? failure('offline', phrase('job.offline')) : given;
  // A refusal is a new answer, so it replaces the earlier one. A fault replaces nothing.
  const isReplaced = task.isEarlier && OUTCOME_OF_FAILURE[cause.kind] === 'refused';
  return { ...task, failure: cause, ...(isReplaced && { report: undefined, isEarlier: undefined }) };
}

interface Agents {
  clientFor(place: Place): Promise<Client>;
  originAt(place: Place): Origin;
}

export function createBatches(store: AppStore, { clientFor, originAt }: Agents) {
  const controllers = new Map<BatchName, AbortController>();

  const batchOf = <Name extends BatchName>(name: Name): Batch<JobOf<Name>> => store.getState().batches[name];

  function patchBatch<Name extends BatchName>(name: Name, patch: Partial<Batch<JobOf<Name>>>): void {
    store.setState(({ batches }) => ({ batches: { ...batches, [name]: { ...batches[name], ...patch } } }));
  }

  /** An address can lead to another host later, as when a tunnel is changed. The two hosts' findings never mix. */
  function isFromOtherHost({ place, report }: Task<JobName>): boolean {
    const { links, home } = store.getState();
    const host = report?.origin?.host;
    const isOnline = links[place.agent ?? home]?.state === 'online';
    return isOnline && !isSimulated(place) && host !== undefined && host !== originAt(place).host;
  }

  function stopBatch(name: BatchName): void {
    controllers.get(name)?.abort();
    patchBatch(name, { tasks: batchOf(name).tasks.map(markStopped), progress: undefined });
  }

  /** Runs the tasks at these indexes. Each keeps what it has found until something new replaces that. */
  async function runTasks<Name extends BatchName>(name: Name, queue: number[]): Promise<void> {
    type OwnTask = Task<JobOf<Name>>;
    const controller = new AbortController();
    controllers.set(name, controller);
    const { signal } = controller;
    let tasks = batchOf(name).tasks.map(
      (task, index): OwnTask =>
        queue.includes(index)
          ? { ...task, pending: task.pending ?? 'waiting', isEarlier: task.report && true }
          : task,
    );
    const startedAt = performance.now();
    const lost: Place[] = [];

    for (const [ended, index] of queue.entries()) {
      const { place, request } = tasks[index];
      // A simulator goes on in the browser. An NPU's other tasks stay untried, since it never saw them.
      if (!isSimulated(place) && lost.some((other) => samePlace(other, place))) continue;
      const progress = { ended, total: queue.length, endedMs: performance.now() - startedAt };
      const update = (task: OwnTask, report?: ReportOf<JobOf<Name>>): void => {
        tasks = tasks.with(index, task);
        if (!signal.aborted) patchBatch(name, { tasks, startedAt, progress: { ...progress, report } });
      };
      const onProgress = (report: ReportOf<JobOf<Name>>): void =>
        update(withReport(tasks[index], report), report);
      update({ ...tasks[index], pending: 'running' });
      try {
        const client = await clientFor(place);
        const outdated = isFromOtherHost(tasks[index]) && { report: undefined, isEarlier: undefined };
        update({ ...tasks[index], ...outdated, asked: originAt(place) });
        const report = await client.perform(JOBS[name], place.device, request, { signal, onProgress });
        update({ ...withReport(tasks[index], report), pending: undefined }, report);
      } catch (error) {
        update({ ...withError(tasks[index], error), pending: undefined });
      }
      if (signal.aborted) return;
      if (outcomeOf(tasks[index]) === 'lost') lost.push(place);
    }
    const isReplaced = !tasks.some(isLeft) && tasks.some(({ report }) => report);
    patchBatch(name, { progress: undefined, ...(isReplaced && { displaced: undefined }) });
  }

  /** The tasks that `stays` picks stay on show beside the fresh ones. */
  function startBatch<Name extends BatchName>(
    name: Name,
    fresh: Task<JobOf<Name>>[],
    stays = (_: Task<JobOf<Name>>): boolean => false,
  ): Promise<void> {
    stopBatch(name);
    const { tasks: earlier, displaced = [] } = batchOf(name);
    const kept = earlier.filter(stays);
    const known = new Map([...displaced, ...earlier].map((task) => [keyOfTask(task), task]));
    const tasks = [
      ...kept,
      ...fresh.map((task) => ({ asked: originAt(task.place), ...task, ...known.get(keyOfTask(task)) })),
    ];
    const keys = new Set(tasks.map(keyOfTask));
    const wouldBeLost = (task: Task<JobName>): boolean =>
      task.report !== undefined && !keys.has(keyOfTask(task));
    patchBatch(name, { tasks, displaced: [earlier, displaced].find((list) => list.some(wouldBeLost)) });
    return runTasks(
      name,
      fresh.map((_, index) => kept.length + index),
    );
  }

  /** Goes on with the tasks that are left. Those that failed come last, so that a hang cannot block the others. */
  function resumeBatch(name: BatchName): Promise<void> {
    stopBatch(name);
    const { tasks } = batchOf(name);
    const left = [...tasks.keys()].filter((index) => isLeft(tasks[index]) || isFromOtherHost(tasks[index]));
    const hasFailed = (index: number): number => Number(outcomeOf(tasks[index]) === 'failed');
    return runTasks(
      name,
      left.sort((a, b) => hasFailed(a) - hasFailed(b)),
    );
  }

  /** The tasks on show and the displaced ones change places. */
  function swapDisplaced(name: BatchName): void {
    stopBatch(name);
    const { tasks, displaced } = batchOf(name);
    if (displaced)
      patchBatch(name, {
        tasks: displaced,
        startedAt: undefined,
        displaced: tasks.some(({ report }) => report) ? tasks : undefined,
      });
  }

  function stopAll(): void {
    for (const controller of controllers.values()) controller.abort();
  }

  return { startBatch, resumeBatch, stopBatch, swapDisplaced, stopAll };
}
