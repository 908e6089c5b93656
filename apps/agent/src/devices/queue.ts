import { DeviceError, failure } from '@aclnn-playground/shared/catalog/failure';
import type { JobContext } from '@aclnn-playground/shared/jobs/job';
import { phrase } from '@aclnn-playground/shared/messages/phrase';

/** Reporting every position after every job would cost more than the jobs themselves. */
const REPORT_INTERVAL_MS = 250;

interface Waiter extends Pick<JobContext, 'onQueued'> {
  reportedAhead?: number;
  start(): void;
}

export const cancelledError = (): DeviceError =>
  new DeviceError(failure('cancelled', phrase('job.cancelled')));

function rejectOnAbort<Result>(work: Promise<Result>, signal: AbortSignal): Promise<Result> {
  return new Promise((resolve, reject) => {
    const cancel = (): void => reject(cancelledError());
    if (signal.aborted) cancel();
    signal.addEventListener('abort', cancel);
    void work.then(resolve, reject).finally(() => signal.removeEventListener('abort', cancel));
  });
}

/**
 * The queue lets `concurrency` jobs work at once. Clients take turns, so a client with many jobs delays each
 * job of another client by at most one job.
 */
export class Queue {
  /** The map holds each client's waiting jobs. Its keys are in the order of the clients' turns. */
  private readonly waiting = new Map<object, Waiter[]>();
  private running = 0;
  private reportTimer?: NodeJS.Timeout;

  constructor(private readonly concurrency = 1) {}

  get length(): number {
    return [...this.waiting.values()].reduce((sum, clientJobs) => sum + clientJobs.length, this.running);
  }

  /**
   * A job that is cancelled while it waits never starts. One that is cancelled later rejects at once, but keeps
   * its place until its work ends, because a native call cannot be interrupted.
   */
  async schedule<Result>(
    { signal, client, onQueued }: JobContext,
    work: () => Promise<Result>,
  ): Promise<Result> {
    if (signal.aborted) throw cancelledError();
    await new Promise<void>((resolve, reject) => {
      const clientJobs = this.waiting.get(client) ?? [];
      const leave = (): void => {
        clientJobs.splice(clientJobs.indexOf(waiter), 1);
        if (clientJobs.length === 0) this.waiting.delete(client);
        reject(cancelledError());
      };
      const waiter: Waiter = {
        onQueued,
        start() {
          signal.removeEventListener('abort', leave);
          resolve();
        },
      };
      signal.addEventListener('abort', leave);
      this.waiting.set(client, clientJobs);
      clientJobs.push(waiter);
      this.reportPosition(client, clientJobs.length - 1);
      this.startWaitingJobs();
    });
    const working = work().finally(() => {
      this.running--;
      this.startWaitingJobs();
    });
    return rejectOnAbort(working, signal);
  }

  private startWaitingJobs(): void {
    for (const [client, clientJobs] of this.waiting) {
      if (this.running === this.concurrency) break;
      this.running++;
      clientJobs.shift()?.start();
      this.waiting.delete(client);
      if (clientJobs.length > 0) this.waiting.set(client, clientJobs);
    }
    if (this.waiting.size > 0)
      this.reportTimer ??= setTimeout(() => this.reportAllPositions(), REPORT_INTERVAL_MS).unref();
  }

  private reportAllPositions(): void {
    this.reportTimer = undefined;
    for (const [client, clientJobs] of this.waiting)
      for (const position of clientJobs.keys()) this.reportPosition(client, position);
  }

  /** A job waits `position` whole rounds of turns, and then waits for the clients whose turn comes earlier. */
  private reportPosition(client: object, position: number): void {
    let ahead = this.running;
    let hasEarlierTurn = true;
    for (const [other, clientJobs] of this.waiting) {
      if (other === client) hasEarlierTurn = false;
      ahead += Math.min(clientJobs.length, hasEarlierTurn ? position + 1 : position);
    }
    const waiter = this.waiting.get(client)?.[position];
    if (!waiter || waiter.reportedAhead === ahead) return;
    waiter.reportedAhead = ahead;
    waiter.onQueued(ahead);
  }
}
