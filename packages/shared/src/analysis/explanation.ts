import type { MessageKey, Phrase } from '../messages/phrase.ts';
import { allocate, type Elements, int64Array, writeParts } from '../numbers/codec.ts';
import { type Dtype, formatOf, isComplex } from '../numbers/dtypes.ts';
import { toComplex, type Value } from '../numbers/value.ts';
import type { Expected } from '../reference/reference.ts';
import type { SumDetails } from './accumulating/sum-details.ts';
import type { Analysis } from './observation.ts';
import { ulpAt, ulpAtModulus, ulpDistance } from './ulp.ts';

/**
 * A split divides an error into shares, in ULPs of the output. Real shares are signed and add up to the
 * total. Complex shares are moduli.
 */
export interface Split {
  input: number;
  /** This share comes from the host's casts of the operands and of the result. It is absent if they change nothing. */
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
  /** An operator that accumulates says what the element is made from. Its split's kernel share is that of accumulating. */
  sum?: SumDetails;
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

export function storeInWidestDtype(value: Value, complex: boolean): Elements {
  if (!complex && typeof value === 'bigint' && BigInt.asIntN(64, value) === value) {
    const elements = allocate('int64', 1);
    int64Array(elements.bytes)[0] = value;
    return elements;
  }
  const { re, im } = toComplex(value);
  const elements = allocate(complex ? 'complex128' : 'float64', 1);
  writeParts(elements, 0, complex ? [re, im] : [re]);
  return elements;
}

/** This is what the host's casts make of an element. */
export interface CastResults {
  /** `cast` is expected for the operands as the kernel gets them. */
  cast: Expected;
  /** A perfect kernel would give these parts, after the cast to the output. */
  perfect: Float64Array;
}

/** Without `host`, whatever the host's casts do counts as the kernel's share. */
export function splitError(
  device: Float64Array,
  stored: Expected,
  typed: Expected,
  dtype: Dtype,
  host?: CastResults,
): Split | undefined {
  const { exact, residual, rounded } = stored;
  const { cast, perfect } = host ?? { cast: stored, perfect: rounded };
  if (![...device, ...rounded, ...typed.exact, ...cast.rounded, ...perfect].every(Number.isFinite))
    return undefined;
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
  const aboveCast = (value: number, part: number): number =>
    ulpDistance(value, cast.exact[part], cast.residual[part], ulp);
  const result = (part: number): number => aboveCast(cast.rounded[part], part);
  const casts = share((part) => aboveStored(perfect[part], part) - result(part));
  return {
    input: share((part) => aboveTyped(exact[part], part) - aboveStored(exact[part], part)),
    ...(casts !== 0 && { casts }),
    result: share(result),
    kernel: share((part) => (device[part] - perfect[part]) / ulp),
    total: share((part) => aboveTyped(device[part], part)),
  };
}

/** A share can be more ULP than float64 can count. */
export const keepIfFinite = (split?: Split): Split | undefined =>
  split && Object.values(split).every(Number.isFinite) ? split : undefined;

function kindOf({ rounded }: Expected): 'finite' | 'infinite' | 'nan' {
  if (rounded.every(Number.isFinite)) return 'finite';
  return rounded.some((part) => Math.abs(part) === Infinity) ? 'infinite' : 'nan';
}

export function culpritOf(
  split: Split | undefined,
  stored: Expected,
  typed: Expected,
  mayBlameDevice: boolean,
): Explanation['culprit'] {
  if (!split) return kindOf(typed) === kindOf(stored) ? undefined : 'input';
  const casts = Math.abs(split.casts ?? 0);
  const kernel = Math.abs(split.kernel);
  if (Math.abs(split.input) > Math.max(1, casts, kernel)) return 'input';
  if (!mayBlameDevice) return undefined;
  return casts > kernel ? 'casts' : 'kernel';
}
