import type { CallSignature } from '../catalog/check.ts';
import type { OperatorId } from '../catalog/operators.ts';
import type { Origin } from '../catalog/origin.ts';
import { allocate, countOf, readParts, writeParts } from '../numbers/codec.ts';
import { isInteger, partsOf } from '../numbers/dtypes.ts';
import { inBlocks, type PaceOptions } from '../pace.ts';
import { blockSize, expectedResults, roomFor } from '../reference/reference.ts';
import type { Dense } from '../tensor/tensor.ts';
import type { Block } from './diagnose.ts';
import { Meter } from './meter.ts';
import type { Summary } from './summary.ts';

/** What a device made of an input. */
export interface Observation {
  operator: OperatorId;
  inplace: boolean;
  input: Dense;
  output: Dense;
  origin: Origin;
}

export interface Analysis extends Observation {
  reference: Dense;
  /** Each element's error, or NaN where device or reference is not finite. */
  ulps: Float32Array;
  flags: Uint16Array;
  summary: Summary;
}

export function signatureOf({ operator, inplace, input, output }: Observation): CallSignature {
  return { operator, inplace, dtype: input.dtype, outDtype: output.dtype };
}

/** `onBlock` must not keep its block, whose arrays are used again. */
export async function analyse(
  observation: Observation,
  options: PaceOptions & { onBlock?: (block: Block) => void } = {},
): Promise<Analysis> {
  const { operator, input, output, origin } = observation;
  const count = countOf(input);
  // No integer can stand for these results, should a device ever return one.
  const reference = {
    ...allocate(isInteger(output.dtype) ? 'float64' : output.dtype, count),
    shape: output.shape,
  };
  const meter = new Meter(signatureOf(observation), origin, count);
  const size = blockSize(input.dtype, output.dtype);
  const [room, device] = [
    roomFor(input.dtype, output.dtype, Math.min(size, count)),
    new Float64Array(size * partsOf(output.dtype)),
  ];

  async function analyseBlock(first: number, length: number): Promise<void> {
    const expected = await expectedResults(
      operator,
      input,
      output.dtype,
      first,
      length,
      length === size ? room : undefined,
    );
    const { input: parts, rounded, exact, residual } = expected;
    const block = {
      input: parts,
      rounded,
      exact,
      residual,
      first,
      count: length,
      device: readParts(output, first, device.subarray(0, expected.exact.length)),
    };
    writeParts(reference, first, block.rounded);
    meter.measure(block);
    options.onBlock?.(block);
  }

  await inBlocks(count, size, analyseBlock, options);
  return { ...observation, reference, ulps: meter.ulps, flags: meter.flags, summary: meter.tally.summary() };
}
