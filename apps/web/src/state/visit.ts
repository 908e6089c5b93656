import type { CallSignature } from '@aclnn-playground/shared/catalog/check';
import {
  type DeviceTarget,
  type Experiment,
  specOf,
  type TensorSpec,
} from '@aclnn-playground/shared/experiment/experiment';
import type { Elements } from '@aclnn-playground/shared/numbers/codec';
import { defaultOutDtype } from '@aclnn-playground/shared/numbers/dtypes';
import { printValue } from '@aclnn-playground/shared/numbers/print';
import { valueAt } from '@aclnn-playground/shared/numbers/value';
import type { Place } from '../connection/routes.ts';
import { activate, change } from './experiment.ts';
import { outDtypeOf } from './out-dtype.ts';
import { select, setFilter } from './selection.ts';
import { showView } from './view.ts';

/** A call on a device, as the views other than Explore name it. */
export interface PlacedCall {
  place: Place;
  request: CallSignature;
}

export function targetOf({
  place: { agent, device, product },
  request: { dtype, outDtype, inplace },
}: PlacedCall): DeviceTarget {
  return {
    kind: 'device',
    agent,
    device,
    product,
    dtype,
    outDtype: inplace || outDtype === defaultOutDtype(dtype) ? null : outDtype,
    inplace,
  };
}

export function callsOf({ operator, targets }: Pick<Experiment, 'operator' | 'targets'>): PlacedCall[] {
  return targets.flatMap((target) =>
    target.kind === 'device'
      ? [
          {
            place: target,
            request: { operator, dtype: target.dtype, outDtype: outDtypeOf(target), inplace: target.inplace },
          },
        ]
      : [],
  );
}

/** Opens calls in Explore, as one step that can be undone or gone back from. */
export function visit(calls: readonly PlacedCall[], tensor: TensorSpec, active = 0): void {
  change({ operator: calls[0].request.operator, targets: calls.map(targetOf), tensor });
  activate(active);
  select(undefined);
  setFilter(undefined);
  showView('explore');
  scrollTo(0, 0);
}

/** With all of a float64's digits, so that rounding the input has no share in the error. */
export const tensorOfElement = (element: Elements): TensorSpec =>
  specOf({ kind: 'text', text: printValue(valueAt(element, 0)) });
