import { isElementwise } from '../../catalog/operators.ts';
import type { Params } from '../../messages/phrase.ts';
import { printRounded, printValue } from '../../numbers/print.ts';
import type { Analysis } from '../observation.ts';
import { findHostCall } from './host.ts';

/** Gives the words for the scalar that the host changes most. Returns undefined if it changes none. */
export function describeRoundedScalar({ call, origin, outputs }: Analysis): Params | undefined {
  if (!isElementwise(call.operator)) return undefined;
  const [scalar] = findHostCall({ call, origin, outputs: [outputs[0].output] }).roundedScalars;
  if (!scalar) return undefined;
  const { name, given, used, dtype } = scalar;
  // The shortest text of a rounded scalar is mostly that of the given one.
  let digits = 6;
  while (digits < 17 && printRounded(used, digits) === printRounded(given, digits)) digits++;
  return { scalar: name, given: printValue(given), used: printRounded(used, digits), scalarDtype: dtype };
}
