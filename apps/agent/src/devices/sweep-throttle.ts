import { setTimeout as sleep } from 'node:timers/promises';

const THROTTLED_CALL_SIZE = 2 ** 14;
/** At full speed, relaying a sweep's tensors keeps the agent's own thread busy. */
const CALL_INTERVAL_MS = 4;
const THROTTLE_DURATION_MS = 2000;

/** While people are editing on an NPU, sweeps send it small calls with pauses between, so that no edit waits long. */
export class SweepThrottle {
  private throttledUntil = 0;
  private nextCallAt = 0;

  noteInteractiveRun(): void {
    this.throttledUntil = performance.now() + THROTTLE_DURATION_MS;
  }

  get callSize(): number {
    return performance.now() < this.throttledUntil ? THROTTLED_CALL_SIZE : Infinity;
  }

  async waitBeforeCall(): Promise<void> {
    const now = performance.now();
    if (now >= this.throttledUntil) return;
    this.nextCallAt = Math.max(now, this.nextCallAt + CALL_INTERVAL_MS);
    await sleep(this.nextCallAt - now);
  }
}
