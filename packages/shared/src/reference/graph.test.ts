import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { bitsOf, callOf, readCases, tensorOfBits } from '../../test/helpers.ts';
import { denseOf, expectAll, expectFormula, formulaCallOf } from '../../test/reference.ts';
import { operatorNamed } from '../catalog/operators.ts';
import { createFormulaCall } from '../formula/formula.ts';
import { parseFormula } from '../formula/parse.ts';
import { InputError } from '../messages/phrase.ts';
import { REAL_FLOATS } from '../numbers/dtypes.ts';
import { GRAPH_REFERENCE } from './graph.ts';
import { Mpfr } from './mpfr.ts';

const { calls, formulas } = readCases('elementwise-reference.json');
const frozen = readCases('formula-values.json');

const numbersIn = (text) => text.split(' ').map(Number);
const NAN = Number.NaN;

/** Returns a function that lists the precision of each calculation that MPFR has begun since. */
function watchMpfr() {
  const begin = vi.spyOn(Mpfr.prototype, 'begin');
  onTestFinished(() => begin.mockRestore());
  return () => begin.mock.calls.map(([precision]) => precision);
}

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

test.each(frozen.real)('$formula is what mpmath gives, in every float', async (row) => {
  const truths = numbersIn(row.float64);
  for (const dtype of REAL_FLOATS) {
    const { rounded, exact, undecided } = await expectFormula(
      row.formula,
      'float64',
      numbersIn(row.x),
      dtype,
    );
    expect(rounded).toEqual(numbersIn(row[dtype]));
    expect(undecided).not.toContain(1);
    // This also holds where the result is far outside the dtype.
    const isNear = (value, i) =>
      value === truths[i] || Math.abs(value - truths[i]) <= Math.abs(value) * 2 ** -17 + 1e-323;
    expect(exact.filter((value, i) => !isNear(value, i))).toEqual([]);
  }
});

// The quotient is Inf / Inf in float64, and within e^-2000 of 1.
test('an exponent that float64 cannot find does not make its power NaN', async () => {
  expect((await expectFormula('x ** (sinh(x) / cosh(x))', 'float32', [1000])).rounded).toEqual([1000]);
});

describe('special values', () => {
  const EDGES = [0, -0, Infinity, -Infinity, NAN];

  // JavaScript has IEEE's rules, and is exact at these inputs.
  test.each([
    ['exp(x) - 1', (x) => Math.exp(x) - 1],
    ['1 - exp(x)', (x) => 1 - Math.exp(x)],
    ['log(1 + x)', (x) => Math.log(1 + x)],
    ['log(1 - x)', (x) => Math.log(1 - x)],
    ['cos(x) - 1', (x) => Math.cos(x) - 1],
    ['1 - cosh(x)', (x) => 1 - Math.cosh(x)],
    ['1 + tanh(x)', (x) => 1 + Math.tanh(x)],
    ['tanh(x) - 1', (x) => Math.tanh(x) - 1],
    ['1 - tanh(x)**2', (x) => 1 - Math.tanh(x) ** 2],
    ['1 - sigmoid(x)', (x) => 1 - 1 / (1 + Math.exp(-x))],
    ['log(sigmoid(1 / x))', (x) => Math.log(1 / (1 + Math.exp(-1 / x)))],
    ['log(1 + exp(1 / x))', (x) => Math.log(1 + Math.exp(1 / x))],
    ['sqrt(x) - sqrt(2 * x)', (x) => Math.sqrt(x) - Math.sqrt(2 * x)],
    ['sqrt(x) - sqrt(abs(x))', (x) => Math.sqrt(x) - Math.sqrt(Math.abs(x))],
    ['x - x', (x) => x - x],
    ['x / x', (x) => x / x],
    ['x ** 3', (x) => x ** 3],
    ['x ** -2', (x) => x ** -2],
    ['x ** 0', (x) => x ** 0],
    ['x ** 0.5', (x) => x ** 0.5],
    ['relu(x)', (x) => Math.max(x, 0)],
    ['minimum(x, -x)', (x) => Math.min(x, -x)],
  ])('%s follows IEEE at zeros, infinities and NaN', async (formula, compute) => {
    expect((await expectFormula(formula, 'float64', EDGES)).rounded).toEqual(EDGES.map(compute));
  });

  test.each(['gelu(x)', "gelu(x, approximate='none')", 'silu(x)'])('%s has its limits', async (formula) => {
    expect((await expectFormula(formula, 'float32', EDGES)).rounded).toEqual([0, -0, Infinity, -0, NAN]);
  });
});

