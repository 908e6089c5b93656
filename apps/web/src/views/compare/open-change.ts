import type { CallSignature } from '@aclnn-playground/shared/catalog/check';
import { isAccumulating } from '@aclnn-playground/shared/catalog/operators';
import type { OutputChange, Pair } from '@aclnn-playground/shared/device-report/compare-outputs';
import {
  findWorstDigits,
  type SupportChange,
  signatureOfCase,
} from '@aclnn-playground/shared/device-report/compare-reports';
import { fromHexTensor, type SurveyRow } from '@aclnn-playground/shared/device-report/schema';
import { defaultComputation } from '@aclnn-playground/shared/experiment/defaults';
import {
  type Computation,
  operatorComputation,
  specOf,
  type Target,
} from '@aclnn-playground/shared/experiment/experiment';
import { writeText } from '@aclnn-playground/shared/formats/text/write-text';
import { usualSignature } from '@aclnn-playground/shared/jobs/usual-call';
import { isPacked } from '@aclnn-playground/shared/numbers/dtypes';
import { printValue } from '@aclnn-playground/shared/numbers/print';
import { valueAt } from '@aclnn-playground/shared/numbers/value';
import { broadcastIndex } from '@aclnn-playground/shared/tensor/broadcast';
import { type Dense, pickElements } from '@aclnn-playground/shared/tensor/tensor';
import { simulatorOf } from '../../connection/places.ts';
import type { App } from '../../state/app.ts';
import { targetOf } from '../../state/calls.ts';
import { sameContent } from '../../state/content-key.ts';
import { openTargets } from '../open-in-explore.ts';
import { partsOf, type Side } from './sides.ts';

/** The texts have all of a float64's digits, so that rounding the inputs has no share in the error. */
function computeOn({ operator, attributes }: CallSignature, inputs: readonly Dense[]): Computation {
  const texts = inputs.map((input) => writeText(input.shape, (index) => printValue(valueAt(input, index))));
  return operatorComputation(
    operator,
    texts.map((text) => specOf({ kind: 'text', text })),
    attributes,
  );
}

/** A device is asked again, and a file gives the output that it holds. Without one, its product's simulator is asked. */
function targetFor(side: Side, request: CallSignature, output?: Dense): Target {
  if (!side.place && output)
    return { kind: 'imported', dtype: request.dtype, output: { ...output, name: side.name } };
  return targetOf({ place: side.place ?? simulatorOf(partsOf(side)?.origin.product ?? 'unknown'), request });
}

/** The side that the user moves to is selected. */
function open(app: App, computation: Computation, targets: Target[], element?: number): void {
  const distinct = sameContent(targets[0], targets[1]) ? targets.slice(1) : targets;
  void openTargets(app, computation, distinct, distinct.length - 1, element);
}

export function openSupportChange(app: App, sides: Pair<Side>, { signature, call }: SupportChange): void {
  const computation = call
    ? computeOn(signature, call.inputs.map(fromHexTensor))
    : defaultComputation(signature.operator, signature.dtype, signature);
  open(
    app,
    computation,
    sides.map((side) => targetFor(side, signature)),
  );
}

/** A sum needs all its terms. Of any other call, only the elements that differ are opened. */
export function openOutputChange(app: App, sides: Pair<Side>, change: OutputChange): void {
  const { call, inputs, outputs, elements, worst } = change;
  const signature = signatureOfCase(call);
  const isWhole = isAccumulating(call.operator) || isPacked(call.outDtype);
  const pick = (tensor: Dense): Dense =>
    isWhole
      ? tensor
      : pickElements(tensor, elements.length, (i) =>
          broadcastIndex(tensor.shape, outputs[0].shape, elements[i]),
        );
  const targets = sides.map((side, end) => targetFor(side, signature, pick(outputs[end])));
  open(app, computeOn(signature, inputs.map(pick)), targets, isWhole ? worst : elements.indexOf(worst));
}

/** Opens the worst input of the less accurate side. */
export function openAccuracyChange(app: App, sides: Pair<Side>, rows: Pair<SurveyRow>): void {
  const { operator, dtype, worst } = findWorstDigits(rows[0]) < findWorstDigits(rows[1]) ? rows[0] : rows[1];
  if (!worst) return;
  const signature = usualSignature(operator, dtype);
  const targets = sides.map((side, end) => {
    const own = rows[end].worst;
    return targetFor(
      side,
      signature,
      own?.input.bits === worst.input.bits ? fromHexTensor(own.output) : undefined,
    );
  });
  open(app, computeOn(signature, [fromHexTensor(worst.input)]), targets, 0);
}
