import { setTimeout as sleep } from 'node:timers/promises';

const CALL_SIZE = 2 ** 14;
/** At full speed, relaying a sweep's tensors keeps the agent's own thread busy. */
const CALL_EVERY_MS = 4;
const LASTS_MS = 2000;

/** While people are editing on an NPU, sweeps send it small calls with pauses between, so that no edit waits long. */
export class Courtesy {
  private until = 0;
  private nextCall = 0;

  noteEdit(): void {
    this.until = performance.now() + LASTS_MS;
  }

  get callSize(): number {
    return performance.now() < this.until ? CALL_SIZE : Infinity;
  }

  async beforeCall(): Promise<void> {
    const now = performance.now();
    if (now >= this.until) return;
    this.nextCall = Math.max(now, this.nextCall + CALL_EVERY_MS);
    await sleep(this.nextCall - now);
  }
}
