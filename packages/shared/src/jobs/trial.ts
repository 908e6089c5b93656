import type { CallSignature } from '../catalog/check.ts';
import { createUnaryCall } from '../catalog/create-call.ts';
import type { Origin } from '../catalog/origin.ts';
import type { CallContext, Device } from '../device.ts';
import { buildInput } from '../experiment/build.ts';
import { defaultTensor } from '../experiment/defaults.ts';
import { valuesOf } from '../experiment/values.ts';
import { allocate, partsAt } from '../numbers/codec.ts';
import { bytesOf } from '../numbers/dtypes.ts';
import { Pace } from '../pace.ts';
import { FUNCTIONS } from '../reference/functions.ts';
import { type Tensor, toTensor } from '../tensor/tensor.ts';

/**
 * A trial times the same work repeatedly for `ms`. It runs in the device's process, so no tensor crosses a
 * pipe.
 */
export interface Trial extends CallSignature {
  count: number;
  what: 'device' | 'endToEnd' | 'cpu';
  /** `batch` counts the launches between one pair of events. */
  batch: number;
  ms: number;
}

export interface Samples {
  /** Each sample is the time of one call. There is at least one sample. */
  ms: number[];
  /** Only an `endToEnd` trial has an origin. */
  origin?: Origin;
  firstCall?: boolean;
  /** At least one sample of a `device` trial may include the host's launch work. */
  launchBound?: boolean;
}

const PATTERN_LENGTH = 4096;
const MAX_SAMPLES = 200;

/** Returns the bytes of the tensors that a simulator holds for a trial. In place, the result is a third one. */
export const trialBytes = ({ count, dtype, outDtype, inplace }: Trial): number =>
  count * (bytesOf(dtype) + bytesOf(outDtype) * (inplace ? 2 : 1));

/** Repeats the operator's default input until the tensor has `count` elements. */
async function buildTrialInput({ operator, dtype, count }: Trial): Promise<Tensor> {
  const spec = { ...defaultTensor(operator, dtype), shape: [Math.min(count, PATTERN_LENGTH)] };
  const { bytes: pattern } = (await buildInput(valuesOf(spec), spec, dtype)).tensor;
  const { bytes } = allocate(dtype, count);
  for (let at = 0; at < bytes.length; at += pattern.length)
    bytes.set(pattern.subarray(0, bytes.length - at), at);
  return toTensor({ dtype, bytes, shape: [count] });
}

export async function measure(device: Device, trial: Trial, context: CallContext): Promise<Samples> {
  const { operator, count, batch } = trial;
  const input = await buildTrialInput(trial);
  const call = createUnaryCall(trial, input);
  const samples: Samples = { ms: [] };
  // A long simulation takes several turns, and the time between them must not be measured.
  const pace = new Pace(context);
  const untimedContext = { ...context, untimed: true, onTiming: () => {}, endTurn: () => pace.endTurn() };
  const measureMs = async (work: () => unknown): Promise<number> => {
    const start = pace.workMs;
    await work();
    return pace.workMs - start;
  };

  function createCpuSampler(): () => Promise<number> {
    // `ys` is filled now, so that the first sample does not include the cost of touching new memory.
    const xs = partsAt(input, 0, count);
    const ys = new Float64Array(count).fill(1);
    const loops = (): void => {
      for (let i = 0; i < batch; i++) FUNCTIONS[operator].fast(xs, ys);
    };
    return async () => (await measureMs(loops)) / batch;
  }
  async function runEndToEnd(): Promise<void> {
    const { origin, firstCall } = await device.run(call, untimedContext);
    Object.assign(samples, { origin, firstCall: samples.firstCall || firstCall });
  }
  async function timeOnDevice(): Promise<number> {
    const { ms, launchBound } = await device.timeBatch(call, batch, untimedContext);
    samples.launchBound ||= launchBound;
    return ms;
  }
  function createSampler(): () => Promise<number> {
    if (trial.what === 'cpu') return createCpuSampler();
    return trial.what === 'device' ? timeOnDevice : () => measureMs(runEndToEnd);
  }
  const sample = createSampler();

  const end = performance.now() + trial.ms;
  do samples.ms.push(await sample());
  while (performance.now() < end && samples.ms.length < MAX_SAMPLES);
  return samples;
}
