import { failureOf } from '@aclnn-playground/shared/catalog/failure';
import type { DeviceTarget, Experiment } from '@aclnn-playground/shared/experiment/experiment';
import { useEffect, useMemo, useState } from 'react';
import { simulatorOf } from '../../connection/places.ts';
import type { Task } from '../../state/batches.ts';
import { fitOutDtype } from '../../state/edits/cast-dtype.ts';
import { isRefused } from '../../state/predict-target.ts';
import { useApp } from '../../state/use-app.ts';
import { pickCalls, type SignedCall } from '../picked-calls.ts';

const QUICK = { sizes: [2 ** 10, 2 ** 12, 2 ** 14, 2 ** 16], budgetMs: 25 };
/** JavaScript is slow until it has been compiled, which would make the smallest size look the slowest. */
const WARM_UP = { sizes: [2 ** 14], budgetMs: 40 };

const FALLBACK: DeviceTarget = {
  kind: 'device',
  ...simulatorOf('a2'),
  dtype: 'float32',
  outDtype: null,
  inplace: false,
};

/** Gives the picked calls on their products' simulators, or float32 on that of A2 if none of them would run. */
function simulate(experiment: Experiment): SignedCall[] {
  const runnable = experiment.targets.filter(
    (target) => target.kind === 'device' && !isRefused(experiment, target),
  );
  const targets = runnable.length > 0 ? runnable : [fitOutDtype(experiment, FALLBACK)];
  const { calls } = pickCalls({ ...experiment, targets });
  return calls.map(({ place, request }) => ({ place: simulatorOf(place.product), request }));
}

/**
 * Times the simulator briefly, so that Speed has something to show. Nobody has asked for that, so it never
 * touches an NPU, and it neither joins nor displaces the findings.
 */
export function useExample(experiment: Experiment, isWanted: boolean): Task<'bench'>[] {
  const { clientFor } = useApp();
  const calls = useMemo(() => simulate(experiment), [experiment]);
  const [timed, setTimed] = useState<{ calls: SignedCall[]; tasks: Task<'bench'>[] }>();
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
