import type { TensorType } from '../catalog/call.ts';
import type { AnyCall } from '../formula/formula.ts';
import type { Dtype } from '../numbers/dtypes.ts';
import type { Dense } from '../tensor/tensor.ts';
import type { SumCauses } from './accumulating/causes.ts';
import type { Accuracy, InputCounts } from './accuracy.ts';
import type { FormulaFindings } from './formula/findings.ts';
import type { Analysis, OutputAnalysis } from './observation.ts';
import type { Evidence } from './truth-meter.ts';
import type { Verdict } from './verdicts.ts';

export interface AssessedOutput extends OutputAnalysis {
  /** `truth` holds the true answers, as float64 or complex128. */
  truth: Dense;
  /** An int64 output has its true answers here too. They are wrapped or clamped where they do not fit. */
  trueIntegers?: BigInt64Array;
  /** `relative` holds each element's relative error against its true answer, or NaN where there is none. */
  relative: Float32Array;
  /** `kinds` holds each result's number in `KIND`. */
  kinds: Uint8Array;
  accuracy: Accuracy;
  evidence: Evidence;
  /** The kernel's result has this dtype before its cast to the output. */
  compute: Dtype;
  /** These are the verdicts of the published standards. */
  published: Verdict[];
  /** An operator that accumulates names its own causes. */
  sumCauses?: SumCauses;
}

/** An analysis judges the kernel against the reference. An assessment also judges the answer against the truth. */
export interface Assessment extends Analysis {
  /** This is the call with its inputs as they were given, before they were rounded to their dtypes. */
  given: AnyCall<Dense>;
  /** Each input has its counts, which `accuracy.inputs` adds up. */
  inputCounts: InputCounts[];
  outputs: AssessedOutput[];
  /** A formula that ran on a device has each step's output, and what is found about the steps. */
  formula?: { outputs: readonly Dense[]; findings: FormulaFindings };
}

export const isAssessment = (analysis: Analysis): analysis is Assessment => 'given' in analysis;

/** Where no input was rounded, the exact result is the true answer. */
export const isStoredAsGiven = (stored: AnyCall<TensorType>, given: AnyCall<TensorType>): boolean =>
  given.inputs.every((input, i) => input?.dtype === stored.inputs[i]?.dtype);
