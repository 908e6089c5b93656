import type { ErrorScale } from '@aclnn-playground/shared/analysis/scales';
import { FORMULA, printOnOneLine } from '@aclnn-playground/shared/formula/formula';
import { listArguments } from '@aclnn-playground/shared/jobs/signature';
import { shortenNames } from '../../components/target-name.ts';
import { t } from '../../locales/i18n.ts';
import type { Palette } from '../../plots/palette.ts';
import type { Figure } from '../../plots/plot.tsx';
import { choiceOf } from '../../state/calls.ts';
import { sameContent } from '../../state/content-key.ts';
import type { PlotChoice } from '../../state/plot-view.ts';
import { type ResultSet, reportOf, type TargetResult } from '../../state/results.ts';
import type { PlotSeries } from '../../workers/analyst.ts';
import type { PlotData, PlotPoint, PlotRequest } from '../../workers/plot-data.ts';
import type { Report } from '../../workers/result.ts';
import { drawCurves } from './curve-figure.ts';
import { drawMaps } from './map-figure.ts';
import { scaleFor } from './use-results.ts';

export interface PlottedResults<Data = PlotData> {
  set: ResultSet;
  active: number;
  data: Data;
  point: PlotPoint;
}

export interface PlotSize {
  width: number;
  /** Planes, rows of heat maps, and keys that need more than one line, add to the height. */
  height: number;
}

export const hasElements = (result: TargetResult): boolean => (reportOf(result)?.summary.count ?? 0) > 0;

export const plottedSeries = ({ results }: ResultSet): PlotSeries[] =>
  results.flatMap((result, target) => (hasElements(result) ? [{ target, key: result.key }] : []));

/** The selected target leads the plot if it has elements. Otherwise the first target that has some does. */
export const plottedTarget = ({ results }: ResultSet, selected: number): number =>
  hasElements(results[selected]) ? selected : results.findIndex(hasElements);

/** Targets with the same inputs make the same request, so that selecting another of them thins nothing again. */
export function createPlotRequest(
  { results }: ResultSet,
  active: number,
  choice: PlotChoice,
  scale: ErrorScale,
  width: number,
): PlotRequest {
  const report = reportOf(results[active]);
  const axesOf = (one?: Report) =>
    one && [one.inputNames, one.alignedNames, one.shape, one.sums !== undefined];
  const lead = results.findIndex((result) => sameContent(axesOf(reportOf(result)), axesOf(report)));
  return { ...choice, lead, scale: scaleFor(report, scale), width };
}

/** Names the targets that have elements, but not on these axes. */
export function listLeftOut({ set, data }: PlottedResults): string[] {
  const { names } = shortenNames(set);
  return plottedSeries(set)
    .filter(({ target }) => data.series.every((drawn) => drawn.target !== target))
    .map(({ target }) => names[target]);
}

/** Says what is plotted, as plain text. Targets that compute different things have no one name. */
function nameResult({ set, data }: PlottedResults): string {
  const names = data.series.map(({ target }) => {
    const choice = choiceOf(set.experiment, set.results[target].target);
    if (choice.operator === FORMULA) return printOnOneLine(choice.formula);
    const given = Object.keys(choice.attributes ?? {});
    const attributes = listArguments(choice).filter((text) => given.includes(text.split('=')[0]));
    return `${choice.operator}(${[...data.names, ...attributes].join(', ')})`;
  });
  return new Set(names).size === 1 ? names[0] : t('plot.result');
}

export function drawResults(plotted: PlottedResults, palette: Palette, size: PlotSize): Figure {
  const { data } = plotted;
  const title = nameResult(plotted);
  return data.kind === 'maps'
    ? drawMaps({ ...plotted, data }, title, palette, size)
    : drawCurves({ ...plotted, data }, title, palette, size);
}
