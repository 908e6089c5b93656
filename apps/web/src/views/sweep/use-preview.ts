import type { JobName } from '@aclnn-playground/shared/jobs/schemas';
import { hasSlowReference } from '@aclnn-playground/shared/jobs/sweep-slice-size';
import { useMemo, useRef } from 'react';
import { simulatorOf } from '../../connection/places.ts';
import type { SweepRange } from '../../state/address.ts';
import type { Task } from '../../state/batches.ts';
import { useAppState } from '../../state/use-app.ts';
import type { SignedCall } from '../picked-calls.ts';
import { useQuickJobs } from '../use-quick-jobs.ts';
import { planGrowth } from './growths.ts';
import { planSweeps, type SweepTask } from './sweeps.ts';

/** These are all the values of a 16-bit dtype. */
const SAMPLES = 2 ** 16;
const SLOW_SAMPLES = 2 ** 11;

function planPreview(calls: readonly SignedCall[], range: SweepRange): SweepTask[] | undefined {
  try {
    return planSweeps(calls, range, false).map(({ place, request }) => ({
      place: simulatorOf(place.product),
      request: { ...request, samples: hasSlowReference(request) ? SLOW_SAMPLES : SAMPLES },
    }));
  } catch {
    // The Range card says what is wrong with the ends.
    return undefined;
  }
}

const NONE: never[] = [];

/** Keeps the last whole preview while the next is made. An undefined plan means that the range cannot be read. */
function useWholePreview<Name extends JobName>(job: Name, planned: Task<Name>[] | undefined) {
  const tasks = useQuickJobs<Name>(job, planned ?? NONE);
  const isWhole = planned !== undefined && tasks.every(({ pending }) => !pending);
  const last = useRef<Task<Name>[]>(NONE);
  if (isWhole) last.current = tasks;
  const isRunning = planned !== undefined && !isWhole;
  const note = isRunning && last.current.length === 0 ? 'sweep.preview.running' : 'sweep.preview';
  return { tasks: last.current, isBusy: !isWhole, note } as const;
}

/** Sweeps the calls briefly on their simulators. `calls` must keep its identity. */
export function usePreview(calls: readonly SignedCall[], isWanted: boolean) {
  const range = useAppState(({ sweepFields }) => sweepFields.range);
  const planned = useMemo(() => (isWanted ? planPreview(calls, range) : NONE), [isWanted, calls, range]);
  return useWholePreview('sweep', planned);
}

const QUICK_LENGTHS = [2, 8, 32, 128, 512, 2048, 8192];

/** Tries a few lengths of the calls' sums on their simulators. `calls` must keep its identity. */
export function useGrowthPreview(calls: readonly SignedCall[], isWanted: boolean) {
  const range = useAppState(({ sweepFields }) => sweepFields.range);
  const planned = useMemo(() => {
    if (!isWanted) return NONE;
    return planGrowth(calls, range).tasks?.map(({ place, request }) => ({
      place: simulatorOf(place.product),
      request: { ...request, lengths: QUICK_LENGTHS },
    }));
  }, [isWanted, calls, range]);
  return useWholePreview('growth', planned);
}
