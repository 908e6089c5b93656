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
