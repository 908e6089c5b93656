import { listInputs } from '@aclnn-playground/shared/catalog/operator';
import { OPERATORS } from '@aclnn-playground/shared/catalog/operators';
import { writeTorch } from '@aclnn-playground/shared/formats/code/torch';
import { callOf, tensorOfText } from '@aclnn-playground/shared/test/helpers';
import { AFFINE, RMS_NORM } from '@aclnn-playground/shared/test/operators';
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
  const norm = writeTorch(RMS_NORM, callOf('rms_norm', [x, large], { attributes: { epsilon: '-0' } }));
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
