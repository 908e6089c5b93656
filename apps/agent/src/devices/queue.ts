import type { JobContext } from '@aclnn-playground/shared/jobs/job';

/** Reporting every position after every job would cost more than the jobs themselves. */
const REPORT_INTERVAL_MS = 250;

interface Waiter extends Pick<JobContext, 'onQueued'> {
  weight: number;
  reportedAhead?: number;
  start(): void;
}

function raceWithAbort<Result>(work: Promise<Result>, signal: AbortSignal): Promise<Result> {
  return new Promise((resolve, reject) => {
    const cancel = (): void => reject(signal.reason);
    if (signal.aborted) cancel();
    signal.addEventListener('abort', cancel);
    void work.then(resolve, reject).finally(() => signal.removeEventListener('abort', cancel));
  });
}

/**
 * The queue lets jobs work while their weights together fit its capacity. Clients take turns, so a client with
 * many jobs delays each job of another client by at most one turn.
 */
export class Queue {
  /** The map holds each client's waiting jobs. Its keys are in the order of the clients' turns. */
  private readonly waiting = new Map<object, Waiter[]>();
  private running = 0;
  private runningWeight = 0;
  private reportTimer?: NodeJS.Timeout;

  constructor(private readonly getCapacity = (): number => 1) {}

  get length(): number {
    return [...this.waiting.values()].reduce((sum, clientJobs) => sum + clientJobs.length, this.running);
  }

  /**
   * A job that is cancelled while it waits never starts. One that is cancelled later rejects at once, but keeps
   * its place until its work ends, because a native call cannot be interrupted. Long work calls `endTurn` to let
   * the waiting jobs go first. A cancelled job rejects with its signal's reason, and so does `endTurn`.
   */
  async schedule<Result>(
    context: JobContext,
    work: (endTurn: () => Promise<void>) => Promise<Result>,
    weight = 1,
  ): Promise<Result> {
    await this.waitForTurn(context, weight);
    let hasTurn = true;
    const giveUpTurn = (): void => {
      if (!hasTurn) return;
      hasTurn = false;
      this.running--;
      this.runningWeight -= weight;
      this.startWaitingJobs();
    };
    const endTurn = async (): Promise<void> => {
      giveUpTurn();
      // A job that has started reports its progress, and not its position.
      await this.waitForTurn({ ...context, onQueued: () => {} }, weight);
      hasTurn = true;
    };
    return raceWithAbort(work(endTurn).finally(giveUpTurn), context.signal);
  }

  private waitForTurn({ signal, client, onQueued }: JobContext, weight: number): Promise<void> {
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const clientJobs = this.waiting.get(client) ?? [];
      const leave = (): void => {
        clientJobs.splice(clientJobs.indexOf(waiter), 1);
        if (clientJobs.length === 0) this.waiting.delete(client);
        reject(signal.reason);
        // A lighter job may fit now. The signal's other jobs must leave first.
        queueMicrotask(() => this.startWaitingJobs());
      };
      const waiter: Waiter = {
        weight,
        onQueued,
        start() {
          signal.removeEventListener('abort', leave);
          resolve();
        },
      };
      signal.addEventListener('abort', leave);
      this.waiting.set(client, clientJobs);
      clientJobs.push(waiter);
      this.startWaitingJobs();
      if (clientJobs.at(-1) === waiter) this.reportPosition(client, clientJobs.length - 1);
      else onQueued(0);
    });
  }

  private startWaitingJobs(): void {
    const capacity = this.getCapacity();
    for (const [client, clientJobs] of this.waiting) {
      if (this.runningWeight >= capacity) break;
      const [{ weight }] = clientJobs;
      // A job that is heavier than the whole capacity runs alone.
      if (this.running > 0 && this.runningWeight + weight > capacity) continue;
      this.running++;
      this.runningWeight += weight;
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
