import { type ErrorScale, errorAt } from '@aclnn-playground/shared/analysis/scales';
import { firstInput } from '@aclnn-playground/shared/catalog/call';
import { countOf, type Elements, partsAt } from '@aclnn-playground/shared/numbers/codec';
import { type Dtype, isComplex } from '@aclnn-playground/shared/numbers/dtypes';
import { printElement } from '@aclnn-playground/shared/numbers/print';
import { type FaultRange, findFaultRanges } from './fault-ranges.ts';
import { type Planes, planesOf } from './planes.ts';
import type { Result } from './result.ts';
import { fitScale, type Range, type Scale } from './scale.ts';
import { type Curves, curvesOf, plottedOn, realParts } from './thinning.ts';

export type Spread = 'auto' | 'linear' | 'log' | 'index';

export interface PlotRequest {
  scale: ErrorScale;
  spread: Spread;
  /** The width is in pixels. */
  width: number;
  /** The user has zoomed into this part of the x axis. */
  range?: Range;
}

export interface PlotData {
  scale: ErrorScale;
  spread: Exclude<Spread, 'auto'>;
  x: Scale;
  y: Scale;
  range: Range;
  isZoomed: boolean;
  /** The labels name each input, when there are few enough to fit on the axis. */
  labels?: string[];
  /** This many inputs are NaN or Inf, and so have no position on the axis. */
  unplaced: number;
  count: number;
  complex: boolean;
  series: (Curves & { target: number; dtype: Dtype; faults: FaultRange[]; planes?: Planes })[];
}

const FEW = 40;
const SKEW = 20;
const SAMPLE = 4096;

/** Finds the extremes of the finite values. It uses only locals, because a closure would allocate for each new extreme. */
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

/** The values are skewed if the largest is more than `skew` times their median. */
function describeValues(tensors: Elements[], skew: number) {
  let min = Infinity;
  let max = -Infinity;
  let smallest = Infinity;
  let unplaced = 0;
  const sample: number[] = [];
  for (const tensor of tensors) {
    const stride = Math.ceil(countOf(tensor) / SAMPLE);
    let own = 0;
    realParts(tensor, (values, first) => {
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
  const skewed = median < largest / skew || largest > 1e150 || largest < 1e-150;
  return { min, max, smallest, unplaced, skewed: sample.length > 0 && skewed };
}

function chooseSpread(
  asked: Spread,
  inputs: ReturnType<typeof describeValues>,
  count: number,
): PlotData['spread'] {
  if (asked !== 'auto') return asked;
  const isScattered = inputs.min > inputs.max || (count <= FEW && (inputs.unplaced > 0 || inputs.skewed));
  if (isScattered) return 'index';
  return inputs.skewed ? 'log' : 'linear';
}

const hasPointIn = ({ error, wrong, alike }: Curves, [from, to]: Range): boolean =>
  [error, wrong, alike].some(({ at }) => at.some((position) => position >= from && position <= to));

/** A plot point says where one element is drawn. */
export interface PlotPoint {
  element: number;
  x: number;
  /** Digits are given as their relative error. */
  error: number;
}

export function pointOf({ analysis, shown }: Result, element: number, scale: ErrorScale): PlotPoint {
  const error = errorAt(scale, shown, element);
  return { element, x: partsAt(firstInput(analysis.given), element)[0], error };
}

export function plotData(series: { target: number; result: Result }[], request: PlotRequest): PlotData {
  const analyses = series.map(({ result }) =>
    plottedOn(request.scale, firstInput(result.analysis.given), result.shown),
  );
  const { count } = analyses[0];
  const describe = (name: 'input' | 'output' | 'expected', skew: number) =>
    describeValues(
      analyses.map((one) => one[name]),
      skew,
    );
  const complex = analyses.some(({ input }) => isComplex(input.dtype));
  const inputs = describe('input', SKEW);
  const spread = complex ? 'index' : chooseSpread(request.spread, inputs, count);

  const { scale: x, range: whole } =
    spread === 'index'
      ? fitScale('linear', { min: 0, max: count - 1, smallest: 1 })
      : fitScale(spread, inputs);
  // Beside a linear x axis, a logarithmic y axis would change a curve's familiar shape, so it needs more reason.
  const results = (['expected', 'output'] as const).map((name) =>
    describe(name, spread === 'log' ? SKEW : 5 * SKEW),
  );
  const smallest = Math.min(...results.map((result) => result.smallest));
  const { scale: y } = fitScale(results.some(({ skewed }) => skewed) ? 'log' : 'linear', {
    ...results[0],
    smallest,
  });
  const axis = {
    scale: spread === 'index' ? undefined : x,
    columns: Math.max(1, Math.round(request.width / 2)),
  };
  const curvesIn = (range: Range): Curves[] =>
    analyses.map((analysis) => curvesOf(analysis, { ...axis, range }));
  // The values can change under a zoom, and a zoom with no point left in it would give a blank plot.
  const zoom = request.range;
  const zoomed = zoom && curvesIn(zoom);
  const isZoomed = zoomed?.some((curves) => hasPointIn(curves, zoom as Range)) ?? false;
  const curves = zoomed && isZoomed ? zoomed : curvesIn(whole);
  return {
    scale: request.scale,
    spread,
    x,
    y,
    range: zoom && isZoomed ? zoom : whole,
    isZoomed,
    labels:
      spread === 'index' && count <= FEW
        ? Array.from({ length: count }, (_, i) => printElement(analyses[0].input, i))
        : undefined,
    unplaced: spread === 'index' ? 0 : inputs.unplaced,
    count,
    complex,
    series: analyses.map((analysis, i) => ({
      target: series[i].target,
      dtype: analysis.output.dtype,
      ...curves[i],
      faults: spread === 'index' ? [] : findFaultRanges(series[i].result.analysis, x, whole),
      planes: complex ? planesOf(analysis) : undefined,
    })),
  };
}
