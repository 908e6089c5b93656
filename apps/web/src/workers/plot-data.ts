import type { Analysis } from '@aclnn-playground/shared/analysis/analyse';
import { partsAt } from '@aclnn-playground/shared/numbers/codec';
import { isComplex } from '@aclnn-playground/shared/numbers/dtypes';
import { printElement } from '@aclnn-playground/shared/numbers/print';
import { fitScale, type Range, type Scale } from '../plots/scale.ts';
import type { Run } from './run.ts';
import { type Curves, curvesOf, type Planes, planesOf, realParts } from './thinning.ts';

export type Spread = 'auto' | 'linear' | 'log' | 'index';

export interface PlotRequest {
  spread: Spread;
  /** In pixels. */
  width: number;
  /** The part of the x axis that is zoomed into. */
  range?: Range;
}

export interface PlotData {
  spread: Exclude<Spread, 'auto'>;
  x: Scale;
  y: Scale;
  range: Range;
  /** Each input, where there are few enough to name on the axis. */
  labels?: string[];
  /** Inputs that are NaN or Inf, and so have no place on the axis. */
  unplaced: number;
  count: number;
  complex: boolean;
  series: (Curves & { target: number; planes?: Planes })[];
}

const FEW = 40;
const SAMPLE = 4096;

/** Of the finite values. It has only locals, since a closure would box each new extreme. */
function extentOf(values: Float64Array) {
  let min = Infinity;
  let max = -Infinity;
  let smallest = Infinity;
  let unplaced = 0;
  for (let i = 0; i < values.length; i++) {
    const value = values[i];
    const size = Math.abs(value);
    if (size < Infinity) {
      if (value < min) min = value;
      if (value > max) max = value;
      if (size < smallest && size > 0) smallest = size;
    } else unplaced++;
  }
  return { min, max, smallest, unplaced };
}

function survey(analyses: Analysis[], tensor: 'input' | 'output' | 'reference') {
  let [min, max, smallest, unplaced] = [Infinity, -Infinity, Infinity, 0];
  const sample: number[] = [];
  for (const analysis of analyses) {
    const stride = Math.ceil(analysis.summary.count / SAMPLE);
    let own = 0;
    realParts(analysis[tensor], (values, first) => {
      const block = extentOf(values);
      min = Math.min(min, block.min);
      max = Math.max(max, block.max);
      smallest = Math.min(smallest, block.smallest);
      own += block.unplaced;
      for (let i = stride * Math.ceil(first / stride) - first; i < values.length; i += stride)
        if (values[i] !== 0 && Number.isFinite(values[i])) sample.push(Math.abs(values[i]));
    });
    unplaced = Math.max(unplaced, own);
  }
  const median = Float64Array.from(sample).sort()[sample.length >> 1];
  const largest = Math.max(-min, max);
  // On a linear axis most of these values would share a pixel or two.
  const skewed = median < largest / 100 || largest > 1e150 || largest < 1e-150;
  return { min, max, smallest, unplaced, skewed: sample.length > 0 && skewed };
}

/** Where one element stands in the plot. */
export function pointOf(
  run: Run,
  target: number,
  element: number,
): { element: number; x: number; ulp: number } {
  const { input, ulps } = run.result(target).analysis;
  return { element, x: partsAt(input, element)[0], ulp: ulps[element] };
}

export function plotData(run: Run, targets: number[], request: PlotRequest): PlotData {
  const analyses = targets.map((target) => run.result(target).analysis);
  const { count } = analyses[0].summary;
  const complex = analyses.some(({ input }) => isComplex(input.dtype));
  const inputs = survey(analyses, 'input');
  const scattered = inputs.min > inputs.max || (count <= FEW && (inputs.unplaced > 0 || inputs.skewed));
  const automatic = scattered ? 'index' : inputs.skewed ? 'log' : 'linear';
  const spread = complex ? 'index' : request.spread === 'auto' ? automatic : request.spread;

  const { scale: x, range: whole } =
    spread === 'index'
      ? fitScale('linear', { min: 0, max: count - 1, smallest: 1 })
      : fitScale(spread, inputs);
  const results = [survey(analyses, 'reference'), survey(analyses, 'output')];
  const smallest = Math.min(...results.map((result) => result.smallest));
  const { scale: y } = fitScale(results.some(({ skewed }) => skewed) ? 'log' : 'linear', {
    ...results[0],
    smallest,
  });
  const range = request.range ?? whole;
  const axis = {
    scale: spread === 'index' ? undefined : x,
    range,
    columns: Math.max(1, Math.round(request.width / 2)),
  };
  return {
    spread,
    x,
    y,
    range,
    labels:
      spread === 'index' && count <= FEW
        ? Array.from({ length: count }, (_, i) => printElement(analyses[0].input, i))
        : undefined,
    unplaced: spread === 'index' ? 0 : inputs.unplaced,
    count,
    complex,
    series: analyses.map((analysis, i) => ({
      target: targets[i],
      ...curvesOf(analysis, axis),
      planes: complex ? planesOf(analysis) : undefined,
    })),
  };
}
