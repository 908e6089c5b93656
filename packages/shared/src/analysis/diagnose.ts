import { type CallSignature, checkCall, computeDtype, runsOnAiCore } from '../catalog/check.ts';
import { OPERATORS } from '../catalog/operators.ts';
import type { Origin } from '../catalog/origin.ts';
import { formatOf, isComplex, isInteger, partsOf } from '../numbers/dtypes.ts';
import { isNegative } from '../numbers/float-format.ts';
import { conditionNumber, FUNCTIONS } from '../reference/functions.ts';
import { type Expected, needsMpfr } from '../reference/reference.ts';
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
  ordinary?: Ordinary;
}

export function diagnoser(call: CallSignature, origin: Origin): Diagnoser {
  const { accurateUpTo = Infinity, onBranchCut } = OPERATORS[call.operator];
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

  function ofPart(device: number, reference: number, exact: number, finiteInput: boolean): number {
    if (Number.isFinite(device) && Number.isFinite(reference)) {
      if (device === 0 && reference !== 0) return FLAG.notCorrectlyRounded | FLAG.flushed;
      if (device !== reference) {
        const clipped = maySaturate && Math.abs(device) === largest && Math.abs(exact) > largest;
        return FLAG.notCorrectlyRounded | (clipped ? FLAG.saturation : 0);
      }
      if (device !== 0) return 0;
      return (exact === 0 ? 0 : FLAG.underflow) | (Object.is(device, reference) ? 0 : FLAG.lostSign);
    }
    let flags = Object.is(device, reference) ? 0 : FLAG.notCorrectlyRounded | FLAG.nonFiniteMismatch;
    const replaced = Number.isNaN(reference) ? device === 0 : Math.abs(device) === largest;
    if (maySaturate && replaced) flags |= FLAG.saturation;
    else if (Number.isFinite(exact) && (Math.abs(device) === Infinity || !Number.isFinite(reference))) {
      flags |= FLAG.overflow;
    }
    if (finiteInput && Math.abs(exact) === Infinity) flags |= FLAG.pole;
    return flags;
  }

  function flagsOf({ input, device, rounded, exact }: Block, i: number): number {
    const x = complexIn ? input[2 * i] : input[i];
    const y = complexIn ? input[2 * i + 1] : 0;
    const at = i * parts;
    const finiteInput = Number.isFinite(x) && Number.isFinite(y);
    let flags = ofPart(device[at], rounded[at], exact[at], finiteInput);
    if (parts === 2) {
      flags |= ofPart(device[at + 1], rounded[at + 1], exact[at + 1], finiteInput);
      const mirrored =
        Number.isFinite(device[at + 1]) && isNegative(device[at + 1]) !== isNegative(rounded[at + 1]);
      if (complexIn && mirrored && onBranchCut?.(x, y)) flags |= FLAG.branchCut;
    }
    if (Number.isNaN(exact[at]) && !Number.isNaN(x) && !Number.isNaN(y)) flags |= FLAG.outsideDomain;
    if (integerIn && compute.round(x) !== x) flags |= FLAG.integerRounded;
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

  const plain = !unverified && !integerIn && !needsMpfr(call.dtype, call.outDtype) && parts === 1;
  return {
    flagsOf,
    ordinary: plain
      ? { inputBelow: Math.min(math.calmBelow, accurateUpTo), resultBelow: largest }
      : undefined,
  };
}
