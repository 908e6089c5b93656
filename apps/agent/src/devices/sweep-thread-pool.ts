import { once } from 'node:events';
import { availableParallelism, totalmem } from 'node:os';
import { Worker } from 'node:worker_threads';
import { DeviceError, type Failure } from '@aclnn-playground/shared/catalog/failure';
import type { ProductId } from '@aclnn-playground/shared/catalog/products';
import type { AnyCall } from '@aclnn-playground/shared/formula/formula';
import type { JobContext } from '@aclnn-playground/shared/jobs/job';
import type { SweepRequest } from '@aclnn-playground/shared/jobs/schemas';
import type { ResultWithSteps } from '@aclnn-playground/shared/jobs/steps';
import type { SlicePart } from '@aclnn-playground/shared/jobs/sweep-slice';
import { MIB } from '@aclnn-playground/shared/limits';
import { Queue } from './queue.ts';
import { SweepThrottle } from './sweep-throttle.ts';

/** A simulated slice is one step. A slice on an NPU has one step before its call, and one after it. */
export type SweepStep = { request: SweepRequest; slice: number } & (
  | { type: 'simulate'; product: ProductId }
  | { type: 'build' }
  | { type: 'reduce'; call: AnyCall; result: ResultWithSteps }
);

export interface StepResults {
  simulate: SlicePart;
  build: AnyCall;
  reduce: SlicePart;
}

export type FromSweepThread = { result: StepResults[keyof StepResults] } | { failure: Failure };

const IDLE_MS = 10_000;
/** An Atlas host has up to 192 cores, and other people's work needs them too. */
const MAX_DEFAULT_THREADS = 16;
/** A thread needs up to 128 MiB, and sweeps may take a quarter of the memory. */
const MEMORY_PER_THREAD = 4 * 128 * MIB;

/** A container can have less memory than its host. */
const usableMemory = (): number => Math.min(totalmem(), process.constrainedMemory() || Infinity);

export function defaultThreads(cores = availableParallelism(), memory = usableMemory()): number {
  return Math.max(1, Math.min(cores, MAX_DEFAULT_THREADS, Math.floor(memory / MEMORY_PER_THREAD)));
}

/**
 * All sweeps share these threads, which generate and summarise slices. A thread starts when it is needed, and
 * ends when it is idle.
 */
export class SweepThreadPool {
  /** The throttle notes the runs on every device, because they all need a core. */
  readonly throttle = new SweepThrottle();
  private readonly queue: Queue;
  private readonly idleWorkers: Worker[] = [];
  private idleTimer?: NodeJS.Timeout;

  constructor(private readonly threads: number) {
    // Sweeps leave one core free while people edit. A low priority would make them starve on a busy host.
    const threadsWhileEditing = Math.max(1, Math.min(threads, availableParallelism() - 1));
    this.queue = new Queue(() => (this.throttle.isActive ? threadsWhileEditing : threads));
  }

  /** There is one more lane than there are threads, so that a free thread always finds a slice waiting. */
  get lanes(): number {
    return this.threads + 1;
  }

  perform<Type extends SweepStep['type']>(
    step: SweepStep & { type: Type },
    context: JobContext,
  ): Promise<StepResults[Type]> {
    return this.queue.schedule(context, async () => {
      const worker = this.idleWorkers.pop() ?? new Worker(new URL('./sweep-thread.js', import.meta.url));
      worker.ref();
      worker.postMessage(step);
      // This rejects if the thread fails. The thread has then ended, and is not used again.
      const [answer]: FromSweepThread[] = await once(worker, 'message');
      worker.unref();
      this.idleWorkers.push(worker);
      clearTimeout(this.idleTimer);
      this.idleTimer = setTimeout(() => this.close(), IDLE_MS).unref();
      if ('failure' in answer) throw new DeviceError(answer.failure);
      return answer.result as StepResults[Type];
    });
  }

  close(): void {
    for (const worker of this.idleWorkers.splice(0)) void worker.terminate();
  }
}
