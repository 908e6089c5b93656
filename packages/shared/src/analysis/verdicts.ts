import { phrase } from '../messages/any-phrase.ts';
import type { MessageKey, Params, Phrase } from '../messages/phrase.ts';
import { type Dtype, formatOf, isInteger, partsOf } from '../numbers/dtypes.ts';
import type { FloatFormat } from '../numbers/float-format.ts';
import { FLOAT32 } from '../numbers/ieee.ts';
import { printRounded } from '../numbers/print.ts';
import type { Compared } from './family.ts';
import { FLAG } from './flags.ts';
import { differsAt } from './integers.ts';
import type { OutputAnalysis } from './observation.ts';
import { countChecked } from './summary.ts';
import { type CannLimits, type Limits, type MsprobeLimits, TOLERANCES } from './tolerances.ts';

/** A judge gives its verdicts in this order. */
export const PUBLISHED_STANDARDS = ['torch', 'cannRelative', 'cannMixed', 'msprobe'] as const;
export type PublishedStandard = (typeof PUBLISHED_STANDARDS)[number];
export type Standard = PublishedStandard | 'finite' | 'bound' | 'explained' | 'digits' | 'ulp';

export interface Verdict {
  standard: Standard;
  /** `passes` is null if the standard does not cover this dtype, or if there is nothing to judge. */
  passes: boolean | null;
  formula: Phrase;
  measured?: Phrase;
  /** The offender is the first element past the standard's limit. Some standards allow a few of them. */
  offender?: number;
  /** Even a correctly rounded result would fail, so no kernel could pass in this dtype. */
  unattainable?: boolean;
}

/** The standard does not cover the dtype, or there are no elements. A row of a dump is then left out. */
export const isBesideThePoint = ({ passes, measured }: Verdict): boolean =>
  passes === null && measured === undefined;

type Finding = Omit<Verdict, 'standard'>;

export class Offenders {
  count = 0;
  first?: number;

  add(index: number): void {
    this.count++;
    this.first ??= index;
  }

  summarise(total: number): Pick<Verdict, 'measured' | 'offender'> {
    return { measured: phrase('verdict.outside', { outside: this.count, total }), offender: this.first };
  }
}

const printPowerOfTwo = (value: number): string => `2^${Math.round(Math.log2(value))}`;

/**
 * A reference of NaN or Inf has no size, so it counts as 0, and only the same value is right. This returns the number
 * that is judged in the result's place, which is Inf for any disagreement about them.
 */
function substituteFor(result: number, reference: number): number {
  if (Number.isFinite(reference)) return Number.isFinite(result) ? result : Infinity;
  return Object.is(result, reference) ? 0 : Infinity;
}

/** A judge checks a result against the published tolerances, block by block. */
export class Judge {
  private readonly format: FloatFormat;
  private readonly limits: Limits | null;
  private count = 0;
  private relativeSum = 0;
  private relativeMax = 0;
  private absoluteMax = 0;
  private readonly torch = new Offenders();
  private readonly pastThreshold = new Offenders();
  private readonly pastTenThresholds = new Offenders();
  private readonly pastMixed = new Offenders();
  private readonly pastCap = new Offenders();
  private readonly pastThousandth = new Offenders();

  constructor(private readonly dtype: Dtype) {
    this.format = formatOf(dtype);
    this.limits = TOLERANCES[dtype];
  }

  add(block: Compared): void {
    this.count += block.count;
    if (this.limits) this.addFloats(block, this.limits);
    else for (let i = 0; i < block.count; i++) if (differsAt(block, i)) this.torch.add(block.first + i);
  }

  verdicts(): Verdict[] {
    const { count, dtype } = this;
    const { torch, cann, msprobe }: Partial<Limits> = count > 0 ? { ...this.limits } : {};
    const noVerdict = {
      passes: null,
      formula: phrase(count ? 'verdict.silent' : 'verdict.empty', { dtype }),
    };
    return [
      { standard: 'torch', ...(count > 0 ? this.judgeByTorch(torch) : noVerdict) },
      { standard: 'cannRelative', ...(cann ? this.judgeByRelativeError(cann) : noVerdict) },
      { standard: 'cannMixed', ...(cann ? this.judgeByMixedTolerance(cann) : noVerdict) },
      { standard: 'msprobe', ...(msprobe ? this.judgeByMsprobe(msprobe) : noVerdict) },
    ];
  }

  /** torch.testing.assert_close has no tolerance for integers. */
  private judgeByTorch(limits?: Limits['torch']): Finding {
    const formula = limits
      ? phrase('verdict.torch', { rtol: limits.rtol.toExponential(), atol: limits.atol.toExponential() })
      : phrase('verdict.exact');
    return { passes: this.torch.count === 0, formula, ...this.torch.summarise(this.count) };
  }

  private judgeByMsprobe({ epsilon }: MsprobeLimits): Finding {
    const formula = phrase('verdict.msprobe', { epsilon: printPowerOfTwo(epsilon) });
    return {
      passes: this.pastThousandth.count * 1000 < this.count,
      formula,
      ...this.pastThousandth.summarise(this.count),
    };
  }

  private judgeByRelativeError({ threshold }: CannLimits): Finding {
    const mean = this.relativeSum / this.count;
    return {
      passes: mean < threshold && this.pastTenThresholds.count === 0,
      formula: phrase('verdict.cannRelative', { threshold: printPowerOfTwo(threshold) }),
      measured: this.describeErrors('verdict.relative', {
        mean: printRounded(mean),
        max: printRounded(this.relativeMax),
        threshold: printRounded(threshold),
      }),
      offender: this.pastTenThresholds.first ?? (mean < threshold ? undefined : this.pastThreshold.first),
    };
  }

