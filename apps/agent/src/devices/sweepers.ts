import { Worker } from 'node:worker_threads';
import type { Call } from '@aclnn-playground/shared/catalog/call';
import { DeviceError, type Failure, failureOf } from '@aclnn-playground/shared/catalog/failure';
import type { ProductId } from '@aclnn-playground/shared/catalog/products';
import type { CallResult } from '@aclnn-playground/shared/device';
import type { JobContext } from '@aclnn-playground/shared/jobs/job';
import type { SweepRequest } from '@aclnn-playground/shared/jobs/schemas';
import type { SlicePart } from '@aclnn-playground/shared/jobs/sweep-slice';
import { Queue } from './queue.ts';

/** The thread simulates a product, or hands calls of at most `callSize` elements back to be run on an NPU. */
export type ToSweeper =
  | { type: 'slice'; request: SweepRequest; slice: number; on: ProductId | { callSize: number } }
  | { type: 'ran'; result: CallResult }
  | { type: 'failed'; failure: Failure };
export type FromSweeper =
  { type: 'run'; call: Call } | { type: 'part'; part: SlicePart } | { type: 'failed'; failure: Failure };

export type SweepTarget = ProductId | { run(call: Call): Promise<CallResult>; callSize: number };

const IDLE_MS = 10_000;

function converse(
  worker: Worker,
  request: SweepRequest,
  slice: number,
  target: SweepTarget,
): Promise<SlicePart> {
  const post = (message: ToSweeper): void => worker.postMessage(message);
  return new Promise((resolve, reject) => {
    worker.removeAllListeners('message').removeAllListeners('error').on('error', reject);
    worker.on('message', (message: FromSweeper) => {
      if (message.type === 'part') resolve(message.part);
      else if (message.type === 'failed') reject(new DeviceError(message.failure));
      else if (typeof target === 'object') {
        target.run(message.call).then(
          (result) => post({ type: 'ran', result }),
          (error) => post({ type: 'failed', failure: failureOf(error) }),
        );
      }
    });
    post({
      type: 'slice',
      request,
      slice,
      on: typeof target === 'string' ? target : { callSize: target.callSize },
    });
  });
}

/** The threads that make and reduce the slices of all sweeps. They start when needed, and end when idle. */
export class Sweepers {
  private readonly queue: Queue;
  private readonly idle: Worker[] = [];
  private timer?: NodeJS.Timeout;

  constructor(readonly threads: number) {
    this.queue = new Queue(threads);
  }

  slice(request: SweepRequest, slice: number, target: SweepTarget, context: JobContext): Promise<SlicePart> {
    return this.queue.inTurn(context, async () => {
      const worker = this.idle.pop() ?? new Worker(new URL('./sweep-thread.js', import.meta.url));
      worker.ref();
      try {
        return await converse(worker, request, slice, target);
      } finally {
        worker.unref();
        // A thread that has died has no id.
        if (worker.threadId >= 0) this.idle.push(worker);
        clearTimeout(this.timer);
        this.timer = setTimeout(() => this.close(), IDLE_MS).unref();
      }
    });
  }

  close(): void {
    for (const worker of this.idle.splice(0)) void worker.terminate();
  }
}
