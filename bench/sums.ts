import { runBundled } from './analysis.ts';

/** Each dtype has a process of its own, so that its peak memory is its own. */
export async function sums(): Promise<void> {
  for (const dtype of ['float16', 'float32']) await runBundled('bench/matmul-process.ts', [dtype]);
  await runBundled('bench/lines-process.ts');
}
