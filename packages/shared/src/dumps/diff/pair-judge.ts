import { digitsOf } from '../../analysis/digits.ts';
import type { Requirement } from '../../analysis/requirements.ts';
import { Judge, Offenders, type Verdict } from '../../analysis/verdicts.ts';
import { phrase } from '../../messages/any-phrase.ts';
import { countOf, type Elements, int64Array, partsAt } from '../../numbers/codec.ts';
import { type Dtype, formatOf, isInteger, needsBigInt, partsOf } from '../../numbers/dtypes.ts';
import type { Sides } from '../read/parts.ts';
import { roundingToleranceOf } from '../tolerance.ts';

const BLOCK = 2 ** 13;

type Offends = (got: number, expected: number) => boolean;

/** Returns the test of a requirement that looks at each element by itself. */
function findTest(requirement: Requirement, dtype: Dtype): Offends | undefined {
  const { max, overflows, ulpAt } = formatOf(dtype);
  if (requirement.standard === 'finite')
    return (got, expected) =>
      !Number.isFinite(got) || !Number.isFinite(expected) || (Math.abs(got) === max && overflows(expected));
  if (!('bound' in requirement)) return undefined;
  const { standard, bound } = requirement;
  const differs = (got: number, expected: number): boolean => got !== expected && !Object.is(got, expected);
  if (standard === 'digits')
    return (got, expected) =>
      differs(got, expected) &&
      (!Number.isFinite(got - expected) || digitsOf(Math.abs((got - expected) / expected)) < bound);
  if (isInteger(dtype)) return undefined;
  return (got, expected) => differs(got, expected) && !(Math.abs(got - expected) / ulpAt(expected) <= bound);
}

/** A pair judge takes the expected tensor for the true answer, and judges in the less precise of the two dtypes. */
export class PairJudge {
  private readonly dtype: Dtype;
  private readonly judge: Judge;
  private readonly tests: ({ offends: Offends; offenders: Offenders } | undefined)[];
  private count = 0;

  constructor(
    { got, expected }: Sides<Dtype>,
    private readonly requirements: readonly Requirement[],
  ) {
    this.dtype = roundingToleranceOf([expected]) > roundingToleranceOf([got]) ? expected : got;
    this.judge = new Judge(this.dtype);
    this.tests = requirements.map((requirement) => {
      const offends = findTest(requirement, this.dtype);
      return offends && { offends, offenders: new Offenders() };
    });
  }

  add(slabs: Sides<Elements>, start: number): void {
    const { dtype } = this;
    const { round, overflows } = formatOf(dtype);
    const parts = partsOf(dtype);
    const hasBigInts = needsBigInt(slabs.got.dtype) && needsBigInt(slabs.expected.dtype);
    for (let at = 0, total = countOf(slabs.got); at < total; at += BLOCK) {
      const count = Math.min(BLOCK, total - at);
      const first = start + at;
      const device = partsAt(slabs.got, at, count);
      const exact = partsAt(slabs.expected, at, count);
      // An Inf must not pass for a finite expected value, although that would round to it.
      const rounded = exact.map((value) => (overflows(value) ? value : round(value)));
      const [deviceIntegers, integers] = [slabs.got, slabs.expected].map(({ bytes }) =>
        hasBigInts ? int64Array(bytes).subarray(at, at + count) : undefined,
      );
      this.judge.add({ first, count, device, exact, rounded, deviceIntegers, integers });
      for (const { offends, offenders } of this.tests.filter((test) => test !== undefined))
        for (let i = 0; i < count; i++) {
          const last = (i + 1) * parts - 1;
          if (
            offends(device[i * parts], exact[i * parts]) ||
            (parts > 1 && offends(device[last], exact[last]))
          )
            offenders.add(first + i);
        }
      this.count += count;
    }
  }

  /** The list has no verdict for a requirement that is not about elements. */
  verdicts(): (Verdict | undefined)[] {
    const published = this.judge.verdicts();
    return this.requirements.map((requirement, index) => {
      const { standard } = requirement;
      const offenders = this.tests[index]?.offenders;
      // Integers have no tolerance, so they must be equal, as torch's standard asks.
      if (!offenders && isInteger(this.dtype)) return { ...published[0], standard };
      if (!offenders) return published.find((verdict) => verdict.standard === standard);
      if (this.count === 0) return { standard, passes: null, formula: phrase('verdict.empty') };
      const formula =
        'bound' in requirement
          ? phrase(`verdict.${requirement.standard}`, { bound: requirement.bound })
          : phrase('verdict.finite');
      return { standard, passes: offenders.count === 0, formula, ...offenders.summarise(this.count) };
    });
  }
}
