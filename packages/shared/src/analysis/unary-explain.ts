import { firstInput } from '../catalog/call.ts';
import { asUnary, type UnaryId, unaryOf } from '../catalog/operators.ts';
import { castChain, computeDtype } from '../catalog/unary/casts.ts';
import { allocate, type Elements, int64Array, partsAt, writeParts } from '../numbers/codec.ts';
import { isComplex, partsOf } from '../numbers/dtypes.ts';
import { toComplex, type Value } from '../numbers/value.ts';
import { conditionNumber, FUNCTIONS } from '../reference/functions.ts';
import type { Expected } from '../reference/reference.ts';
import { expectedResults } from '../reference/unary.ts';
import {
  culpritOf,
  type Explainer,
  type Explanation,
  type OutputElement,
  splitError,
  type TypedValueAt,
} from './explanation.ts';
import { FLAG, PLACEHOLDER } from './flags.ts';
import { type Analysis, observedSignature } from './observation.ts';
import { findKernel, findKernelNote, kernelNoteOf } from './unary-notes.ts';
import { FLAGS_OF_DOUBT, findDoubts } from './unary-prediction.ts';
import { listSentences, printTrueResult } from './unary-sentences.ts';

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

/**
 * A condition number is truly infinite only at a zero or a branch point, and those all lie on the unit circle.
 * Elsewhere, Inf means that float64 could not hold a step of its computation.
 */
function conditionAt(
  operator: UnaryId,
  { inputs: [[x, y = 0]], exact: [u, v = 0] }: Expected,
): number | undefined {
  const condition = conditionNumber(FUNCTIONS[operator], x, y, u, v);
  const isTrue = Number.isFinite(condition) || (condition === Infinity && Math.hypot(x, y) === 1);
  return isTrue ? condition : undefined;
}

async function explain(
  analysis: Analysis,
  { element }: OutputElement,
  typedAt: TypedValueAt,
): Promise<Explanation> {
  const { call, origin } = analysis;
  const operator = asUnary(call.operator);
  const input = firstInput(call);
  const { output, reference } = analysis.outputs[0];
  const flags = analysis.outputs[0].flags[element];
  const signature = observedSignature(call, output);
  const compute = computeDtype(unaryOf(operator), signature);

  const typed = storeInWidestDtype(typedAt(0, element), isComplex(compute));
  const stored = await expectedResults(operator, input, output.dtype, element, 1);
  const intended = await expectedResults(operator, typed, output.dtype, 0, 1);
  const { rounded: perfect } = await expectedResults(operator, input, compute, element, 1);

  const { at: doubtAt, promised } = findDoubts({ call, origin, outputs: [output] });
  const doubt = doubtAt(stored.inputs[0][0], flags);
  const isPlaceholder = doubt && FLAGS_OF_DOUBT[doubt] & PLACEHOLDER;
  const shares = isPlaceholder
    ? undefined
    : splitError(partsAt(output, element), stored, intended, output.dtype);
  const mayBlameKernel = !doubt && (flags & FLAG.notCorrectlyRounded) !== 0;
  const culprit = culpritOf(shares, stored, intended, mayBlameKernel);
  const dropsImaginary = partsOf(output.dtype) < partsOf(input.dtype);
  const figures = {
    // A share can be more ULP than float64 can count.
    split: shares && Object.values(shares).every(Number.isFinite) ? shares : undefined,
    culprit,
    condition: dropsImaginary ? undefined : conditionAt(operator, stored),
  };

  const values = { element, input, output, reference, stored, intended, perfect };
  return {
    ...figures,
    intended: printTrueResult(intended),
    casts: castChain(unaryOf(operator), signature, findKernel(analysis)?.inFloat16 !== undefined),
    sentences: listSentences({ ...figures, ...values, operator, flags, compute, doubt, promised }),
    kernelNote: culprit === 'input' ? undefined : findKernelNote(analysis, element),
  };
}

export const UNARY_EXPLAINER: Explainer = { explain, kernelNoteOf };
