import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FORMATS, fractionOf, OPERATIONS, roundFraction } from '../../../test/fractions.ts';
import { denseOf, expectAll, formulaCallOf } from '../../../test/reference.ts';

const { tree } = fc.letrec((tie) => ({
  tree: fc.tuple(tie('operand'), fc.constantFrom(...Object.keys(OPERATIONS)), tie('operand')),
  operand: fc.oneof({ maxDepth: 3 }, fc.constantFrom('x', 'y', 'z'), tie('tree')),
}));

const print = (node) =>
  typeof node === 'string' ? node : `(${print(node[0])} ${node[1]} ${print(node[2])})`;

/** Returns undefined after a division by zero. */
function compute(node, values) {
  if (typeof node === 'string') return fractionOf(values[node]);
  const a = compute(node[0], values);
  const b = compute(node[2], values);
  const result = a && b && OPERATIONS[node[1]](a, b);
  return result?.[1] ? result : undefined;
}

// Short numbers make ties and zeros, and long ones fill the low parts.
const number = fc.oneof(
  fc
    .tuple(fc.integer({ min: -2100, max: 2100 }), fc.integer({ min: -40, max: 14 }))
    .map(([a, b]) => a * 2 ** b),
  fc.integer({ min: -1e9, max: 1e9 }).map((n) => n / 1e8),
  fc.double({ noNaN: true, noDefaultInfinity: true }),
);

test('arithmetic is rounded as exact fractions are, in every float', async () => {
  const rows = fc.array(fc.record({ x: number, y: number, z: number }), { minLength: 4, maxLength: 4 });
  await fc.assert(
    fc.asyncProperty(tree, rows, fc.constantFrom(...Object.keys(FORMATS)), async (node, values, dtype) => {
      const column = (name) =>
        denseOf(
          'float64',
          values.map((row) => row[name]),
        );
      const call = formulaCallOf(print(node), { x: column('x'), y: column('y'), z: column('z') });
      const { rounded, residual, undecided } = await expectAll(call, dtype);
      for (const [i, row] of values.entries()) {
        const fraction = compute(node, row);
        // Only a quotient, or terms that are thousands of bits apart, can leave an element undecided.
        if (!fraction || (undecided[i] && /\/|e-?\d{3}/.test(print(node) + Object.values(row)))) continue;
        const [nearest, remainder] = roundFraction(fraction, FORMATS[dtype]);
        expect(fraction[0] === 0n ? Math.abs(rounded[i]) : rounded[i]).toBe(nearest);
        const hasResidual = dtype === 'float64' && nearest !== 0 && Number.isFinite(nearest);
        if (hasResidual) expect(Math.abs(residual[i] - remainder)).toBeLessThan(2 ** -9);
      }
    }),
  );
});

test('integer arithmetic wraps as exact integers do', async () => {
  const ring = tree.filter((node) => !print(node).includes('/'));
  const widths = fc.constantFrom(8, 16, 32, 64);
  await fc.assert(
    fc.asyncProperty(
      ring,
      fc.array(fc.bigInt(), { minLength: 3, maxLength: 3 }),
      widths,
      async (node, draws, width) => {
        const dtype = `int${width}`;
        const [x, y, z] = draws.map((draw) => BigInt.asIntN(width, draw));
        const tensor = (value) => denseOf(dtype, [width === 64 ? value : Number(value)]);
        const call = formulaCallOf(print(node), { x: tensor(x), y: tensor(y), z: tensor(z) });
        const { rounded, integers, exact } = await expectAll(call, dtype);
        const [result] = compute(node, { x, y, z });
        expect([BigInt((integers ?? rounded)[0]), exact[0]]).toEqual([
          BigInt.asIntN(width, result),
          Number(result),
        ]);
      },
    ),
  );
});
