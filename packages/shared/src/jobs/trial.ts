import { type Call, firstInput, mapInputs, presentInputs, type TensorType } from '../catalog/call.ts';
import { asUnary, type OperatorId } from '../catalog/operators.ts';
import type { Origin } from '../catalog/origin.ts';
import type { CallContext, Device } from '../device.ts';
import { type AnyCall, accumulates, FORMULA } from '../formula/formula.ts';
import { inferResults } from '../formula/infer.ts';
import { countProducts } from '../formula/reach.ts';
import { allocate, partsAt } from '../numbers/codec.ts';
import { bytesOf } from '../numbers/dtypes.ts';
import { Pace } from '../pace.ts';
import { FUNCTIONS } from '../reference/functions.ts';
import { sizeOf } from '../tensor/shape.ts';
import { rowMajor, type Tensor } from '../tensor/tensor.ts';
import { listAclnnCalls, runSteps } from './steps.ts';
import { buildVector, usualVector } from './usual-inputs.ts';

/**
 * A trial times the same work repeatedly for `ms`. It runs in the device's process, so no tensor crosses a
 * pipe.
 */
export interface Trial {
  /** Without sums, each input is a vector, and all are equally long. */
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

/** Counts a multiplication and an addition for each product in the call's matrix multiplications. */
export const countFlops = (call: AnyCall<TensorType>): number => 2 * countProducts(call);

/** Returns the bytes of the tensors that a simulator holds for a trial. In place, the result is one more. */
export const trialBytes = ({ call }: Trial): number =>
  // A matrix product holds its matrices as float64 too.
  Math.max(...listTraffic(call)) * (countFlops(call) > 0 ? 5 : 1) +
  (call.inplace ? bytesIn([firstInput(call)]) : 0);

/** Repeats a pattern until it fills a tensor of the type, which can also have a layout. */
function repeat(pattern: Tensor, type: TensorType): Tensor {
  const { bytes } = allocate(pattern.dtype, sizeOf(type.shape));
  for (let at = 0; at < bytes.length; at += pattern.bytes.length)
    bytes.set(pattern.bytes.subarray(0, bytes.length - at), at);
  return { ...rowMajor(type.shape), ...type, bytes };
}

function buildPatterns(operator: OperatorId, call: AnyCall<TensorType>): Promise<(Tensor | null)[]> {
  return Promise.all(
    call.inputs.map(
      (type, input) =>
        type &&
        buildVector(
          usualVector(operator, type.dtype, input, Math.min(sizeOf(type.shape), PATTERN_LENGTH)),
          type.dtype,
        ),
    ),
  );
}

/**
 * Lists the aclnn calls on short usual inputs. A formula is run once, so that each step gets its real inputs.
 * Short inputs would not fit a formula with sums, so each of its steps gets usual ones.
 */
async function listShortCalls(
  device: Device,
  typed: AnyCall<TensorType>,
  context: CallContext,
): Promise<Call[]> {
  if (typed.operator !== FORMULA || accumulates(typed))
    return Promise.all(
      listAclnnCalls(typed).map(async (step) => ({
        ...step,
        inputs: await buildPatterns(step.operator, step),
      })),
    );
  const calls: Call[] = [];
  await runSteps(
    { ...typed, inputs: await buildPatterns(typed.formula.steps[0].operator, typed) },
    (step) => {
      calls.push(step);
      return device.run(step, context);
    },
  );
  return calls;
}

export async function measure(device: Device, trial: Trial, context: CallContext): Promise<Samples> {
  const { batch } = trial;
  const count = sizeOf(firstInput(trial.call).shape);
  const typedCalls = listAclnnCalls(trial.call);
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
  function createSampler(step: number): () => Promise<number> {
    const call = mapInputs(shortCalls[step], (pattern, input) =>
      repeat(pattern, typedCalls[step].inputs[input] ?? pattern),
    );
    if (trial.what === 'cpu') return createCpuSampler(call);
    return trial.what === 'device' ? () => timeOnDevice(call) : () => measureMs(() => runEndToEnd(call));
  }
  /** The steps' tensors are made anew for each sample, since all together could fill the memory. */
  async function sumSteps(): Promise<number> {
    let sum = 0;
    for (const step of shortCalls.keys()) sum += await createSampler(step)();
    return sum;
  }
  const sample = shortCalls.length === 1 ? createSampler(0) : sumSteps;

  const end = performance.now() + trial.ms;
  do samples.ms.push(await sample());
  while (performance.now() < end && samples.ms.length < MAX_SAMPLES);
  return samples;
}
