import type { ErrorScale } from '@aclnn-playground/shared/analysis/scales';
import { isInteger } from '@aclnn-playground/shared/numbers/dtypes';
import { useEffect, useState } from 'react';
import { afterPlot } from '../../browser/after-plot.ts';
import { elementIn, indexIn, type Progress, type ResultSet, reportOf } from '../../state/results.ts';
import { resultKey, selectedTarget } from '../../state/setup.ts';
import { useApp, useAppState } from '../../state/use-app.ts';
import type { Report } from '../../workers/result.ts';

export const useShown = (): ResultSet | undefined => useAppState(({ shown }) => shown);

/** The cards beside the plot get their results after the frame that shows it, and are not drawn before that. */
export function useShownAfterPlot(): ResultSet | undefined {
  const { store } = useApp();
  const [shown, setShown] = useState(store.getState().shown);
  useEffect(() => {
    const catchUp = (): void => setShown(store.getState().shown);
    let cancel = (): void => {};
    catchUp();
    const unsubscribe = store.subscribe((state, before) => {
      if (state.shown === before.shown) return;
      cancel();
      cancel = afterPlot(catchUp);
    });
    return () => {
      unsubscribe();
      cancel();
    };
  }, [store]);
  return shown;
}

/** Only a slow run has any progress, so no key is worked out for the others. */
export const useProgress = (): Progress | undefined =>
  useAppState(({ isSlow, progress, setup }) =>
    isSlow ? progress[resultKey(setup, selectedTarget(setup))] : undefined,
  );

export const useIsStale = (): boolean => useAppState(({ isStale }) => isStale);

export const useSelectedIndex = (set: ResultSet | undefined): number =>
  useAppState(({ setup }) => (set ? indexIn(set, setup.target) : 0));

export const hasUlp = (report: Report | undefined): boolean => !report || !isInteger(report.outDtype);

/** An integer has no ULP, so its absolute error takes that scale's place. */
export const scaleFor = (report: Report | undefined, scale: ErrorScale): ErrorScale =>
  scale === 'ulp' && !hasUlp(report) ? 'absolute' : scale;

export const useScaleFor = (report: Report | undefined): ErrorScale =>
  useAppState(({ scale }) => scaleFor(report, scale));

export const useSelectedElement = (report: Report | undefined): number =>
  useAppState(({ setup, scale }) => elementIn(report, setup.element, scaleFor(report, scale)));

/** The worker holds the selected target's result under `key`. */
export interface SelectedResult {
  set: ResultSet;
  key: string;
  report: Report;
}

export function useSelectedResult(set: ResultSet | undefined): SelectedResult | undefined {
  const index = useSelectedIndex(set);
  const report = reportOf(set?.results[index]);
  return set && report && { set, key: set.results[index].key, report };
}
