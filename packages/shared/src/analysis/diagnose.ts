import { type CallSignature, castsInteger, checkCall, computeDtype, runsOnAiCore } from '../catalog/check.ts';
import { cutAt, OPERATORS } from '../catalog/operators.ts';
import type { Origin } from '../catalog/origin.ts';
import { formatOf, isComplex, isInteger, partsOf } from '../numbers/dtypes.ts';
import { isNegative } from '../numbers/float-format.ts';
import { conditionNumber, FUNCTIONS } from '../reference/functions.ts';
import type { Expected } from '../reference/reference.ts';
import { FLAG } from './flags.ts';

/** Two decimal digits of the input's precision are lost. */
export const ILL_CONDITIONED = 100;

/** A run of elements with the device's parts beside the expected ones. */
export interface Block extends Expected {
  first: number;
  count: number;
  device: Float64Array;
}

/** An element within both sizes has no diagnosis, if the device's value is not 0 and the reference is finite. */
export interface Ordinary {
  inputBelow: number;
  resultBelow: number;
}

export interface Diagnoser {
  flagsOf(block: Block, i: number): number;
  /** For float32 in and out. */
  ordinary?: Ordinary;
}

export function diagnoser(call: CallSignature, origin: Origin): Diagnoser {
  const operator = OPERATORS[call.operator];
  const accurateUpTo = (origin.product !== 'unknown' && operator.accurateUpTo?.[origin.product]) || Infinity;
  const roundsInteger = castsInteger(call);
  const math = FUNCTIONS[call.operator];
  const [complexIn, integerIn, parts] = [
    isComplex(call.dtype),
    isInteger(call.dtype),
    partsOf(call.outDtype),
  ];
  const compute = formatOf(computeDtype(call));
  const largest = Math.min(formatOf(call.outDtype).max, compute.max);
  const maySaturate = origin.overflowMode !== 'inf-nan';
  const simulated = origin.kind === 'simulated';
  const modelled = simulated && runsOnAiCore(call);
  const unverified = simulated && checkCall(call, origin.product, 0).outcome === 'unknown';
  // A real part alone says nothing of how well a complex function is conditioned.
  const conditioned = !integerIn && (!complexIn || parts === 2);

  const isPole = (x: number, y: number): boolean =>
    operator.poles?.at.some(({ re, im }) => re === x && im === y) === true;

  /** `beyond` says that a true result of 0 or Inf is one that not even a double can hold. */
  function ofPart(device: number, reference: number, exact: number, beyond: boolean): number {
    if (Number.isFinite(device) && Number.isFinite(reference)) {
      if (device === 0 && reference !== 0) return FLAG.notCorrectlyRounded | FLAG.flushed;
      if (device !== reference) {
        const clipped = maySaturate && Math.abs(device) === largest && Math.abs(exact) > largest;
        return FLAG.notCorrectlyRounded | (clipped ? FLAG.saturation : 0);
      }
      if (device !== 0) return 0;
      return (
        (exact === 0 && !beyond ? 0 : FLAG.underflow) | (Object.is(device, reference) ? 0 : FLAG.lostSign)
      );
    }
    let flags = Object.is(device, reference) ? 0 : FLAG.notCorrectlyRounded | FLAG.nonFiniteMismatch;
    const replaced = Number.isNaN(reference) ? device === 0 : Math.abs(device) === largest;
    if (maySaturate && replaced) flags |= FLAG.saturation;
    else if (
      (beyond || Number.isFinite(exact)) &&
      (Math.abs(device) === Infinity || Math.abs(reference) === Infinity)
    ) {
      flags |= FLAG.overflow;
    }
    return flags;
  }

  function flagsOf({ input, device, rounded, exact }: Block, i: number): number {
    const x = complexIn ? input[2 * i] : input[i];
    const y = complexIn ? input[2 * i + 1] : 0;
    const at = i * parts;
    const finiteInput = Number.isFinite(x) && Number.isFinite(y);
    const infinite = finiteInput && Math.abs(exact[at]) === Infinity;
    const pole = infinite && isPole(x, y);
    // The real functions' true zeros are all at 0 or 1.
    const vanished = exact[at] === 0 && !complexIn && finiteInput && Math.abs(x) > 1 && parts === 1;
    let flags =
      ofPart(device[at], rounded[at], exact[at], (infinite && !pole) || vanished) | (pole ? FLAG.pole : 0);
    if (parts === 2) {
      flags |= ofPart(
        device[at + 1],
        rounded[at + 1],
        exact[at + 1],
        finiteInput && Math.abs(exact[at + 1]) === Infinity,
      );
      // Across a cut along one axis, it is the other part that changes its sign.
      const cut = complexIn ? cutAt(operator, { re: x, im: y }) : undefined;
      const part = cut?.axis === 'im' ? at : at + 1;
      if (cut && Number.isFinite(device[part]) && isNegative(device[part]) !== isNegative(rounded[part]))
        flags |= FLAG.branchCut;
    }
    if (Number.isNaN(exact[at]) && !Number.isNaN(x) && !Number.isNaN(y)) flags |= FLAG.outsideDomain;
    if (roundsInteger && compute.round(x) !== x) flags |= FLAG.integerRounded;
    if (
      conditioned &&
      conditionNumber(math, x, y, exact[at], parts === 2 ? exact[at + 1] : 0) >= ILL_CONDITIONED
    ) {
      flags |= FLAG.illConditioned;
    }
    const unknownOnChip = maySaturate && !(finiteInput && Number.isFinite(exact[at]));
    if (unverified || (modelled && (unknownOnChip || (finiteInput && Math.abs(x) > accurateUpTo)))) {
      flags |= FLAG.notPrediction;
    }
    return flags;
  }

  const plain = !unverified && call.dtype === 'float32' && call.outDtype === 'float32';
  return {
    flagsOf,
    ordinary: plain
      ? { inputBelow: Math.min(math.calmBelow, accurateUpTo), resultBelow: largest }
      : undefined,
  };
}
