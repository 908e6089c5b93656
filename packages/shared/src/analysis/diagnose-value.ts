import { presentInputs } from '../catalog/call.ts';
import type { Origin } from '../catalog/origin.ts';
import { type Dtype, formatOf, type IntegerDtype, isInteger, partsOf, rangeOf } from '../numbers/dtypes.ts';
import { powerOfTwo } from '../numbers/float-format.ts';
import type { Diagnoser } from './family.ts';
import { FLAG } from './flags.ts';
import { createRangeTest, differsAt } from './integers.ts';
import type { Observation } from './observation.ts';

/** At this condition number, two decimal digits of the input's precision are lost. */
export const ILL_CONDITIONED = 100;

/** `outsideFloat64` says that `exact` is 0 or Inf only because float64 cannot hold the exact result. */
export type DiagnosePart = (
  device: number,
  reference: number,
  exact: number,
  outsideFloat64: boolean,
) => number;

/** A number can be flushed only if it is subnormal, or vanishes beside 1. A 0 for a larger one is simply wrong. */
function findFlushable(dtype: Dtype): number {
  const { minExponent, ulpAt } = formatOf(dtype);
  return Math.max(powerOfTwo(minExponent), ulpAt(1));
}

/** Compares one floating part with its reference. The result has the dtype `compute` before its cast. */
export function createPartDiagnoser(origin: Origin, outDtype: Dtype, compute: Dtype): DiagnosePart {
  const largest = Math.min(formatOf(outDtype).max, formatOf(compute).max);
  const maySaturate = origin.overflowMode !== 'inf-nan';
  const { overflows } = formatOf(outDtype);
  const flushable = Math.max(findFlushable(outDtype), findFlushable(compute));
  return (device, reference, exact, outsideFloat64) => {
    if (Number.isFinite(device) && Number.isFinite(reference)) {
      if (device === 0 && reference !== 0)
        return FLAG.notCorrectlyRounded | (Math.abs(reference) <= flushable ? FLAG.flushed : 0);
      if (device !== reference) {
        const clipped = maySaturate && Math.abs(device) === largest && Math.abs(exact) > largest;
        return FLAG.notCorrectlyRounded | (clipped ? FLAG.saturation : 0);
      }
      // A format without Inf and NaN stops at its largest number, in the reference too.
      if (device !== 0) return overflows(exact) ? FLAG.saturation : 0;
      if (Number.isNaN(exact)) return 0;
      return (
        (exact === 0 && !outsideFloat64 ? 0 : FLAG.underflow) |
        (Object.is(device, reference) ? 0 : FLAG.lostSign)
      );
    }
    let flags = Object.is(device, reference) ? 0 : FLAG.notCorrectlyRounded | FLAG.nonFiniteMismatch;
    const replaced = Number.isNaN(reference) ? device === 0 : Math.abs(device) === largest;
    if (maySaturate && replaced) flags |= FLAG.saturation;
    else if (
      (outsideFloat64 || Number.isFinite(exact)) &&
      Math.abs(exact) > largest &&
      (Math.abs(device) === Infinity || !Number.isFinite(reference))
    ) {
      flags |= FLAG.overflow;
    }
    return flags;
  };
}

function createIntegerDiagnoser({ call }: Observation, outDtype: IntegerDtype, compute: Dtype): Diagnoser {
  const isOutsideOutput = createRangeTest(outDtype);
  const isOutsideCompute = createRangeTest(compute);
  const [min, max] = rangeOf(outDtype);
  // The reference clamps a floating value, and wraps an integer, which can land on a limit by chance.
  const clamps = !isInteger(compute) || presentInputs(call).some(({ dtype }) => !isInteger(dtype));
  return (block, i) => {
    const exact = block.exact[i];
    const residual = block.residual[i];
    const differs = differsAt(block, i);
    const flags = differs ? FLAG.notCorrectlyRounded : 0;
    if (!isOutsideOutput(exact, residual) && !(differs && isOutsideCompute(exact, residual))) return flags;
    const limit = exact > 0 ? max : min;
    const isAtLimit = block.deviceIntegers
      ? block.deviceIntegers[i] === limit
      : block.device[i] === Number(limit);
    return flags | (isAtLimit && (clamps || differs) ? FLAG.saturation : FLAG.integerWrapped);
  };
}

/**
 * Gives the marks that follow from a result and its reference alone, whatever was computed. It serves outputs of
 * every dtype. The result has the dtype `compute` before its cast to the output.
 */
export function createValueDiagnoser(observation: Observation, compute: Dtype): Diagnoser {
  const [{ dtype }] = observation.outputs;
  if (isInteger(dtype)) return createIntegerDiagnoser(observation, dtype, compute);
  const diagnosePart = createPartDiagnoser(observation.origin, dtype, compute);
  const isOutsideCompute = createRangeTest(compute);
  const parts = partsOf(dtype);
  const { max } = formatOf(dtype);
  return ({ device, rounded, exact, residual, beyond }, i) => {
    let flags = 0;
    for (let at = i * parts; at < (i + 1) * parts; at++) {
      if (device[at] === rounded[at] && device[at] !== 0 && Math.abs(device[at]) < max) continue;
      flags |= diagnosePart(device[at], rounded[at], exact[at], beyond?.[at] === 1);
      if (flags & FLAG.notCorrectlyRounded && isOutsideCompute(exact[at], residual[at]))
        return FLAG.notCorrectlyRounded | FLAG.integerWrapped;
    }
    return flags;
  };
}
