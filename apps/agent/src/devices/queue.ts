import { DeviceError, failure } from '@aclnn-playground/shared/catalog/failure';
import type { JobContext } from '@aclnn-playground/shared/jobs/job';
import { phrase } from '@aclnn-playground/shared/messages/phrase';

/** Telling everyone after every job would cost more than the jobs do. */
const ANNOUNCE_MS = 250;

interface Waiter extends Pick<JobContext, 'onQueued'> {
  told?: number;
  start(): void;
}

export const cancelled = (): DeviceError => new DeviceError(failure('cancelled', phrase('job.cancelled')));

/** Gives out a number of places. Clients take turns, so that one with many jobs holds up nobody by more than one. */
export class Queue {
  /** By client, in the order of their turns. */
  private readonly waiting = new Map<object, Waiter[]>();
  private running = 0;
  private announcement?: NodeJS.Timeout;

  constructor(private readonly places = 1) {}

  get length(): number {
    return [...this.waiting.values()].reduce((sum, own) => sum + own.length, this.running);
  }

  /** A job that is cancelled while it waits never starts. */
  async inTurn<Result>(
    { signal, client, onQueued }: JobContext,
    work: () => Promise<Result>,
  ): Promise<Result> {
    if (signal.aborted) throw cancelled();
    await new Promise<void>((resolve, reject) => {
      const own = this.waiting.get(client) ?? [];
      const leave = (): void => {
        own.splice(own.indexOf(waiter), 1);
        if (own.length === 0) this.waiting.delete(client);
        reject(cancelled());
      };
      const waiter: Waiter = {
        onQueued,
        start() {
          signal.removeEventListener('abort', leave);
          resolve();
        },
      };
      signal.addEventListener('abort', leave);
      this.waiting.set(client, own);
      this.tell(client, own.push(waiter) - 1);
      this.advance();
    });
    try {
      return await work();
    } finally {
      this.running--;
      this.advance();
    }
  }

  private advance(): void {
    for (const [client, own] of this.waiting) {
      if (this.running === this.places) break;
      this.running++;
      own.shift()?.start();
      this.waiting.delete(client);
      if (own.length > 0) this.waiting.set(client, own);
    }
    if (this.waiting.size > 0) this.announcement ??= setTimeout(() => this.announce(), ANNOUNCE_MS).unref();
  }

  private announce(): void {
    this.announcement = undefined;
    for (const [client, own] of this.waiting) for (const place of own.keys()) this.tell(client, place);
  }

  /** A client's job at `place` waits that many whole rounds, and then for the clients before it. */
  private tell(client: object, place: number): void {
    let [ahead, before] = [this.running, true];
    for (const [other, own] of this.waiting) {
      before &&= other !== client;
      ahead += Math.min(own.length, before ? place + 1 : place);
    }
    const waiter = this.waiting.get(client)?.[place];
    if (!waiter || waiter.told === ahead) return;
    waiter.told = ahead;
    waiter.onQueued(ahead);
  }
}
