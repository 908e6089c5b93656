import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { context } from 'esbuild';

const resolvePath = (path) => fileURLToPath(new URL(path, import.meta.url));

const options = {
  entryPoints: {
    cli: resolvePath('src/cli/main.ts'),
    'device-process': resolvePath('src/devices/device-process.ts'),
    'sweep-thread': resolvePath('src/devices/sweep-thread.ts'),
  },
  outdir: resolvePath('../../dist'),
  bundle: true,
  // Code splitting keeps koffi out of the processes that only simulate.
  splitting: true,
  platform: 'node',
  format: 'esm',
  target: 'node20',
  // The root package installs these three. koffi is a native module, ws can load native add-ons, and gmp-wasm
  // is LGPL code.
  external: ['koffi', 'ws', 'gmp-wasm'],
  // Bundled CommonJS code calls require() for Node's own modules.
  banner: {
    js: "import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);",
  },
  logLevel: 'warning',
};

/** Resolves when dist/ is complete. With `watch`, esbuild then rebuilds it after each change. */
export async function buildAgent({ watch = false } = {}) {
  const earlier = existsSync(options.outdir) ? readdirSync(options.outdir) : [];
  for (const name of earlier.filter((file) => file.endsWith('.js'))) rmSync(join(options.outdir, name));
  const builder = await context(options);
  await builder.rebuild();
  if (watch) await builder.watch();
  else await builder.dispose();
}
