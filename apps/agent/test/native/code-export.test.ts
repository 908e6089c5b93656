import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { listForms, listInputs } from '@aclnn-playground/shared/catalog/operator';
import { isUnary, OPERATOR_IDS, OPERATORS } from '@aclnn-playground/shared/catalog/operators';
import { writeCpp } from '@aclnn-playground/shared/formats/code/cpp';
import { writeProgram } from '@aclnn-playground/shared/formats/code/reproducers';
import { readText } from '@aclnn-playground/shared/formats/text/read-text';
import { createFormulaCall } from '@aclnn-playground/shared/formula/formula';
import { parseFormula } from '@aclnn-playground/shared/formula/parse';
import { callOf, tensorOfText } from '@aclnn-playground/shared/test/helpers';
import { AFFINE } from '@aclnn-playground/shared/test/operators';
import { expect, test } from 'vitest';
import { useSandbox } from '../fixtures.ts';
import { STAND_IN } from '../stand-in/build.ts';
import { parsePrinted, runCpp } from './run-cpp.ts';

const compileAndRun = (call, version?) => runCpp(writeProgram(call), version);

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
  const source = writeCpp(OPERATORS.sigmoid, callOf('sigmoid', [await tensorOfText('0')]));
  expect(source).toContain('link -lopapi_nn -lopapi_math -lnnopbase');
});

test('the programs of all the operators compile', async () => {
  const { folder } = useSandbox();
  const input = await tensorOfText('1');
  // The unary operators share one prototype, so they take turns at the two forms.
  const calls = OPERATOR_IDS.flatMap((id, i) =>
    (isUnary(id) ? [i % 2 === 0] : listForms(OPERATORS[id])).map((inplace) =>
      callOf(
        id,
        listInputs(OPERATORS[id]).map(() => input),
        { inplace },
      ),
    ),
  );
  const sources = calls.map(
    (call, i) =>
      `#define main main${i}\nnamespace program${i} {\n${writeCpp(OPERATORS[call.operator], call)}\n}\n#undef main\n`,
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
  const call = callOf('affine', [await tensorOfText('1, 2'), null], { attributes, inplace });
  const { stdout } = runCpp({ cpp: writeCpp(AFFINE, call), files: [] });
  expect(listValues(stdout)).toEqual(expected);
});

test('a program passes a scalar exactly, and prints all the digits of an integer', async () => {
  const attributes = { other: '-9223372036854775808', alpha: '1' };
  const { stdout } = compileAndRun(
    callOf('adds', [await tensorOfText('1', 'int64')], { attributes, inplace: true }),
    '8.5',
  );
  expect(stdout).toBe('result[0] is: -9223372036854775807  bits 8000000000000001\n');
});

test('a program passes an array, leaves a weight out, and prints a norm’s three outputs', async () => {
  // The mean is 4 and the variance 9, so with an eps of 7 the root is 4.
  const inputs = [await tensorOfText('[[1, 7], [7, 1]]'), null, await tensorOfText('[[0, 0], [10, 20]]')];
  const attributes = { normalizedShape: '2,2', eps: '7' };
  const { status, stdout } = compileAndRun(callOf('layer_norm', inputs, { attributes }));
  expect([status, ...listValues(stdout)]).toEqual([
    0,
    ...[-0.75, 0.75, 10.75, 19.25].map((value, i) => `result[${i}] ${value}`),
    'meanOutOptional[0] 4',
    'rstdOutOptional[0] 0.25',
  ]);
});

test('a formula’s program makes every kind of sum, on a transposed view and with determinism on', async () => {
  const formula = parseFormula(`a = (x @ w.T).cumsum(-1).mean(0, keepdim=True)
b = F.rms_norm(a, (3,), eps=0) + F.layer_norm(a, (3,), eps=0)
(b.softmax(-1) * a.log_softmax(1)).sum()`);
  const x = await tensorOfText('[[1, 2], [3, 4]]');
  const w = await tensorOfText('[[1, 0], [0.5, -1], [0, 2]]');
  const call = { ...createFormulaCall(formula, [x, w]), deterministic: true };
  const { status, stdout, log } = compileAndRun(call, '8.5');
  expect(status).toBe(0);
  // NumPy gave the value, in float64.
  expect(parsePrinted(stdout).map(({ value }) => Number(value))).toEqual([expect.closeTo(-0.3651648, 5)]);
  expect(log).toContain('aclCreateTensor dtype=0 shape=2,3 strides=1,2 offset=0 stored=6');
  expect(log.filter((line) => /SysParamOpt|aclnnMatmul|leaks/.test(line))).toEqual([
    'aclrtCtxSetSysParamOpt option=0 value=1',
    'aclrtSetSysParamOpt option=0 value=1',
    'aclnnMatmul cubeMathType=0',
    'aclFinalize leaks=0',
  ]);
});
