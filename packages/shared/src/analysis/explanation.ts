import type { MessageKey, Phrase } from '../messages/phrase.ts';
import { type Dtype, formatOf, isComplex } from '../numbers/dtypes.ts';
import type { Value } from '../numbers/value.ts';
import type { Expected } from '../reference/reference.ts';
import type { Analysis } from './observation.ts';
import { ulpAt, ulpAtModulus, ulpDistance } from './ulp.ts';

/**
 * A split divides an error into shares, in ULPs of the output. Real shares are signed and add up to the
 * total. Complex shares are moduli.
 */
export interface Split {
  input: number;
  /** This share comes from the host's casts of the inputs and scalars. It is absent if they change no value. */
  casts?: number;
  result: number;
  kernel: number;
  total: number;
}

export interface Explanation {
  /** The split is absent for an integer, and when a NaN, an Inf or a placeholder leaves nothing to measure. */
  split?: Split;
  /** The culprit is the largest share, if a share is large enough to matter. */
  culprit?: 'input' | 'casts' | 'kernel';
  condition?: number;
  /** The intended value is the true result for the typed values, to six digits. */
  intended: string;
  casts: Dtype[];
  /** The sentences say whether the value is a prediction, what caused the error, and each diagnosis. */
  sentences: Phrase[];
  /** The note names the flaw of the product's kernel that caused the error, if that flaw is known. */
  kernelNote?: MessageKey;
}

export interface OutputElement {
  output: number;
  element: number;
}

/** Returns the value that the user asked for at an element of an input. `element` counts in view order. */
export type TypedValueAt = (input: number, element: number) => Value;

/** Each family explains its own results. */
export interface Explainer {
  explain(analysis: Analysis, at: OutputElement, typedAt: TypedValueAt): Promise<Explanation>;
  kernelNoteOf(analysis: Analysis): MessageKey | undefined;
}

export function splitError(
  device: Float64Array,
  stored: Expected,
  typed: Expected,
  dtype: Dtype,
): Split | undefined {
  const { exact, residual, rounded } = stored;
  if (![...device, ...rounded, ...typed.exact].every(Number.isFinite)) return undefined;
  const format = formatOf(dtype);
  const ulp = isComplex(dtype)
    ? ulpAtModulus(format, exact[0], exact[1])
    : ulpAt(format, exact[0], residual[0]);
  const share = (shareOfPart: (part: number) => number): number =>
    isComplex(dtype) ? Math.hypot(shareOfPart(0), shareOfPart(1)) : shareOfPart(0);
  const aboveStored = (value: number, part: number): number =>
    ulpDistance(value, exact[part], residual[part], ulp);
  const aboveTyped = (value: number, part: number): number =>
    ulpDistance(value, typed.exact[part], typed.residual[part], ulp);
  return {
    input: share((part) => aboveTyped(exact[part], part) - aboveStored(exact[part], part)),
    result: share((part) => aboveStored(rounded[part], part)),
    kernel: share((part) => (device[part] - rounded[part]) / ulp),
    total: share((part) => aboveTyped(device[part], part)),
  };
}

function kindOf({ rounded }: Expected): 'finite' | 'infinite' | 'nan' {
  if (rounded.every(Number.isFinite)) return 'finite';
  return rounded.some((part) => Math.abs(part) === Infinity) ? 'infinite' : 'nan';
}

export function culpritOf(
  split: Split | undefined,
  stored: Expected,
  typed: Expected,
  mayBlameKernel: boolean,
): Explanation['culprit'] {
  if (!split) return kindOf(typed) === kindOf(stored) ? undefined : 'input';
  if (Math.abs(split.input) > Math.max(1, Math.abs(split.kernel))) return 'input';
  return mayBlameKernel ? 'kernel' : undefined;
}
