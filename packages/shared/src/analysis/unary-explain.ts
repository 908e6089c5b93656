import { firstInput } from '../catalog/call.ts';
import { OPERATORS } from '../catalog/operators.ts';
import { castChain, computeDtype, runsOnAiCore } from '../catalog/unary/casts.ts';
import { type MessageKey, type Params, phrase } from '../messages/phrase.ts';
import { allocate, type Elements, int64Array, partsAt, writeParts } from '../numbers/codec.ts';
import { formatOf, isComplex, partsOf } from '../numbers/dtypes.ts';
import { printElement, printExact, printRounded } from '../numbers/print.ts';
import { toComplex, type Value, valueAt } from '../numbers/value.ts';
import { conditionNumber, FUNCTIONS } from '../reference/functions.ts';
import type { Expected } from '../reference/reference.ts';
import { expectedResults } from '../reference/unary.ts';
import type { KernelModel } from '../simulator/kernels/model.ts';
import { kernelOf } from '../simulator/kernels.ts';
import {
  culpritOf,
  type Explainer,
  type Explanation,
  type OutputElement,
  splitError,
  type TypedValueAt,
} from './explanation.ts';
import { diagnosesOf, FLAG, marksOf } from './flags.ts';
import { type Analysis, observedSignature } from './observation.ts';

function findKernel({ call, origin, outputs }: Analysis): KernelModel | undefined {
  const { kind, product } = origin;
  if (product === 'unknown' || kind === 'stand-in') return undefined;
  const signature = observedSignature(call, outputs[0].output);
  return runsOnAiCore(OPERATORS[call.operator], signature) ? kernelOf(call.operator, product) : undefined;
}

function storeInWidestDtype(value: Value, complex: boolean): Elements {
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

/** If `flags` is given, a true result that float64 cannot hold is printed as a bound. */
function printTrueResult({ exact }: Expected, flags = 0): string {
  if (flags & FLAG.overflow && !exact.every(Number.isFinite)) return '> 1e308';
  if (flags & FLAG.underflow && exact.every((part) => part === 0)) return '< 1e-323';
  const [re, im] = exact;
  return printRounded(im === undefined ? re : { re, im }, 6);
}

/** `widened` says that the kernel's own dtype is narrower than the output that it is cast to. */
function listBlame(culprit: Explanation['culprit'], flags: number, widened: boolean): MessageKey[] {
  const correct = !(flags & FLAG.notCorrectlyRounded);
  if (culprit === 'input') return correct ? ['blame.input', 'blame.kernelCleared'] : ['blame.input'];
  if (culprit === 'kernel' && !(flags & FLAG.integerRounded))
    return [widened ? 'blame.widened' : 'blame.kernel'];
  if (diagnosesOf(flags).length > 0) return [];
  return [correct ? 'blame.nobody' : 'blame.mismatch'];
}

function chooseKernelNote(kernel: KernelModel | undefined, x: number): MessageKey | undefined {
  return kernel?.dividesForSign && Math.abs(x) < 2 ** -100 ? 'kernel.tiny' : kernel?.note;
}

async function explain(
  analysis: Analysis,
  { element }: OutputElement,
  typedAt: TypedValueAt,
): Promise<Explanation> {
  const { call } = analysis;
  const { operator } = call;
  const input = firstInput(call);
  const { output, reference } = analysis.outputs[0];
  const flags = analysis.outputs[0].flags[element];
  const typed = storeInWidestDtype(typedAt(0, element), isComplex(input.dtype));
  const stored = await expectedResults(operator, input, output.dtype, element, 1);
  const intended = await expectedResults(operator, typed, output.dtype, 0, 1);
  const split = splitError(partsAt(output, element), stored, intended, output.dtype);
  const culprit = culpritOf(split, stored, intended, !(flags & FLAG.notCorrectlyRounded));
  const [x, y = 0] = stored.inputs[0];
  const [u, v = 0] = stored.exact;
  const dropsImaginary = partsOf(output.dtype) < partsOf(input.dtype);
  const condition = dropsImaginary ? Number.NaN : conditionNumber(FUNCTIONS[operator], x, y, u, v);

  const signature = observedSignature(call, output);
  const compute = computeDtype(OPERATORS[operator], signature);
  const kernel = findKernel(analysis);
  const params: Params = {
    operator,
    dtype: input.dtype,
    outDtype: output.dtype,
    narrow: compute,
    x: printElement(input, element),
    device: printElement(output, element),
    reference: printElement(reference, element),
    intended: printTrueResult(intended),
    exact: printTrueResult(stored, flags),
    compute,
    cast: printExact(formatOf(compute).round(x)),
    condition: printRounded(condition),
    kernel: printRounded(Math.abs(split?.kernel ?? 0)),
    stored: printRounded(valueAt(input, element), 9),
  };
  const blame = listBlame(
    culprit,
    flags,
    formatOf(compute).mantissaBits < formatOf(output.dtype).mantissaBits,
  );
  // The blame or a diagnosis already reports a mismatch, so that mark has no sentence of its own.
  const marks = marksOf(flags).filter((mark) => mark !== 'nonFiniteMismatch');
  const keys = [...blame, ...marks.map((mark) => `diagnosis.${mark}` as const)];
  return {
    split,
    culprit,
    condition: Number.isNaN(condition) ? undefined : condition,
    intended: printTrueResult(intended),
    casts: castChain(OPERATORS[operator], signature, kernel?.inFloat16 !== undefined),
    sentences: keys.map((key) => phrase(key, params)),
    kernelNote: blame[0] === 'blame.kernel' ? chooseKernelNote(kernel, x) : undefined,
  };
}

export const UNARY_EXPLAINER: Explainer = { explain, kernelNoteOf: (analysis) => findKernel(analysis)?.note };
