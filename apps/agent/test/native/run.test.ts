import { expect, test } from 'vitest';
import { useSandbox } from '../fixtures.ts';
import { runCli } from '../harness.ts';
import { STAND_IN } from '../stand-in/build.ts';

test('through the stand-in, standard output stays one JSON object', async () => {
  const box = useSandbox({ STAND_IN_CHATTY: '1' });
  const { json } = await runCli(
    ['run', 'asin', '--values', '0.74', '--inplace', '--cann', STAND_IN['8.5'], '--json'],
    box,
  );
  expect(json()).toMatchObject({
    symbol: 'aclnnInplaceAsin',
    device: { id: 'npu:0', kind: 'stand-in' },
    output: { bits: ['3f55441a'] },
  });
  expect(json().origin.description).toContain('not measured on an NPU');
});
