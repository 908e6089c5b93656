import { firstInput, mapInputs } from '../catalog/call.ts';
import type { Origin } from '../catalog/origin.ts';
import type { Signature } from '../catalog/unary/rules.ts';
import type { CallResult } from '../device.ts';
import type { AnyCall } from '../formula/formula.ts';
import type { Sources } from '../reference/reference.ts';
import { type Dense, toDense } from '../tensor/tensor.ts';
import type { SumFigures } from './accumulating/bound-meter.ts';
import type { Sums } from './accumulating/family.ts';
import type { Flags } from './flags.ts';
import type { RowSample } from './row-sample.ts';
import type { Summary } from './summary.ts';

/** An observation is a call together with the outputs that a device gave for it. */
export interface Observation {
  call: AnyCall<Dense>;
  origin: Origin;
  outputs: readonly Dense[];
  /** A formula that ran on a device has each step's output here. */
  steps?: readonly Dense[];
  /** `analyse` adds the scan, for the formula's diagnoser. */
  stepScan?: StepScan;
  /** `analyse` adds a sample where the whole reference would be too much work. */
  sample?: RowSample;
}

export interface OutputAnalysis {
  output: Dense;
  reference: Dense;
  /** `ulps` holds each element's error, or NaN for an integer and for a value that is not finite or not known. */
  ulps: Float32Array;
  flags: Flags;
  summary: Summary;
  sources: Sources;
  /** An operator that accumulates has both. A formula with such steps has their figures. */
  sums?: Sums;
  sumFigures?: SumFigures;
}

export interface Analysis {
  call: AnyCall<Dense>;
  origin: Origin;
  outputs: OutputAnalysis[];
  stepScan?: StepScan;
}

/** A scan holds what the analysis of each step of a formula has found. */
export interface StepScan {
  /** Each element of the result has the flags of all the elements of the steps that made it. */
  flags: Flags;
  summaries: Summary[];
  /** A step that accumulates keeps its analysis, since no sample of its operands could repeat that. */
  sums: (Analysis | undefined)[];
}

/** Makes every input and output dense, because the analysis needs consecutive elements. */
export function observe(
  call: AnyCall,
  {
    outputs,
    origin,
    steps,
  }: Pick<CallResult, 'outputs' | 'origin'> & { steps?: readonly Pick<CallResult, 'outputs'>[] },
): Observation {
  return {
    call: mapInputs(call, toDense),
    origin,
    outputs: outputs.map(toDense),
    steps: steps?.map((step) => toDense(step.outputs[0])),
  };
}

/** The output dtype is taken from the output itself, since an imported one can have any. */
export function observedSignature(call: AnyCall<Dense>, output: Dense, { product }: Origin): Signature {
  return {
    inplace: call.inplace,
    dtype: firstInput(call).dtype,
    outDtype: output.dtype,
    product,
  };
}
