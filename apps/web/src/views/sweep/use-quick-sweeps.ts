import { failureOf } from '@aclnn-playground/shared/catalog/failure';
import { useThrottledCallback } from '@mantine/hooks';
import { useEffect, useReducer } from 'react';
import { useApp } from '../../state/use-app.ts';
import type { SweepTask } from './sweeps.ts';

const MOST_KEPT = 512;
const REDRAW_MS = 500;

/** A simulator's answers never change, so a view that opens again has them at once. */
const finished = new Map<string, SweepTask>();

const keyOf = ({ place, request }: SweepTask): string => JSON.stringify([place, request]);

function keep(task: SweepTask): void {
  finished.set(keyOf(task), task);
  for (const key of finished.keys()) if (finished.size > MOST_KEPT) finished.delete(key);
}

/**
 * Runs small sweeps so that a view has something to show. Nobody has asked for them, so `planned` must name only
 * simulators, and they neither join nor displace the findings. `planned` must keep its identity.
 */
export function useQuickSweeps(planned: readonly SweepTask[]): SweepTask[] {
  const { clientFor } = useApp();
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const redrawSoon = useThrottledCallback(redraw, REDRAW_MS);
  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    async function sweepAll(): Promise<void> {
      for (const task of planned) {
        const known = finished.get(keyOf(task));
        if (known?.report || known?.failure?.kind === 'refused') continue;
        const { place, request } = task;
        const outcome = await clientFor(place)
          .then((client) => client.perform('sweep', place.device, request, { signal }))
          .then(
            (report) => ({ report }),
            (error) => ({ failure: failureOf(error) }),
          );
        if (signal.aborted) return;
        keep({ ...task, ...outcome });
        redrawSoon();
      }
      redraw();
    }
    void sweepAll();
    return () => controller.abort();
  }, [clientFor, planned, redrawSoon]);
  return planned.map((task) => finished.get(keyOf(task)) ?? { ...task, pending: 'running' });
}
