import { execFileSync } from 'node:child_process';
import { build } from 'esbuild';

/**
 * Bundles a benchmark of the analysis, as the product does. It gets a separate process, because the TypeScript loader slows
 * typed arrays.
 */
export async function runBundled(entry: string, args: string[] = []): Promise<void> {
  const outfile = 'node_modules/.cache/bench/analysis.mjs';
  await build({
    entryPoints: [entry],
    outfile,
    bundle: true,
    platform: 'node',
    format: 'esm',
    external: ['gmp-wasm'],
  });
  execFileSync(process.execPath, [outfile, ...args], { stdio: 'inherit' });
}

export const analysis = (): Promise<void> => runBundled('bench/analysis-process.ts');