  private judgeByMixedTolerance({ rtol, atol, cap }: CannLimits): Finding {
    return {
      passes: this.pastMixed.count * 100 <= this.count && this.pastCap.count === 0,
      formula: phrase('verdict.cannMixed', { rtol: printPowerOfTwo(rtol), atol: printPowerOfTwo(atol), cap }),
      measured: this.describeErrors('verdict.mixed', {
        outside: this.pastMixed.count,
        total: this.count,
        max: printRounded(this.absoluteMax),
      }),
      offender: this.pastCap.first ?? this.pastMixed.first,
    };
  }

  /** A disagreement about NaN or Inf counts as an infinite error, which leaves no figure to give. */
  private describeErrors(key: MessageKey, params: Params): Phrase {
    return this.absoluteMax === Infinity ? phrase('verdict.mismatch') : phrase(key, params);
  }

  /** Only torch covers complex dtypes, so the others read one part. */
  private addFloats(
    { first, count, device, rounded, exact }: Compared,
    { torch, cann, msprobe }: Limits,
  ): void {
    const parts = partsOf(this.dtype);
    const roundsToFloat32 = msprobe?.reference === FLOAT32;
    // The conversions let the compiler keep these values in registers.
    const torchAtol = +torch.atol;
    const torchRtol = +torch.rtol;
    const epsilon = +(msprobe?.epsilon ?? 0);
    const threshold = +(cann?.threshold ?? 0);
    const atol = +(cann?.atol ?? 0);
    const rtol = +(cann?.rtol ?? 0);
    const cap = +(cann?.cap ?? 0);
    let relativeSum = +this.relativeSum;
    let relativeMax = +this.relativeMax;
    let absoluteMax = +this.absoluteMax;
    for (let i = 0, at = 0; i < count; i++, at += parts) {
      let value = device[at];
      let reference = rounded[at];
      let expected = exact[at];
      if (!(Math.abs(value) < Infinity && Math.abs(reference) < Infinity)) {
        value = substituteFor(value, reference);
        if (!Number.isFinite(reference)) {
          reference = 0;
          expected = 0;
        }
      }
      let distance = Math.abs(value - reference);
      let scale = Math.abs(reference);
      if (parts === 2) {
        const imaginary = Number.isFinite(rounded[at + 1]) ? rounded[at + 1] : 0;
        distance = Math.hypot(distance, substituteFor(device[at + 1], rounded[at + 1]) - imaginary);
        scale = Math.hypot(scale, imaginary);
      }
      if (distance > torchAtol + torchRtol * scale) this.torch.add(first + i);

      const higher = roundsToFloat32 ? Math.fround(expected) : expected;
      if (msprobe && Math.abs(value - higher) / (Math.abs(higher) + epsilon) >= 1e-3)
        this.pastThousandth.add(first + i);

      if (!cann) continue;
      const error = Math.abs(value - expected);
      const size = Math.abs(expected);
      const relative = error / (size + 1e-7);
      relativeSum += relative;
      if (relative > relativeMax) relativeMax = relative;
      if (error > absoluteMax) absoluteMax = error;
      if (relative >= threshold) this.pastThreshold.add(first + i);
      if (relative >= 10 * threshold) this.pastTenThresholds.add(first + i);
      if (error > atol + rtol * size) this.pastMixed.add(first + i);
      // The standard says "or 32 ULP", but not how the two limits combine. Here, meeting either one is enough.
      if (error > cap && error > 32 * this.format.ulpAt(size)) this.pastCap.add(first + i);
    }
    this.relativeSum = relativeSum;
    this.relativeMax = relativeMax;
    this.absoluteMax = absoluteMax;
  }
}

/** No element may fail against a guess, so an undecided one is judged as if it equalled its reference. */
export function excuseUndecided(block: Compared, undecided: Uint8Array): Compared {
  const { device, rounded, deviceIntegers, integers, count } = block;
  const parts = device.length / count;
  return {
    ...block,
    device: Float64Array.from(device, (value, at) =>
      undecided[Math.floor(at / parts)] ? rounded[at] : value,
    ),
    deviceIntegers: integers && deviceIntegers?.map((value, i) => (undecided[i] ? integers[i] : value)),
  };
}

/** From float32's precision on, a correctly rounded result passes every standard. */
export const mayBeUnattainable = (dtype: Dtype): boolean =>
  isInteger(dtype) || formatOf(dtype).mantissaBits < FLOAT32.mantissaBits;

/** `ofReference` holds the same standards' verdicts on the correctly rounded result. */
export const markUnattainable = (verdicts: Verdict[], ofReference?: Verdict[]): Verdict[] =>
  verdicts.map((verdict, index) => ({
    ...verdict,
    unattainable: verdict.passes === false && ofReference?.[index].passes === false,
  }));

export function judgeUlp(
  { ulps, flags, reference, summary }: Pick<OutputAnalysis, 'ulps' | 'flags' | 'reference' | 'summary'>,
  bound: number,
): Verdict {
  if (ulps.length === 0) return { standard: 'ulp', passes: null, formula: phrase('verdict.empty') };
  const offenders = new Offenders();
  let unattainable = false;
  for (let i = 0; i < ulps.length; i++) {
    const isCorrect = !(flags[i] & FLAG.notCorrectlyRounded);
    // An element without a ULP error is within the bound only if it equals the reference.
    if (Number.isNaN(ulps[i]) ? isCorrect : ulps[i] <= bound) continue;
    offenders.add(i);
    unattainable ||= isCorrect;
  }
  return {
    standard: 'ulp',
    passes: offenders.count === 0,
    formula: phrase(isInteger(reference.dtype) ? 'verdict.ulp.integer' : 'verdict.ulp', { bound }),
    ...offenders.summarise(countChecked(summary)),
    unattainable,
  };
}
