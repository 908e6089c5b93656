import { type Call, mapInputs } from '../../catalog/call.ts';
import type { AnyCall } from '../../formula/formula.ts';
import { allocate, countOf, partsAt, writeParts } from '../../numbers/codec.ts';
import { formatOf, isComplex, isInteger } from '../../numbers/dtypes.ts';
import type { PaceOptions } from '../../pace.ts';
import { GRAPH_REFERENCE } from '../../reference/graph.ts';
import type { Expected } from '../../reference/reference.ts';
import type { Dense } from '../../tensor/tensor.ts';
import { isStoredAsGiven } from '../assessment.ts';
import { keepIfFinite, type OutputElement, type Split, splitError } from '../explanation.ts';
import type { Analysis } from '../observation.ts';
import type { Sums } from './family.ts';
import type { InputCast } from './sum-call.ts';
import { describeSum, type SumDetails } from './sum-details.ts';
import { isolateElement } from './terms.ts';

/** These are the exact results of one element, at each stop on its way from the user's values to the device. */
export interface MeasuredElement {
  sums: Sums;
  details: SumDetails;
  /** These are exact for the inputs as they were given, as they are stored, and as the kernel gets them. */
  intended: Expected;
  stored: Expected;
  cast: Expected;
  /** A perfect kernel would give these parts, after the casts of its result. */
  perfect: Float64Array;
  device: Float64Array;
  /** Its kernel share is that of accumulating. It is absent for an integer, an Inf and a NaN. */
  split?: Split;
}

function castTensor(tensor: Dense, { round }: InputCast): Dense {
  const cast = allocate(isComplex(tensor.dtype) ? 'complex128' : 'float64', countOf(tensor));
  writeParts(cast, 0, partsAt(tensor, 0, countOf(tensor)).map(round));
  return { ...cast, shape: tensor.shape };
}

/** `given` has the inputs as they were given. A step of a formula gets its inputs exactly as they are stored. */
export async function measureElement(
  { outputs }: Analysis,
  given: AnyCall<Dense>,
  at: OutputElement,
  options: PaceOptions = {},
): Promise<MeasuredElement> {
  const { sums, output } = outputs[at.output];
  if (!sums) throw new TypeError('Only an operator that accumulates has sums.');
  const { sumCall } = sums;
  const { inputCast, plan } = sumCall;
  const { dtype } = output;
  const { call, element } = isolateElement(sumCall, at);
  async function expect(isolated: Call<Dense>): Promise<Expected> {
    const reference = GRAPH_REFERENCE.open(isolated, at.output, dtype);
    await reference.prepare?.({ signal: options.signal, endTurn: options.endTurn });
    return reference.expect(element, 1);
  }
  const stored = await expect(call);
  const intended = isStoredAsGiven(sumCall.call, given)
    ? stored
    : await expect(isolateElement({ ...sumCall, call: { ...sumCall.call, inputs: given.inputs } }, at).call);
  const cast = inputCast ? await expect(mapInputs(call, (tensor) => castTensor(tensor, inputCast))) : stored;
  const inner = formatOf(at.output === 0 ? plan.resultDtype : dtype);
  const outer = formatOf(dtype);
  const perfect = inner === outer ? cast.rounded : cast.exact.map((part) => outer.round(inner.round(part)));
  const device = partsAt(output, at.element);
  // A device that is nearer to the reference has not made the host's casts.
  const followsHost = device.every(
    (part, i) => !(Math.abs(part - stored.rounded[i]) < Math.abs(part - perfect[i])),
  );
  const host = followsHost ? { cast, perfect } : undefined;
  return {
    sums,
    details: describeSum(sums, at, call, device[0], stored),
    intended,
    stored,
    cast: followsHost ? cast : stored,
    perfect: followsHost ? perfect : stored.rounded,
    device,
    split: isInteger(dtype) ? undefined : keepIfFinite(splitError(device, stored, intended, dtype, host)),
  };
}
