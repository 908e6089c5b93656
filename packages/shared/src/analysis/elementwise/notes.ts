import { presentInputs } from '../../catalog/call.ts';
import { hopOfCast } from '../../catalog/elementwise/cast-routes.ts';
import type { CastScalar } from '../../catalog/elementwise/casts.ts';
import { resultDtypeOf, scalarOperandOf } from '../../catalog/elementwise/signature.ts';
import { asElementwise, OPERATORS } from '../../catalog/operators.ts';
import { isRegbase, type ProductId, widestLike } from '../../catalog/products.ts';
import type { MessageKey } from '../../messages/phrase.ts';
import { type Dtype, formatOf, isHalf, isInteger, isMinifloat, isPacked } from '../../numbers/dtypes.ts';
import { integerToOdd } from '../../numbers/float-format.ts';
import { FLOAT32, FLOAT64 } from '../../numbers/ieee.ts';
import { toComplex, type Value } from '../../numbers/value.ts';
import { selectCast } from '../../simulator/elementwise/casts.ts';
import { flawsOf, geluByErf } from '../../simulator/elementwise/flaws.ts';
import { createWrap } from '../../simulator/elementwise/integer-casts.ts';
import { createFusedAxpy } from '../../simulator/elementwise/kernels/arithmetic.ts';
import {
  castOperand,
  castResult,
  createPipeline,
  evaluate,
  type Pipeline,
} from '../../simulator/elementwise/pipeline.ts';
import { selectAxpy, selectKernel } from '../../simulator/elementwise/select-kernel.ts';
import { isSameValue, readBroadcastValue } from '../../simulator/elementwise/values.ts';
import { FLAG } from '../flags.ts';
import type { Analysis } from '../observation.ts';

/** This is one element that the device has computed as the simulator does, or nearly so. */
interface Element {
  pipeline: Pipeline;
  inputs: Value[];
  /** These are the kernel's operands, and its result before any rounding to a 16-bit dtype. */
  a: Value;
  b: Value;
  result: Value;
  simulated: Value;
  reference: Value;
}

type FindNote = (element: Element) => MessageKey | undefined;

function distance(a: Value, b: Value): number {
  if (isSameValue(a, b)) return 0;
  if (typeof a === 'bigint' && typeof b === 'bigint') return Math.abs(Number(a - b));
  const first = toComplex(a);
  const second = toComplex(b);
  const gap = Math.hypot(first.re - second.re, first.im - second.im);
  // A zero of the wrong sign is the least of errors, and a wrong NaN the largest.
  return Number.isNaN(gap) ? Infinity : Math.max(gap, Number.MIN_VALUE);
}

/** A cause is named only if the result would be better without it. */
const isBetter = (without: Value, { simulated, reference }: Element): boolean =>
  distance(without, reference) < distance(simulated, reference);

function noteOfScalar({ used, dtype }: CastScalar): MessageKey {
  if (!Number.isFinite(used)) return 'surprise.scalarOverflows';
  if (used === 0) return 'surprise.scalarVanishes';
  return dtype === 'float16' ? 'surprise.scalarInFloat16' : 'surprise.scalarInBfloat16';
}

const findInScalars: FindNote = (element) => {
  const { pipeline, inputs } = element;
  const { launch } = pipeline;
  const alpha = launch.scalars.get('alpha');
  const isIgnored = alpha && !launch.alphaRoute && Number(alpha.given) !== 1;
  if (isIgnored && (Number.isNaN(alpha.given) || formatOf(launch.kernelDtype) === FLOAT64))
    return 'surprise.alphaIgnored';

  const changed = [...launch.scalars.values()].filter(({ given, used }) => given < used || given > used);
  if (changed.some(({ dtype }) => isInteger(dtype) && dtype !== 'bool')) return 'surprise.scalarWraps';
  const rounded = changed.find((scalar) => {
    if (!isHalf(scalar.dtype)) return false;
    const kept = { ...scalar, used: Number(scalar.given) };
    const scalars = new Map(launch.scalars).set(scalar.name, kept);
    const operand = Number(scalarOperandOf(scalars)?.used);
    return isBetter(
      evaluate({ ...pipeline, scalar: operand }, inputs, selectKernel({ ...launch, scalars })),
      element,
    );
  });
  return rounded && noteOfScalar(rounded);
};

