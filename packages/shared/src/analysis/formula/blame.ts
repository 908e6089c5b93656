import { formatOf, isInteger } from '../../numbers/dtypes.ts';
import { KIND } from '../faults.ts';
import { FLAG } from '../flags.ts';
import { type Exact, exactAt, isFiniteValue, magnitudeOf, subtract } from './exact-values.ts';
import type { Replay } from './replay.ts';

/** A mechanism is the way in which a step makes its error. */
export type Mechanism =
  | 'overflow'
  | 'saturation'
  | 'underflow'
  | 'integerWrapped'
  | 'scalarRounded'
  | 'integerRounded'
  | 'absorbed'
  | 'inputsCast'
  | 'additions'
  | 'kernel'
  | 'rounding';

export interface Magnifier {
  step: number;
  /** The step subtracts nearly equal values, is steep, or gets an operand for which it has no finite value. */
  how: 'cancels' | 'magnifies' | 'breaks';
  /** This earlier step has cancelled, and so made the operand on which the step breaks. */
  cancelled?: number;
}

/** This is the blame for one element of the result. */
export interface Blame {
  /** The shares are in the order of the steps. */
  shares: number[];
  inputShare: number;
  /** The step is null if the rounding of the inputs is most to blame, or if there is no error. */
  step: number | null;
  mechanism?: Mechanism;
  magnifier?: Magnifier;
}

/** The roundings inside a good kernel stay below this error. */
const KERNEL_ULP = 4;
/** A step that multiplies a relative error by less than this is not worth naming. */
const LEAST_MAGNIFICATION = 4;

/** Says whether a result has the fault `kind`, for the faults that no share can measure. */
function createFaultTest(kind: number, truth: Exact): ((result: Exact) => boolean) | undefined {
  if (kind === KIND.inf || kind === KIND.nan) return (result) => !isFiniteValue(result);
  if (kind === KIND.lostToZero) return (result) => magnitudeOf(result) === 0;
  return kind === KIND.missed ? (result) => subtract(result, truth) !== 0 : undefined;
}

/** Returns the step from which on the result has its fault, or -1 if the stored inputs already give it. */
function findStartOfFault(replay: Replay, i: number, hasFault: (result: Exact) => boolean): number {
  const { replayed, stored, steps } = replay;
  const last = replayed.length - 1;
  const truth = replayed[last].truth[i];
  // The true answer is beyond float64, so no result shows where the fault starts.
  if (hasFault(truth)) {
    const leavesRange = FLAG.overflow | FLAG.underflow | FLAG.saturation;
    const first = replayed.findIndex(({ flags }) => flags[i] & leavesRange);
    return first < 0 ? last : first;
  }
  const { round } = formatOf(steps[last].dtype);
  const rounded = ({ re, im }: Exact): Exact => ({ re: round(re), im: round(im), rest: 0 });
  // Where the true answer fits the dtype, a step that moves the result out of its range has made the fault.
  const isFaulty = hasFault(rounded(truth)) ? hasFault : (result: Exact) => hasFault(rounded(result));
  return [stored, ...replayed.map(({ result }) => result)].findLastIndex((results) => !isFaulty(results[i]));
}

/** Returns -1 for the first share, which is that of the inputs. A NaN counts as the largest. */
function findLargestShare(shares: number[]): number {
  const sizes = shares.map((share) => (Number.isNaN(share) ? Infinity : Math.abs(share)));
  return sizes.indexOf(Math.max(...sizes)) - 1;
}

/** A constant reaches the device as a tensor, so the step's own analysis does not see its rounding. */
function isConstantRounded({ call, replayed, steps }: Replay, step: number, i: number): boolean {
  const { dtype } = steps[step];
  if (isInteger(dtype) || !call.formula.steps[step].operands.some((operand) => 'constant' in operand))
    return false;
  const { local, reference, analysis } = replayed[step];
  if (analysis.outputs[0].sums) return false;
  return !Object.is(formatOf(dtype).round(local[i].re), exactAt(reference, i).re);
}

