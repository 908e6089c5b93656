import { failureOf } from '@aclnn-playground/shared/catalog/failure';
import type { JobName } from '@aclnn-playground/shared/jobs/schemas';
import { useThrottledCallback } from '@mantine/hooks';
import { useEffect, useReducer } from 'react';
import type { Task } from '../state/batches.ts';
import { useApp } from '../state/use-app.ts';

const MOST_KEPT = 512;
const REDRAW_MS = 500;

/** A view that opens again has its quick look at once. */
const finished = new Map<string, Task<JobName>>();

const keyOf = (job: JobName, { place, request }: Task<JobName>): string =>
  JSON.stringify([job, place, request]);

function keep(job: JobName, task: Task<JobName>): void {
  finished.set(keyOf(job, task), task);
  for (const key of finished.keys()) if (finished.size > MOST_KEPT) finished.delete(key);
}

/**
 * Runs small jobs so that a view has something to show. Nobody has asked for them, so `planned` must name only
 * simulators, and they neither join nor displace the findings. `planned` must keep its identity.
 */
export function useQuickJobs<Name extends JobName>(job: Name, planned: readonly Task<Name>[]): Task<Name>[] {
  const { clientFor } = useApp();
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const redrawSoon = useThrottledCallback(redraw, REDRAW_MS);
  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    async function runAll(): Promise<void> {
      for (const task of planned) {
        const known = finished.get(keyOf(job, task));
        if (known?.report || known?.failure?.kind === 'refused') continue;
        const { place, request } = task;
        const outcome = await clientFor(place)
          .then((client) => client.perform(job, place.device, request, { signal }))
          .then(
            (report) => ({ report }),
            (error) => ({ failure: failureOf(error) }),
          );
        if (signal.aborted) return;
        keep(job, { ...task, ...outcome });
        redrawSoon();
      }
      redraw();
    }
    void runAll();
    return () => controller.abort();
  }, [clientFor, job, planned, redrawSoon]);
  // The key names the job, so a finished task is of the same kind.
  return planned.map(
    (task) => (finished.get(keyOf(job, task)) as Task<Name> | undefined) ?? { ...task, pending: 'running' },
  );
}