const findInAlphaRoute: FindNote = (element) => {
  const { pipeline, inputs, a, b } = element;
  const { launch } = pipeline;
  if (!launch.alphaRoute || launch.alphaRoute === 'fused' || typeof a !== 'number' || typeof b !== 'number')
    return undefined;
  if (launch.resultDtype === 'int32') {
    const alpha = Number(launch.scalars.get('alpha')?.given);
    const exact = Number(inputs[0]) + alpha * Number(inputs[1] ?? pipeline.scalar);
    return Math.abs(exact) < 2 ** 31 ? 'surprise.int32ThroughFloat32' : 'surprise.int32Clamps';
  }
  if (isInteger(launch.kernelDtype) || launch.kernelDtype === 'float64') return undefined;
  return isBetter(evaluate(pipeline, inputs, selectAxpy(launch, createFusedAxpy)), element)
    ? 'surprise.productRounded'
    : undefined;
};

function noteOfCast(from: Dtype, to: Dtype, product: ProductId, value: Value): MessageKey | undefined {
  const cast = selectCast(from, to, product);
  if (!cast || typeof value === 'object') return undefined;
  const converted = cast.convert(value);
  if (from === 'bool')
    return Number(converted) === 0 || Number(converted) === 1 ? undefined : 'surprise.boolAsInt8';
  const hop = hopOfCast(from, to, product);
  if (!hop) return undefined;
  if (!isInteger(to)) {
    const once = formatOf(to).round(typeof value === 'bigint' ? integerToOdd(value) : value);
    if (isSameValue(converted, once)) return undefined;
    return hop === 'bfloat16' ? 'surprise.castThroughBfloat16' : 'surprise.castRoundsTwice';
  }
  if (hop === 'float16')
    return converted === createWrap(to)(value) ? undefined : 'surprise.castThroughFloat16';
  return converted === Math.trunc(Number(value)) || Number.isNaN(value) ? undefined : 'surprise.castWraps';
}

const findInCasts: FindNote = ({ pipeline, inputs, result }) => {
  const { launch, signature } = pipeline;
  const { kernelDtype, product } = launch;
  const dtypes = [signature.self, signature.other];
  const resultDtype = resultDtypeOf(launch);
  const computed = typeof result === 'number' ? formatOf(kernelDtype).round(result) : result;
  return [
    ...inputs.map((input, i) => noteOfCast(dtypes[i], kernelDtype, product, input)),
    noteOfCast(kernelDtype, resultDtype, product, computed),
    noteOfCast(
      resultDtype,
      signature.outDtype,
      product,
      selectCast(kernelDtype, resultDtype, product)?.convert(computed) ?? computed,
    ),
  ].find(Boolean);
};

const findInKernel: FindNote = (element) => {
  const { pipeline, a, b, result } = element;
  const flaws = flawsOf(pipeline);
  if (!flaws || typeof a !== 'number' || typeof b !== 'number') return undefined;
  const exact = flaws.exact(a, b);
  if (!isBetter(Number.isFinite(exact) ? castResult(pipeline, exact) : exact, element)) return undefined;
  return flaws.name(a, b, distance(result, exact) / FLOAT32.ulpAt(exact));
};

/** aclnnGelu is right by its own definition, and yet PyTorch's default can be further away than any error. */
const findInDefinition: FindNote = ({ pipeline, a, simulated, reference }) => {
  if (pipeline.launch.operator !== 'gelu' || !Number.isFinite(a)) return undefined;
  const byErf = castResult(pipeline, geluByErf(a as number));
  return distance(byErf, reference) > 2 * distance(simulated, reference) ? 'surprise.geluTanh' : undefined;
};

