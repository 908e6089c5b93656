import { setTimeout as sleep } from 'node:timers/promises';

const THROTTLED_CALL_SIZE = 2 ** 14;
/** Without this pause, passing on a sweep's tensors would keep the agent's main thread busy. */
const CALL_INTERVAL_MS = 4;
const THROTTLE_DURATION_MS = 2000;

/**
 * While users are editing on an NPU, sweeps send it small calls with pauses between them, so that no edit
 * waits long.
 */
export class SweepThrottle {
  private throttledUntil = 0;
  private nextCallAt = 0;

  noteInteractiveRun(): void {
    this.throttledUntil = performance.now() + THROTTLE_DURATION_MS;
  }

  /** The throttle is active for a while after each interactive run. */
  get isActive(): boolean {
    return performance.now() < this.throttledUntil;
  }

  get callSize(): number {
    return this.isActive ? THROTTLED_CALL_SIZE : Infinity;
  }

  async waitBeforeCall(): Promise<void> {
    if (!this.isActive) return;
    const now = performance.now();
    this.nextCallAt = Math.max(now, this.nextCallAt + CALL_INTERVAL_MS);
    await sleep(this.nextCallAt - now);
  }
}
