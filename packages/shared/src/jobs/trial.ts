import { type Call, firstInput, mapInputs, presentInputs, type TensorType } from '../catalog/call.ts';
import { asUnary } from '../catalog/operators.ts';
import type { Origin } from '../catalog/origin.ts';
import type { CallContext, Device } from '../device.ts';
import { type AnyCall, FORMULA } from '../formula/formula.ts';
import { inferResults } from '../formula/infer.ts';
import { allocate, partsAt } from '../numbers/codec.ts';
import { bytesOf } from '../numbers/dtypes.ts';
import { Pace } from '../pace.ts';
import { FUNCTIONS } from '../reference/functions.ts';
import { sizeOf } from '../tensor/shape.ts';
import { type Tensor, toTensor } from '../tensor/tensor.ts';
import { listAclnnCalls, runSteps } from './steps.ts';
import { buildVector, usualVector } from './usual-inputs.ts';

/**
 * A trial times the same work repeatedly for `ms`. It runs in the device's process, so no tensor crosses a
 * pipe.
 */
export interface Trial {
  /** Each input is a vector, and all are equally long. */
  call: AnyCall<TensorType>;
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

const bytesIn = (tensors: readonly TensorType[]): number =>
  tensors.reduce((sum, { dtype, shape }) => sum + sizeOf(shape) * bytesOf(dtype), 0);

/** Returns the bytes that each aclnn call reads and writes. A formula has one call for each step. */
export const listTraffic = (call: AnyCall<TensorType>): number[] =>
  listAclnnCalls(call).map((one) => bytesIn([...presentInputs(one), ...inferResults(one)]));

/** Returns the bytes of the tensors that a simulator holds for a trial. In place, the result is one more. */
export const trialBytes = ({ call }: Trial): number =>
  Math.max(...listTraffic(call)) + (call.inplace ? bytesIn([firstInput(call)]) : 0);

/** Repeats a vector until it has `count` elements. A formula's constant has rank 0, and stays as it is. */
function repeat(pattern: Tensor, count: number): Tensor {
  if (pattern.shape.length === 0) return pattern;
  const { dtype, bytes } = allocate(pattern.dtype, count);
  for (let at = 0; at < bytes.length; at += pattern.bytes.length)
    bytes.set(pattern.bytes.subarray(0, bytes.length - at), at);
  return toTensor({ dtype, bytes, shape: [count] });
}

/** Lists the aclnn calls on short usual inputs. A formula is run once, so that each step gets its real inputs. */
async function listShortCalls(
  device: Device,
  typed: AnyCall<TensorType>,
  context: CallContext,
): Promise<Call[]> {
  const operator = typed.operator === FORMULA ? typed.formula.steps[0].operator : typed.operator;
  const vectors = await Promise.all(
    presentInputs(typed).map(({ dtype, shape: [count] }, input) =>
      buildVector(usualVector(operator, dtype, input, Math.min(count, PATTERN_LENGTH)), dtype),
    ),
  );
  const call = mapInputs(typed, (_, input) => vectors[input]);
  if (call.operator !== FORMULA) return [call];
  const calls: Call[] = [];
  await runSteps(call, (step) => {
    calls.push(step);
    return device.run(step, context);
  });
  return calls;
}

export async function measure(device: Device, trial: Trial, context: CallContext): Promise<Samples> {
  const { batch } = trial;
  const [count] = firstInput(trial.call).shape;
  const samples: Samples = { ms: [] };
  // A long simulation takes several turns, and the time between them must not be measured.
  const pace = new Pace(context);
  const untimedContext = { ...context, untimed: true, onTiming: () => {}, endTurn: () => pace.endTurn() };
  const measureMs = async (work: () => unknown): Promise<number> => {
    const start = pace.workMs;
    await work();
    return pace.workMs - start;
  };

  const shortCalls = await listShortCalls(device, trial.call, untimedContext);

  function createCpuSampler(call: Call): () => Promise<number> {
    // `ys` is filled now, so that the first sample does not include the cost of touching new memory.
    const xs = partsAt(firstInput(call), 0, count);
    const ys = new Float64Array(count).fill(1);
    const { fast } = FUNCTIONS[asUnary(call.operator)];
    const loops = (): void => {
      for (let i = 0; i < batch; i++) fast(xs, ys);
    };
    return async () => (await measureMs(loops)) / batch;
  }
  async function runEndToEnd(call: Call): Promise<void> {
    const { origin, firstCall } = await device.run(call, untimedContext);
    Object.assign(samples, { origin, firstCall: samples.firstCall || firstCall });
  }
  async function timeOnDevice(call: Call): Promise<number> {
    const { ms, launchBound } = await device.timeBatch(call, batch, untimedContext);
    samples.launchBound ||= launchBound;
    return ms;
  }
  function createSampler(short: Call): () => Promise<number> {
    const call = mapInputs(short, (input) => repeat(input, count));
    if (trial.what === 'cpu') return createCpuSampler(call);
    return trial.what === 'device' ? () => timeOnDevice(call) : () => measureMs(() => runEndToEnd(call));
  }
  /** The steps' tensors are made anew for each sample, since all together could fill the memory. */
  async function sumSteps(): Promise<number> {
    let sum = 0;
    for (const short of shortCalls) sum += await createSampler(short)();
    return sum;
  }
  const sample = shortCalls.length === 1 ? createSampler(shortCalls[0]) : sumSteps;

  const end = performance.now() + trial.ms;
  do samples.ms.push(await sample());
  while (performance.now() < end && samples.ms.length < MAX_SAMPLES);
  return samples;
}