function findPipeline({ call, origin, outputs: [{ output }] }: Analysis): Pipeline | undefined {
  const { kind, product } = origin;
  if (product === 'unknown' || kind === 'stand-in') return undefined;
  const operator = asElementwise(call.operator);
  // An imported output can have any dtype, and a real NPU can run a call that has no kernel here.
  const observed = { ...call, outDtype: output.dtype, inplace: false };
  const isSimulated = OPERATORS[operator].predict(observed, widestLike(product)).outcome !== 'refused';
  return isSimulated ? createPipeline(operator, observed, product) : undefined;
}

/** Returns the note that names the surprise of the host or the kernel that one element shows. */
export function findElementwiseNote(analysis: Analysis, index: number): MessageKey | undefined {
  const [{ output, reference: references, flags }] = analysis.outputs;
  const pipeline = findPipeline(analysis);
  if (!pipeline || flags[index] & (FLAG.notPrediction | FLAG.undecided)) return undefined;

  const inputs = presentInputs(analysis.call).map((input) => readBroadcastValue(input, output.shape, index));
  const device = readBroadcastValue(output, output.shape, index);
  const reference = readBroadcastValue(references, output.shape, index);
  const a = castOperand(pipeline, inputs, 0);
  const b = castOperand(pipeline, inputs, 1);
  const result = pipeline.kernel.compute(a, b);
  const simulated = castResult(pipeline, result);
  const element = { pipeline, inputs, a, b, result, simulated, reference };

  const byDefinition = findInDefinition({ ...element, simulated: device });
  if (byDefinition) return byDefinition;
  // A real NPU can be wrong in another way than the simulator.
  const follows =
    isSameValue(device, simulated) || distance(device, simulated) < distance(simulated, reference) / 4;
  if (!follows || isSameValue(device, reference)) return undefined;
  if (output.dtype === 'bool') return device === 0 || device === 1 ? undefined : 'surprise.boolAsInt8';
  return findInScalars(element) ?? findInAlphaRoute(element) ?? findInCasts(element) ?? findInKernel(element);
}

/** Integers, Inf and NaN have no ULP error, so such a result is never the worst element. */
function findUnmeasuredMismatch({ outputs: [{ flags, ulps, summary }] }: Analysis): number | null {
  if (summary.compared === summary.count || summary.notCorrectlyRounded === 0) return null;
  const wanted = FLAG.notCorrectlyRounded;
  for (let i = 0; i < flags.length; i++)
    if ((flags[i] & (wanted | FLAG.notPrediction)) === wanted && Number.isNaN(ulps[i])) return i;
  return null;
}

function caveatOf({ launch, signature: { outDtype } }: Pipeline): MessageKey | undefined {
  const { operator, kernelDtype, product, byReciprocal } = launch;
  if (operator === 'gelu') return 'surprise.geluTanh';
  if (isMinifloat(outDtype) && !isPacked(outDtype)) return 'kernel.castDoesNotSaturate';
  if (isRegbase(product)) return byReciprocal && 'surprise.byReciprocal';
  const divides = operator === 'div' || operator === 'divs';
  return divides && (kernelDtype === 'float32' || isHalf(kernelDtype)) ? 'kernel.instruction' : undefined;
}

/** A whole result has the note of its worst element, or else its kernel's caveat. */
export function elementwiseNoteOf(analysis: Analysis): MessageKey | undefined {
  const pipeline = findPipeline(analysis);
  if (!pipeline) return undefined;
  const candidates = [findUnmeasuredMismatch(analysis), analysis.outputs[0].summary.worstIndex];
  const notes = candidates.map((index) =>
    index === null ? undefined : findElementwiseNote(analysis, index),
  );
  return notes.find(Boolean) ?? caveatOf(pipeline);
}
