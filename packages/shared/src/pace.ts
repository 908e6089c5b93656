export interface PaceOptions {
  signal?: AbortSignal;
  onProgress?: (fraction: number) => void;
}

const YIELD_AFTER_MS = 50;

/**
 * Walks `count` elements in blocks, and lets the event loop turn now and then, so that long work
 * can be cancelled and its thread keeps answering.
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
