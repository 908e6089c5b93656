import { hasSlowReference } from '@aclnn-playground/shared/jobs/sweep-slice-size';
import { useMemo, useRef } from 'react';
import { simulatorOf } from '../../connection/places.ts';
import type { SweepRange } from '../../state/address.ts';
import { useAppState } from '../../state/use-app.ts';
import type { SignedCall } from '../picked-calls.ts';
import { planSweeps, type SweepTask } from './sweeps.ts';
import { useQuickSweeps } from './use-quick-sweeps.ts';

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

const NONE: SweepTask[] = [];

/** Sweeps the calls briefly on their simulators, and keeps the last preview meanwhile. `calls` must keep its identity. */
export function usePreview(
  calls: readonly SignedCall[],
  isWanted: boolean,
): { tasks: SweepTask[]; isBusy: boolean } {
  const range = useAppState(({ sweepFields }) => sweepFields.range);
  const planned = useMemo(() => (isWanted ? planPreview(calls, range) : NONE), [isWanted, calls, range]);
  const tasks = useQuickSweeps(planned ?? NONE);
  const isWhole = planned !== undefined && tasks.every(({ pending }) => !pending);
  const last = useRef(NONE);
  if (isWhole) last.current = tasks;
  return { tasks: last.current, isBusy: !isWhole };
}
