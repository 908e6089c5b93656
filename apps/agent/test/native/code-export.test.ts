import { execFileSync, spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { OPERATOR_IDS } from '@aclnn-playground/shared/catalog/operators';
import { writeCpp } from '@aclnn-playground/shared/formats/code/cpp';
import { listStorageFiles } from '@aclnn-playground/shared/formats/code/inline';
import { readText } from '@aclnn-playground/shared/formats/text/read-text';
import { callOf, tensorOfText } from '@aclnn-playground/shared/test/helpers';
import { TEST_CATALOG } from '@aclnn-playground/shared/test/operators';
import { expect, test } from 'vitest';
import { useSandbox } from '../fixtures.ts';
import { STAND_IN } from '../stand-in/build.ts';

/** Links the libraries that the program's first lines name, so that those instructions are tested too. */
function compileAndRun(call, version = '8.1') {
  const box = useSandbox();
  const source = writeCpp(TEST_CATALOG[call.operator], call);
  writeFileSync(join(box.folder, 'main.cpp'), source);
  for (const { name, bytes } of listStorageFiles(call)) writeFileSync(join(box.folder, name), bytes);
  const folder = join(STAND_IN[version], 'lib64');
  const libraries = source
    .match(/(-l\w+ ){3,}/g)
    [version === '8.1' ? 0 : 1].trim()
    .split(' ');
  const flags = [
    '-std=c++11',
    '-Wall',
    '-Werror',
    ...STAND_IN.include.map((path) => `-I${path}`),
    `-L${folder}`,
    `-Wl,-rpath-link,${folder}`,
  ];
  execFileSync('c++', ['main.cpp', ...flags, ...libraries, '-o', 'main'], { cwd: box.folder });
  return spawnSync('./main', {
    cwd: box.folder,
    env: { ...box.env, LD_LIBRARY_PATH: folder, ASCEND_OPP_PATH: folder },
    encoding: 'utf8',
    maxBuffer: 2 ** 24,
  });
}

const parsePrinted = (stdout) =>
  [...stdout.matchAll(/is: (\S+) +bits (.*)/g)].map(([, value, bits]) => ({ value, bits }));

// The bits are those of π/6, π/2, ½ ln 3 and similar values, rounded to each dtype.
test.each([
  ['asin', '0.5, -1', 'float32', 'float32', '', false, ['3f060a92', 'bfc90fdb']],
  [
    'asin',
    '[[0.5, 9, 1], [0, 9, -0.5]]',
    'float16',
    'float16',
    '[:, ::2].T',
    true,
    ['3830', '0000', '3e48', 'b830'],
  ],
  ['asin', '1, 0', 'int64', 'bfloat16', '', false, ['3fc9', '0000']],
  ['atanh', '9, 0.5', 'float64', 'float64', '[1]', false, ['3fe193ea7aad030a']],
  ['atanh', '1j', 'complex64', 'complex64', '', false, ['00000000 3f490fdb']],
  ['sigmoid', '0', 'bfloat16', 'bfloat16', '', true, ['3f00']],
  ['log1p', '0', 'bool', 'float16', '', false, ['0000']],
  ['tan', '[]', 'float32', 'float32', '', false, []],
])(
  'the C++ program computes %s of %s, %s to %s',
  async (operator, text, dtype, outDtype, view, inplace, expected) => {
    const { status, stdout } = compileAndRun(
      callOf(operator, [await tensorOfText(text, dtype, view)], { outDtype, inplace }),
      inplace ? '8.5' : '8.1',
    );
    expect(status).toBe(0);
    // A float64 result of libm may be wrong by one ULP.
    const dropLastFloat64Digit = (bits) => (bits.length === 16 ? bits.slice(0, -1) : bits);
    expect(parsePrinted(stdout).map(({ bits }) => dropLastFloat64Digit(bits))).toEqual(
      expected.map(dropLastFloat64Digit),
    );
  },
);

test("an operator outside the math library links that one too, as Huawei's samples do", async () => {
  const source = writeCpp(TEST_CATALOG.sigmoid, callOf('sigmoid', [await tensorOfText('0')]));
  expect(source).toContain('link -lopapi_nn -lopapi_math -lnnopbase');
});

test('the programs of all the operators compile', async () => {
  const { folder } = useSandbox();
  const input = await tensorOfText('1');
  const sources = OPERATOR_IDS.map(
    (operator, i) =>
      `#define main main${i}\nnamespace program${i} {\n${writeCpp(TEST_CATALOG[operator], callOf(operator, [input], { inplace: i % 2 === 0 }))}\n}\n#undef main\n`,
  );
  // The common headers come first, because they must not be included inside a namespace.
  const headers = sources[0].match(/^#include (<.*|"acl\/.*)$/gm);
  writeFileSync(join(folder, 'all.cpp'), [...headers, ...sources].join('\n'));
  const { status, stderr } = spawnSync(
    'c++',
    ['-fsyntax-only', '-w', ...STAND_IN.include.map((path) => `-I${path}`), 'all.cpp'],
    { cwd: folder, encoding: 'utf8' },
  );
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
});

test('a large input is read from a file, and what the program prints can be pasted back', async () => {
  const input = await tensorOfText(Array(20_000).fill('0.5').join(' '));
  const { stdout } = compileAndRun(callOf('asin', [input]));
  const values = [...readText(stdout).values];
  expect(values).toHaveLength(20_000);
  expect(Math.fround(values[19_999])).toBe(Math.fround(Math.PI / 6));
});

test('a refused call ends the program with CANN’s status and message', async () => {
  const { status, stderr } = compileAndRun(
    callOf('asin', [await tensorOfText('1', 'int8')], { inplace: true }),
  );
  expect(status).toBe(1);
  expect(stderr).toMatch(/failed with status 161002\n.*EZ1001/s);
});

const listValues = (stdout) =>
  [...stdout.matchAll(/^(\S+) is: (\S+)/gm)].map(([, name, value]) => `${name} ${value}`);

test('a program passes two inputs and a double, and prints both outputs', async () => {
  // The mean square is 3, so with an epsilon of 1 the root is 2. The second input is large enough for a file.
  const x = await tensorOfText('1, 2, -2');
  const gamma = await tensorOfText(`1 10 100 ${'0 '.repeat(20_000)}`, 'float32', '[:3]');
  const { status, stdout } = compileAndRun(
    callOf('rms_norm', [x, gamma], { attributes: { epsilon: '1' } }),
    '8.5',
  );
  expect(status).toBe(0);
  expect(listValues(stdout)).toEqual(['result[0] 0.5', 'result[1] 10', 'result[2] -100', 'rstdOut[0] 0.5']);
});

test.each([
  [{ shift: '100', negate: true, scale: '-3' }, false, ['result[0] -97', 'result[1] -94']],
  [{ scale: '2' }, true, ['result[0] 2', 'result[1] 4']],
  [{ shift: '-9223372036854775808' }, false, ['result[0] -9.22337204e+18', 'result[1] -9.22337204e+18']],
])('a program leaves an optional input out and passes %j', async (attributes, inplace, expected) => {
  const { stdout } = compileAndRun(
    callOf('affine', [await tensorOfText('1, 2'), null], { attributes, inplace }),
  );
  expect(listValues(stdout)).toEqual(expected);
});
