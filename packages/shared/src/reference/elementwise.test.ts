import { expect, test } from 'vitest';
import { bitsOf, callOf, readCases, tensorOfBits } from '../../test/helpers.ts';
import { denseOf, expectAll, formulaCallOf } from '../../test/reference.ts';
import { operatorNamed } from '../catalog/operators.ts';

const { calls, formulas } = readCases('elementwise-reference.json');

function splitArguments(args) {
  const entries = Object.entries(args);
  const tensors = entries
    .filter(([, value]) => typeof value === 'object')
    .map(([name, { dtype, bits, shape }]) => [name, { ...tensorOfBits(dtype, bits), shape }]);
  const attributes = entries.filter(([, value]) => typeof value === 'string');
  return { tensors: Object.fromEntries(tensors), attributes: Object.fromEntries(attributes) };
}

async function expectBits(call, { dtype, bits }) {
  const { rounded, undecided } = await expectAll(call, dtype);
  expect(bitsOf(denseOf(dtype, rounded))).toEqual(bits.split(' '));
  expect(undecided).not.toContain(1);
}

test.each(calls)(
  '$operator in $reference.dtype is what MPFR gives',
  async ({ operator, args, reference }) => {
    const { tensors, attributes } = splitArguments(args);
    await expectBits(
      callOf(operatorNamed(operator).operator, Object.values(tensors), { attributes }),
      reference,
    );
  },
);

test.each(formulas)(
  '$formula in $reference.dtype is what MPFR gives',
  async ({ formula, args, reference }) => {
    await expectBits(formulaCallOf(formula, splitArguments(args).tensors), reference);
  },
);
