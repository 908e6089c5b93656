import { parseScalar } from '../catalog/attributes.ts';
import { type CallSignature, outDtypeOf } from '../catalog/check.ts';
import { listAttributes } from '../catalog/operator.ts';
import { OPERATORS, type OperatorId } from '../catalog/operators.ts';
import { type Dtype, isComplex, isInteger } from '../numbers/dtypes.ts';

/** A sum names its output's dtype too, but only a cast is about that. */
export const isCast = (operator: string): boolean => operator === 'cast';

/** A cast to the same dtype would only copy. Every product has float16 and float32. */
function otherDtype(dtype: Dtype): Dtype {
  if (isComplex(dtype)) return dtype === 'complex64' ? 'complex128' : 'complex64';
  return dtype === 'float16' ? 'float32' : 'float16';
}

/** A floating scalar would make a call on integers one on floats, or have it refused. */
function listWholeScalars(operator: OperatorId): [name: string, text: string][] {
  return listAttributes(OPERATORS[operator]).flatMap((parameter) => {
    const value = parameter.kind === 'scalar' ? parseScalar(parameter.default) : undefined;
    return typeof value === 'number' ? [[parameter.name, String(Math.ceil(value))]] : [];
  });
}

/** Returns the call that stands for an operator and a dtype in a probe, a survey or a talk. */
export function usualSignature(operator: OperatorId, dtype: Dtype, inplace = false): CallSignature {
  const scalars = isInteger(dtype) ? listWholeScalars(operator) : [];
  const choice = {
    operator,
    dtype,
    outDtype: isCast(operator) ? otherDtype(dtype) : null,
    inplace,
    ...(scalars.length > 0 && { attributes: Object.fromEntries(scalars) }),
  };
  return { ...choice, outDtype: outDtypeOf(choice) };
}
