import type { ErrorScale } from '@aclnn-playground/shared/analysis/scales';
import { isInteger } from '@aclnn-playground/shared/numbers/dtypes';
import { useDebouncedValue } from '@mantine/hooks';
import { elementIn, indexIn, type ResultSet, reportOf } from '../../state/results.ts';
import { useAppState } from '../../state/use-app.ts';
import type { Report } from '../../workers/result.ts';

const DETAILS_AFTER_MS = 30;

export const useShown = (): ResultSet | undefined => useAppState(({ shown }) => shown);

/** The cards below the plot get their results a little later, so that the plot is drawn first. */
export const useShownAfterPlot = (): ResultSet | undefined =>
  useDebouncedValue(useShown(), DETAILS_AFTER_MS)[0];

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
