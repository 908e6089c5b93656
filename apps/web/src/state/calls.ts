import { type CallChoice, outDtypeOf } from '@aclnn-playground/shared/catalog/check';
import {
  type Computation,
  computationFor,
  type DeviceTarget,
  type Experiment,
  FIRST_INPUT,
  inputDtypeOf,
  listOperandNames,
  OPERAND_NAMES,
  type Target,
} from '@aclnn-playground/shared/experiment/experiment';
import { mayAccumulate } from '@aclnn-playground/shared/experiment/may-accumulate';
import { FORMULA, type FormulaChoice } from '@aclnn-playground/shared/formula/formula';
import type { AnySignature } from '@aclnn-playground/shared/jobs/signature';
import type { Place } from '../connection/places.ts';
import type { CallRecipe } from '../workers/result.ts';
import { keyOf } from './content-key.ts';

/** A formula has no in-place form, and its last step decides the output's dtype. */
export interface FormulaRequest extends FormulaChoice, Pick<Target, 'dtypes'> {
  outDtype: null;
  inplace: false;
}

const isDeterministic = (target: Target): boolean =>
  target.kind === 'device' && target.deterministic === true;

/** Returns what a target calls. It has attributes and input dtypes only where they are not the defaults. */
export function choiceOf(computation: Computation, target: Target): CallChoice | FormulaRequest {
  const own = computationFor(computation, target);
  const { steps, formula = '' } = own;
  const { dtype, dtypes } = target;
  // Only the order of additions can vary, so a call without sums leaves the setting out.
  const setting = isDeterministic(target) && mayAccumulate(own) && { deterministic: true };
  if (!steps) {
    const typed = { formula, dtype, ...(dtypes && { dtypes }), ...setting };
    return { operator: FORMULA, ...typed, outDtype: null, inplace: false };
  }
  const [{ operator, operands, attributes }] = steps;
  // A choice has a dtype for an omitted input too, and that of the last input suits it.
  const last = listOperandNames(steps).at(-1) ?? FIRST_INPUT;
  const inputDtypes = operands.map((operand) => inputDtypeOf(target, operand?.input ?? last));
  const common = {
    operator,
    dtype: inputDtypes[0],
    ...(new Set(inputDtypes).size > 1 && { inputDtypes }),
    ...(Object.keys(attributes).length > 0 && { attributes }),
    ...setting,
  };
  if (target.kind === 'imported') return { ...common, outDtype: target.output.dtype, inplace: false };
  // A released link can hold an output dtype that its in-place target ignores.
  return { ...common, outDtype: target.inplace ? null : target.outDtype, inplace: target.inplace };
}

/** Tells the worker how to make a target's call from the tensors that it holds. */
export function callRecipe(computation: Computation, target: Target): CallRecipe {
  const { inputs, steps } = computationFor(computation, target);
  return {
    choice: choiceOf(computation, target),
    inputs: Object.entries(inputs).map(([name, tensor]) => ({
      name,
      key: keyOf(tensor),
      dtype: inputDtypeOf(target, name),
    })),
    operands: steps?.[0].operands.map((operand) => operand?.input ?? null) ?? [],
  };
}

/** The views other than Explore name a call on a device in this way, since they make their own inputs. */
export interface PlacedCall {
  place: Place;
  request: AnySignature | FormulaRequest;
}

/** A formula becomes the target's own. An edit drops that again if it is also the Experiment's. */
export function targetOf({ place: { agent, device, product }, request }: PlacedCall): DeviceTarget {
  const { dtype, outDtype, inplace } = request;
  const setting = request.deterministic && ({ deterministic: true } as const);
  const target = {
    kind: 'device',
    agent,
    device,
    product,
    dtype,
    outDtype: null,
    inplace,
    ...setting,
  } as const;
  if (request.operator === FORMULA)
    return { ...target, formula: request.formula, ...(request.dtypes && { dtypes: request.dtypes }) };
  const isDefault = inplace || outDtype === outDtypeOf({ ...request, outDtype: null });
  const dtypes = (request.inputDtypes ?? []).flatMap((own, index) =>
    own === dtype ? [] : [[OPERAND_NAMES[index], own]],
  );
  return {
    ...target,
    outDtype: isDefault ? null : outDtype,
    ...(dtypes.length > 0 && { dtypes: Object.fromEntries(dtypes) }),
  };
}

export function placeCall(computation: Computation, target: DeviceTarget): PlacedCall {
  const { agent, device, product } = target;
  const choice = choiceOf(computation, target);
  const request = choice.operator === FORMULA ? choice : { ...choice, outDtype: outDtypeOf(choice) };
  return { place: { agent, device, product }, request };
}

export function callsOf(experiment: Experiment): PlacedCall[] {
  return experiment.targets
    .filter((target) => target.kind === 'device')
    .map((target) => placeCall(experiment, target));
}
