import { presentInputs } from '../../catalog/call.ts';
import type { MessageKey, Params } from '../../messages/phrase.ts';
import { int64Array, partsAt } from '../../numbers/codec.ts';
import { formatOf, isInteger, needsBigInt } from '../../numbers/dtypes.ts';
import { printElement, printExact, printRounded, printValue } from '../../numbers/print.ts';
import type { Block } from '../family.ts';
import { type Diagnosis, FLAG } from '../flags.ts';
import { createRangeTest } from '../integers.ts';
import { largestPart } from '../meter.ts';
import { applyHostCasts, type HostCall } from './host.ts';
import { factorOfSum, isSum, secondScalarOf } from './operands.ts';

/** Gives the words for the scalar that the host changes most. Returns undefined if it changes none. */
export function describeRoundedScalar({ roundedScalars: [scalar] }: HostCall): Params | undefined {
  if (!scalar) return undefined;
  const { name, given, used, dtype } = scalar;
  // The shortest text of a rounded scalar is mostly that of the given one.
  let digits = 6;
  while (digits < 17 && printRounded(used, digits) === printRounded(given, digits)) digits++;
  return { scalar: name, given: printValue(given), used: printRounded(used, digits), scalarDtype: dtype };
}

// The functions below take a call on one element.

/** Prints one operand as its value, and two with their names. */
function printOperands(host: HostCall): string {
  const values = presentInputs(host.call).map((input) => printElement(input, 0));
  const scalar = secondScalarOf(host);
  if (scalar !== undefined) values.push(printValue(scalar));
  return values.length === 1 ? values[0] : `x = ${values[0]}, y = ${values[1]}`;
}

/** Gives the words for the two terms of a sum. Of a complex sum, it takes the part where they are most unequal. */
function describeTerms(host: HostCall, { exact }: Block): Params {
  const [first, second = Float64Array.of(secondScalarOf(host) ?? 0)] = presentInputs(host.call).map((input) =>
    partsAt(input, 0),
  );
  const pairs = Array.from(exact, (_, part) =>
    [first[part] ?? 0, factorOfSum(host) * (second[part] ?? 0)].sort((a, b) => Math.abs(a) - Math.abs(b)),
  );
  const ratioOf = ([small, large]: number[]): number => Math.abs(small / large) || Infinity;
  const [small, large] = pairs.reduce((a, b) => (ratioOf(b) < ratioOf(a) ? b : a));
  const times = largestPart(first, 0, first.length) / largestPart(exact, 0, exact.length);
  return {
    small: printRounded(small, 6),
    large: printRounded(large, 6),
    lost: Math.floor(Math.log10(times)),
    times: printRounded(times),
  };
}

/** Names the integer that the host rounds before the kernel runs. Returns undefined if it rounds none. */
function describeRoundedInteger(host: HostCall): Params | undefined {
  const cast = presentInputs(applyHostCasts(host));
  for (const [index, input] of presentInputs(host.call).entries()) {
    if (!isInteger(input.dtype) || !host.lossyCasts[index]) continue;
    const given = needsBigInt(input.dtype) ? int64Array(input.bytes)[0] : partsAt(input, 0)[0];
    const [used] = partsAt(cast[index], 0);
    if (given < used || given > used) return { integer: printElement(input, 0), cast: printExact(used) };
  }
  return undefined;
}

/** These diagnoses have other words than a unary function gives them. */
export function listWordings(
  host: HostCall,
  block: Block,
  flags: number,
): Partial<Record<Diagnosis, MessageKey>> {
  const { outDtype } = host;
  const { exact, residual, rounded } = block;
  const wordings: Partial<Record<Diagnosis, MessageKey>> = {
    integerRounded: describeRoundedInteger(host)
      ? 'diagnosis.integerCast'
      : 'diagnosis.integerRounded.result',
  };
  if (exact.every((part) => part === 0)) wordings.cancellation = 'diagnosis.cancellation.zero';
  if (flags & FLAG.notCorrectlyRounded) {
    const isOutside = createRangeTest(outDtype)(exact[0], residual[0]);
    wordings.integerWrapped = isOutside
      ? 'diagnosis.integerWrapped.other'
      : 'diagnosis.integerWrapped.inside';
    if (rounded.some((part) => part !== 0)) wordings.underflow = 'diagnosis.underflow.inside';
  }
  if (!isInteger(outDtype) && formatOf(outDtype).hasNan) return wordings;
  const noInteger = 'diagnosis.noInteger';
  const isInfinite = flags & FLAG.pole || (!Number.isFinite(exact[0]) && !block.beyond?.[0]);
  return {
    ...wordings,
    saturation: isInfinite ? noInteger : 'diagnosis.saturation.integer',
    pole: noInteger,
    outsideDomain: noInteger,
  };
}

/** Gives what the sentences about the element say of its operands. */
export function describeOperands(host: HostCall, block: Block): Params {
  const { compute, outDtype } = host;
  return {
    x: printOperands(host),
    narrowest: formatOf(outDtype).mantissaBits < formatOf(compute).mantissaBits ? outDtype : compute,
    ...describeRoundedScalar(host),
    ...describeRoundedInteger(host),
    ...(isSum(host.operator) && describeTerms(host, block)),
  };
}
