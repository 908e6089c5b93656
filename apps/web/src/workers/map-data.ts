import type { AssessedOutput } from '@aclnn-playground/shared/analysis/assessment';
import { RESULT_KINDS, type ResultKind } from '@aclnn-playground/shared/analysis/faults';
import { FLAG } from '@aclnn-playground/shared/analysis/flags';
import { type ErrorScale, errorsOn } from '@aclnn-playground/shared/analysis/scales';
import { countOf, partsAt } from '@aclnn-playground/shared/numbers/codec';
import type { Dtype } from '@aclnn-playground/shared/numbers/dtypes';
import { printRounded } from '@aclnn-playground/shared/numbers/print';
import { valueAt } from '@aclnn-playground/shared/numbers/value';
import { sameShape } from '@aclnn-playground/shared/tensor/shape';
import type { Dense } from '@aclnn-playground/shared/tensor/tensor';
import { findPlotAxis } from './plot-axes.ts';
import type { PlotRequest, ResultOfTarget } from './plot-data.ts';
import { isPositionName } from './position-names.ts';
import type { Result } from './result.ts';
import { type GridSide, placeOfPosition, positionOfPlace, type ResultGrid } from './result-grid.ts';
import { fitScale, type Range, type Scale } from './scale.ts';
import { isWrongOn, realParts } from './thinning.ts';
import { describeValues } from './value-spread.ts';

export interface MapAxis {
  name: string;
  /** Each block lies between two neighbouring edges. */
  edges: number[];
  /** A label is the input's value, or its first and last in a block of several. */
  labels: string[];
  /** An axis that counts in the input's own values uses Plotly's ticks. */
  ticks?: { tickvals: number[]; ticktext: string[] };
}

/** These marks say more about a cell than its kind does. */
const CELL_MARKS = ['notPrediction', 'undecided', 'unsampled', 'beyondBound'] as const;

/** `mismatch` is the ULP scale's only fault. */
export type CellKind = ResultKind | 'mismatch' | (typeof CELL_MARKS)[number];

/** Each array has an entry for each block, row by row from the first. It is that of one element of the block. */
interface MapCells {
  elements: Int32Array;
  /** A complex result gives its modulus. */
  values: Float64Array;
  /** Digits are given as their relative error. */
  errors: Float64Array;
  kinds: CellKind[];
}

/** Its own cells are those of each block's worst element. */
export interface MapSeries extends MapCells {
  target: number;
  dtype: Dtype;
  /** The worst results of a sum are those near 0, so a block of a matrix shows its largest result instead. */
  largest?: MapCells;
  /** The results' colours are spread on this scale. */
  colours: Scale;
}

export interface MapData {
  kind: 'maps';
  across: MapAxis;
  up: MapAxis;
  isZoomed: boolean;
  /** A block has more than one element. */
  isThinned: boolean;
  series: MapSeries[];
}

/** Plotly draws each block by itself, and a map is only some hundred pixels wide. */
export const MAX_BLOCKS = 128;
const ALL_LABELLED = 12;
const TICKS = 5;
const SKEW = 100;

/** A block holds the places from its start to the next block's start. The last entry ends the last block. */
type Starts = number[];

function splitIntoBlocks(side: GridSide, zoom: Range | undefined): Starts {
  const last = side.order.length - 1;
  const [from, to] = (zoom ?? [-Infinity, Infinity]).map((end) => Math.round(placeOfPosition(side, end)));
  // The values can change under a zoom, and a zoom with no element left in it would give a blank map.
  const isOutside = from > last || to < 0;
  const first = isOutside ? 0 : Math.max(0, from);
  const count = (isOutside ? last : Math.min(last, to)) - first + 1;
  const blocks = Math.min(MAX_BLOCKS, count);
  return Array.from({ length: blocks + 1 }, (_, block) => first + Math.floor((block * count) / blocks));
}

const countPlaces = (starts: Starts): number => starts[starts.length - 1] - starts[0];

function describeAxis(side: GridSide, starts: Starts): MapAxis {
  const print = (place: number, digits: number): string =>
    printRounded(valueAt(side.input.given, side.order[place]), digits);
  const count = countPlaces(starts);
  const ticks = count <= ALL_LABELLED ? count : TICKS;
  const places = Array.from(
    { length: ticks },
    (_, i) => starts[0] + Math.round((i * (count - 1)) / (ticks - 1) || 0),
  );
  // Ticks get as many digits as tell them apart.
  const digits =
    [3, 6, 10].find((some) => new Set(places.map((place) => print(place, some))).size === ticks) ?? 6;
  return {
    name: side.input.name,
    edges: starts.map((start) => positionOfPlace(side, start - 0.5)),
    labels: starts
      .slice(1)
      .map((end, block) =>
        [...new Set([starts[block], end - 1].map((place) => print(place, 7)))].join(' … '),
      ),
    ticks:
      side.spacing && count > ALL_LABELLED
        ? undefined
        : {
            tickvals: places.map((place) => positionOfPlace(side, place)),
            ticktext: places.map((place) => print(place, digits)),
          },
  };
}

