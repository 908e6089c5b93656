// The compiled module is committed, so that the tests and the builds need no step before them.
import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import asc from 'assemblyscript/asc';

const OPTIONS = {
  enable: ['simd'],
  runtime: 'stub',
  optimizeLevel: 3,
  converge: true,
  noAssert: true,
  // These pages hold one tile. Growing the memory would detach a buffer, after which V8 checks every typed array.
  initialMemory: 81,
};

/** Returns the module as Base64. */
export async function compile() {
  const source = readFileSync(new URL('multiply.ts', import.meta.url), 'utf8');
  const { error, stderr, binary } = await asc.compileString(source, OPTIONS);
  if (error) throw new Error(String(stderr));
  return Buffer.from(binary).toString('base64');
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const text = `// \`pnpm wasm\` writes this file from wasm/multiply.ts.
export const MULTIPLY_WASM =
  '${await compile()}';
`;
  writeFileSync(new URL('../src/tensor/multiply-wasm.ts', import.meta.url), text);
}
