import * as z from 'zod';
import { DIAGNOSES, type Diagnosis, FLAG, MARKS, type Mark } from './flags.ts';
import { isWorse } from './worst.ts';

/** Bin 0 ends at 0.5 ULP. Each later bin ends at twice the end of the one before, and the last has no end. */
export const HISTOGRAM_BINS = 27;
export const binEnd = (bin: number): number => (bin === HISTOGRAM_BINS - 1 ? Infinity : 2 ** (bin - 1));

const bitOf = (flag: number): number => 31 - Math.clz32(flag);

function countDiagnoses(count: (name: Diagnosis) => number): Record<Diagnosis, number> {
  return Object.fromEntries(DIAGNOSES.map((name) => [name, count(name)])) as Record<Diagnosis, number>;
}

export const summarySchema = z.object({
  count: z.number(),
  /**
   * `compared` counts the elements whose device value and reference are both finite, apart from
   * integers, undecided elements and the simulator's placeholders. The ULP figures cover only these elements,
   * and are 0 if there are none.
   */
  compared: z.number(),
  maxUlp: z.number(),
  meanUlp: z.number(),
  worstIndex: z.number().nullable(),
  notCorrectlyRounded: z.number(),
  nonFiniteMismatch: z.number(),
  notPrediction: z.number(),
  /** No precision could decide the reference of these elements. An older agent does not count them. */
  undecided: z.number().default(0),
  /** These elements are outside the sample that has a reference. The key is absent if all have one. */
  unsampled: z.number().optional(),
  /** `nonFinite` counts the elements with no ULP error, whose device value or reference is not finite. */
  nonFinite: z.record(
    z.enum(['bothNan', 'bothInf', 'deviceNan', 'deviceInf', 'missingNan', 'missingInf']),
    z.number(),
  ),
  /** An agent of another release can know fewer diagnoses or more, and its summary must still be read. */
  diagnoses: z
    .record(z.string(), z.number())
    .transform((counts) => countDiagnoses((name) => counts[name] ?? 0)),
  histogram: z.array(z.number()),
});
export type Summary = z.infer<typeof summarySchema>;
export type NonFinite = Summary['nonFinite'];

/** Counts the elements that have been compared with a reference. */
export const countChecked = ({ count, unsampled = 0 }: Summary): number => count - unsampled;

/** Lists the marks that at least one element has, each with its number of elements. */
export function markCounts({ diagnoses, unsampled = 0, ...summary }: Summary): [Mark, number][] {
  const marks = [
    'notCorrectlyRounded',
    'nonFiniteMismatch',
    ...DIAGNOSES,
    'notPrediction',
    'undecided',
    'unsampled',
  ] as const;
  const counts = { ...summary, ...diagnoses, unsampled };
  return marks.filter((mark) => counts[mark] > 0).map((mark) => [mark, counts[mark]]);
}

/** Counts the finite values that have no ULP error, because the simulator cannot predict them. */
export function countPlaceholders({ count, compared, nonFinite, notPrediction }: Summary): number {
  const unmeasured = Object.values(nonFinite).reduce((rest, ofKind) => rest - ofKind, count - compared);
  // Integers and undecided elements have no ULP error either.
  return Math.min(unmeasured, notPrediction);
}

function addCounts<Counts extends Record<string, number>>(a: Counts, b: Counts): Counts {
  return Object.fromEntries(Object.entries(a).map(([key, count]) => [key, count + b[key]])) as Counts;
}

export function mergeSummaries(a: Summary, b: Summary): Summary {
  const compared = a.compared + b.compared;
  const { worstIndex } = isWorse(a.maxUlp, a.worstIndex ?? -1, b.maxUlp, b.worstIndex ?? -1) ? a : b;
  return {
    count: a.count + b.count,
    compared,
    maxUlp: Math.max(a.maxUlp, b.maxUlp),
    meanUlp: compared && a.meanUlp * (a.compared / compared) + b.meanUlp * (b.compared / compared),
    worstIndex,
    notCorrectlyRounded: a.notCorrectlyRounded + b.notCorrectlyRounded,
    nonFiniteMismatch: a.nonFiniteMismatch + b.nonFiniteMismatch,
    notPrediction: a.notPrediction + b.notPrediction,
    undecided: a.undecided + b.undecided,
    nonFinite: addCounts(a.nonFinite, b.nonFinite),
    diagnoses: addCounts(a.diagnoses, b.diagnoses),
    histogram: a.histogram.map((count, bin) => count + b.histogram[bin]),
  };
}

/** The counts are of one block's errors in each bin, and of its elements with each mark. */
export interface Tally {
  histogram: Int32Array;
  byMark: Int32Array;
  total: number;
  /** The largest error is -1 if no element has one. */
  max: number;
}

export class SummaryBuilder {
  private count = 0;
  private total = 0;
  private maxUlp = 0;
  private worstIndex = -1;
  private readonly histogram = new Int32Array(HISTOGRAM_BINS);
  private readonly byMark = new Uint32Array(MARKS.length);
  private readonly nonFinite: NonFinite = {
    bothNan: 0,
    bothInf: 0,
    deviceNan: 0,
    deviceInf: 0,
    missingNan: 0,
    missingInf: 0,
  };

  /** `ulps` holds the errors of the block that starts at the element `first`. */
  addBlock(first: number, ulps: Float32Array, { histogram, byMark, total, max }: Tally): void {
    this.count += ulps.length;
    this.total += total;
    for (let bin = 0; bin < HISTOGRAM_BINS; bin++) this.histogram[bin] += histogram[bin];
    for (let bit = 0; bit < MARKS.length; bit++) this.byMark[bit] += byMark[bit];
    // Blocks come in order, so the last of the largest errors is the worst.
    if (isWorse(max, first, this.maxUlp, this.worstIndex))
      this.worstIndex = first + ulps.lastIndexOf(Math.fround(max));
    this.maxUlp = Math.max(this.maxUlp, max);
  }

  addUnsampled(count: number): void {
    this.count += count;
    this.byMark[bitOf(FLAG.unsampled)] += count;
  }

  /** Counts the kind of an element that has no error. `device` and `reference` are as `largestPart` returns them. */
  addNonFinite(flags: number, device: number, reference: number): void {
    if (!(flags & FLAG.nonFiniteMismatch)) this.nonFinite[Number.isNaN(device) ? 'bothNan' : 'bothInf']++;
    else if (Number.isFinite(device)) this.nonFinite[Number.isNaN(reference) ? 'missingNan' : 'missingInf']++;
    else this.nonFinite[Number.isNaN(device) ? 'deviceNan' : 'deviceInf']++;
  }

  build(): Summary {
    const countWithFlag = (flag: number): number => this.byMark[bitOf(flag)];
    const compared = this.histogram.reduce((sum, count) => sum + count);
    return {
      count: this.count,
      compared,
      maxUlp: this.maxUlp,
      meanUlp: Math.min(this.maxUlp, this.total / Math.max(compared, 1)),
      worstIndex: this.worstIndex < 0 ? null : this.worstIndex,
      notCorrectlyRounded: countWithFlag(FLAG.notCorrectlyRounded),
      nonFiniteMismatch: countWithFlag(FLAG.nonFiniteMismatch),
      notPrediction: countWithFlag(FLAG.notPrediction),
      undecided: countWithFlag(FLAG.undecided),
      ...(countWithFlag(FLAG.unsampled) > 0 && { unsampled: countWithFlag(FLAG.unsampled) }),
      nonFinite: { ...this.nonFinite },
      diagnoses: countDiagnoses((name) => countWithFlag(FLAG[name])),
      histogram: [...this.histogram],
    };
  }
}
