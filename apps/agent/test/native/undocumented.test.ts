import { expect, test } from 'vitest';
import { useNpu } from './use-npu.ts';

// Huawei documents sin for the 310P, and not exp. doctor.test.ts has what the report says of them.
test('a device may refuse an undocumented operator or lack its kernel, but not a documented one', async () => {
  const { box, client } = await useNpu({ STAND_IN_SOC: 'Ascend310P3', STAND_IN_OVERFLOW: 'saturation' });
  for (const [operator, symbol, status, departs] of [
    ['exp', 'aclnnExp', 161002, false],
    ['exp', 'aclnnExp', 561103, false],
    ['sin', 'aclnnSin', 561103, true],
  ]) {
    box.inject(`${symbol}GetWorkspaceSize`, status);
    const { rows } = await client.perform('probe', 'npu:0', { operators: [operator], dtypes: ['float32'] });
    expect(rows).toMatchObject([
      { inplace: false, departs, failure: { status } },
      { inplace: true, departs: false, ran: {} },
    ]);
  }
});
