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

export const useSelectedElement = (report: Report | undefined): number =>
  useAppState(({ setup, scale }) => elementIn(report, setup.element, scale));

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
