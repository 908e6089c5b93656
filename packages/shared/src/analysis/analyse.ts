import type { CallSignature } from '../catalog/check.ts';
import type { OperatorId } from '../catalog/operators.ts';
import type { Origin } from '../catalog/origin.ts';
import { allocate, countOf, partsAt, writeParts } from '../numbers/codec.ts';
import { formatOf, isInteger, partsOf } from '../numbers/dtypes.ts';
import type { FloatFormat } from '../numbers/float-format.ts';
import { inBlocks, type PaceOptions } from '../pace.ts';
import { blockSize, expectedResults } from '../reference/reference.ts';
import type { Dense } from '../tensor/tensor.ts';
import { type Block, diagnoser } from './diagnose.ts';
import { type Summary, Tally } from './summary.ts';
import { distance, ulpAt, ulpAtModulus } from './ulp.ts';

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

function realError({ device, exact, residual }: Block, i: number, format: FloatFormat): number {
  return Math.abs(distance(device[i], exact[i], residual[i], ulpAt(format, exact[i], residual[i])));
}

function complexError({ device, exact, residual }: Block, i: number, format: FloatFormat): number {
  const [re, im] = [2 * i, 2 * i + 1];
  const ulp = ulpAtModulus(format, exact[re], exact[im]);
  return Math.hypot(
    distance(device[re], exact[re], residual[re], ulp),
    distance(device[im], exact[im], residual[im], ulp),
  );
}

/** NaN if any part is NaN, else infinite if any part is infinite. */
export function largestPart(values: Float64Array, i: number, parts: number): number {
  return parts === 1 ? Math.abs(values[i]) : Math.max(Math.abs(values[2 * i]), Math.abs(values[2 * i + 1]));
}

export async function analyse(
  observation: Observation,
  options: PaceOptions & { onBlock?: (block: Block) => void } = {},
): Promise<Analysis> {
  const { operator, input, output, origin } = observation;
  const count = countOf(input);
  const [format, parts] = [formatOf(output.dtype), partsOf(output.dtype)];
  // No integer can stand for these results, should a device ever return one.
  const reference = {
    ...allocate(isInteger(output.dtype) ? 'float64' : output.dtype, count),
    shape: output.shape,
  };
  const [ulps, flags] = [new Float32Array(count), new Uint16Array(count)];
  const diagnose = diagnoser(signatureOf(observation), origin);
  const errorOf = parts === 1 ? realError : complexError;
  const tally = new Tally();

  function measure(block: Block): void {
    for (let i = 0; i < block.count; i++) {
      const index = block.first + i;
      const device = largestPart(block.device, i, parts);
      const rounded = largestPart(block.rounded, i, parts);
      flags[index] = diagnose(block, i);
      if (device < Infinity && rounded < Infinity) {
        const error = Math.min(errorOf(block, i, format), Number.MAX_VALUE);
        ulps[index] = error;
        tally.addFinite(index, flags[index], error);
      } else {
        ulps[index] = Number.NaN;
        tally.addNonFinite(flags[index], device, rounded);
      }
    }
  }

  async function analyseBlock(first: number, length: number): Promise<void> {
    const expected = await expectedResults(operator, input, output.dtype, first, length);
    const block = { ...expected, first, count: length, device: partsAt(output, first, length) };
    writeParts(reference, first, block.rounded);
    measure(block);
    options.onBlock?.(block);
  }

  await inBlocks(count, blockSize(input.dtype, output.dtype), analyseBlock, options);
  return { ...observation, reference, ulps, flags, summary: tally.summary() };
}
