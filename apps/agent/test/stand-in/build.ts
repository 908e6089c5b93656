import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const SOURCES = fileURLToPath(new URL('.', import.meta.url));
const BUILT = fileURLToPath(new URL('../../../../node_modules/.cache/stand-in', import.meta.url));
const RUNTIME = ['runtime.c', 'streams.c', 'memory.c'];
const RUNTIME_LINKS = ['-lc_sec', '-lascend_hal'];
const OBJECTS = join(BUILT, 'objects');
/** Each operator library has its own copy of these, and does not export them. */
const HOST = [
  'phases.o',
  'values.o',
  'shapes.o',
  'elementwise.o',
  'minifloats.o',
  'accumulating.o',
  'sums.o',
  'rounding.o',
  'cube.o',
];
const MATH = ['arithmetic.o', 'reductions.o'];
const NN = ['activations.o', 'softmax.o', 'norms.o', 'matmul.o', 'test-operators.o'];
const ALL_OPERATORS = ['operators.c', ...MATH, ...NN, ...HOST];

export const STAND_IN = {
  '8.0': join(BUILT, '8.0'),
  '8.1': join(BUILT, '8.1'),
  '8.5': join(BUILT, '8.5'),
  withoutTan: join(BUILT, 'without-tan'),
  include: [join(SOURCES, 'include'), join(BUILT, 'include')],
};

function runCompiler(...args) {
  const common = ['-O1', '-Wall', '-Wextra', '-Werror', '-fPIC', '-pipe', `-I${STAND_IN.include[0]}`];
  // A fused multiply-add would give other bits on some processors.
  execFileSync('cc', [...common, '-ffp-contract=off', ...args], { cwd: OBJECTS, stdio: 'inherit' });
}

/** Code that is the same in every layout is compiled only once. */
function compileObjects(objects, ...flags) {
  runCompiler('-c', ...flags, ...objects.map((object) => join(SOURCES, object.replace(/o$/, 'c'))));
}

function compile(root, library, sources, ...flags) {
  const name = library.split('/').at(-1);
  const output = ['-o', join(root, library), `-Wl,-soname,${name}`, `-L${join(root, 'lib64')}`];
  const files = sources.map((source) => join(source.endsWith('.o') ? OBJECTS : SOURCES, source));
  runCompiler('-shared', ...files, ...output, ...flags);
}

/** The libraries have no rpath, and 8.1's operators omit their dependencies, so a wrong loader fails a test. */
function buildLayouts() {
  rmSync(BUILT, { recursive: true, force: true });
  mkdirSync(OBJECTS, { recursive: true });
  compileObjects(HOST, '-fvisibility=hidden');
  compileObjects([...MATH, ...NN]);

  const old = STAND_IN['8.1'];
  for (const folder of ['lib64', 'devlib', 'opp']) mkdirSync(join(old, folder), { recursive: true });
  compile(old, 'lib64/libc_sec.so', ['checks.c', 'process.c']);
  // The driver's library is in lib64, so that a test needs no second folder unless it moves the library.
  compile(old, 'lib64/libascend_hal.so', ['driver.c']);
  compile(old, 'lib64/libascendcl.so', RUNTIME, ...RUNTIME_LINKS);
  compile(old, 'lib64/libnnopbase.so', ['nnopbase.c'], '-lc_sec');
  compile(old, 'lib64/libopapi.so', ALL_OPERATORS, '-lm');
  compile(old, 'devlib/libc_sec.so', ['decoy.c']);
  cpSync(join(old, 'devlib/libc_sec.so'), join(old, 'devlib/libascend_hal.so'));

  const oldest = STAND_IN['8.0'];
  cpSync(old, oldest, { recursive: true });
  compile(oldest, 'lib64/libascendcl.so', RUNTIME, '-DOLDEST', ...RUNTIME_LINKS);
  compile(oldest, 'lib64/libnnopbase.so', ['nnopbase.c'], '-DOLDEST', '-lc_sec');
  mkdirSync(join(oldest, 'runtime'));
  writeFileSync(join(oldest, 'runtime/version.info'), 'Version=7.6\nversion_dir=8.0.0-stand-in\n');

  const split = STAND_IN['8.5'];
  const splitLinks = ['-Wl,-z,now', '-lnnopbase', '-lm'];
  cpSync(old, split, { recursive: true });
  compile(split, 'lib64/libacl_rt.so', RUNTIME, '-DSPLIT', ...RUNTIME_LINKS);
  compile(split, 'lib64/libopapi_math.so', ['operators.c', ...MATH, ...HOST], '-DMATH_ONLY', ...splitLinks);
  compile(split, 'lib64/libopapi_nn.so', ['operators.c', ...NN, ...HOST], '-DNN_ONLY', ...splitLinks);
  for (const name of ['libopapi.so', 'libopapi_cv.so'])
    cpSync(join(old, 'devlib/libc_sec.so'), join(split, 'lib64', name));
  mkdirSync(join(split, 'share/info/runtime'), { recursive: true });
  writeFileSync(join(split, 'share/info/runtime/version.info'), 'Version=8.5.0-stand-in\nversion_dir=cann\n');

  cpSync(old, STAND_IN.withoutTan, { recursive: true });
  compile(STAND_IN.withoutTan, 'lib64/libopapi.so', ALL_OPERATORS, '-DWITHOUT_TAN', '-lm');

  const headers = join(STAND_IN.include[1], 'aclnnop');
  mkdirSync(headers, { recursive: true });
  for (const [, name] of readFileSync(join(SOURCES, 'operators.c'), 'utf8').matchAll(/^OPERATOR\((\w+)/gm)) {
    const text = `#include "acl/acl.h"\nDECLARE_OPERATOR(${name})\n`;
    writeFileSync(join(headers, `aclnn_${name.toLowerCase()}.h`), text);
  }
}

function hashSources() {
  const hash = createHash('sha256');
  for (const name of readdirSync(SOURCES, { recursive: true }).sort())
    if (/\.(c|h|ts)$/.test(name)) hash.update(readFileSync(join(SOURCES, name)));
  return hash.digest('hex');
}

/** Vitest and Playwright both need the libraries, so a build of the same sources is kept. */
export function buildStandIn() {
  const stamp = join(BUILT, hashSources());
  if (existsSync(stamp)) return;
  buildLayouts();
  writeFileSync(stamp, '');
}