describe('exact results', () => {
  test.each([
    ['x + 0.00048828125', 'float16', [1, 1 + 2 ** -10], [1, 1 + 2 ** -9]],
    ['x * 3', 'float16', [683, 685], [2048, 2056]],
    ['x / 2', 'float16', [2 ** -24, 3 * 2 ** -24], [0, 2 ** -23]],
    ['(x + 1) - x - 1', 'float32', [2 ** 100, 2 ** -100], [0, 0]],
    ['exp(x) - exp(x)', 'float32', [0.5, 1e30], [0, 0]],
    ['exp(x) / exp(x)', 'float32', [0.5, 1e30, -1e30], [1, 1, 1]],
    ['sqrt(x)**2 - x', 'float32', [0, 4, 2.25], [0, 0, 0]],
    ['x * 0.1 + x / 7', 'float64', [0], [0]],
    ['(x * x - 1) / 3', 'float64', [1 + 2 ** -30], [(2 ** -29 + 2 ** -60) / 3]],
    ['gelu(x) + log(1 + exp(x))', 'float32', [-1e30, 1e30], [0, Math.fround(2e30)]],
  ])('%s in %s needs no MPFR', async (formula, dtype, values, rounded) => {
    const listPrecisions = watchMpfr();
    expect((await expectFormula(formula, dtype, values)).rounded).toEqual(rounded);
    expect(listPrecisions()).toEqual([]);
  });

  test.each(['float16', 'float32', 'float64'])(
    'a GELU of %s values that is written by hand hardly needs MPFR',
    async (dtype) => {
      const listPrecisions = watchMpfr();
      const values = Array.from({ length: 1001 }, (_, i) => (i - 500) / 20);
      await expectFormula(
        '0.5 * x * (1 + tanh(0.7978845608 * (x + 0.044715 * x**3)))',
        dtype,
        values,
        'float32',
      );
      // Near -21.5, only MPFR can say whether the result is below the smallest double.
      expect(listPrecisions().length).toBeLessThan(3);
    },
  );

  test('a term that no precision can hold still breaks a tie', async () => {
    // 3 · 685 is halfway between 2054 and 2056, and the tie itself would go up.
    const below = await expectFormula('3 * gelu(x)', 'float16', [685]);
    expect([below.rounded, below.undecided]).toEqual([[2054], [0]]);
    expect((await expectFormula('3 * x + exp(-x * x * x * x)', 'float16', [683])).rounded).toEqual([2050]);
    expect((await expectFormula('tanh(x).int()', 'float32', [1e30, Infinity], 'int32')).rounded).toEqual([
      0, 1,
    ]);
  });
});

