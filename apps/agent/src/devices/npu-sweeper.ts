import { type Call, firstInput } from '@aclnn-playground/shared/catalog/call';
import type { CallResult } from '@aclnn-playground/shared/device';
import type { JobContext } from '@aclnn-playground/shared/jobs/job';
import type { SweepRequest } from '@aclnn-playground/shared/jobs/schemas';
import type { SlicePart } from '@aclnn-playground/shared/jobs/sweep-slice';
import { bytesOf } from '@aclnn-playground/shared/numbers/dtypes';
import { toTensor } from '@aclnn-playground/shared/tensor/tensor';
import type { DeviceSupervisor } from './device-supervisor.ts';
import { Queue } from './queue.ts';
import type { SweepThreadPool } from './sweep-thread-pool.ts';
import { SweepThrottle } from './sweep-throttle.ts';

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
      const result = await this.runInParts(call, context);
      return this.threads.perform({ type: 'reduce', request, slice, call, result }, context);
    });
  }

  /** A slice's input is a contiguous vector, so it can be run in parts. */
  private async runInParts(call: Call, context: JobContext): Promise<CallResult> {
    const { dtype, bytes, shape } = firstInput(call);
    const results: CallResult[] = [];
    for (let first = 0, end = 0; first < shape[0]; first = end) {
      await this.throttle.waitBeforeCall();
      end = Math.min(shape[0], first + this.throttle.callSize);
      const part = bytes.subarray(first * bytesOf(dtype), end * bytesOf(dtype));
      const inputs = [toTensor({ dtype, bytes: part, shape: [end - first] })];
      results.push(await this.supervisor.perform({ type: 'run', call: { ...call, inputs } }, context));
    }
    if (results.length === 1) return results[0];
    const joined = Buffer.concat(results.map(({ outputs }) => outputs[0].bytes));
    return {
      ...results[0],
      outputs: [toTensor({ dtype: results[0].outputs[0].dtype, bytes: joined, shape })],
    };
  }
}
