import { writeTorch } from '@aclnn-playground/shared/formats/code/torch';
import { tensorOfText } from '@aclnn-playground/shared/test/helpers';
import { expect, test } from 'vitest';

test('the torch_npu script holds the storage’s bytes and the view', async () => {
  const input = await tensorOfText('[[1, -0], [0.5, nan]]', 'float16', '[:, 1]');
  const script = writeTorch({ operator: 'tan', input, outDtype: 'float16', inplace: true }, 3);
  for (const part of [
    '"003c00800038007e"',
    'dtype=torch.float16',
    'as_strided((2,), (2,), 1)',
    'x.tan_()',
    '"npu:3"',
  ])
    expect(script).toContain(part);
});
