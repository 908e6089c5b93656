import { firstInput } from '../catalog/call.ts';
import { asUnary, unaryOf } from '../catalog/operators.ts';
import { computeDtype, runsOnAiCore } from '../catalog/unary/casts.ts';
import type { MessageKey } from '../messages/phrase.ts';
import { partsAt } from '../numbers/codec.ts';
import { formatOf } from '../numbers/dtypes.ts';
import { FLOAT16, FLOAT32 } from '../numbers/ieee.ts';
import { FUNCTIONS } from '../reference/functions.ts';
import { computeIn, isWithin, type KernelModel, ROUNDING_ULP } from '../simulator/kernels/model.ts';
import { kernelOf } from '../simulator/kernels.ts';
import { FLAG } from './flags.ts';
import { type Analysis, observedSignature } from './observation.ts';

export function findKernel({ call, origin, outputs }: Analysis): KernelModel | undefined {
  const { kind, product } = origin;
  if (product === 'unknown' || kind === 'stand-in') return undefined;
  const signature = observedSignature(call, outputs[0].output, origin);
  return runsOnAiCore(unaryOf(call.operator), signature)
    ? kernelOf(asUnary(call.operator), product)
    : undefined;
}

/** Returns the note that names the cause of one element's error, if the kernel has such a note. */
export function findKernelNote(analysis: Analysis, element: number): MessageKey | undefined {
  const { call, origin } = analysis;
  const [{ output, flags }] = analysis.outputs;
  const kernel = findKernel(analysis);
  if (!kernel || flags[element] & (FLAG.notPrediction | FLAG.integerRounded)) return undefined;

  const compute = formatOf(computeDtype(unaryOf(call.operator), observedSignature(call, output, origin)));
  const inFloat16 = compute === FLOAT16 ? kernel.inFloat16 : undefined;
  const castToOutput = (value: number): number => formatOf(output.dtype).round(compute.round(value));
  const inputs = partsAt(firstInput(call), element);
  const results = new Float64Array(1);
  FUNCTIONS[asUnary(call.operator)].fast(inputs, results);
  const [x] = inputs;
  const [exact] = results;
  const [device] = partsAt(output, element);
  const modelled = computeIn(kernel, compute)(x);

  // The casts can hide a flaw, and a real NPU can be wrong in another way than the model.
  const showsFlaw = flags[element] & FLAG.notCorrectlyRounded && device !== castToOutput(exact);
  const follows = (value: number): boolean =>
    Object.is(device, castToOutput(value)) ||
    Math.abs(device - castToOutput(value)) < Math.abs(value - exact) / 4;
  if (!showsFlaw) return undefined;
  if (!follows(modelled)) return kernel.earlier && follows(kernel.earlier(x)) ? kernel.caveat : undefined;

  const error = Number.isNaN(modelled) ? Infinity : Math.abs(modelled - exact);
  const ulps = error / (inFloat16 ? FLOAT16 : FLOAT32).ulpAt(exact);
  return kernel.notes?.find(
    (note) =>
      isWithin(note.inputs, x) &&
      Boolean(note.inFloat16) === Boolean(inFloat16) &&
      ulps > (note.aboveUlp ?? ROUNDING_ULP) &&
      error > (note.aboveError ?? 0),
  )?.key;
}

/** A whole result has the note of its worst element, or else its kernel's caveat. */
export function kernelNoteOf(analysis: Analysis): MessageKey | undefined {
  const { worstIndex } = analysis.outputs[0].summary;
  const note = worstIndex === null ? undefined : findKernelNote(analysis, worstIndex);
  return note ?? findKernel(analysis)?.caveat;
}

/** Returns the note of a kernel that a released CANN computes in another way than the simulator. */
export function findReleaseNote(analysis: Analysis): MessageKey | undefined {
  const kernel = findKernel(analysis);
  return kernel?.earlier && kernel.caveat;
}
