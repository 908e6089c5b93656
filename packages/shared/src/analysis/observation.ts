import { type Call, firstInput, mapInputs } from '../catalog/call.ts';
import type { CallSignature } from '../catalog/check.ts';
import type { Origin } from '../catalog/origin.ts';
import type { CallResult } from '../device.ts';
import { sizeOf } from '../tensor/shape.ts';
import { type Dense, type Layout, toDense } from '../tensor/tensor.ts';
import type { Summary } from './summary.ts';

/** An observation is what a device made of a call. */
export interface Observation {
  call: Call<Dense>;
  origin: Origin;
  outputs: readonly Dense[];
}

export interface OutputAnalysis {
  output: Dense;
  reference: Dense;
  /** This holds each element's error, or NaN where the device's value or the reference is not finite. */
  ulps: Float32Array;
  flags: Uint16Array;
  summary: Summary;
  /** This returns the view of each input that one element reads, or null where it reads none. */
  sources(element: number): (Layout | null)[];
}

export interface Analysis {
  call: Call<Dense>;
  origin: Origin;
  outputs: OutputAnalysis[];
}

/** Analysis needs each view's elements side by side, so this gathers them. */
export function observe(
  call: Call,
  { outputs, origin }: Pick<CallResult, 'outputs' | 'origin'>,
): Observation {
  return { call: mapInputs(call, toDense), origin, outputs: outputs.map(toDense) };
}

/** The output dtype is taken from the output itself, since an imported one can have any. */
export function observedSignature(call: Call<Dense>, output: Dense): CallSignature {
  return {
    operator: call.operator,
    inplace: call.inplace,
    dtype: firstInput(call).dtype,
    outDtype: output.dtype,
  };
}

/** This gives, for each input, the one element that an output element reads. It is null for none or many. */
export function singleSources({ sources }: OutputAnalysis, element: number): (number | null)[] {
  return sources(element).map((view) => (view && sizeOf(view.shape) === 1 ? view.offset : null));
}
