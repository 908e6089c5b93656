import { DeviceError, failure } from '@aclnn-playground/shared/catalog/failure';
import type { JobContext } from '@aclnn-playground/shared/jobs/job';
import { phrase } from '@aclnn-playground/shared/messages/phrase';

/** Telling everyone after every job would cost more than the jobs do. */
const REPORT_INTERVAL_MS = 250;

interface Waiter extends Pick<JobContext, 'onQueued'> {
  reportedAhead?: number;
  start(): void;
}

export const cancelledError = (): DeviceError =>
  new DeviceError(failure('cancelled', phrase('job.cancelled')));

/** Gives out a number of places. Clients take turns, so that one with many jobs holds up nobody by more than one. */
export class Queue {
  /** By client, in the order of their turns. */
  private readonly waiting = new Map<object, Waiter[]>();
  private running = 0;
  private reportTimer?: NodeJS.Timeout;

  constructor(private readonly concurrency = 1) {}

  get length(): number {
    return [...this.waiting.values()].reduce((sum, clientJobs) => sum + clientJobs.length, this.running);
  }

  /** A job that is cancelled while it waits never starts. */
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
    try {
      return await work();
    } finally {
      this.running--;
      this.startWaitingJobs();
    }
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

  /** A client's job at `place` waits that many whole rounds, and then for the clients before it. */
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
