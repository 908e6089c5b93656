import type { Cause } from '../analysis/causes.ts';
import { phrase } from '../messages/any-phrase.ts';
import type { Params, Phrase } from '../messages/phrase.ts';
import { type Dtype, formatOf, isInteger } from '../numbers/dtypes.ts';
import { printRounded } from '../numbers/print.ts';
import type { OwnFault } from './calls/own-fault.ts';
import { shortenCallName } from './read/dump-call.ts';
import { smallestNormalOf } from './tolerance.ts';

export const CAUSE_OF_FAULT: Record<OwnFault['reason'], Cause> = {
  overflow: 'dtype',
  underflow: 'dtype',
  casts: 'dtype',
  kernel: 'kernel',
  tanhForm: 'kernel',
  shortProducts: 'kernel',
  noAnswer: 'data',
};

/** Prints two numbers with enough digits to tell them apart. */
export function printApart(a: number, b: number): [string, string] {
  let digits = 6;
  while (digits < 17 && a !== b && printRounded(a, digits) === printRounded(b, digits)) digits++;
  return [printRounded(a, digits), printRounded(b, digits)];
}

export const describeLimits = (dtype: Dtype): Params => ({
  dtype,
  largest: printRounded(formatOf(dtype).max, 5),
  smallest: printRounded(smallestNormalOf(dtype), 2),
});

/** Says whose fault a result is, for the inputs that its call had. */
export function describeOwnFault({ reason, dtype, element, ...values }: OwnFault): Phrase {
  const [result, truth] = printApart(values.result, values.truth);
  const isRange = reason === 'overflow' && (isInteger(dtype) || !Number.isFinite(values.truth));
  return phrase(`ownFault.${isRange ? 'range' : reason}`, {
    ...describeLimits(dtype),
    element,
    result,
    truth,
  });
}

/** `part` is empty in a dump with only one. */
export function placeCall(call: { name: string; number: number }, part: string): Params {
  return {
    place: part ? 'dump.callOfPart' : 'dump.call',
    number: call.number,
    call: shortenCallName(call.name),
    part,
  };
}
