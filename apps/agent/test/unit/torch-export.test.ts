import { listInputs } from '@aclnn-playground/shared/catalog/operator';
import { OPERATORS } from '@aclnn-playground/shared/catalog/operators';
import { writeProgram } from '@aclnn-playground/shared/formats/code/reproducers';
import { writeTorch } from '@aclnn-playground/shared/formats/code/torch';
import { createFormulaCall } from '@aclnn-playground/shared/formula/formula';
import { parseFormula } from '@aclnn-playground/shared/formula/parse';
import { callOf, tensorOfText } from '@aclnn-playground/shared/test/helpers';
import { AFFINE } from '@aclnn-playground/shared/test/operators';
import { expect, test } from 'vitest';

test('the torch_npu script holds the storage’s bytes and the view', async () => {
  const input = await tensorOfText('[[1, -0], [0.5, nan]]', 'float16', '[:, 1]');
  const script = writeTorch(OPERATORS.tan, callOf('tan', [input], { inplace: true }), 3);
  for (const part of [
    '"003c00800038007e"',
    'dtype=torch.float16',
    'as_strided((2,), (2,), 1)',
    'x.tan_()',
    '"npu:3"',
  ])
    expect(script).toContain(part);
});

test("the script names the output's dtype, also when it is the catalog's default", async () => {
  const script = writeTorch(OPERATORS.exp, callOf('exp', [await tensorOfText('1, 2', 'int32')]));
  expect(script).toContain('y = torch.exp(x, out=torch.empty((2,), dtype=torch.float32, device=device))');
});

test('the script passes each input and attribute, and prints each output', async () => {
  const x = await tensorOfText('1, 2');
  const large = await tensorOfText(Array(20_000).fill(1).join(' '));
  const norm = writeTorch(
    OPERATORS.rms_norm,
    callOf('rms_norm', [x, large], { attributes: { epsilon: '-0' } }),
  );
  expect(norm).toContain('y, rstdOut = torch_npu.npu_rms_norm(x, gamma, epsilon=float("-0"))');
  expect(norm).toContain('open("input2.bin", "rb")');
  expect(norm).toContain('print(f"rstdOut[{i}] is:');

  const affine = writeTorch(
    AFFINE,
    callOf('affine', [x, null], { attributes: { negate: true }, outDtype: 'float16' }),
  );
  expect(affine).toContain(
    'y = torch.affine(x, None, shift=0, negate=True, scale=1, out=torch.empty((2,), dtype=torch.float16, device=device))',
  );
});

const OUT = 'out=torch.empty((), dtype=torch.float32, device=device)';

test.each([
  ['add', { attributes: { alpha: '-2' } }, `y = torch.add(x, other, alpha=-2, ${OUT})`],
  ['adds', { attributes: { other: '2e0', alpha: '-0.0' } }, `y = torch.add(x, 2.0, alpha=-0.0, ${OUT})`],
  ['muls', { attributes: { other: '-inf' }, inplace: true }, 'y = x.mul_(float("-Inf"))'],
  ['pow', { inplace: true }, 'y = x.pow_(exponent)'],
  ['pows', { attributes: { exponent: '3' } }, `y = torch.pow(x, 3, ${OUT})`],
  ['cast', { outDtype: 'bool' }, 'y = x.to(torch.bool)'],
  ['cast', { outDtype: 'float8_e5m2' }, 'y = x.to(torch.float8_e5m2)'],
  ['cast', { outDtype: 'hifloat8' }, 'y = torch_npu.npu_dtype_cast(x, torch_npu.hifloat8)'],
  ['relu', {}, 'y = torch.relu(x)'],
  ['gelu', {}, 'y = torch.nn.functional.gelu(x, approximate="tanh")'],
  ['gelu_v2', {}, 'y = torch_npu.npu_gelu(x, approximate="none")'],
  ['gelu_v2', { attributes: { approximate: '1' } }, 'y = torch_npu.npu_gelu(x, approximate="tanh")'],
  [
    'softplus',
    { outDtype: 'float16' },
    `# torch_npu gives aclnnSoftplus a float32 output here. Only the C++ program asks for float16.
y = torch.nn.functional.softplus(x, beta=1.0, threshold=20.0)`,
  ],
])('the script calls %s with %j as PyTorch writes it', async (operator, options, lines) => {
  const input = await tensorOfText('tensor(1.)');
  const call = callOf(
    operator,
    listInputs(OPERATORS[operator]).map(() => input),
    options,
  );
  expect(writeTorch(OPERATORS[operator], call)).toContain(`\n${lines}\n`);
});

