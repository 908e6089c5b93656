import { firstInput } from '../catalog/call.ts';
import { asUnary, type UnaryId, unaryOf } from '../catalog/operators.ts';
import { castChain, computeDtype } from '../catalog/unary/casts.ts';
import { partsAt } from '../numbers/codec.ts';
import { formatOf, isComplex, partsOf } from '../numbers/dtypes.ts';
import { printElement, printExact } from '../numbers/print.ts';
import { conditionNumber, FUNCTIONS } from '../reference/functions.ts';
import type { Expected } from '../reference/reference.ts';
import { expectedResults } from '../reference/unary.ts';
import { listSentences, printTrueResult } from './element-sentences.ts';
import {
  culpritOf,
  type Explainer,
  type Explanation,
  keepIfFinite,
  type OutputElement,
  splitError,
  storeInWidestDtype,
  type TypedValueAt,
} from './explanation.ts';
import { FLAG, PLACEHOLDER } from './flags.ts';
import { type Analysis, observedSignature } from './observation.ts';
import { findKernel, findKernelNote, kernelNoteOf } from './unary-notes.ts';
import { FLAGS_OF_DOUBT, findDoubts } from './unary-prediction.ts';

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
  const signature = observedSignature(call, output, origin);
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
    split: keepIfFinite(shares),
    culprit,
    condition: dropsImaginary ? undefined : conditionAt(operator, stored),
  };

  const cast = formatOf(compute).round(stored.inputs[0][0]);
  const sentences = listSentences({
    ...figures,
    ...{ operator, element, output, reference, flags, compute, stored, intended, perfect },
    input: { elements: input, index: element },
    doubt: doubt && `doubt.${doubt}`,
    params: { x: printElement(input, element), cast: printExact(cast), promised },
    wordings: Number.isFinite(cast) ? {} : { integerRounded: 'diagnosis.integerRounded.overflow' },
  });
  return {
    ...figures,
    intended: printTrueResult(intended, reference.dtype),
    casts: castChain(unaryOf(operator), signature, findKernel(analysis)?.inFloat16 !== undefined),
    sentences,
    kernelNote: culprit === 'input' ? undefined : findKernelNote(analysis, element),
  };
}

export const UNARY_EXPLAINER: Explainer = { explain, kernelNoteOf };
