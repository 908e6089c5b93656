export interface PaceOptions {
  signal?: AbortSignal;
  onProgress?: (fraction: number) => void;
}

const YIELD_AFTER_MS = 50;

/**
 * Calls `work` on `count` elements in blocks. It yields to the event loop regularly, so that long work can be
 * cancelled and its thread keeps responding.
 */
export async function forEachBlock(
  count: number,
  blockSize: number,
  work: (first: number, length: number) => void | Promise<void>,
  { signal, onProgress }: PaceOptions = {},
): Promise<void> {
  let lastYield = performance.now();
  for (let first = 0; first < count; first += blockSize) {
    await work(first, Math.min(blockSize, count - first));
    if (performance.now() - lastYield < YIELD_AFTER_MS) continue;
    onProgress?.(Math.min(1, (first + blockSize) / count));
    await new Promise<void>((resume) => setTimeout(resume));
    signal?.throwIfAborted();
    lastYield = performance.now();
  }
}