interface Blocks {
  side: GridSide;
  starts: Starts;
  /** The next block along this side is this many entries further on. */
  stride: number;
}

/** A wrong result without an error is the worst. One that cannot be judged is worse only than a right Inf or NaN. */
function rankUnmeasured(isWrong: boolean | undefined): number {
  if (isWrong === undefined) return -1;
  return isWrong ? Infinity : -2;
}

/** Returns each block's worst element. The inner loop follows `inner`, whose elements are neighbours in memory. */
function findWorst(
  outer: Blocks,
  inner: Blocks,
  errors: ArrayLike<number>,
  isWrong: (element: number) => boolean | undefined,
): Int32Array {
  const elements = new Int32Array((outer.starts.length - 1) * (inner.starts.length - 1));
  const ranks = new Float64Array(elements.length).fill(-Infinity);
  const { order } = inner.side;
  for (let row = 0; row < outer.starts.length - 1; row++) {
    for (let line = outer.starts[row]; line < outer.starts[row + 1]; line++) {
      const offset = outer.side.order[line] * outer.side.stride;
      for (let column = 0; column < inner.starts.length - 1; column++) {
        const block = row * outer.stride + column * inner.stride;
        for (let place = inner.starts[column]; place < inner.starts[column + 1]; place++) {
          const element = offset + order[place];
          const error = errors[element];
          const rank = Number.isNaN(error)
            ? rankUnmeasured(isWrong(element))
            : Math.min(error, Number.MAX_VALUE);
          if (rank <= ranks[block]) continue;
          ranks[block] = rank;
          elements[block] = element;
        }
      }
    }
  }
  return elements;
}

function kindOn(scale: ErrorScale, { kinds, flags }: AssessedOutput, element: number): CellKind {
  const mark = CELL_MARKS.find((one) => flags[element] & FLAG[one]);
  if (mark) return mark;
  if (scale === 'ulp' && flags[element] & FLAG.nonFiniteMismatch) return 'mismatch';
  return RESULT_KINDS[kinds[element]];
}

const isThinned = (sides: readonly Blocks[]): boolean =>
  sides.some(({ starts }) => countPlaces(starts) > MAX_BLOCKS);

function listSizes(output: Dense): Float32Array {
  const sizes = new Float32Array(countOf(output));
  realParts(output, (values, first) => sizes.set(values.map(Math.abs), first));
  return sizes;
}

function mapSeries(
  { target, result: { shown } }: ResultOfTarget,
  sides: Blocks[],
  scale: ErrorScale,
): MapSeries {
  const [inner, outer] = sides.toSorted((a, b) => a.side.stride - b.side.stride);
  const errors = errorsOn(scale, shown);
  // A result beyond its bound is the worst of its block, although one that cancels can have a larger error.
  const ranks = shown.summary.diagnoses.beyondBound
    ? errors.map((error, element) => (shown.flags[element] & FLAG.beyondBound ? Infinity : error))
    : errors;
  const cellsOf = (elements: Int32Array): MapCells => ({
    elements,
    values: Float64Array.from(elements, (element) => {
      const parts = partsAt(shown.output, element);
      return parts.length === 1 ? parts[0] : Math.hypot(...parts);
    }),
    errors: Float64Array.from(elements, (element) => errors[element]),
    kinds: Array.from(elements, (element) => kindOn(scale, shown, element)),
  });
  const worst = cellsOf(findWorst(outer, inner, ranks, (element) => isWrongOn(scale, shown, element)));
  const hasLargest = isPositionName(inner.side.input.name) && isThinned(sides);
  const largest = hasLargest
    ? cellsOf(findWorst(outer, inner, listSizes(shown.output), () => true))
    : undefined;
  const { values } = largest ?? worst;
  const spread = describeValues([{ dtype: 'float64', bytes: new Uint8Array(values.buffer) }], SKEW);
  const colours = fitScale(spread.skewed ? 'log' : 'linear', spread).scale;
  return { target, dtype: shown.output.dtype, ...worst, largest, colours };
}

/** `grid` is that of `lead`. Another result is drawn if it has the same shape and both of the grid's inputs. */
export function mapData(
  all: ResultOfTarget[],
  lead: Result,
  grid: ResultGrid,
  request: PlotRequest,
): MapData {
  const across = { side: grid.across, starts: splitIntoBlocks(grid.across, request.range), stride: 1 };
  const up = {
    side: grid.up,
    starts: splitIntoBlocks(grid.up, request.rangeUp),
    stride: across.starts.length - 1,
  };
  const sides = [across, up];
  const fitsGrid = ({ result }: ResultOfTarget): boolean =>
    sameShape(result.shown.output.shape, lead.shown.output.shape) &&
    sides.every(({ side }) => findPlotAxis(result, side.input.name));
  return {
    kind: 'maps',
    across: describeAxis(across.side, across.starts),
    up: describeAxis(up.side, up.starts),
    isZoomed: sides.some(({ side, starts }) => countPlaces(starts) < side.order.length),
    isThinned: isThinned(sides),
    series: all.filter(fitsGrid).map((one) => mapSeries(one, sides, request.scale)),
  };
}
