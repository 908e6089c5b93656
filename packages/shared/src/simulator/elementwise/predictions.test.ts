import { expect, test } from 'vitest';
import { bitsOf, readCases, tensorOfBits } from '../../../test/helpers.ts';
import { simulateCall } from '../../../test/simulate-elementwise.ts';
import { createCall } from '../../catalog/create-call.ts';
import { operatorNamed } from '../../catalog/operators.ts';

// The cases were computed from the kernels' mathematics by a separate program, and not on hardware.
test.each(readCases('elementwise-predictions.json'))('$operator: $what', async (expected) => {
  const entries = Object.entries(expected.args);
  const tensors = entries
    .filter(([, value]) => value.bits)
    .map(([name, { dtype, bits }]) => [name, tensorOfBits(dtype, bits)]);
  const attributes = Object.fromEntries(entries.filter(([, value]) => !value.bits));
  const call = createCall(operatorNamed(expected.operator).operator, Object.fromEntries(tensors), {
    attributes,
  });
  const running = simulateCall(call, expected.product);
  if (expected.status) return expect(running).rejects.toMatchObject({ failure: { status: expected.status } });
  const [output] = (await running).outputs;
  expect({ dtype: output.dtype, shape: output.shape, bits: bitsOf(output).join(' ') }).toEqual(
    expected.output,
  );
});