describe('undecided elements', () => {
  test.each([
    ['sin(x)**2 + cos(x)**2 - 1', 0],
    ['sqrt(x)**2 - x', 0],
    ['log(exp(x)) - x', 0],
    ['erf(x * 33) + erfc(x * 33) - 1', 0],
    ['abs(sqrt(x)**2 - x)', 0],
    ['1 / (sqrt(x)**2 - x)', Infinity],
    ['log(sqrt(x)**2 - x)', -Infinity],
    ['sqrt(x - sqrt(x)**2) + 1', 1],
    ['(sqrt(x)**2).int().half()', 3],
    ['(-2) ** (sqrt(x)**2)', -8],
    ['softplus(sqrt(x)**2 * 7 - 1) - 20 + 1e-3', 0.0010004043579101562],
    ['sqrt(x)**2 * 685', 2056],
    ['sqrt(x)**2 * 683', 2048],
    ['sin(exp(x * 1e6))', 0],
    ['sin(2 ** (x * 1e6))', 0],
  ])('%s at 3 is marked, and guessed to be %d', async (formula, guess) => {
    const { rounded, undecided } = await expectFormula(formula, 'float16', [3]);
    expect([rounded, undecided]).toEqual([[guess], [1]]);
  });

  test('a tie of float64 is guessed to be even', async () => {
    const { rounded, residual, undecided } = await expectFormula('sqrt(x)**2 * 3', 'float64', [
      2 ** 52 + 1,
      2 ** 52 + 3,
    ]);
    expect([rounded, residual, undecided]).toEqual([
      [3 * 2 ** 52 + 4, 3 * 2 ** 52 + 8],
      [-0.5, 0.5],
      [1, 1],
    ]);
  });

  test('a zero that does not decide the result is not marked', async () => {
    const { rounded, undecided } = await expectFormula('relu(sqrt(x)**2 - x) + 5', 'float64', [3]);
    expect([rounded, undecided]).toEqual([[5], [0]]);
  });

  test('a whole tensor of them gets a bounded number of attempts, and later elements are still decided', async () => {
    const listPrecisions = watchMpfr();
    const x = denseOf(
      'float32',
      Array.from({ length: 20_000 }, (_, i) => 2 + (i % 2)),
    );
    const y = denseOf(
      'float32',
      Array.from({ length: 20_000 }, (_, i) => (i < 19_000 ? 0 : 2 ** -110)),
    );
    const { rounded, undecided } = await expectAll(formulaCallOf('sqrt(x)**2 - x + y', { x, y }), 'float16');
    expect(undecided.slice(0, 19_000)).not.toContain(0);
    expect(rounded.slice(0, 19_000).some((value) => value !== 0)).toBe(false);
    expect(undecided.slice(-100)).not.toContain(1);
    const attempts = listPrecisions();
    expect(attempts.length).toBeLessThan(7000);
    expect(attempts.filter((precision) => precision > 512).length).toBeLessThan(16);
  });
});

test.each([
  ['exp(x)', [-1000, -Infinity, 1000, Infinity], [true, false, true, false]],
  ['1 / (x * x)', [1e200, Infinity, 1e-200, 0], [true, false, true, false]],
  ['relu(x) * exp(exp(x))', [-1, 1000], [false, true]],
  ['gelu(x) - x', [0, 100], [false, true]],
])(
  '%s says where a 0 or an Inf is only beyond float64, before and after it is evaluated',
  async (formula, values, beyond) => {
    const call = formulaCallOf(formula, { x: denseOf('float64', values) });
    const { exact, isBeyondFloat64 } = await expectAll(call, 'float32');
    expect(exact.filter((value) => value !== 0 && Number.isFinite(value))).toEqual([]);
    for (const ask of [isBeyondFloat64, GRAPH_REFERENCE.open(call, 0, 'float32').isBeyondFloat64])
      expect(exact.map((value, i) => ask(i, Math.abs(value)))).toEqual(beyond);
  },
);