function findMechanism(replay: Replay, step: number, i: number): Mechanism {
  const { analysis, local, flags, ulps } = replay.replayed[step];
  const [{ output, sums }] = analysis.outputs;
  const has = (flag: number): boolean => (flags[i] & flag) !== 0;
  const { round, overflows } = formatOf(output.dtype);
  const size = magnitudeOf(local[i]);
  if (has(FLAG.integerWrapped)) return 'integerWrapped';
  if (has(FLAG.overflow) && overflows(size)) return 'overflow';
  if (has(FLAG.underflow) && round(size) === 0) return 'underflow';
  if (has(FLAG.scalarRounded) || isConstantRounded(replay, step, i)) return 'scalarRounded';
  if (has(FLAG.saturation)) return 'saturation';
  if (has(FLAG.integerRounded)) return 'integerRounded';
  if (has(FLAG.absorbed)) return 'absorbed';
  const isOff = isInteger(output.dtype) ? has(FLAG.notCorrectlyRounded) : ulps[i] > KERNEL_ULP;
  if (!isOff && !has(FLAG.nonFiniteMismatch | FLAG.flushed)) return 'rounding';
  if (!sums || has(FLAG.beyondBound) || sums.sumCall.plan.flaw) return 'kernel';
  return sums.sumCall.inputCast ? 'inputsCast' : 'additions';
}

function relativeError(value: Exact, truth: Exact): number {
  const error = Math.abs(subtract(value, truth));
  if (error === 0) return 0;
  return Number.isFinite(error) ? error / magnitudeOf(truth) : Infinity;
}

/** Of the steps that use the blamed one, finds that which multiplies its operands' relative error the most. */
function findMagnifier({ call, replayed }: Replay, blamed: number, i: number): Magnifier | undefined {
  const errors = new Map([[blamed, relativeError(replayed[blamed].device[i], replayed[blamed].truth[i])]]);
  let strongest: Magnifier | undefined;
  let largestFactor = LEAST_MAGNIFICATION;
  for (const [step, { operands }] of call.formula.steps.entries()) {
    const inherited = operands.flatMap((operand) =>
      'step' in operand ? (errors.get(operand.step) ?? []) : [],
    );
    if (inherited.length === 0) continue;
    const { device, local, truth, flags } = replayed[step];
    errors.set(step, relativeError(device[i], truth[i]));
    const factor = relativeError(local[i], truth[i]) / Math.max(...inherited);
    const hasFiniteOperands = operands.every(
      (operand) => !('step' in operand) || isFiniteValue(replayed[operand.step].device[i]),
    );
    if (hasFiniteOperands && !isFiniteValue(local[i]) && isFiniteValue(truth[i]))
      return { step, how: 'breaks', cancelled: strongest?.how === 'cancels' ? strongest.step : undefined };
    if (!(factor > largestFactor)) continue;
    largestFactor = factor;
    strongest = { step, how: flags[i] & FLAG.cancellation ? 'cancels' : 'magnifies' };
  }
  return strongest;
}

/** A step's share is how far the result moves when the step's exact value is replaced by the device's. */
export function findBlame(replay: Replay, i: number, kind: number): Blame {
  const { replayed, stored } = replay;
  const truth = replayed[replayed.length - 1].truth[i];
  const results = [truth, stored[i], ...replayed.map(({ result }) => result[i])];
  const all = results.slice(1).map((result, before) => subtract(result, results[before]));
  const [inputShare, ...shares] = all;
  const hasFault = createFaultTest(kind, truth);
  const step = hasFault ? findStartOfFault(replay, i, hasFault) : findLargestShare(all);
  if (step < 0 || step >= replayed.length) return { shares, inputShare, step: null };
  const mechanism = findMechanism(replay, step, i);
  return { shares, inputShare, step, mechanism, magnifier: findMagnifier(replay, step, i) };
}
