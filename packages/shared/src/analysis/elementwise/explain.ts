import { mapInputs, presentInputs } from '../../catalog/call.ts';
import { partsAt } from '../../numbers/codec.ts';
import { bytesOf, type Dtype, formatOf, isComplex, isInteger, needsBigInt } from '../../numbers/dtypes.ts';
import { GRAPH_REFERENCE } from '../../reference/graph.ts';
import type { Expected } from '../../reference/reference.ts';
import type { Dense } from '../../tensor/tensor.ts';
import { type Facts, listSentences, printTrueResult } from '../element-sentences.ts';
import {
  culpritOf,
  type Explainer,
  type Explanation,
  keepIfFinite,
  type OutputElement,
  type Split,
  splitError,
  storeInWidestDtype,
  type TypedValueAt,
} from '../explanation.ts';
import type { Block } from '../family.ts';
import { FLAG, HOST_CASTS, PLACEHOLDER } from '../flags.ts';
import { createRangeTest } from '../integers.ts';
import type { Analysis } from '../observation.ts';
import { changeOfSize, nameInputs, sizeAt } from '../witness.ts';
import {
  applyHostCasts,
  createResultCast,
  findHostCall,
  type HostCall,
  mayChangeValues,
  openPerfectKernel,
} from './host.ts';
import { elementwiseNoteOf, findElementwiseNote } from './notes.ts';
import { conditionOf, isSum, secondScalarOf } from './operands.ts';
import { findElementwiseDoubts } from './prediction.ts';
import { describeOperands, listWordings } from './wording.ts';

/** A tensor of rank 0 stays one, because the 950's host can promote it in another way. */
function takeElement({ dtype, shape, bytes }: Dense, index: number): Dense {
  return {
    dtype,
    shape: shape.length > 0 ? [1] : [],
    bytes: bytes.slice(index * bytesOf(dtype), (index + 1) * bytesOf(dtype)),
  };
}

function findCondition(host: HostCall, { exact }: Block): number | undefined {
  if ([host.compute, host.outDtype].some((dtype) => isComplex(dtype) || isInteger(dtype))) return undefined;
  if (!Number.isFinite(exact[0])) return undefined;
  const [x, y = secondScalarOf(host) ?? 0] = presentInputs(host.call).map((input) => partsAt(input, 0)[0]);
  const condition = conditionOf(host)?.(x, y, exact[0]) ?? Number.NaN;
  // Only terms that cancel to 0 have a condition number that is truly infinite.
  const isUnbounded = condition === Infinity && isSum(host.operator) && exact[0] === 0;
  return Number.isFinite(condition) || isUnbounded ? condition : undefined;
}

/** Returns the input that rounding has changed the most. */
function findRoundedInput(host: HostCall, typed: readonly Dense[]): Facts['input'] {
  const inputs = presentInputs(host.call);
  const changes = inputs.map((input, i) => changeOfSize(sizeAt(typed[i], 0), sizeAt(input, 0)));
  const index = changes.indexOf(Math.max(...changes));
  const name = inputs.length > 1 ? nameInputs(host.call)[index] : undefined;
  return { name, elements: inputs[index], index: 0 };
}

interface Clues {
  shares?: Split;
  block: Block & { perfect: Float64Array };
  intended: Expected;
  dtype: Dtype;
  flags: number;
}

function findCulprit({ shares, block, intended, dtype, flags }: Clues): Explanation['culprit'] {
  const differs = (flags & FLAG.notCorrectlyRounded) !== 0;
  if (shares) return culpritOf(shares, block, intended, differs);
  const movesAnswer = isInteger(dtype)
    ? block.rounded[0] !== intended.rounded[0]
    : culpritOf(undefined, block, intended, false) === 'input';
  if (movesAnswer) return 'input';
  if (!differs) return undefined;
  // A double cannot show that two values of int64 are equal.
  const isPerfect = !needsBigInt(dtype) && block.device.every((part, i) => Object.is(part, block.perfect[i]));
  const wrapsInside =
    flags & FLAG.integerWrapped && !createRangeTest(dtype)(block.exact[0], block.residual[0]);
  if (isPerfect || wrapsInside || flags & HOST_CASTS) return 'casts';
  // A device that saturates does what it is set to do.
  return flags & FLAG.saturation ? undefined : 'kernel';
}

async function explain(
  analysis: Analysis,
  { element }: OutputElement,
  typedAt: TypedValueAt,
): Promise<Explanation> {
  const [analysed] = analysis.outputs;
  const { output, reference } = analysed;
  const { dtype } = output;
  const flags = analysed.flags[element];
  const sources = analysed.sources(element).map((source) => source ?? 0);
  // All that follows is about a call on this one element.
  const call = mapInputs(analysis.call, (input, i) => takeElement(input, sources[i]));
  const observation = { call, origin: analysis.origin, outputs: [takeElement(output, element)] };
  const host = findHostCall(observation);
  // An integer dtype refuses what it cannot hold, so its values are as they were typed.
  const typed = mapInputs(call, (input, i) =>
    isInteger(input.dtype)
      ? input
      : { ...storeInWidestDtype(typedAt(i, sources[i]), isComplex(input.dtype)), shape: [] },
  );

  const expect = (one: typeof call) => GRAPH_REFERENCE.open(one, 0, dtype).expect(0, 1);
  const stored = await expect(call);
  const intended = await expect(typed);
  const cast = mayChangeValues(host) ? await expect(applyHostCasts(host)) : stored;
  const isRoundedOnce = isInteger(dtype) || formatOf(host.compute) === formatOf(dtype);
  const perfect =
    (await openPerfectKernel(host)?.(0, 1)) ??
    (isRoundedOnce ? stored.rounded : stored.exact.map(createResultCast(host)));
  const device = partsAt(output, element);
  const block = { ...stored, first: 0, count: 1, device, perfect };

  // A doubt can depend on the whole call's shapes, which the call on one element has lost.
  const whole = { call: analysis.call, origin: analysis.origin, outputs: [output] };
  const doubt = findElementwiseDoubts(whole)?.({ ...block, first: element }, 0);
  const isUnmeasured = isInteger(dtype) || flags & FLAG.undecided || (doubt?.flags ?? 0) & PLACEHOLDER;
  // A device that is nearer to the reference has not made the host's casts, or has not shown them.
  const followsHost =
    flags & HOST_CASTS ||
    device.every((part, i) => !(Math.abs(part - stored.rounded[i]) < Math.abs(part - perfect[i])));
  const shares = isUnmeasured
    ? undefined
    : splitError(device, stored, intended, dtype, followsHost ? { cast, perfect } : undefined);
  const figures = {
    split: keepIfFinite(shares),
    culprit: findCulprit({ shares, block, intended, dtype, flags: doubt ? 0 : flags }),
    condition: findCondition(host, block),
  };

  const sentences = listSentences({
    ...figures,
    ...{ element, output, reference, flags, stored, intended, perfect },
    params: describeOperands(host, block),
    operator: host.operator,
    compute: host.compute,
    input: findRoundedInput(host, presentInputs(typed)),
    doubt: doubt?.key,
    wordings: listWordings(host, block, flags),
  });
  return {
    ...figures,
    intended: printTrueResult(intended, dtype),
    casts: host.chain,
    sentences,
    kernelNote: figures.culprit === 'input' ? undefined : findElementwiseNote(analysis, element),
  };
}

export const ELEMENTWISE_EXPLAINER: Explainer = { explain, kernelNoteOf: elementwiseNoteOf };
