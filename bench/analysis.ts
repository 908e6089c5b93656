import { execFileSync } from 'node:child_process';
import { build } from 'esbuild';

/** Bundled, as it ships, and in a process without the TypeScript loader, which slows typed arrays. */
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
