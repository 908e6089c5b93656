import { expect, test } from 'vitest';
import { defaultThreads } from './sweep-thread-pool.ts';

test.each([
  [2, 16, 2],
  [192, 1536, 16],
  [192, 2, 4],
  [4, 0.25, 1],
])('%i cores with %d GiB get %i threads by default', (cores, gibibytes, threads) => {
  expect(defaultThreads(cores, gibibytes * 2 ** 30)).toBe(threads);
});
