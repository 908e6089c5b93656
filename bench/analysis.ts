import { execFileSync } from 'node:child_process';
import { build } from 'esbuild';

/**
 * Bundles the analysis, as the product does. It gets a separate process, because the TypeScript loader slows
 * typed arrays.
 */
export async function analysis(): Promise<void> {
  const outfile = 'node_modules/.cache/bench/analysis.mjs';
  await build({
    entryPoints: ['bench/analysis-process.ts'],
    outfile,
    bundle: true,
    platform: 'node',
    format: 'esm',
    external: ['gmp-wasm'],
  });
  execFileSync(process.execPath, [outfile], { stdio: 'inherit' });
}
