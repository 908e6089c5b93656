import { predictChoice } from '@aclnn-playground/shared/catalog/check';
import { failureOf } from '@aclnn-playground/shared/catalog/failure';
import { operatorOf } from '@aclnn-playground/shared/experiment/experiment';
import { useEffect, useMemo, useState } from 'react';
import { simulatorOf } from '../../connection/places.ts';
import type { Task } from '../../state/batches.ts';
import { callsOf, type PlacedCall } from '../../state/calls.ts';
import { useApp, useAppState } from '../../state/use-app.ts';

const QUICK = { sizes: [2 ** 10, 2 ** 12, 2 ** 14, 2 ** 16], budgetMs: 25 };
/** JavaScript is slow until it has been compiled, which would make the smallest size look the slowest. */
const WARM_UP = { sizes: [2 ** 14], budgetMs: 40 };

/** Gives the picked calls on their products' simulators, or float32 on that of A2 if none of them would run. */
function simulate(calls: PlacedCall[], operator: PlacedCall['request']['operator']): PlacedCall[] {
  const runnable = calls
    .map(({ place, request }) => ({ place: simulatorOf(place.product), request }))
    .filter(({ place, request }) => predictChoice(request, place.product).outcome !== 'refused');
  const request = { operator, dtype: 'float32', outDtype: 'float32', inplace: false } as const;
  return runnable.length > 0 ? runnable : [{ place: simulatorOf('a2'), request }];
}

/**
 * Times the simulator briefly, so that Speed has something to show. Nobody has asked for that, so it never
 * touches an NPU, and it neither joins nor displaces the findings.
 */
export function useExample(isWanted: boolean): Task<'bench'>[] {
  const { clientFor } = useApp();
  const experiment = useAppState(({ setup }) => setup.experiment);
  const calls = useMemo(() => simulate(callsOf(experiment), operatorOf(experiment)), [experiment]);
  const [timed, setTimed] = useState<{ calls: PlacedCall[]; tasks: Task<'bench'>[] }>();
  useEffect(() => {
    if (!isWanted) return undefined;
    const controller = new AbortController();
    const { signal } = controller;
    async function timeAll(): Promise<void> {
      const tasks: Task<'bench'>[] = [];
      for (const { place, request: signature } of calls) {
        const request = { ...signature, ...QUICK };
        const outcome = await clientFor(place)
          .then(async (client) => {
            await client.perform('bench', place.device, { ...signature, ...WARM_UP }, { signal });
            return client.perform('bench', place.device, request, { signal });
          })
          .then(
            (report) => ({ report }),
            (error) => ({ failure: failureOf(error) }),
          );
        if (signal.aborted) return;
        tasks.push({ place, request, ...outcome });
        setTimed({ calls, tasks: [...tasks] });
      }
    }
    void timeAll();
    return () => controller.abort();
  }, [clientFor, calls, isWanted]);
  return isWanted && timed?.calls === calls ? timed.tasks : [];
}
