import { Worker } from 'node:worker_threads';
import type { Call } from '@aclnn-playground/shared/catalog/call';
import { DeviceError, type Failure, failureOf } from '@aclnn-playground/shared/catalog/failure';
import type { ProductId } from '@aclnn-playground/shared/catalog/products';
import type { CallResult } from '@aclnn-playground/shared/device';
import type { JobContext } from '@aclnn-playground/shared/jobs/job';
import type { SweepRequest } from '@aclnn-playground/shared/jobs/schemas';
import type { SlicePart } from '@aclnn-playground/shared/jobs/sweep-slice';
import { Queue } from './queue.ts';

/**
 * With a product as `target`, the thread simulates it. Otherwise the thread sends calls of at most `callSize`
 * elements to the main thread, which runs them on an NPU.
 */
export type ToSweepThread =
  | { type: 'slice'; request: SweepRequest; slice: number; target: ProductId | { callSize: number } }
  | { type: 'result'; result: CallResult }
  | { type: 'failed'; failure: Failure };
export type FromSweepThread =
  { type: 'run'; call: Call } | { type: 'part'; part: SlicePart } | { type: 'failed'; failure: Failure };

export type SweepTarget = ProductId | { run(call: Call): Promise<CallResult>; callSize: number };

const IDLE_MS = 10_000;

function sweepInThread(
  worker: Worker,
  request: SweepRequest,
  slice: number,
  target: SweepTarget,
): Promise<SlicePart> {
  const post = (message: ToSweepThread): void => worker.postMessage(message);
  return new Promise((resolve, reject) => {
    worker.removeAllListeners('message').removeAllListeners('error').on('error', reject);
    worker.on('message', (message: FromSweepThread) => {
      if (message.type === 'part') resolve(message.part);
      else if (message.type === 'failed') reject(new DeviceError(message.failure));
      else if (typeof target === 'object') {
        target.run(message.call).then(
          (result) => post({ type: 'result', result }),
          (error) => post({ type: 'failed', failure: failureOf(error) }),
        );
      }
    });
    post({
      type: 'slice',
      request,
      slice,
      target: typeof target === 'string' ? target : { callSize: target.callSize },
    });
  });
}

/**
 * All sweeps share these threads, which generate and summarise slices. A thread starts when it is needed, and
 * ends when it is idle.
 */
export class SweepThreadPool {
  private readonly queue: Queue;
  private readonly idleWorkers: Worker[] = [];
  private idleTimer?: NodeJS.Timeout;

  constructor(readonly threads: number) {
    this.queue = new Queue(threads);
  }

  sweepSlice(
    request: SweepRequest,
    slice: number,
    target: SweepTarget,
    context: JobContext,
  ): Promise<SlicePart> {
    return this.queue.schedule(context, async () => {
      const worker = this.idleWorkers.pop() ?? new Worker(new URL('./sweep-thread.js', import.meta.url));
      worker.ref();
      try {
        return await sweepInThread(worker, request, slice, target);
      } finally {
        worker.unref();
        // The id of a thread that has ended is -1.
        if (worker.threadId >= 0) this.idleWorkers.push(worker);
        clearTimeout(this.idleTimer);
        this.idleTimer = setTimeout(() => this.close(), IDLE_MS).unref();
      }
    });
  }

  close(): void {
    for (const worker of this.idleWorkers.splice(0)) void worker.terminate();
  }
}
