import { castChain, computeDtype, runsOnAiCore } from '../catalog/check.ts';
import { type MessageKey, type Params, type Phrase, phrase } from '../messages/phrase.ts';
import { allocate, type Elements, int64Array, partsAt, writeParts } from '../numbers/codec.ts';
import { type Dtype, formatOf, isComplex, partsOf } from '../numbers/dtypes.ts';
import { printElement, printExact, printRounded } from '../numbers/print.ts';
import { toComplex, type Value, valueAt } from '../numbers/value.ts';
import { conditionNumber, FUNCTIONS } from '../reference/functions.ts';
import { type Expected, expectedResults } from '../reference/reference.ts';
import type { KernelModel } from '../simulator/kernels/model.ts';
import { kernelOf } from '../simulator/kernels.ts';
import { type Analysis, signatureOf } from './analyse.ts';
import { diagnosesOf, FLAG } from './flags.ts';
import { distance, ulpAt, ulpAtModulus } from './ulp.ts';

/** In ULPs of the output. Real shares are signed and add up to the total. Complex ones are moduli. */
export interface Split {
  input: number;
  result: number;
  kernel: number;
  total: number;
}

export interface Explanation {
  /** Absent where a NaN or an Inf leaves nothing to measure. */
  split?: Split;
  /** The largest share, where one is large enough to matter. */
  culprit?: 'input' | 'kernel';
  condition?: number;
  /** The true result for the typed value, to six digits. */
  intended: string;
  casts: Dtype[];
  /** Whose fault it is, and then each diagnosis. */
  sentences: Phrase[];
  /** How this product's kernel works, where the kernel is to blame. */
  kernelNote?: MessageKey;
}

/** The model of the kernel that gave a result, where there is one. */
export function kernelBehind(analysis: Analysis): KernelModel | undefined {
  const { kind, product } = analysis.origin;
  return product !== 'unknown' && kind !== 'stand-in' && runsOnAiCore(signatureOf(analysis))
    ? kernelOf(analysis.operator, product)
    : undefined;
}

/** A typed value in the widest dtype of its kind. */
function widest(value: Value, complex: boolean): Elements {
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

function splitError(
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
  const share = (ofPart: (part: number) => number): number =>
    isComplex(dtype) ? Math.hypot(ofPart(0), ofPart(1)) : ofPart(0);
  const aboveStored = (value: number, part: number): number =>
    distance(value, exact[part], residual[part], ulp);
  const aboveTyped = (value: number, part: number): number =>
    distance(value, typed.exact[part], typed.residual[part], ulp);
  return {
    input: share((part) => aboveTyped(exact[part], part) - aboveStored(exact[part], part)),
    result: share((part) => aboveStored(rounded[part], part)),
    kernel: share((part) => (device[part] - rounded[part]) / ulp),
    total: share((part) => aboveTyped(device[part], part)),
  };
}

function culpritOf(
  split: Split | undefined,
  stored: Expected,
  typed: Expected,
  correct: boolean,
): Explanation['culprit'] {
  if (!split) {
    const changedKind = typed.exact.every(Number.isFinite) !== stored.exact.every(Number.isFinite);
    return changedKind ? 'input' : undefined;
  }
  if (Math.abs(split.input) > Math.max(1, Math.abs(split.kernel))) return 'input';
  return correct ? undefined : 'kernel';
}

/** Why element `index` came out as it did. `typed` is what the user asked for there. */
export async function explain(analysis: Analysis, index: number, typed: Value): Promise<Explanation> {
  const { operator, input, output, reference } = analysis;
  const flags = analysis.flags[index];
  const stored = await expectedResults(operator, input, output.dtype, index, 1);
  const intended = await expectedResults(operator, widest(typed, isComplex(input.dtype)), output.dtype, 0, 1);
  const split = splitError(partsAt(output, index), stored, intended, output.dtype);
  const correct = !(flags & FLAG.notCorrectlyRounded);
  const culprit = culpritOf(split, stored, intended, correct);
  const [x, y = 0] = stored.input;
  const [u, v = 0] = stored.exact;
  const condition =
    partsOf(output.dtype) < partsOf(input.dtype)
      ? Number.NaN
      : conditionNumber(FUNCTIONS[operator], x, y, u, v);

  const call = signatureOf(analysis);
  const kernel = kernelBehind(analysis);
  const casts = castChain(call, kernel?.inFloat16 !== undefined);
  const truth = ({ exact: [re, im] }: Expected): string =>
    printRounded(im === undefined ? re : { re, im }, 6);
  const params: Params = {
    operator,
    dtype: input.dtype,
    outDtype: output.dtype,
    narrow: computeDtype(call),
    x: printElement(input, index),
    device: printElement(output, index),
    reference: printElement(reference, index),
    intended: truth(intended),
    exact:
      flags & FLAG.overflow && !stored.exact.every(Number.isFinite)
        ? '> 1e308'
        : flags & FLAG.underflow && u === 0 && v === 0
          ? '< 1e-323'
          : truth(stored),
    compute: computeDtype(call),
    cast: printExact(formatOf(computeDtype(call)).round(x)),
    condition: printRounded(condition),
    kernel: printRounded(Math.abs(split?.kernel ?? 0)),
    stored: printRounded(valueAt(input, index), 9),
  };
  const diagnoses = diagnosesOf(flags);
  // The kernel's own dtype can be narrower than the output that it is cast to.
  const widened = formatOf(computeDtype(call)).mantissaBits < formatOf(output.dtype).mantissaBits;
  const blame = (): Phrase[] => {
    if (culprit === 'input')
      return [phrase('blame.input', params), ...(correct ? [phrase('blame.kernelCleared')] : [])];
    if (culprit === 'kernel' && !(flags & FLAG.integerRounded))
      return [phrase(widened ? 'blame.widened' : 'blame.kernel', params)];
    if (correct) return diagnoses.length > 0 ? [] : [phrase('blame.nobody')];
    return diagnoses.length > 0 ? [] : [phrase('blame.mismatch', params)];
  };
  const marks = [...diagnoses, ...(flags & FLAG.notPrediction ? (['notPrediction'] as const) : [])];
  const sentences = [...blame(), ...marks.map((mark) => phrase(`diagnosis.${mark}`, params))];
  return {
    split,
    culprit,
    condition: Number.isNaN(condition) ? undefined : condition,
    intended: truth(intended),
    casts,
    sentences,
    kernelNote:
      sentences[0]?.key === 'blame.kernel'
        ? kernel?.dividesForSign && Math.abs(x) < 2 ** -100
          ? 'kernel.tiny'
          : kernel?.note
        : undefined,
  };
}
