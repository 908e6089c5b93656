import { DeviceError, failure } from '@aclnn-playground/shared/catalog/failure';
import { isDeviceFault } from '@aclnn-playground/shared/catalog/status';
import type { Call, CallResult } from '@aclnn-playground/shared/device';
import { phrase } from '@aclnn-playground/shared/messages/phrase';
import { aligned } from '@aclnn-playground/shared/numbers/codec';
import type { JobContext } from '@aclnn-playground/shared/protocol/session';
import { Child } from './child.ts';
import type { Backend } from './ipc.ts';
import { Queue } from './queue.ts';

/** One device: its queue, and a process that starts on first use and again after a fault. */
export class Station {
  private readonly queue = new Queue();
  private child?: Child;
  private closed = false;

  constructor(
    private readonly id: string,
    private readonly backend: Backend,
    private readonly timeoutSeconds: number,
  ) {}

  run(call: Call, context: JobContext): Promise<CallResult> {
    const queued = performance.now();
    return this.queue.inTurn(context, async () => {
      if (this.closed) throw new DeviceError(failure('cancelled', phrase('job.cancelled')));
      context.onTiming('queueMs', performance.now() - queued);
      if (!this.child?.alive) this.child = new Child(this.id, this.backend, this.timeoutSeconds);
      const { child } = this;
      try {
        const result = await child.perform({ type: 'run', call }, context);
        return { ...result, output: { ...result.output, bytes: aligned(result.output.bytes) } };
      } catch (error) {
        if (error instanceof DeviceError && isDeviceFault(error.failure.status ?? 0)) await child.close();
        throw error;
      }
    });
  }

  async close(): Promise<void> {
    this.closed = true;
    await this.child?.close();
  }
}
