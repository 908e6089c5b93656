import { doubtsValues } from '../catalog/operator.ts';
import { asUnary, unaryOf } from '../catalog/operators.ts';
import { computeDtype, runsOnAiCore } from '../catalog/unary/casts.ts';
import { formatOf, isInteger } from '../numbers/dtypes.ts';
import { isWithin } from '../simulator/kernels/model.ts';
import { kernelOf } from '../simulator/kernels.ts';
import { FLAG, PLACEHOLDER } from './flags.ts';
import { type Observation, observedSignature } from './observation.ts';

/** A doubt is a reason why a simulated value is not a prediction. */
export type Doubt = 'notFinite' | 'innerOverflow' | 'beyondPromise' | 'unverifiedCall';

/** The simulator computes with Inf and NaN, so where a saturating chip has neither, its value means nothing. */
export const FLAGS_OF_DOUBT: Record<Doubt, number> = {
  notFinite: FLAG.notPrediction | PLACEHOLDER,
  innerOverflow: FLAG.notPrediction | PLACEHOLDER,
  beyondPromise: FLAG.notPrediction,
  unverifiedCall: FLAG.notPrediction,
};

export interface Doubts {
  /** `flags` holds the diagnoses of the input `x`. */
  at(x: number, flags: number): Doubt | undefined;
  /** There is no doubt about an input of the domain whose size lies strictly between these two. */
  noneAbove: number;
  noneBelow: number;
  /** Huawei promises accuracy up to this size. */
  promised: number;
}

const NO_DOUBTS: Doubts = { at: () => undefined, noneAbove: -1, noneBelow: Infinity, promised: Infinity };

/** Says which values of a result are not predictions. Only a simulated result has any. */
export function findDoubts({ call, origin, outputs }: Observation): Doubts {
  const { kind, product, overflowMode } = origin;
  if (kind !== 'simulated' || product === 'unknown') return NO_DOUBTS;
  const rules = unaryOf(call.operator);
  const signature = observedSignature(call, outputs[0], origin);
  const usual = doubtsValues(rules.predict(call, product)) ? 'unverifiedCall' : undefined;
  if (!runsOnAiCore(rules, signature))
    return { ...NO_DOUBTS, at: () => usual, noneBelow: usual ? 0 : Infinity };

  const saturates = overflowMode !== 'inf-nan';
  const overflows = (saturates && kernelOf(asUnary(call.operator), product).innerOverflows) || [];
  const promised = rules.accurateUpTo?.[product] ?? Infinity;
  const compute = formatOf(computeDtype(rules, signature));
  const castsInput = isInteger(signature.dtype);

  function at(x: number, flags: number): Doubt | undefined {
    if (!Number.isFinite(x)) return saturates ? 'notFinite' : usual;
    if (saturates && flags & (FLAG.outsideDomain | FLAG.pole)) return 'notFinite';
    const cast = castsInput ? compute.round(x) : x;
    if (saturates && (!Number.isFinite(cast) || isWithin(overflows, cast))) return 'innerOverflow';
    return Math.abs(x) > promised ? 'beyondPromise' : usual;
  }

  // No kernel overflows at 1, so the ends on either side of it enclose inputs that are all predicted.
  const ends = overflows.flatMap(({ from, to }) => [Math.abs(from), Math.abs(to)]);
  return {
    at,
    noneAbove: Math.max(-1, ...ends.filter((end) => end < 1)),
    noneBelow: usual ? 0 : Math.min(promised, ...ends.filter((end) => end > 1)),
    promised,
  };
}
