import { digitsOf, roundingErrorOf } from '../analysis/digits.ts';
import { OPERATORS } from '../catalog/operators.ts';
import { FORMULA } from '../formula/formula.ts';
import { type Dtype, formatOf } from '../numbers/dtypes.ts';
import { powerOfTwo } from '../numbers/float-format.ts';
import type { AnySignature } from './signature.ts';

/** A result passes through the kernel's dtype and the output's, so both limit it. */
export interface Precision {
  /** Of the two dtypes, this one has fewer digits. */
  dtype: Dtype;
  smallestNormal: number;
  /** A correctly rounded result that is a normal number has at least this many digits. */
  allowedDigits: number;
  /**
   * Correctly rounded results have about this many digits on average. More are luck: tanh(1e-20) is exact in
   * bfloat16. Without this ceiling, a narrow dtype would seem better than a wide one.
   */
  mostDigits: number;
  /** Returns what a perfect kernel gives for this exact result. */
  round(exact: number): number;
  overflows(exact: number): boolean;
}

/** A formula is held to its result's dtype, whatever its steps go through. */
function computeDtypeOf(signature: AnySignature): Dtype {
  if (signature.operator === FORMULA) return signature.outDtype;
  const { operator, dtype, attributes = {}, outDtype, inplace } = signature;
  return OPERATORS[operator].infer({ inputs: [{ dtype, shape: [1] }], attributes, outDtype, inplace })
    .computeDtype;
}

export function precisionOf(signature: AnySignature): Precision {
  const computed = computeDtypeOf(signature);
  const inner = formatOf(computed);
  const outer = formatOf(signature.outDtype);
  const dtype = inner.mantissaBits < outer.mantissaBits ? computed : signature.outDtype;
  const roundingError = roundingErrorOf(formatOf(dtype));
  return {
    dtype,
    smallestNormal: powerOfTwo(Math.max(inner.minExponent, outer.minExponent)),
    allowedDigits: digitsOf(roundingError),
    mostDigits: digitsOf(roundingError / 4),
    round: (exact) => outer.round(inner.round(exact)),
    overflows: outer.overflows,
  };
}
