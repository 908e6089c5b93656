import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const SOURCES = fileURLToPath(new URL('.', import.meta.url));
const BUILT = fileURLToPath(new URL('../../../../node_modules/.cache/stand-in', import.meta.url));
const TEST_OPERATORS = join(SOURCES, 'test-operators.c');

export const STAND_IN = {
  '8.1': join(BUILT, '8.1'),
  '8.5': join(BUILT, '8.5'),
  withoutTan: join(BUILT, 'without-tan'),
  include: [join(SOURCES, 'include'), join(BUILT, 'include')],
};

function compile(root, library, source, ...flags) {
  const name = library.split('/').at(-1);
  const common = ['-O2', '-Wall', '-Wextra', '-Werror', '-fPIC', '-shared', `-I${STAND_IN.include[0]}`];
  const output = ['-o', join(root, library), `-Wl,-soname,${name}`, `-L${join(root, 'lib64')}`];
  execFileSync('cc', [...common, join(SOURCES, source), ...output, ...flags], { stdio: 'inherit' });
}

/** The libraries have no rpath, and the operators omit their dependencies, so a wrong loader fails a test. */
export function buildStandIn() {
  rmSync(BUILT, { recursive: true, force: true });
  const old = STAND_IN['8.1'];
  for (const folder of ['lib64', 'devlib', 'opp']) mkdirSync(join(old, folder), { recursive: true });
  compile(old, 'lib64/libc_sec.so', 'checks.c');
  compile(old, 'lib64/libascendcl.so', 'runtime.c', '-lc_sec');
  compile(old, 'lib64/libnnopbase.so', 'nnopbase.c', '-lc_sec');
  compile(old, 'lib64/libopapi.so', 'operators.c', TEST_OPERATORS, '-lm');
  compile(old, 'devlib/libc_sec.so', 'decoy.c');

  const split = STAND_IN['8.5'];
  cpSync(old, split, { recursive: true });
  compile(split, 'lib64/libacl_rt.so', 'runtime.c', '-DSPLIT', '-lc_sec');
  compile(split, 'lib64/libopapi_math.so', 'operators.c', '-DMATH_ONLY', '-lm');
  compile(split, 'lib64/libopapi_nn.so', 'operators.c', TEST_OPERATORS, '-DNN_ONLY', '-lm');
  compile(split, 'lib64/libopapi.so', 'decoy.c');

  cpSync(old, STAND_IN.withoutTan, { recursive: true });
  compile(STAND_IN.withoutTan, 'lib64/libopapi.so', 'operators.c', '-DWITHOUT_TAN', '-lm');

  const headers = join(STAND_IN.include[1], 'aclnnop');
  mkdirSync(headers, { recursive: true });
  for (const [, name] of readFileSync(join(SOURCES, 'operators.c'), 'utf8').matchAll(/^OPERATOR\((\w+)/gm)) {
    const text = `#include "acl/acl.h"\nextern "C" {\nDECLARE_OPERATOR(${name})\n}\n`;
    writeFileSync(join(headers, `aclnn_${name.toLowerCase()}.h`), text);
  }
}
