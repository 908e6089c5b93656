import { needsMpfr } from '@aclnn-playground/shared/reference/unary';
import { useMemo, useRef } from 'react';
import { simulatorOf } from '../../connection/places.ts';
import type { SweepRange } from '../../state/address.ts';
import { callsOf, type PlacedCall } from '../../state/calls.ts';
import { useAppState } from '../../state/use-app.ts';
import { planSweeps, type SweepTask } from './sweeps.ts';
import { useQuickSweeps } from './use-quick-sweeps.ts';

/** These are all the values of a 16-bit dtype. */
const SAMPLES = 2 ** 16;
const SLOW_SAMPLES = 2 ** 11;

function planPreview(calls: readonly PlacedCall[], range: SweepRange): SweepTask[] | undefined {
  try {
    return planSweeps(calls, range, false).map(({ place, request }) => ({
      place: simulatorOf(place.product),
      request: { ...request, samples: needsMpfr(request.dtype, request.outDtype) ? SLOW_SAMPLES : SAMPLES },
    }));
  } catch {
    // The Range card says what is wrong with the ends.
    return undefined;
  }
}

const NONE: SweepTask[] = [];

/** Sweeps the picked targets briefly on their simulators. The last preview stays until the next is whole. */
export function usePreview(isWanted: boolean): { tasks: SweepTask[]; isBusy: boolean } {
  const experiment = useAppState(({ setup }) => setup.experiment);
  const range = useAppState(({ sweepFields }) => sweepFields.range);
  const planned = useMemo(
    () => (isWanted ? planPreview(callsOf(experiment), range) : NONE),
    [isWanted, experiment, range],
  );
  const tasks = useQuickSweeps(planned ?? NONE);
  const isWhole = planned !== undefined && tasks.every(({ pending }) => !pending);
  const last = useRef(NONE);
  if (isWhole) last.current = tasks;
  return { tasks: last.current, isBusy: !isWhole };
}