// The keywords are those of PyTorch's documentation.
test.each([
  ['sum', {}, 'y = torch.sum(x, dim=None, keepdim=False, dtype=torch.float32)'],
  [
    'mean',
    { attributes: { dim: '-1', keepDim: true }, outDtype: 'float64' },
    'y = torch.mean(x, dim=(-1,), keepdim=True, dtype=torch.float64)',
  ],
  ['cumsum', { attributes: { dim: '0' } }, 'y = torch.cumsum(x, dim=0, dtype=torch.float32)'],
  ['softmax', {}, 'y = torch.softmax(x, dim=-1)'],
  ['log_softmax', {}, 'y = torch.log_softmax(x, dim=-1, dtype=torch.float32)'],
  ['matmul', {}, 'torch.npu.matmul.allow_hf32 = False\ny = torch.matmul(x, mat2)'],
  [
    'matmul',
    { attributes: { cubeMathType: '3' } },
    'torch.npu.matmul.allow_hf32 = True\ny = torch.matmul(x, mat2)',
  ],
])('the script calls %s of a matrix with %j', async (operator, options, lines) => {
  const input = await tensorOfText('[[1, 2], [3, 4]]');
  const inputs = listInputs(OPERATORS[operator]).map(() => input);
  expect(writeProgram(callOf(operator, inputs, options), 0, 'a2').torch).toContain(`\n${lines}\n`);
});

test('the script leaves out a norm’s weight, and turns determinism on before its call', async () => {
  const inputs = [await tensorOfText('[[1, 2], [3, 4]]'), null, await tensorOfText('1, 2')];
  const call = callOf('layer_norm', inputs, { attributes: { eps: '0.5' } });
  const line =
    'y, meanOutOptional, rstdOutOptional = torch.native_layer_norm(x, (2,), None, biasOptional, float("0.5"))';
  const [before, after] = writeProgram({ ...call, deterministic: true }).torch.split(line);
  expect(before).toContain('torch.use_deterministic_algorithms(True)');
  expect(after).toContain('print(f"rstdOutOptional[{i}] is:');
  expect(writeProgram(call).torch).not.toContain('deterministic');
});

test('a formula’s script transposes a view, and prints only the result of a last norm', async () => {
  const x = await tensorOfText('[[1, 2], [3, 4]]');
  const { torch } = writeProgram(createFormulaCall(parseFormula('F.layer_norm(x @ w.T, (2,))'), [x, x]));
  expect(torch).toContain('step1 = torch.matmul(input1, input2.transpose(-2, -1))');
  expect(torch.match(/print\(f"\w+/g)).toEqual(['print(f"result']);
});

test('the script packs 4-bit values, and names a dtype that PyTorch lacks', async () => {
  const input = await tensorOfText('1, 2', 'float4_e2m1');
  const script = writeTorch(OPERATORS.cast, callOf('cast', [input], { outDtype: 'hifloat8' }));
  expect(script).toContain('x = (values[..., 0::2] | values[..., 1::2] << 4).to(device)');
  expect(script).toContain('npu_dtype_cast(x, torch_npu.hifloat8, input_dtype=torch_npu.float4_e2m1fn_x2)');
  expect(script).toContain('has the bits {code:02x}');
});
