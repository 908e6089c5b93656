import { useEffect, useMemo } from 'react';
import { useShallow } from 'zustand/shallow';
import { useQuery } from '../../components/use-query.ts';
import type { AppState } from '../../state/app-state.ts';
import { plotChoiceFor } from '../../state/plot-view.ts';
import { elementIn, indexIn, type ResultSet, reportOf } from '../../state/results.ts';
import { useApp, useAppState } from '../../state/use-app.ts';
import type { Analyst } from '../../workers/analyst.ts';
import {
  createPlotRequest,
  hasElements,
  type PlottedResults,
  plottedSeries,
  plottedTarget,
} from './figure.ts';

/** The points are thinned out again only when the width changes by this many pixels. */
const WIDTH_STEP = 50;

const pickChoices = ({ setup: { target, element }, plotView, scale }: AppState) => ({
  target,
  element,
  plotView,
  scale,
});
type Choices = ReturnType<typeof pickChoices>;

function describePlot(set: ResultSet, { target, element: picked, plotView, scale }: Choices, width: number) {
  const active = plottedTarget(set, indexIn(set, target));
  const choice = plotChoiceFor(plotView, set.experiment);
  const request = createPlotRequest(set, active, choice, scale, Math.round(width / WIDTH_STEP) * WIDTH_STEP);
  const element = elementIn(reportOf(set.results[active]), picked, request.scale);
  return { series: plottedSeries(set), request, active, element };
}

/** Returns a function that repeats its last answer for the same arguments. */
function keepLast<Args extends unknown[], Answer>(ask: (...args: Args) => Answer): (...args: Args) => Answer {
  let last: { key: string; answer: Answer } | undefined;
  return (...args) => {
    const key = JSON.stringify(args);
    if (last?.key !== key) last = { key, answer: ask(...args) };
    return last.answer;
  };
}

/** The points are kept apart, since a large tensor takes longer to thin out than a selection takes to move. */
function createPlotFetcher(analyst: Analyst) {
  const plotData = keepLast((...args: Parameters<Analyst['plotData']>) => analyst.plotData(...args));
  const pointOf = keepLast((...args: Parameters<Analyst['pointOf']>) => analyst.pointOf(...args));
  return async (set: ResultSet, choices: Choices, width: number): Promise<PlottedResults> => {
    const { series, request, active, element } = describePlot(set, choices, width);
    const [data, point] = await Promise.all([
      plotData(series, request),
      pointOf(set.results[active].key, element, request.scale),
    ]);
    return { set, active, data, point };
  };
}

/** Gives what the plot of `set` draws, or the last such answer until the next is there. */
export function usePlotted(set: ResultSet, width: number): PlottedResults | undefined {
  const { analyst, store } = useApp();
  const fetchPlot = useMemo(() => createPlotFetcher(analyst), [analyst]);
  // The worker starts on new results while React draws their headline. The query below reports any error.
  useEffect(
    () =>
      store.subscribe((state, before) => {
        const { shown } = state;
        if (width && shown !== before.shown && shown?.results.some(hasElements))
          fetchPlot(shown, pickChoices(state), width).catch(() => {});
      }),
    [store, fetchPlot, width],
  );
  const choices = useAppState(useShallow(pickChoices));
  return useQuery(describePlot(set, choices, width), () =>
    width ? fetchPlot(set, choices, width) : undefined,
  );
}
