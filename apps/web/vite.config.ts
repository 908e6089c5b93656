import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';
import { manual } from './manual/plugin.ts';

const MPFR = 'gmp-wasm.js';

/** gmp-wasm is under the LGPL, so it ships as published, in a file that users can replace. */
const mpfrAsItsOwnFile: Plugin = {
  name: 'mpfr-as-its-own-file',
  generateBundle() {
    const source = readFileSync(createRequire(import.meta.url).resolve('gmp-wasm/dist/index.esm.min.js'));
    this.emitFile({ type: 'asset', fileName: `assets/${MPFR}`, source });
  },
};
const withoutMpfr = { external: ['gmp-wasm'], output: { paths: { 'gmp-wasm': `./${MPFR}` } } };

/**
 * Every Zod schema can print itself as JSON Schema, which the page never asks for. Without the calls, the bundler
 * drops that code, which is 6 kB of the first paint.
 */
const zodWithoutJsonSchema: Plugin = {
  name: 'zod-without-json-schema',
  apply: 'build',
  transform: {
    filter: { id: /zod\/v4\/classic\/schemas\.js$/ },
    handler: (code) =>
      code.replace(/^ *(inst\._zod\.processJSONSchema = .*;|.* create\w*JSONSchemaMethod\(.*)$/gm, ''),
  },
};

export default defineConfig({
  // The page must work under any path.
  base: './',
  plugins: [react(), mpfrAsItsOwnFile, zodWithoutJsonSchema, manual],
  assetsInclude: ['**/*.zip'],
  // Plotly's sources expect Node's `global`.
  define: { global: 'globalThis' },
  worker: { format: 'es', rolldownOptions: withoutMpfr },
  optimizeDeps: { entries: ['index.html', 'src/workers/*.worker.ts'] },
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    // The CSP allows no fonts as data: URLs.
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 1300,
    rolldownOptions: {
      ...withoutMpfr,
      // All that the first paint needs is one file, which compresses better than many small ones.
      output: { ...withoutMpfr.output, codeSplitting: { groups: [{ name: 'page', tags: ['$initial'] }] } },
    },
  },
});
