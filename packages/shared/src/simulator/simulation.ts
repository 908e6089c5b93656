import type { Call, TensorType } from '../catalog/call.ts';
import type { Trust } from '../catalog/origin.ts';
import type { ProductId } from '../catalog/products.ts';
import type { Pace } from '../pace.ts';
import type { Dense } from '../tensor/tensor.ts';

export interface Simulated {
  outputs: Dense[];
  trust: Trust;
}

/**
 * Each family has a simulation. It gets only the calls that the catalog does not refuse. `given` is the call with
 * its inputs' own strides, which the host can look at.
 */
export type Simulation = (
  call: Call<Dense>,
  product: ProductId,
  pace: Pace,
  given?: Call<TensorType>,
) => Promise<Simulated>;