describe('integers', () => {
  const expectCall = (operator, dtype, lists, options = {}) =>
    expectAll(
      callOf(
        operator,
        lists.map((values) => denseOf(dtype, values)),
        options,
      ),
      options.outDtype ?? dtype,
    );

  test('arithmetic wraps, and the exact result does not', async () => {
    expect(
      await expectCall('add', 'int8', [
        [127, -128],
        [1, -1],
      ]),
    ).toMatchObject({ rounded: [-128, 127], exact: [128, -129] });
    expect(await expectCall('sub', 'uint8', [[0], [1]])).toMatchObject({ rounded: [255], exact: [-1] });
    expect(await expectCall('abs', 'int32', [[-(2 ** 31)]])).toMatchObject({
      rounded: [-(2 ** 31)],
      exact: [2 ** 31],
    });
    expect(await expectCall('mul', 'int32', [[0], [-1]])).toMatchObject({ rounded: [0], exact: [0] });
    expect(await expectCall('cast', 'int32', [[300]], { outDtype: 'int8' })).toMatchObject({
      rounded: [44],
      exact: [300],
    });
  });

  test('a floating value truncates and clamps', async () => {
    const values = [-0.9, 2.9, 300, -1e30, Infinity, NAN];
    expect(await expectCall('cast', 'float64', [values], { outDtype: 'int8' })).toMatchObject({
      rounded: [0, 2, 127, -128, 127, 0],
      exact: [0, 2, 300, -1e30, Infinity, NAN],
    });
    const { integers } = await expectCall('cast', 'float64', [[2 ** 63, -(2 ** 63), 2 ** 62]], {
      outDtype: 'int64',
    });
    expect(integers).toEqual([2n ** 63n - 1n, -(2n ** 63n), 2n ** 62n]);
    expect((await expectFormula('exp(x).long()', 'float32', [40, 1000], 'int64')).integers).toEqual([
      235385266837019985n,
      2n ** 63n - 1n,
    ]);
  });

  test('a division truncates only into an integer output, whatever dtype is asked for', async () => {
    const inputs = [denseOf('int32', [7, -7, 1, 0]), denseOf('int32', [2, 2, 0, 0])];
    expect((await expectAll(callOf('div', inputs), 'float32')).rounded).toEqual([3.5, -3.5, Infinity, NAN]);
    const inplace = callOf('div', inputs, { inplace: true });
    expect((await expectAll(inplace, 'int32')).rounded).toEqual([3, -3, 2 ** 31 - 1, 0]);
    expect((await expectAll(inplace, 'float64')).rounded).toEqual([3, -3, Infinity, NAN]);
  });

  test('int64 is exact, also in a formula and as a scalar', async () => {
    const x = 2n ** 62n + 12345n;
    const { integers } = await expectFormula('maximum(x * x - 9007199254740993, x) * 3', 'int64', [x]);
    expect(integers).toEqual([BigInt.asIntN(64, (x * x - 9007199254740993n) * 3n)]);
    expect((await expectFormula('(x / 3).long()', 'int64', [x])).integers).toEqual([x / 3n]);
    expect((await expectFormula('(x + 1) - x', 'int64', [x], 'float32')).rounded).toEqual([1]);
    // Going through float64 would make a tie of this, and round it down.
    const aboveTie = await expectCall('cast', 'int64', [[2n ** 60n + 2n ** 36n + 1n]], {
      outDtype: 'float32',
    });
    expect(aboveTie.rounded).toEqual([2 ** 60 + 2 ** 37]);
  });

  test('a power keeps its low bits, however large it is, and a negative power is 0 unless the base is ±1', async () => {
    const bases = [3n, -3n, 3n, 2n, 2n, 1n, -1n, 0n, 0n];
    const exponents = [39n, 5001n, 2n ** 62n + 2n, 2n ** 62n, -1n, -5n, -5n, -1n, 0n];
    const { integers, exact, isBeyondFloat64 } = await expectCall('pow', 'int64', [bases, exponents]);
    expect(integers).toEqual([3n ** 39n, BigInt.asIntN(64, (-3n) ** 5001n), 9n, 0n, 0n, 1n, -1n, 0n, 1n]);
    expect([exact[1], isBeyondFloat64(1, Infinity)]).toEqual([-Infinity, true]);
  });

  test('bool follows PyTorch', async () => {
    expect(
      await expectCall('add', 'bool', [
        [1, 1, 0],
        [1, 0, 0],
      ]),
    ).toMatchObject({ rounded: [1, 1, 0], exact: [1, 1, 0] });
    expect((await expectFormula('(x + x) + 1', 'bool', [1], 'int64')).integers).toEqual([2n]);
    const { rounded } = await expectCall('cast', 'float64', [[-0, 1e-300, NAN]], { outDtype: 'bool' });
    expect(rounded).toEqual([0, 1, 1]);
  });
});

