import type { Elements } from '../numbers/codec.ts';
import { formatOf, isInteger } from '../numbers/dtypes.ts';
import { printElement, printValue } from '../numbers/print.ts';
import { valueAt } from '../numbers/value.ts';
import type { AnswerPart, ErrorsPart } from './sweep-answer-part.ts';
import type {
  AnswerRange,
  GradedInput,
  InexactInput,
  SweepAnswer,
  SweptErrors,
} from './sweep-answer-schema.ts';
import { columnCount, highestFirst, type Peak, WORST_KEPT } from './sweep-columns.ts';
import type { SweepInputs } from './sweep-inputs.ts';
import { RANGE_KIND, RANGE_KINDS } from './sweep-kinds.ts';
import { bestSuspectFirst, ERROR_BINS, errorOfBin } from './sweep-meter.ts';
import { type IndexRange, limitRanges, MAX_RANGES } from './sweep-ranges.ts';

/** The text reads back as the same input. It has five digits at least, since 11.09 would overstate 11.086. */
function printEnd(element: Elements): string {
  const value = Number(valueAt(element, 0));
  const isWhole = isInteger(element.dtype) || (Number.isInteger(value) && Math.abs(value) < 1e9);
  const rounded = Number(value.toPrecision(5));
  const readsBack = !isWhole && formatOf(element.dtype).round(rounded) === value;
  return readsBack ? printValue(rounded) : printElement(element, 0);
}

function worseOf<Found extends Peak>(a: Found | undefined, b: Found | undefined): Found | undefined {
  return a && (!b || highestFirst(a, b) < 0) ? a : b;
}

/** Keeps the best witness of each cause, and in a formula that of each step. */
function pickWitnesses(found: AnswerPart['witnesses']): AnswerPart['witnesses'] {
  const sorted = found.sort(bestSuspectFirst);
  return ['dtype', 'formula', 'kernel', 'data'].flatMap((name) => {
    const ofCause = sorted.filter(({ cause }) => cause === name);
    return ofCause.filter((witness) => witness === ofCause.find(({ step }) => step === witness.step));
  });
}

class ErrorsBuilder {
  worst: InexactInput[] = [];
  private readonly columns: (Peak | undefined)[];

  constructor(private readonly inputs: SweepInputs) {
    this.columns = Array.from({ length: columnCount(inputs) });
  }

  add({ worst, columns }: ErrorsPart): void {
    this.worst = [...this.worst, ...worst].sort(highestFirst).slice(0, WORST_KEPT);
    for (const [column, peak] of columns) this.columns[column] = worseOf(this.columns[column], peak);
  }

  build(): SweptErrors {
    const { worst, columns, inputs } = this;
    const max = columns.map((peak) => (peak ? Number(Math.min(peak.error, 1e308).toPrecision(4)) : null));
    const worstIndex = inputs.plane ? [] : columns.map((peak) => peak?.index ?? null);
    return { worst, columns: { max, worstIndex } };
  }
}

/** An answer builder joins the parts of a sweep. Their order does not matter. */
export class AnswerBuilder {
  private readonly counts = RANGE_KINDS.map(() => 0);
  private readonly histogram = new Float64Array(ERROR_BINS);
  private readonly rangesBySlice: IndexRange[][] = [];
  private readonly relative: ErrorsBuilder;
  private readonly absolute: ErrorsBuilder;
  private kernelFaults = 0;
  private inexact?: number;
  private witnesses: AnswerPart['witnesses'] = [];
  private worstNormal?: GradedInput;
  private worstSubnormal?: GradedInput;

  constructor(private readonly inputs: SweepInputs) {
    this.relative = new ErrorsBuilder(inputs);
    this.absolute = new ErrorsBuilder(inputs);
  }

  add(slice: number, part: AnswerPart): void {
    for (const [kind, count] of part.counts.entries()) this.counts[kind] += count;
    for (let bin = 0; bin < ERROR_BINS; bin++) this.histogram[bin] += part.histogram[bin];
    this.kernelFaults += part.kernelFaults;
    if (part.inexact !== undefined) this.inexact = (this.inexact ?? 0) + part.inexact;
    this.rangesBySlice[slice] = part.ranges;
    this.relative.add(part.relative);
    this.absolute.add(part.absolute);
    this.worstNormal = worseOf(this.worstNormal, part.worstNormal);
    this.worstSubnormal = worseOf(this.worstSubnormal, part.worstSubnormal);
    this.witnesses = pickWitnesses([...this.witnesses, ...part.witnesses]);
  }

  /** Lists the ranges with those of Inf and NaN inputs, since a finite input can lie beside those untried. */
  listRanges(): AnswerRange[] {
    const { inputs } = this;
    if (inputs.plane) return [];
    return limitRanges(this.rangesBySlice.flat(), MAX_RANGES).map(
      ({ kind, isMixed, first, last, count }) => ({
        kind: RANGE_KINDS[kind],
        mixed: isMixed,
        from: printEnd(inputs.at(first, 1)),
        to: printEnd(inputs.at(last, 1)),
        count,
      }),
    );
  }

  /** `refined` holds the ranges of a sampled sweep once its exact edges have been found. */
  build(refined?: AnswerRange[]): SweepAnswer {
    const { inputs } = this;
    const counts = Object.fromEntries(RANGE_KINDS.map((kind, code) => [kind, this.counts[code]]));
    const isComplete = this.counts.reduce((sum, count) => sum + count) === inputs.count;
    return {
      counts: counts as SweepAnswer['counts'],
      ranges: (refined ?? this.listRanges()).filter(({ kind }) => kind !== 'inputNonFinite'),
      exactEdges: refined !== undefined || (isComplete && inputs.exhaustive),
      ...(inputs.plane && { unsafePoints: this.listUnsafePoints() }),
      inexact: this.inexact,
      kernelFaults: this.kernelFaults,
      witnesses: this.witnesses.map(({ kind, distance: _, ...witness }) => ({
        ...witness,
        kind: RANGE_KINDS[kind],
      })),
      typicalError: this.medianError(counts.safe),
      worstNormal: this.worstNormal ?? null,
      worstSubnormal: this.worstSubnormal ?? null,
      relative: this.relative.build(),
      absolute: this.absolute.build(),
    };
  }

  private listUnsafePoints(): SweepAnswer['unsafePoints'] {
    return this.rangesBySlice
      .flat()
      .filter(({ kind }) => kind !== RANGE_KIND.safe)
      .map(({ kind, first, last }) => ({ kind: RANGE_KINDS[kind], first, last }));
  }

  private medianError(count: number): number | null {
    if (count === 0) return null;
    let bin = 0;
    for (let seen = this.histogram[0]; 2 * seen <= count; seen += this.histogram[bin]) bin++;
    // The middle of a bin can lie above the largest error.
    return Math.min(errorOfBin(bin), this.relative.worst[0].error);
  }
}
