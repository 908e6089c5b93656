import { presentInputs } from '../../catalog/call.ts';
import { resultDtypeOf } from '../../catalog/elementwise/signature.ts';
import { asElementwise } from '../../catalog/operators.ts';
import { allocate, writeParts } from '../../numbers/codec.ts';
import { isComplex, needsBigInt } from '../../numbers/dtypes.ts';
import { forEachBlock } from '../../pace.ts';
import { broadcastBlock, broadcastShapes, readBroadcastParts } from '../../tensor/broadcast.ts';
import { sizeOf } from '../../tensor/shape.ts';
import type { Dense } from '../../tensor/tensor.ts';
import type { Simulation } from '../simulation.ts';
import { createPipeline, evaluate, type Pipeline, trustOf } from './pipeline.ts';
import { type Cast, COPY } from './stage.ts';
import { asKernelsRead, readValues, writeValues } from './values.ts';

/** Two blocks of doubles of this length stay in the processor's cache. */
const BLOCK_SIZE = 2 ** 12;

type SimulateBlock = (first: number, count: number) => void;

function convertAll(cast: Cast, values: Float64Array, isStoredNext: boolean): void {
  if (cast.convertAll) cast.convertAll(values, isStoredNext);
  else for (let i = 0; i < values.length; i++) values[i] = cast.convert(values[i]) as number;
}

/** Where every value is a number, each stage works on a whole block. */
function simulateNumbers(pipeline: Pipeline, inputs: readonly Dense[], output: Dense): SimulateBlock {
  const { inputCasts, kernel, outputCasts } = pipeline;
  const size = Math.min(BLOCK_SIZE, sizeOf(output.shape));
  const buffers = [new Float64Array(size), new Float64Array(size).fill(pipeline.scalar as number)];
  return (first, count) => {
    const operands = buffers.map((buffer) => buffer.subarray(0, count));
    for (const [index, input] of inputs.entries()) {
      readBroadcastParts(asKernelsRead(input), output.shape, first, operands[index]);
      const cast = inputCasts[index];
      if (cast) convertAll(cast, operands[index], false);
    }
    const [a, b] = operands;
    if (kernel.computeAll) kernel.computeAll(a, b);
    else if (kernel !== COPY) for (let i = 0; i < count; i++) a[i] = kernel.compute(a[i], b[i]) as number;
    for (const cast of outputCasts) convertAll(cast, a, cast === outputCasts.at(-1));
    writeParts(output, first, a);
  };
}

function simulateValues(pipeline: Pipeline, inputs: readonly Dense[], output: Dense): SimulateBlock {
  return (first, count) => {
    const columns = inputs.map((input) => readValues(broadcastBlock(input, output.shape, first, count)));
    const results = Array.from({ length: count }, (_, i) =>
      evaluate(
        pipeline,
        columns.map((column) => column[i]),
      ),
    );
    writeValues(output, first, results);
  };
}

export const simulateElementwise: Simulation = async (call, product, pace, given = call) => {
  const pipeline = createPipeline(asElementwise(call.operator), given, product);
  const { launch, signature } = pipeline;
  const inputs = presentInputs(call);
  const shape = broadcastShapes(inputs.map((input) => input.shape));
  const output = { ...allocate(signature.outDtype, sizeOf(shape)), shape };
  const dtypes = [
    ...inputs.map(({ dtype }) => dtype),
    launch.kernelDtype,
    resultDtypeOf(launch),
    output.dtype,
  ];

  if (pipeline.kernel === COPY && new Set(dtypes).size === 1) {
    // Copying the bytes keeps the payloads of NaNs.
    output.bytes.set(inputs[0].bytes);
  } else {
    const create = dtypes.some((dtype) => needsBigInt(dtype) || isComplex(dtype))
      ? simulateValues
      : simulateNumbers;
    await forEachBlock(sizeOf(shape), BLOCK_SIZE, create(pipeline, inputs, output), pace);
  }
  return { outputs: [output], trust: trustOf(pipeline) };
};
