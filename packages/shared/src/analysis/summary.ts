import * as z from 'zod';
import { DIAGNOSES, type Diagnosis, FLAG, MARKS, type Mark } from './flags.ts';
import { isWorse } from './worst.ts';

/** Bin 0 ends at 0.5 ULP. Each later bin ends at twice the end of the one before, and the last has no end. */
export const HISTOGRAM_BINS = 27;
export const binEnd = (bin: number): number => (bin === HISTOGRAM_BINS - 1 ? Infinity : 2 ** (bin - 1));

/** Errors above this all fall in the last bin. */
const LAST_BIN_START = 2 ** 24;

export const binOf = (ulps: number): number =>
  ulps > LAST_BIN_START ? HISTOGRAM_BINS - 1 : 32 - Math.clz32((ulps * (2 - 2 ** -52)) | 0);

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

export class SummaryBuilder {
  private count = 0;
  private compared = 0;
  private total = 0;
  private maxUlp = 0;
  private worstIndex = -1;
  readonly histogram = new Int32Array(HISTOGRAM_BINS);
  private readonly byMark = new Uint32Array(MARKS.length);
  private readonly nonFinite: NonFinite = {
    bothNan: 0,
    bothInf: 0,
    deviceNan: 0,
    deviceInf: 0,
    missingNan: 0,
    missingInf: 0,
  };

  addFinite(index: number, flags: number, ulp: number): void {
    this.count++;
    this.compared++;
    this.countMarks(flags);
    this.total += ulp;
    this.histogram[binOf(ulp)]++;
    this.updateWorst(index, ulp);
  }

  /**
   * Counts finite elements that have no diagnosis. The caller has already added them to the histogram.
   * `findWorst` searches for the last of them with the error `max`, so it is called only when that element
   * can be the worst.
   */
  addOrdinary(count: number, wrong: number, total: number, max: number, findWorst: () => number): void {
    this.count += count;
    this.compared += count;
    this.byMark[bitOf(FLAG.notCorrectlyRounded)] += wrong;
    this.total += total;
    if (count > 0 && isWorse(max, Infinity, this.maxUlp, this.worstIndex)) this.updateWorst(findWorst(), max);
  }

  /** Counts a diagnosis that some of the ordinary elements have after all. */
  addMark(flag: number, count: number): void {
    this.byMark[bitOf(flag)] += count;
  }

  private countMarks(flags: number): void {
    for (let rest = flags; rest !== 0; rest &= rest - 1) this.byMark[bitOf(rest & -rest)]++;
  }

  private updateWorst(index: number, ulp: number): void {
    if (isWorse(ulp, index, this.maxUlp, this.worstIndex)) this.worstIndex = index;
    if (ulp > this.maxUlp) this.maxUlp = ulp;
  }

  addUnmeasured(flags: number): void {
    this.count++;
    this.countMarks(flags);
  }

  addUnsampled(count: number): void {
    this.count += count;
    this.byMark[bitOf(FLAG.unsampled)] += count;
  }

  /** `device` and `reference` are magnitudes, as `largestPart` returns them. */
  addNonFinite(flags: number, device: number, reference: number): void {
    this.addUnmeasured(flags);
    if (!(flags & FLAG.nonFiniteMismatch)) this.nonFinite[Number.isNaN(device) ? 'bothNan' : 'bothInf']++;
    else if (Number.isFinite(device)) this.nonFinite[Number.isNaN(reference) ? 'missingNan' : 'missingInf']++;
    else this.nonFinite[Number.isNaN(device) ? 'deviceNan' : 'deviceInf']++;
  }

  build(): Summary {
    const countWithFlag = (flag: number): number => this.byMark[bitOf(flag)];
    return {
      count: this.count,
      compared: this.compared,
      maxUlp: this.maxUlp,
      meanUlp: Math.min(this.maxUlp, this.total / Math.max(this.compared, 1)),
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
