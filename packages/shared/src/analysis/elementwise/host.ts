import { type Call, mapInputs, presentInputs } from '../../catalog/call.ts';
import { type CastScalar, listHostCasts } from '../../catalog/elementwise/casts.ts';
import type { ElementwiseId } from '../../catalog/elementwise/operators.ts';
import { asElementwise } from '../../catalog/operators.ts';
import { allocate, countOf, partsAt, writeParts } from '../../numbers/codec.ts';
import {
  bytesOf,
  type Dtype,
  formatOf,
  type IntegerDtype,
  isComplex,
  isInteger,
  partsOf,
} from '../../numbers/dtypes.ts';
import { GRAPH_REFERENCE } from '../../reference/graph.ts';
import type { Dense } from '../../tensor/tensor.ts';
import type { PerfectKernel } from '../family.ts';
import { limitsOf } from '../integers.ts';
import type { Observation } from '../observation.ts';

const BLOCK = 8192;

/** A host call is an observed call, with what aclnn's host code does to it before and after the kernel. */
export interface HostCall {
  operator: ElementwiseId;
  call: Call<Dense>;
  outDtype: Dtype;
  /** The kernel's result has this dtype before its cast to the output. */
  compute: Dtype;
  /** The host casts each input to this dtype. An entry is null if that changes no value of the input's dtype. */
  lossyCasts: (Dtype | null)[];
  /** The host changes these scalars. The one that it changes most comes first. */
  roundedScalars: CastScalar[];
  chain: Dtype[];
}

export function isLossy(from: Dtype, to: Dtype): boolean {
  if (isInteger(to)) return false;
  const { mantissaBits, max } = formatOf(to);
  if (isInteger(from)) return limitsOf(from).max >= 2 ** (mantissaBits + 1);
  return formatOf(from).mantissaBits > mantissaBits || formatOf(from).max > max;
}

// A bigint and a number are equal if neither is the smaller. That also holds for two NaNs.
const isRounded = ({ given, used }: CastScalar): boolean => given < used || given > used;
const changeOf = ({ given, used }: CastScalar): number => Math.abs(Number(used) / Number(given) - 1);

/** The output dtype is taken from the output itself, since an imported one can have any. */
export function findHostCall({ call: observed, origin, outputs: [output] }: Observation): HostCall {
  const operator = asElementwise(observed.operator);
  const { inputs, attributes } = observed;
  const call = { operator, inputs, attributes, outDtype: output.dtype, inplace: false };
  const { inputDtypes, resultDtype, scalars, chain } = listHostCasts(operator, call, origin.product);
  // With alpha, int32 Add goes through float32.
  const compute = isInteger(resultDtype) && !isInteger(inputDtypes[0]) ? inputDtypes[0] : resultDtype;
  return {
    operator,
    call,
    outDtype: output.dtype,
    compute: operator === 'cast' ? output.dtype : compute,
    lossyCasts: presentInputs(call).map(({ dtype }, i) =>
      isLossy(dtype, inputDtypes[i]) ? inputDtypes[i] : null,
    ),
    roundedScalars: scalars.filter(isRounded).sort((a, b) => changeOf(b) - changeOf(a)),
    chain,
  };
}

function printScalar(value: number | bigint): string {
  if (typeof value === 'bigint') return String(value);
  if (Number.isFinite(value)) return Object.is(value, -0) ? '-0.0' : value.toExponential();
  return value > 0 ? 'inf' : '-inf';
}

function castInput(input: Dense, to: Dtype): Dense {
  const count = countOf(input);
  const { round } = formatOf(to);
  const cast = allocate(partsOf(to) > partsOf(input.dtype) ? 'float64' : to, count);
  for (let first = 0; first < count; first += BLOCK)
    writeParts(cast, first, partsAt(input, first, Math.min(BLOCK, count - first)).map(round));
  return { ...cast, shape: input.shape };
}

export const mayChangeValues = ({ lossyCasts, roundedScalars }: HostCall): boolean =>
  roundedScalars.length > 0 || lossyCasts.some((dtype) => dtype !== null);

/** Returns the call with its inputs and scalars as the kernel gets them. */
export function applyHostCasts({ call, lossyCasts, roundedScalars }: HostCall): Call<Dense> {
  const scalars = Object.fromEntries(roundedScalars.map(({ name, used }) => [name, printScalar(used)]));
  const cast = mapInputs(call, (input, i) => {
    const to = lossyCasts[i];
    return to ? castInput(input, to) : input;
  });
  return { ...cast, attributes: { ...call.attributes, ...scalars } };
}

function createTruncation(dtype: IntegerDtype): (value: number) => number {
  if (dtype === 'bool') return (value) => Number(value !== 0);
  const { min, max } = limitsOf(dtype);
  return (value) => Math.max(min, Math.min(max, Math.trunc(value))) || 0;
}

/** Returns the function that takes a value through the compute dtype into the output's. */
export function createResultCast({ compute, outDtype }: HostCall): (value: number) => number {
  const { round } = formatOf(compute);
  const cast = isInteger(outDtype) ? createTruncation(outDtype) : formatOf(outDtype).round;
  return (value) => cast(round(value));
}

/** An integer result is truncated or wrapped in the compute dtype, which its exact value does not show. */
function needsInnerResult({ compute, outDtype }: HostCall): boolean {
  if (isComplex(compute) || isComplex(outDtype) || compute === 'bool') return false;
  if (!isInteger(compute)) return isInteger(outDtype);
  return !isInteger(outDtype) || bytesOf(outDtype) > bytesOf(compute);
}

/** Returns undefined if rounding the exact result is all that the host does to a perfect kernel's answer. */
export function openPerfectKernel(host: HostCall): PerfectKernel | undefined {
  const isInner = needsInnerResult(host);
  if (!isInner && !mayChangeValues(host)) return undefined;
  const { compute, outDtype } = host;
  const dtype = isInner ? compute : outDtype;
  const reference = GRAPH_REFERENCE.open({ ...applyHostCasts(host), outDtype: dtype }, 0, dtype);
  const castResult = createResultCast(host);
  const isRoundedOnce = isInteger(compute) || formatOf(compute) === formatOf(outDtype);
  return async (first, count) => {
    const { rounded, exact } = await reference.expect(first, count);
    if (isInner) return rounded.map(castResult);
    return isRoundedOnce ? rounded : exact.map(castResult);
  };
}
