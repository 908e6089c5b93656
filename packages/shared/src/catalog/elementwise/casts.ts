import type { Dtype } from '../../numbers/dtypes.ts';
import type { Arguments, TensorType } from '../call.ts';
import type { DeviceProduct } from '../products.ts';
import type { ElementwiseId } from './operators.ts';

export interface CastScalar {
  name: string;
  given: number | bigint;
  /** The kernel gets this value, which has the dtype `dtype`. */
  used: number | bigint;
  dtype: Dtype;
}

/** These are the casts that the host makes around the kernel. */
export interface HostCasts {
  /** The kernel gets each input in this dtype. */
  inputDtypes: Dtype[];
  scalars: CastScalar[];
  /** The list has each dtype that a value passes through, from the first input to the output. */
  chain: Dtype[];
}

/** An unknown product gets the rules of Atlas A2. */
export function listHostCasts(
  _operator: ElementwiseId,
  _call: Arguments<TensorType>,
  _product: DeviceProduct,
): HostCasts {
  return { inputDtypes: [], scalars: [], chain: [] }; // NOT BUILT
}
