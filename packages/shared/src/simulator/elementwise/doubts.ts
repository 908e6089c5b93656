import type { Value } from '../../numbers/value.ts';
import type { Shape } from '../../tensor/shape.ts';
import { createFusedAxpy } from './kernels/arithmetic.ts';
import { castOperand, evaluate, type Pipeline } from './pipeline.ts';
import { selectAxpy } from './select-kernel.ts';
import type { Cast, Doubt } from './stage.ts';
import { isSameValue } from './values.ts';

/** It gets one stored element of each input. */
export type DoubtFinder = (inputs: readonly Value[]) => Doubt | undefined;

/** Axpy is a multiply and an add if the shapes differ before the last axis, and otherwise one instruction. */
function isOneInstruction([first, second = []]: readonly Shape[]): boolean {
  for (let back = 2; back <= Math.max(first.length, second.length); back++)
    if ((first.at(-back) ?? 1) !== (second.at(-back) ?? 1)) return false;
  return true;
}

function findInInputCasts({ inputCasts }: Pipeline): DoubtFinder | undefined {
  const [first, second] = inputCasts;
  if (!first?.doubt && !second?.doubt) return undefined;
  return (inputs) => first?.doubt?.(inputs[0]) ?? second?.doubt?.(inputs[1]);
}

function findInKernel(pipeline: Pipeline): DoubtFinder | undefined {
  const { kernel, saturates } = pipeline;
  if (!saturates && !kernel.doubt) return undefined;
  return (inputs) => {
    const a = castOperand(pipeline, inputs, 0);
    const b = castOperand(pipeline, inputs, 1);
    if (saturates && !(Number.isFinite(a) && Number.isFinite(b))) return 'notFinite';
    if (saturates && kernel.needsInfinity?.(a as number, b as number)) return 'needsInfinity';
    return kernel.doubt?.(a, b);
  };
}

function findInAxpy(pipeline: Pipeline, shapes: readonly Shape[]): DoubtFinder | undefined {
  if (pipeline.launch.alphaRoute !== 'axpy' || !isOneInstruction(shapes)) return undefined;
  const fused = selectAxpy(pipeline.launch, createFusedAxpy);
  return (inputs) =>
    isSameValue(evaluate(pipeline, inputs), evaluate(pipeline, inputs, fused)) ? undefined : 'fusedOrNot';
}

/** After 8.5.0, the host of A2 and A3 hands two int32 tensors uncast to a kernel that is not published. */
function findInDivision({ launch, signature }: Pipeline): DoubtFinder | undefined {
  const isUncast = launch.operator === 'div' && signature.self === 'int32' && signature.other === 'int32';
  if (!isUncast || (launch.product !== 'a2' && launch.product !== 'a3')) return undefined;
  return (inputs) => (inputs.every((x) => Math.fround(x as number) === x) ? undefined : 'int32Division');
}

function findAlong(casts: readonly Cast[], result: Value): Doubt | undefined {
  let value = result;
  for (const cast of casts) {
    const doubt = cast.doubt?.(value);
    if (doubt || cast === casts.at(-1)) return doubt;
    value = cast.convert(value);
  }
  return undefined;
}

function findInOutputCasts(pipeline: Pipeline): DoubtFinder | undefined {
  const { kernel, outputCasts } = pipeline;
  if (!outputCasts.some((cast) => cast.doubt)) return undefined;
  return (inputs) =>
    findAlong(
      outputCasts,
      kernel.compute(castOperand(pipeline, inputs, 0), castOperand(pipeline, inputs, 1)),
    );
}

/** Returns undefined if no input can raise a doubt. `shapes` are those of the inputs. */
export function createDoubtFinder(pipeline: Pipeline, shapes: readonly Shape[]): DoubtFinder | undefined {
  const finders = [
    findInInputCasts(pipeline),
    findInKernel(pipeline),
    findInAxpy(pipeline, shapes),
    findInDivision(pipeline),
    findInOutputCasts(pipeline),
  ].filter((finder) => finder !== undefined);
  if (finders.length < 2) return finders[0];
  return finders.reduce((earlier, later) => (inputs) => earlier(inputs) ?? later(inputs));
}
