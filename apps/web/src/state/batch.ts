import { type Failure, failureOf } from '@aclnn-playground/shared/catalog/failure';
import type { JobName, ReportOf, RequestOf } from '@aclnn-playground/shared/jobs/schemas';
import { clientFor, type Place } from '../connection/routes.ts';
import { createKept } from './kept.ts';

export interface Task<Name extends JobName> {
  place: Place;
  request: RequestOf<Name>;
  /** What it has found so far. A cancelled task keeps it. */
  report?: ReportOf<Name>;
  failure?: Failure;
}

export interface BatchState<Name extends JobName> {
  tasks: Task<Name>[];
  /** The task under way. */
  current?: number;
}

/** Long jobs that run one after another, and go on while another view is shown. A reload stops them, and keeps their findings. */
export function createBatch<Name extends JobName>(
  key: string,
  name: Name,
  trim = (task: Task<Name>) => task,
) {
  const useBatch = createKept<BatchState<Name>>(key, { tasks: [] }, ({ tasks }) => ({
    tasks: tasks.map(trim),
  }));
  let controller = new AbortController();

  function cancel(): void {
    controller.abort();
    useBatch.setState({ current: undefined });
  }

  /** `kept` are earlier tasks that stay on show. */
  async function start(fresh: Task<Name>[], kept: Task<Name>[] = []): Promise<void> {
    cancel();
    controller = new AbortController();
    const { signal } = controller;
    useBatch.setState({ tasks: [...kept, ...fresh] });
    for (const [i, { place, request }] of fresh.entries()) {
      const current = kept.length + i;
      const update = (patch: Partial<Task<Name>>): void => {
        if (!signal.aborted)
          useBatch.setState(({ tasks }) => ({ tasks: tasks.with(current, { ...tasks[current], ...patch }) }));
      };
      useBatch.setState({ current });
      try {
        update({
          report: await (await clientFor(place)).perform(name, place.device, request, {
            signal,
            onProgress: (report) => update({ report }),
          }),
        });
      } catch (error) {
        update({ failure: failureOf(error) });
      }
      if (signal.aborted) return;
    }
    useBatch.setState({ current: undefined });
  }

  return { useBatch, start, cancel };
}
