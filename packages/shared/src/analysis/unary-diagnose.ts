import { asUnary, unaryOf } from '../catalog/operators.ts';
import { castsInteger, computeDtype } from '../catalog/unary/casts.ts';
import { cutAt, isPole } from '../catalog/unary/singularities.ts';
import { formatOf, isComplex, isInteger, partsOf } from '../numbers/dtypes.ts';
import { isNegative } from '../numbers/float-format.ts';
import { conditionNumber, FUNCTIONS } from '../reference/functions.ts';
import { createPartDiagnoser, ILL_CONDITIONED } from './diagnose-value.ts';
import type { Block, Diagnoser, OrdinaryLimits } from './family.ts';
import { DEVICE_DIAGNOSES, FLAG } from './flags.ts';
import { type Observation, observedSignature } from './observation.ts';
import { FLAGS_OF_DOUBT, findDoubts } from './unary-prediction.ts';

export function createUnaryDiagnoser(observation: Observation): Diagnoser {
  const { call, origin, outputs } = observation;
  const signature = observedSignature(call, outputs[0], origin);
  const operator = unaryOf(call.operator);
  const roundsInteger = castsInteger(operator, signature);
  const math = FUNCTIONS[asUnary(call.operator)];
  const complexIn = isComplex(signature.dtype);
  const integerIn = isInteger(signature.dtype);
  const parts = partsOf(signature.outDtype);
  const compute = computeDtype(operator, signature);
  const diagnosePart = createPartDiagnoser(origin, signature.outDtype, compute);
  const { round } = formatOf(compute);
  const doubts = findDoubts(observation);
  // A real part alone says nothing of how well a complex function is conditioned.
  const hasConditionNumber = !integerIn && (!complexIn || parts === 2);

  function flagsOf({ inputs, device, rounded, exact }: Block, i: number): number {
    const input = inputs[0];
    const x = complexIn ? input[2 * i] : input[i];
    const y = complexIn ? input[2 * i + 1] : 0;
    const at = i * parts;
    const finiteInput = Number.isFinite(x) && Number.isFinite(y);
    const infinite = finiteInput && Math.abs(exact[at]) === Infinity;
    const pole = infinite && isPole(operator, x, y);
    // The true zeros of the real functions are all at 0 or 1, so a zero at |x| > 1 is an underflow.
    const underflowed = exact[at] === 0 && !complexIn && finiteInput && Math.abs(x) > 1 && parts === 1;
    let flags =
      diagnosePart(device[at], rounded[at], exact[at], (infinite && !pole) || underflowed) |
      (pole ? FLAG.pole : 0);
    if (parts === 2) {
      flags |= diagnosePart(
        device[at + 1],
        rounded[at + 1],
        exact[at + 1],
        finiteInput && Math.abs(exact[at + 1]) === Infinity,
      );
      // Across a cut on the real axis the imaginary part changes its sign, and the other way round.
      const cut = complexIn ? cutAt(operator, { re: x, im: y }) : undefined;
      const part = cut?.axis === 'im' ? at : at + 1;
      if (cut && Number.isFinite(device[part]) && isNegative(device[part]) !== isNegative(rounded[part]))
        flags |= FLAG.branchCut;
    }
    if (Number.isNaN(exact[at]) && !Number.isNaN(x) && !Number.isNaN(y)) flags |= FLAG.outsideDomain;
    if (roundsInteger && round(x) !== x) flags |= FLAG.integerRounded;
    if (
      hasConditionNumber &&
      (complexIn || Math.abs(x) >= math.wellConditionedBelow) &&
      conditionNumber(math, x, y, exact[at], parts === 2 ? exact[at + 1] : 0) >= ILL_CONDITIONED
    ) {
      flags |= FLAG.illConditioned;
    }
    const doubt = doubts.at(x, flags);
    return doubt ? (flags & ~DEVICE_DIAGNOSES) | FLAGS_OF_DOUBT[doubt] : flags;
  }

  return flagsOf;
}

export function findUnaryLimits(observation: Observation): OrdinaryLimits | undefined {
  const { call, origin, outputs } = observation;
  const signature = observedSignature(call, outputs[0], origin);
  if (isInteger(signature.dtype) || isComplex(signature.dtype)) return undefined;
  const compute = computeDtype(unaryOf(call.operator), signature);
  const { noneAbove, noneBelow } = findDoubts(observation);
  const { wellConditionedBelow } = FUNCTIONS[asUnary(call.operator)];
  return {
    input: { above: noneAbove, below: Math.min(noneBelow, wellConditionedBelow) },
    resultBelow: Math.min(formatOf(signature.outDtype).max, formatOf(compute).max),
  };
}
