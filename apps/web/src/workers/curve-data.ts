import { FORMULA } from '@aclnn-playground/shared/formula/formula';
import { partsAt } from '@aclnn-playground/shared/numbers/codec';
import { type Dtype, isComplex } from '@aclnn-playground/shared/numbers/dtypes';
import { printElement } from '@aclnn-playground/shared/numbers/print';
import { sameShape } from '@aclnn-playground/shared/tensor/shape';
import { type FaultRange, findFaultRanges } from './fault-ranges.ts';
import { type Planes, planesOf } from './planes.ts';
import { findPlotAxis, isOnlyAxis, type PlotAxis } from './plot-axes.ts';
import type { PlotRequest, ResultOfTarget, Spread } from './plot-data.ts';
import { isPositionName } from './position-names.ts';
import type { Result } from './result.ts';
import { fitScale, positionOn, type Range, type Scale } from './scale.ts';
import { type Curves, curvesOf, type Plotted, plottedOn, realParts } from './thinning.ts';
import { describeValues } from './value-spread.ts';

export interface CurveSeries extends Curves {
  target: number;
  dtype: Dtype;
  /** The results depend on the x axis alone, so a line may join them. */
  isCurve: boolean;
  /** This is the first target whose true answers look the same as this one's. */
  sameTruthAs: number;
  faults: FaultRange[];
  planes?: Planes;
}

export interface CurveData {
  kind: 'curves';
  /** The x axis, or the plane of a complex input, shows what has this name. */
  against: string;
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
  series: CurveSeries[];
}

const FEW = 40;
const SKEW = 20;
/** Two true answers look the same if they are closer than this share of the y axis. */
const UNSEEN_SHARE = 1e-3;

function chooseSpread(
  asked: Spread,
  inputs: ReturnType<typeof describeValues>,
  count: number,
): CurveData['spread'] {
  if (asked !== 'auto') return asked;
  const isScattered = inputs.min > inputs.max || (count <= FEW && (inputs.unplaced > 0 || inputs.skewed));
  if (isScattered) return 'index';
  return inputs.skewed ? 'log' : 'linear';
}

function fitResults(plotted: Plotted[], skew: number): ReturnType<typeof fitScale> {
  const results = (['expected', 'output'] as const).map((name) =>
    describeValues(
      plotted.map((one) => one[name]),
      skew,
    ),
  );
  const smallest = Math.min(...results.map((result) => result.smallest));
  return fitScale(results.some(({ skewed }) => skewed) ? 'log' : 'linear', { ...results[0], smallest });
}

const textOf = ({ call }: Result): string => (call.operator === FORMULA ? call.formula.text : call.operator);

function haveSameTruth(a: Result, b: Result, { scale, range }: ReturnType<typeof fitScale>): boolean {
  if (textOf(a) === textOf(b)) return true;
  const [first, second] = [a, b].map(({ shown }) => shown.truth);
  if (first.bytes.length !== second.bytes.length || first.dtype !== second.dtype) return false;
  const unseen = UNSEEN_SHARE * (range[1] - range[0]);
  const looksAlike = (x: number, y: number): boolean =>
    Object.is(x, y) || Math.abs(positionOn(scale, x) - positionOn(scale, y)) <= unseen;
  // As float64, a complex tensor has each of its parts compared.
  let agree = true;
  realParts({ ...first, dtype: 'float64' }, (values, at) => {
    if (!agree) return;
    const others = partsAt({ ...second, dtype: 'float64' }, at, values.length);
    agree = values.every((value, i) => looksAlike(value, others[i]));
  });
  return agree;
}

const hasPointIn = ({ error, wrong, alike }: Curves, [from, to]: Range): boolean =>
  [error, wrong, alike].some(({ at }) => at.some((position) => position >= from && position <= to));

/** `lead` decides the axis. Another result is drawn if it has that input, or by index if it has the same shape. */
export async function curveData(
  all: ResultOfTarget[],
  lead: Result,
  against: PlotAxis,
  request: PlotRequest,
): Promise<CurveData> {
  const { count } = lead.shown.summary;
  const { shape } = lead.shown.output;
  const hasComplex = ({ shown }: Result, { given }: PlotAxis): boolean =>
    isComplex(given.dtype) || isComplex(shown.output.dtype);
  const withInput = all.flatMap((one) => {
    const input = findPlotAxis(one.result, against.name);
    return input ? [{ ...one, input }] : [];
  });
  const complex = withInput.some(({ result, input }) => hasComplex(result, input));
  const inputs = describeValues(
    withInput.map(({ input }) => input.given),
    SKEW,
  );
  const spread = complex ? 'index' : chooseSpread(request.spread, inputs, count);
  const isByIndex = spread === 'index';
  const series = isByIndex
    ? all
        .filter(({ result }) => sameShape(result.shown.output.shape, shape))
        .map((one) => ({ ...one, input: findPlotAxis(one.result, against.name) ?? against }))
    : withInput;
  const plotted = series.map(({ result, input }) => plottedOn(request.scale, input.given, result.shown));

  const { scale: x, range: whole } = isByIndex
    ? fitScale('linear', { min: 0, max: count - 1, smallest: 1 })
    : fitScale(spread, inputs);
  // Beside a linear x axis, a logarithmic y axis would change a curve's familiar shape, so it needs more reason.
  const y = fitResults(plotted, spread === 'log' ? SKEW : 5 * SKEW);
  const axis = { scale: isByIndex ? undefined : x, columns: Math.max(1, Math.round(request.width / 2)) };
  const curvesIn = (range: Range): Curves[] => plotted.map((one) => curvesOf(one, { ...axis, range }));
  // The values can change under a zoom, and a zoom with no point left in it would give a blank plot.
  const zoom = request.range;
  const zoomed = zoom && curvesIn(zoom);
  const isZoomed = zoomed?.some((curves) => hasPointIn(curves, zoom as Range)) ?? false;
  const curves = zoomed && isZoomed ? zoomed : curvesIn(whole);

  const drawn: CurveSeries[] = [];
  for (const [i, { target, result, input }] of series.entries()) {
    const isOfAxisAlone = isOnlyAxis(result, input);
    const hasRanges = isOfAxisAlone && !isByIndex && !isPositionName(against.name);
    const twin = series.slice(0, i).findIndex((other) => haveSameTruth(other.result, result, y));
    drawn.push({
      target,
      dtype: result.shown.output.dtype,
      isCurve: isByIndex || isOfAxisAlone,
      sameTruthAs: twin < 0 ? target : drawn[twin].sameTruthAs,
      ...curves[i],
      faults: hasRanges ? await findFaultRanges(result.analysis, input, x, whole) : [],
      planes: complex ? planesOf(plotted[i]) : undefined,
    });
  }
  const hasLabels = isByIndex && count <= FEW && isOnlyAxis(lead, against);
  return {
    kind: 'curves',
    against: against.name,
    spread,
    x,
    y: y.scale,
    range: zoom && isZoomed ? zoom : whole,
    isZoomed,
    labels: hasLabels ? Array.from({ length: count }, (_, i) => printElement(against.given, i)) : undefined,
    unplaced: isByIndex ? 0 : inputs.unplaced,
    count,
    complex,
    series: drawn,
  };
}
