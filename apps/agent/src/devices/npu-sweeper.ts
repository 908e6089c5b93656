import { type Call, mapInputs, presentInputs } from '@aclnn-playground/shared/catalog/call';
import type { CallResult } from '@aclnn-playground/shared/device';
import type { JobContext } from '@aclnn-playground/shared/jobs/job';
import type { SweepRequest } from '@aclnn-playground/shared/jobs/schemas';
import { runSteps } from '@aclnn-playground/shared/jobs/steps';
import type { SlicePart } from '@aclnn-playground/shared/jobs/sweep-slice';
import { bytesOf } from '@aclnn-playground/shared/numbers/dtypes';
import { sizeOf } from '@aclnn-playground/shared/tensor/shape';
import { type Tensor, toTensor } from '@aclnn-playground/shared/tensor/tensor';
import type { DeviceSupervisor } from './device-supervisor.ts';
import { Queue } from './queue.ts';
import type { SweepThreadPool } from './sweep-thread-pool.ts';
import { SweepThrottle } from './sweep-throttle.ts';

/** A formula's constant has rank 0, and every part takes it whole. */
function cutPart(input: Tensor, first: number, end: number): Tensor {
  const { dtype, bytes, shape } = input;
  if (shape.length === 0) return input;
  return toTensor({
    dtype,
    bytes: bytes.subarray(first * bytesOf(dtype), end * bytesOf(dtype)),
    shape: [end - first],
  });
}

/** A sweeper takes slices through one NPU. A slice holds no thread while it waits for the NPU, which may hang. */
export class NpuSweeper {
  readonly throttle = new SweepThrottle();
  /** This queue bounds the slices whose tensors are in memory, however many sweeps there are. */
  private readonly slices: Queue;

  constructor(
    private readonly supervisor: DeviceSupervisor,
    private readonly threads: SweepThreadPool,
  ) {
    this.slices = new Queue(() => threads.lanes);
  }

  sweepSlice(request: SweepRequest, slice: number, context: JobContext): Promise<SlicePart> {
    return this.slices.schedule(context, async () => {
      const call = await this.threads.perform({ type: 'build', request, slice }, context);
      const result = await runSteps(call, (one) => this.runInParts(one, context));
      return this.threads.perform({ type: 'reduce', request, slice, call, result }, context);
    });
  }

  /** A slice's inputs are contiguous vectors, so they can be run in parts. */
  private async runInParts(call: Call, context: JobContext): Promise<CallResult> {
    const shape = [Math.max(...presentInputs(call).map((input) => sizeOf(input.shape)))];
    const results: CallResult[] = [];
    for (let first = 0, end = 0; first < shape[0]; first = end) {
      await this.throttle.waitBeforeCall();
      end = Math.min(shape[0], first + this.throttle.callSize);
      const part = mapInputs(call, (input) => cutPart(input, first, end));
      results.push(await this.supervisor.perform({ type: 'run', call: part }, context));
    }
    if (results.length === 1) return results[0];
    const joined = Buffer.concat(results.map(({ outputs }) => outputs[0].bytes));
    return {
      ...results[0],
      outputs: [toTensor({ dtype: results[0].outputs[0].dtype, bytes: joined, shape })],
    };
  }
}
