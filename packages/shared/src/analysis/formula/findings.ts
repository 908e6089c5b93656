import type { OperatorId } from '../../catalog/operators.ts';
import type { Span } from '../../formula/formula.ts';
import type { MessageKey, Phrase } from '../../messages/phrase.ts';
import type { Dtype } from '../../numbers/dtypes.ts';
import type { Shape } from '../../tensor/shape.ts';
import type { SumFigures } from '../accumulating/bound-meter.ts';
import type { SumDetails } from '../accumulating/sum-details.ts';
import type { CauseFinding } from '../causes.ts';
import type { Tone } from '../headline.ts';

/** A step report says what one step of a formula did to the whole result. */
export interface StepReport {
  text: string;
  label: string;
  span: Span;
  operator: OperatorId;
  dtype: Dtype;
  shape: Shape;
  /** The range is that of the step's finite results. It is null if there are none. */
  range: { min: number; max: number } | null;
  tone: Tone;
  /** The harm is a few words, such as "overflows from 11.09" or "adds little". */
  harm: Phrase;
  /** This part of the result's error comes from the step, from 0 to 1. It is measured on a sample. */
  share: number;
  /** This is the kernel's largest error against the reference for the step's own inputs. */
  maxUlp: number;
  sums?: SumFigures;
}

/** The findings are plain data, so they can leave a worker. */
export interface FormulaFindings {
  steps: StepReport[];
  /** This step is most to blame at the worst element. It is null if the inputs are, or if nothing is wrong. */
  blame: number | null;
  /** The headline gives these as the causes. */
  causes: CauseFinding[];
  kernelNote?: MessageKey;
}

/** A traced value is an input or a step at one element of the result. */
export interface TracedValue {
  /** The name is an input's, or a step's label. */
  name: string;
  dtype: Dtype;
  device: string;
  bits: string[];
  truth: string;
  /** The value is Inf, NaN, saturated or 0, and the true one is not. */
  isFaulty: boolean;
  /** In a formula with sums, one element of each tensor stands for many. These are its coordinates. */
  place?: string;
}

export interface TracedInput extends TracedValue {
  /** The index counts the input's own elements in view order. */
  index: number;
}

export interface TracedStep extends TracedValue {
  /** The final result moves this far when the step's exact value is replaced by the device's. It can be Inf or NaN. */
  share: number;
  /** A step that accumulates says what its element is made from. Its lines have the names in `operands`. */
  sum?: SumDetails & { operands: string[] };
}

/** A trace follows one element of the result through the steps. The shares add up to `total`. */
export interface Trace {
  inputs: TracedInput[];
  steps: TracedStep[];
  /** This share comes from rounding the inputs to their dtypes. */
  inputShare: number;
  /** The total is the device's result minus the true answer. */
  total: number;
  /** This is the ULP of the result's dtype at the true answer. */
  ulp: number;
  blame: number | null;
  /** This later step magnifies the error of the one that is blamed. */
  magnifier: number | null;
  /** The first sentence names the cause, and the others explain it. */
  sentences: Phrase[];
}
