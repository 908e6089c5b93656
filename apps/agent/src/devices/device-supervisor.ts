import { setTimeout as sleep } from 'node:timers/promises';
import type { Activity } from '@aclnn-playground/shared/catalog/devices';
import { DeviceError, failure } from '@aclnn-playground/shared/catalog/failure';
import { isDeviceFault } from '@aclnn-playground/shared/catalog/status';
import type { JobContext } from '@aclnn-playground/shared/jobs/job';
import { phrase } from '@aclnn-playground/shared/messages/phrase';

import { log } from '../log.ts';
import { DeviceProcessProxy } from './device-process-proxy.ts';
import type { Backend, Task, TaskResults } from './ipc.ts';
import { Queue } from './queue.ts';

export interface Timeouts {
  jobTimeout: number;
  /** A device is released after `idle` seconds without a job. */
  idle: number;
}

const FIRST_BACKOFF_MS = 250;
const MAX_BACKOFF_MS = 10_000;

/**
 * A supervisor owns one device's queue and process. It starts the process on first use, restarts it after a
 * fault, and ends it when it is idle.
 */
export class DeviceSupervisor {
  private readonly queue = new Queue();
  private child?: DeviceProcessProxy;
  /** All the tasks of a process fail with it, and that counts as one fault. */
  private faultedChild?: DeviceProcessProxy;
  private startedTasks = 0;
  private closed = false;
  private memory: Activity['memory'];
  private faultsInARow = 0;
  private restartAt = 0;
  private idleTimer?: NodeJS.Timeout;

  constructor(
    private readonly id: string,
    private readonly backend: Backend,
    private readonly timeouts: Timeouts,
  ) {}

  get activity(): Activity {
    return { id: this.id, open: this.child?.alive === true, jobs: this.queue.length, memory: this.memory };
  }

  /** `queuedAt` is earlier than now for a task that has waited for something else first. */
  perform<Type extends Task['type']>(
    task: Task & { type: Type },
    context: JobContext,
    queuedAt = performance.now(),
  ): Promise<TaskResults[Type]> {
    return this.queue.schedule(context, async (letOthersGo) => {
      clearTimeout(this.idleTimer);
      this.startedTasks++;
      try {
        const child = this.child?.alive ? this.child : await this.restart(context.signal);
        const queueMs = performance.now() - queuedAt;
        context.onTiming('queueMs', queueMs);
        let pausedMs = 0;
        const endTurn = async (): Promise<void> => {
          const pausedAt = performance.now();
          const othersWait = this.queue.length > 1;
          await letOthersGo();
          if (othersWait) pausedMs += performance.now() - pausedAt;
        };
        const result = await this.handleFaults(child, child.perform<Type>(task, { ...context, endTurn }));
        if (pausedMs > 0) context.onTiming('queueMs', queueMs + pausedMs);
        return result;
      } finally {
        this.startedTasks--;
        if (this.startedTasks === 0)
          this.idleTimer = setTimeout(() => this.release('idle'), this.timeouts.idle * 1000).unref();
      }
    });
  }

  async close(graceMs?: number): Promise<void> {
    this.closed = true;
    await this.release('closing', graceMs);
  }

  private async release(why: string, graceMs?: number): Promise<void> {
    if (this.child?.alive) log.info({ device: this.id, why }, 'device released');
    await this.child?.close(graceMs);
  }

  private async restart(signal: AbortSignal): Promise<DeviceProcessProxy> {
    // The previous process must release the device first.
    await this.child?.close();
    const waitMs = this.restartAt - performance.now();
    if (waitMs > 0) await sleep(waitMs, undefined, { signal }).catch(() => {});
    signal.throwIfAborted();
    if (this.closed) throw new DeviceError(failure('cancelled', phrase('job.cancelled')));
    log.info({ device: this.id }, 'device started');
    this.child = new DeviceProcessProxy(this.id, this.backend, this.timeouts.jobTimeout, (memory) => {
      this.memory = memory;
    });
    return this.child;
  }

  private async handleFaults<Result>(child: DeviceProcessProxy, task: Promise<Result>): Promise<Result> {
    try {
      const result = await task;
      this.faultsInARow = 0;
      return result;
    } catch (error) {
      const isFault =
        error instanceof DeviceError && (!child.alive || isDeviceFault(error.failure.status ?? 0));
      if (isFault && child !== this.faultedChild) {
        this.faultedChild = child;
        // The first restart does not wait. After that, the wait doubles with each fault in a row.
        let backoffMs = 0;
        if (this.faultsInARow > 0)
          backoffMs = Math.min(MAX_BACKOFF_MS, FIRST_BACKOFF_MS * 2 ** (this.faultsInARow - 1));
        this.faultsInARow++;
        log.warn({ device: this.id, cause: error.message, backoffMs }, 'device faulted');
        await child.close();
        this.restartAt = performance.now() + backoffMs;
      }
      throw error;
    }
  }
}
