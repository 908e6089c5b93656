import { type Dtype, isComplex } from '../numbers/dtypes.ts';
import type { Values } from './values.ts';

/** Returns the dtype that the source names. If it names none, `chosen` stays, unless that cannot hold the values. */
export function dtypeFor({ dtype, hasComplex }: Pick<Values, 'dtype' | 'hasComplex'>, chosen: Dtype): Dtype {
  return dtype ?? (hasComplex && !isComplex(chosen) ? 'complex64' : chosen);
}
