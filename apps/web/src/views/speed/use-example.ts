import type { DeviceTarget, Experiment } from '@aclnn-playground/shared/experiment/experiment';
import { useMemo } from 'react';
import { simulatorOf } from '../../connection/places.ts';
import type { Task } from '../../state/batches.ts';
import { fitOutDtype } from '../../state/edits/cast-dtype.ts';
import { isRefused } from '../../state/predict-target.ts';
import { pickCalls, type SignedCall } from '../picked-calls.ts';
import { useQuickJobs } from '../use-quick-jobs.ts';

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

function planExample(experiment: Experiment): Task<'bench'>[] {
  return simulate(experiment).flatMap(({ place, request }) =>
    [WARM_UP, QUICK].map((sizes) => ({ place, request: { ...request, ...sizes } })),
  );
}

/** Times the simulator briefly, so that Speed has something to show. */
export function useExample(experiment: Experiment, isWanted: boolean): Task<'bench'>[] {
  const planned = useMemo(() => (isWanted ? planExample(experiment) : []), [experiment, isWanted]);
  return useQuickJobs('bench', planned).filter(
    ({ request, pending }) => !pending && request.budgetMs === QUICK.budgetMs,
  );
}
