// The compiled modules are committed, so that the tests and the builds need no step before them.
import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import asc from 'assemblyscript/asc';

const OPTIONS = { enable: ['simd'], runtime: 'stub', optimizeLevel: 3, converge: true, noAssert: true };

/**
 * The pages hold one tile, or one block of each side. Growing the memory would detach a buffer, after which V8
 * checks every typed array.
 */
const MODULES = {
  multiply: { folder: 'tensor', pages: 81 },
  compare: { folder: 'dumps', pages: 1 },
  approximate: { folder: 'reference', pages: 3, inlines: true },
  measure: { folder: 'analysis', pages: 5, inlines: true },
};

/** Returns the module as Base64. */
export async function compile(name) {
  const text = readFileSync(new URL(`${name}.ts`, import.meta.url), 'utf8');
  // TypeScript's tools refuse a decorator on a function, so it is added here.
  const source = MODULES[name].inlines ? text.replace(/^function /gm, '@inline function ') : text;
  const { error, stderr, binary } = await asc.compileString(source, {
    ...OPTIONS,
    initialMemory: MODULES[name].pages,
  });
  if (error) throw new Error(String(stderr));
  return Buffer.from(binary).toString('base64');
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  for (const [name, { folder }] of Object.entries(MODULES)) {
    const text = `// \`pnpm wasm\` writes this file from wasm/${name}.ts.
export const ${name.toUpperCase()}_WASM =
  '${await compile(name)}';
`;
    writeFileSync(new URL(`../src/${folder}/${name}-wasm.ts`, import.meta.url), text);
  }
}
