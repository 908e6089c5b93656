import { DeviceError, failure } from '@aclnn-playground/shared/catalog/failure';
import { phrase } from '@aclnn-playground/shared/messages/phrase';
import type { JobContext } from '@aclnn-playground/shared/protocol/session';

interface Waiter extends Pick<JobContext, 'onQueued'> {
  start(): void;
}

/** Gives one job at a time its turn, in order of arrival. */
export class Queue {
  private readonly waiting: Waiter[] = [];
  private busy = false;

  /** A job that is cancelled while it waits never starts. */
  async inTurn<Result>({ signal, onQueued }: JobContext, work: () => Promise<Result>): Promise<Result> {
    await new Promise<void>((resolve, reject) => {
      const leave = (): void => {
        this.waiting.splice(this.waiting.indexOf(waiter), 1);
        reject(new DeviceError(failure('cancelled', phrase('job.cancelled'))));
      };
      const waiter: Waiter = {
        onQueued,
        start() {
          signal.removeEventListener('abort', leave);
          resolve();
        },
      };
      signal.addEventListener('abort', leave);
      onQueued(this.waiting.push(waiter) - (this.busy ? 0 : 1));
      if (!this.busy) this.advance();
    });
    try {
      return await work();
    } finally {
      this.advance();
    }
  }

  private advance(): void {
    const next = this.waiting.shift();
    this.busy = next !== undefined;
    next?.start();
  }
}