describe('complex numbers', () => {
  const x = denseOf('complex128', numbersIn(frozen.complexInputs.x));
  const y = denseOf('complex128', numbersIn(frozen.complexInputs.y));

  test.each(frozen.complex)('$formula is what mpmath gives, part by part', async (row) => {
    for (const dtype of ['complex64', 'complex128']) {
      const { rounded, undecided } = await expectAll(formulaCallOf(row.formula, { x, y }), dtype);
      expect(rounded).toEqual(numbersIn(row[dtype]));
      expect(undecided).not.toContain(1);
    }
  });

  test.each([
    ['x ** y', [1, 1, 0, 0, 0, 0, -4, 0], [2, 0, 0, 0, 2.5, 0, 0.5, 0], [0, 2, 1, 0, 0, 0, 0, 2]],
    ['x / y', [1, -2, 1, 1], [0, 0, Infinity, 0], [Infinity, -Infinity, 0, 0]],
    ['sqrt(x) + 0 * y', [-4, 0, -4, -0], [0, 0, 0, 0], [0, 2, 0, -2]],
    ['abs(x) + y', [3, 4, NAN, Infinity], [0, 0, 0, 0], [5, 0, Infinity, 0]],
  ])('%s is exact at its special points', async (formula, first, second, rounded) => {
    const call = formulaCallOf(formula, { x: denseOf('complex64', first), y: denseOf('complex64', second) });
    const expected = await expectAll(call, 'complex64');
    expect(expected.rounded).toEqual(rounded);
    expect(expected.undecided).not.toContain(1);
  });

  test('a cast keeps the real part, and a cast to bool looks at both', async () => {
    const inputs = [denseOf('complex64', [2.5, 7, 0, 1, 0, 0])];
    const cast = async (outDtype) =>
      (await expectAll(callOf('cast', inputs, { outDtype }), outDtype)).rounded;
    expect([await cast('float16'), await cast('int8'), await cast('bool')]).toEqual([
      [2.5, 0, 0],
      [2, 0, 0],
      [1, 1, 0],
    ]);
  });

  test('a function without a complex form is refused by its name', () => {
    const open = () => GRAPH_REFERENCE.open(formulaCallOf('1 + erf(x)', { x }), 0, 'complex128');
    expect(open).toThrow(InputError);
    expect(open).toThrow('erf of a complex number');
  });
});

test('a block has each input as it is stretched, and an element names its sources', async () => {
  const call = formulaCallOf('x - y', {
    x: denseOf('int8', [1, 2], [2, 1]),
    y: denseOf('float16', [10, 20, 30]),
  });
  const { inputs, rounded } = await GRAPH_REFERENCE.open(call, 0, 'float16').expect(2, 3);
  expect([...inputs, rounded].map((parts) => [...parts])).toEqual([
    [1, 2, 2],
    [30, 10, 20],
    [-29, -8, -18],
  ]);
  expect(GRAPH_REFERENCE.createSources(call, 0)(5)).toEqual([1, 2]);
});

test('a step that the result does not need is skipped, and so are its inputs', async () => {
  const whole = parseFormula('erf(z) + x * 2');
  const formula = { ...whole, steps: whole.steps.slice(0, -1) };
  const call = createFormulaCall(formula, [
    denseOf('complex64', [1, 2, 3, 4, 5, 6]),
    denseOf('float32', [1, 2]),
  ]);
  expect([...(await GRAPH_REFERENCE.open(call, 0, 'float32').expect(0, 2)).rounded]).toEqual([2, 4]);
  expect(GRAPH_REFERENCE.createSources(call, 0)(1)).toEqual([null, 1]);
});
