import type { CallSignature } from '../catalog/check.ts';
import type { OperatorId } from '../catalog/operators.ts';
import type { Origin } from '../catalog/origin.ts';
import { allocate, countOf, partsAt, writeParts } from '../numbers/codec.ts';
import { isInteger } from '../numbers/dtypes.ts';
import { inBlocks, type PaceOptions } from '../pace.ts';
import { FUNCTIONS } from '../reference/functions.ts';
import { blockSize, expectedResults, roomFor } from '../reference/reference.ts';
import type { Dense } from '../tensor/tensor.ts';
import type { Ordinary } from './diagnose.ts';
import { Meter } from './meter.ts';
import { measureSingles } from './singles.ts';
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

/** A run of elements, by their parts. */
export interface Compared extends Record<'device' | 'rounded' | 'exact', ArrayLike<number>> {
  first: number;
  count: number;
}

/** `onBlock` must not keep its block, whose arrays are used again. */
export async function analyse(
  observation: Observation,
  options: PaceOptions & { onBlock?: (block: Compared) => void } = {},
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
  const room = roomFor(input.dtype, output.dtype, Math.min(size, count));

  async function analyseBlock(first: number, length: number): Promise<void> {
    const expected = await expectedResults(
      operator,
      input,
      output.dtype,
      first,
      length,
      length === size ? room : undefined,
    );
    const block = { first, count: length, device: partsAt(output, first, length), ...expected };
    writeParts(reference, first, block.rounded);
    meter.measure(block);
    options.onBlock?.(block);
  }

  async function analyseSingles(first: number, length: number, ordinary: Ordinary): Promise<void> {
    const [xs, device, rounded] = [input, output, reference].map(
      ({ bytes }) => new Float32Array(bytes.buffer, bytes.byteOffset + 4 * first, length),
    );
    const isCalm = (at: number): boolean => Math.abs(xs[at]) < ordinary.inputBelow;
    if (![0, length >> 1, length - 1].some(isCalm)) return analyseBlock(first, length);
    const exact = room.exact.subarray(0, length);
    FUNCTIONS[operator].fast(xs, exact);
    const singles = {
      input: xs,
      device,
      exact,
      rounded,
      ulps: meter.ulps.subarray(first),
      flags: meter.flags.subarray(first),
    };
    const others = measureSingles(singles, first, ordinary, meter.tally);
    if (others.length > 0) {
      const bytes = new Uint8Array(new Float32Array(others.length).map((_, i) => xs[others[i]]).buffer);
      const expected = await expectedResults(
        operator,
        { dtype: 'float32', bytes },
        'float32',
        0,
        others.length,
      );
      meter.measure(
        {
          first,
          count: others.length,
          device: new Float64Array(others.length).map((_, i) => device[others[i]]),
          ...expected,
        },
        others,
      );
      others.forEach((at, i) => {
        rounded[at] = expected.rounded[i];
      });
    }
    options.onBlock?.({ first, count: length, device, rounded, exact });
  }

  const { ordinary } = meter.diagnoser;
  await inBlocks(
    count,
    size,
    (first, length) => (ordinary ? analyseSingles(first, length, ordinary) : analyseBlock(first, length)),
    options,
  );
  return { ...observation, reference, ulps: meter.ulps, flags: meter.flags, summary: meter.tally.summary() };
}
