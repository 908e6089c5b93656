import { type CallChoice, type CallSignature, outDtypeOf } from '@aclnn-playground/shared/catalog/check';
import type { OperatorId } from '@aclnn-playground/shared/catalog/operators';
import {
  type Computation,
  type DeviceTarget,
  type Experiment,
  operatorOf,
  type Target,
} from '@aclnn-playground/shared/experiment/experiment';
import type { Place } from '../connection/places.ts';
import type { CallRecipe } from '../workers/result.ts';
import { keyOf } from './content-key.ts';

export function choiceOf(operator: OperatorId, target: Target): CallChoice {
  const { dtype } = target;
  if (target.kind === 'imported') return { operator, dtype, outDtype: target.output.dtype, inplace: false };
  // A released link can hold an output dtype that its in-place target ignores.
  return { operator, dtype, outDtype: target.inplace ? null : target.outDtype, inplace: target.inplace };
}

/** Tells the worker how to make a target's call from the tensors that it holds. */
export function callRecipe({ inputs, steps }: Computation, target: Target): CallRecipe {
  const [{ operator, operands, attributes }] = steps;
  const inputKeys = operands.map((operand) => operand && keyOf(inputs[operand.input]));
  return { ...choiceOf(operator, target), inputKeys, attributes };
}

/** The views other than Explore name a call on a device in this way, since they make their own inputs. */
export interface PlacedCall {
  place: Place;
  request: CallSignature;
}

export function targetOf({ place: { agent, device, product }, request }: PlacedCall): DeviceTarget {
  const { dtype, outDtype, inplace } = request;
  const isDefault = inplace || outDtype === outDtypeOf({ ...request, outDtype: null });
  return { kind: 'device', agent, device, product, dtype, outDtype: isDefault ? null : outDtype, inplace };
}

export function callsOf(experiment: Experiment): PlacedCall[] {
  return experiment.targets
    .filter((target) => target.kind === 'device')
    .map((target) => {
      const { agent, device, product } = target;
      const choice = choiceOf(operatorOf(experiment), target);
      return { place: { agent, device, product }, request: { ...choice, outDtype: outDtypeOf(choice) } };
    });
}
