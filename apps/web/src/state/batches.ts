import { type Failure, failureOf } from '@aclnn-playground/shared/catalog/failure';
import type { JobName, ReportOf, RequestOf } from '@aclnn-playground/shared/jobs/schemas';
import type { Client } from '@aclnn-playground/shared/protocol/client';
import type { Place } from '../connection/places.ts';
import type { AppStore } from './app-state.ts';

export interface Task<Name extends JobName> {
  place: Place;
  request: RequestOf<Name>;
  /** The report holds what the task has found so far. A stopped task keeps it. */
  report?: ReportOf<Name>;
  failure?: Failure;
}

/** A batch is a list of long jobs that run one after another, also while another view is shown. */
export interface Batch<Name extends JobName> {
  tasks: Task<Name>[];
  /** The running task has this index. */
  current?: number;
}

/** Each of these views has one batch, of this kind of job. */
const JOBS = { sweep: 'sweep', speed: 'bench', support: 'probe', accuracy: 'sweep' } as const;
export type BatchName = keyof typeof JOBS;
type JobOf<Name extends BatchName> = (typeof JOBS)[Name];
export type Batches = { [Name in BatchName]: Batch<JobOf<Name>> };

export function createBatches(store: AppStore, clientFor: (place: Place) => Promise<Client>) {
  const controllers = new Map<BatchName, AbortController>();

  function setBatch<Name extends BatchName>(name: Name, batch: Batch<JobOf<Name>>): void {
    store.setState(({ batches }) => ({ batches: { ...batches, [name]: batch } }));
  }

  function stopBatch(name: BatchName): void {
    controllers.get(name)?.abort();
    store.setState(({ batches }) => ({ batches: { ...batches, [name]: { tasks: batches[name].tasks } } }));
  }

  /** `kept` are earlier tasks that stay on show. */
  async function startBatch<Name extends BatchName>(
    name: Name,
    fresh: Task<JobOf<Name>>[],
    kept: Task<JobOf<Name>>[] = [],
  ): Promise<void> {
    controllers.get(name)?.abort();
    const controller = new AbortController();
    controllers.set(name, controller);
    const { signal } = controller;
    let tasks = [...kept, ...fresh];

    for (let current = kept.length; current < tasks.length && !signal.aborted; current++) {
      const { place, request } = tasks[current];
      const update = (patch: Partial<Task<JobOf<Name>>>): void => {
        tasks = tasks.with(current, { ...tasks[current], ...patch });
        if (!signal.aborted) setBatch(name, { tasks, current });
      };
      update({});
      try {
        const client = await clientFor(place);
        const onProgress = (report: ReportOf<JobOf<Name>>): void => update({ report });
        onProgress(await client.perform(JOBS[name], place.device, request, { signal, onProgress }));
      } catch (error) {
        update({ failure: failureOf(error) });
      }
    }
    if (!signal.aborted) setBatch(name, { tasks });
  }

  function stopAll(): void {
    for (const controller of controllers.values()) controller.abort();
  }

  return { startBatch, stopBatch, stopAll };
}
