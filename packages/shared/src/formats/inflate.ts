/** Deflate expands data at most about 1,000 times, so the output of one step always fits in memory. */
const STEP = 2 ** 14;

/** Feeds a streaming decompressor in small steps, so that it can be stopped as soon as it gives too much. */
export function feedInSteps(
  stream: { push(chunk: Uint8Array, final: boolean): void },
  bytes: Uint8Array,
  done = () => false,
): void {
  for (let at = 0; at < bytes.length && !done(); at += STEP) {
    stream.push(bytes.subarray(at, at + STEP), at + STEP >= bytes.length);
  }
}
