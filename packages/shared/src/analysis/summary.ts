import { exponentOf } from '../numbers/float-format.ts';
import { DIAGNOSES, type Diagnosis, FLAG, MARKS } from './flags.ts';

/** Bin 0 is up to 0.5 ULP, each next one reaches twice as far, and the last has no end. */
export const HISTOGRAM_BINS = 27;
export const binEnd = (bin: number): number => (bin === HISTOGRAM_BINS - 1 ? Infinity : 2 ** (bin - 1));

/** The elements that have no ULP error, because the device's value or the reference is not finite. */
export interface NonFinite {
  bothNan: number;
  bothInf: number;
  deviceNan: number;
  deviceInf: number;
  missingNan: number;
  missingInf: number;
}

export interface Summary {
  count: number;
  /** Elements where device and reference are both finite. The ULP figures cover these, and are 0 without any. */
  compared: number;
  maxUlp: number;
  meanUlp: number;
  worstIndex: number | null;
  notCorrectlyRounded: number;
  nonFiniteMismatch: number;
  notPrediction: number;
  nonFinite: NonFinite;
  diagnoses: Record<Diagnosis, number>;
  histogram: number[];
}

export class Tally {
  private count = 0;
  private compared = 0;
  private total = 0;
  private maxUlp = 0;
  private worstIndex = -1;
  private readonly histogram = new Float64Array(HISTOGRAM_BINS);
  private readonly byFlags = new Uint32Array(1 << MARKS.length);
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
    this.byFlags[flags]++;
    this.total += ulp;
    if (ulp > this.maxUlp || this.worstIndex < 0) {
      this.maxUlp = ulp;
      this.worstIndex = index;
    }
    const exponent = exponentOf(ulp * (1 - Number.EPSILON / 2));
    this.histogram[Math.max(0, Math.min(HISTOGRAM_BINS - 1, exponent + 2))]++;
  }

  /** `device` and `reference` are magnitudes: NaN if any part is, else infinite if any part is. */
  addNonFinite(flags: number, device: number, reference: number): void {
    this.count++;
    this.byFlags[flags]++;
    if (!(flags & FLAG.nonFiniteMismatch)) this.nonFinite[Number.isNaN(device) ? 'bothNan' : 'bothInf']++;
    else if (Number.isFinite(device)) this.nonFinite[Number.isNaN(reference) ? 'missingNan' : 'missingInf']++;
    else this.nonFinite[Number.isNaN(device) ? 'deviceNan' : 'deviceInf']++;
  }

  summary(): Summary {
    const marked = (flag: number): number =>
      this.byFlags.reduce((sum, n, flags) => (flags & flag ? sum + n : sum), 0);
    return {
      count: this.count,
      compared: this.compared,
      maxUlp: this.maxUlp,
      meanUlp: Math.min(this.maxUlp, this.total / Math.max(this.compared, 1)),
      worstIndex: this.worstIndex < 0 ? null : this.worstIndex,
      notCorrectlyRounded: marked(FLAG.notCorrectlyRounded),
      nonFiniteMismatch: marked(FLAG.nonFiniteMismatch),
      notPrediction: marked(FLAG.notPrediction),
      nonFinite: { ...this.nonFinite },
      diagnoses: Object.fromEntries(
        DIAGNOSES.map((name) => [name, marked(FLAG[name])]),
      ) as Summary['diagnoses'],
      histogram: [...this.histogram],
    };
  }
}
