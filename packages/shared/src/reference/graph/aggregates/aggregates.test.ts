import fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { FORMATS, fractionOf, OPERATIONS, roundFraction } from '../../../../test/fractions.ts';
import { bitsOf, callOf, numbersOf, readCases } from '../../../../test/helpers.ts';
import { denseOf, formulaCallOf } from '../../../../test/reference.ts';
import { fillTensor, readCase, readTensors, scatter } from '../../../../test/sums.ts';
import { useTurns } from '../../../../test/turns.ts';
import { OPERATORS } from '../../../catalog/operators.ts';
import { REAL_FLOATS } from '../../../numbers/dtypes.ts';
import { sizeOf } from '../../../tensor/shape.ts';
import { GRAPH_REFERENCE } from '../../graph.ts';
import { loadMpfr, Mpfr } from '../../mpfr.ts';
import { createBall } from '../ball.ts';
import { expOfBall } from '../ball-exp.ts';
import { IntervalArithmetic } from '../interval-arithmetic.ts';

const { calls, formulas } = readCases('sums-reference.json');
const NAN = Number.NaN;

/** Returns the reference of a whole output, none of which may be undecided. */
async function findReference(call, dtype, count, output = 0, options = {}) {
  const reference = GRAPH_REFERENCE.open(call, output, dtype);
  await reference.prepare(options);
  if (count === 0) return [];
  const { rounded, integers, undecided } = await reference.expect(0, count);
  expect(undecided).toBeUndefined();
  return [...(integers ?? rounded)];
}

async function expectBits(call, { dtype, shape, bits }) {
  const values = await findReference(call, dtype, sizeOf(shape));
  expect(bitsOf(denseOf(dtype, values)).join(' ')).toBe(bits);
}

test.each(calls)('$operator in $reference.dtype is what MPFR gives', async (row) => {
  const call = readCase(row);
  const { dtype, shape } = row.reference;
  expect(OPERATORS[call.operator].infer(call).outputs[0]).toEqual({ dtype, shape });
  await expectBits(call, row.reference);
});

test.each(formulas)('$formula in $reference.dtype is what MPFR gives', ({ formula, args, reference }) =>
  expectBits(formulaCallOf(formula, readTensors(args)), reference),
);

test.each(readCases('line-values.json').lines)('$operator of $what is what mpmath gives', async (row) => {
  const numbersIn = (text) => text.split(' ').map(Number);
  const inputs = row.inputs.map((text) => denseOf('float64', numbersIn(text)));
  const call = callOf(row.operator, inputs, { attributes: row.attributes });
  for (const dtype of REAL_FLOATS)
    for (const [output, values] of row[dtype].map(numbersIn).entries())
      expect(await findReference(call, dtype, values.length, output), dtype).toEqual(values);
});

test.each([
  ['softmax', [0, -Infinity], [1, 0]],
  ['softmax', [5, 5, 5, 5], [0.25, 0.25, 0.25, 0.25]],
  ['softmax', [-Infinity, -Infinity], [NAN, NAN]],
  ['softmax', [1, Infinity], [NAN, NAN]],
  ['softmax', [2, NAN, 1], [NAN, NAN, NAN]],
  ['log_softmax', [-Infinity, 3], [-Infinity, 0]],
  ['log_softmax', [7], [0]],
])('%s of %j is %j', async (operator, x, expected) => {
  expect(await findReference(callOf(operator, [denseOf('float32', x)]), 'float32', x.length)).toEqual(
    expected,
  );
});

test('a complex sum adds each part', async () => {
  const x = denseOf('complex64', [2 ** 30, 1, 1, -3, -(2 ** 30), 0.5]);
  expect(await findReference(callOf('sum', [x]), 'complex64', 1)).toEqual([1, -1.5]);
});

describe('against exact fractions', () => {
  /** Each term is a list of factors. IEEE's own arithmetic decides a sum that holds Inf, NaN or only zeros. */
  function sumExactly(terms, dtype, divisor = 1) {
    const signOf = (value) => (Number.isFinite(value) ? Math.sign(value) : value);
    const signs = terms.map((factors) => factors.map(signOf).reduce((a, b) => a * b));
    if (terms.length === 0) return 0 / divisor;
    if (!signs.every(Number.isFinite) || signs.every((sign) => sign === 0))
      return signs.reduce((a, b) => a + b);
    const products = terms.map((factors) => factors.map(fractionOf).reduce(OPERATIONS['*']));
    const total = OPERATIONS['/'](products.reduce(OPERATIONS['+']), fractionOf(divisor));
    return roundFraction(total, FORMATS[dtype])[0];
  }

  const listPlaces = (shape) =>
    shape.reduce(
      (places, length) => places.flatMap((place) => Array.from({ length }, (_, i) => [...place, i])),
      [[]],
    );

  /** The place can have more axes than the tensor, which is stretched to it. */
  function readAt(tensor, place) {
    const own = place.slice(place.length - tensor.shape.length);
    return numbersOf(tensor)[
      own.reduce((index, at, axis) => index * tensor.shape[axis] + (at % tensor.shape[axis]), 0)
    ];
  }

  /** Few sizes and short numbers make ties and cancellation. The sizes reach both ends of the dtype's range. */
  function numbersOfDtype(dtype) {
    const [bits, lowest, highest] = FORMATS[dtype];
    const exponent = fc.constantFrom(
      0,
      0,
      0,
      -bits - 1,
      -bits - 1,
      -2 * bits - 2,
      lowest - bits,
      highest - 2,
    );
    const short = fc.tuple(fc.integer({ min: -7, max: 7 }), exponent).map(([a, b]) => a * 2 ** b);
    return fc.oneof(
      { weight: 30, arbitrary: short },
      { weight: 10, arbitrary: fc.integer({ min: -1e6, max: 1e6 }).map((n) => n / 999_983) },
      { weight: 1, arbitrary: fc.constantFrom(-0, -0, Infinity, -Infinity, NAN) },
    );
  }

  /** The values repeat, with either sign, so that they cancel. */
  const tensorMakers = fc
    .constantFrom(...REAL_FLOATS)
    .chain((dtype) =>
      fc
        .tuple(
          fc.array(numbersOfDtype(dtype), { minLength: 1, maxLength: 7 }),
          fc.array(fc.constantFrom(1, 1, -1), { minLength: 1, maxLength: 5 }),
        )
        .map(([values, signs]) => ({ dtype, values, signs })),
    );
  const make = ({ dtype, values, signs }, shape) =>
    fillTensor(dtype, shape, (i) => values[i % values.length] * signs[i % signs.length]);
  const length = fc.constantFrom(0, 1, 2, 2, 3, 3, 4, 5);
  const outDtypes = fc.constantFrom(...REAL_FLOATS);

  test('a sum and a mean over any axes are rounded once', () =>
    fc.assert(
      fc.asyncProperty(
        tensorMakers,
        fc.array(length, { maxLength: 3 }),
        fc.shuffledSubarray([0, 1, 2]),
        fc.constantFrom('sum', 'mean'),
        outDtypes,
        async (maker, shape, chosen, operator, dtype) => {
          const x = make(maker, shape);
          const axes = chosen.filter((axis) => axis < shape.length);
          const isSummed = (axis) => axes.length === 0 || axes.includes(axis);
          const expected = listPlaces(shape.map((size, axis) => (isSummed(axis) ? 1 : size))).map(
            (result) => {
              const places = listPlaces(shape).filter((place) =>
                place.every((at, axis) => isSummed(axis) || at === result[axis]),
              );
              const terms = places.map((place) => [readAt(x, place)]);
              return sumExactly(terms, dtype, operator === 'mean' ? terms.length : 1);
            },
          );
          const written = axes.map((axis, i) => (i % 2 ? axis - shape.length : axis)).join();
          const attributes = { [operator === 'sum' ? 'dims' : 'dim']: written };
          const call = callOf(operator, [x], { attributes, outDtype: dtype });
          expect(await findReference(call, dtype, expected.length)).toEqual(expected);
        },
      ),
    ));

  test('each sum of a scan along any axis is rounded once', () =>
    fc.assert(
      fc.asyncProperty(
        tensorMakers,
        fc.array(length, { minLength: 1, maxLength: 3 }),
        fc.nat(),
        outDtypes,
        async (maker, shape, chosen, dtype) => {
          const x = make(maker, shape);
          const axis = chosen % shape.length;
          const expected = listPlaces(shape).map((place) =>
            sumExactly(
              Array.from({ length: place[axis] + 1 }, (_, at) => [readAt(x, place.with(axis, at))]),
              dtype,
            ),
          );
          const call = callOf('cumsum', [x], { attributes: { dim: String(axis) }, outDtype: dtype });
          expect(await findReference(call, dtype, expected.length)).toEqual(expected);
        },
      ),
    ));

  const BATCHES = [
    [[], [], []],
    [[], [], []],
    [[2], [], [2]],
    [[], [2], [2]],
    [[2, 1], [3], [2, 3]],
  ];

  test('a product is rounded once, with batches that stretch and with transposed operands', () =>
    fc.assert(
      fc.asyncProperty(
        fc.tuple(tensorMakers, tensorMakers),
        fc.tuple(length, fc.constantFrom(0, 1, 2, 3, 4, 6, 9), length),
        fc.constantFrom(...BATCHES),
        fc.tuple(fc.boolean(), fc.boolean()),
        outDtypes,
        async (makers, [rows, depth, columns], [leftBatch, rightBatch, batch], swaps, dtype) => {
          const orient = (pair, operand) => (swaps[operand] ? pair.toReversed() : pair);
          const x = make(makers[0], [...leftBatch, ...orient([rows, depth], 0)]);
          const y = make(makers[1], [...rightBatch, ...orient([depth, columns], 1)]);
          const expected = listPlaces([...batch, rows, columns]).map((place) => {
            const matrix = place.slice(0, -2);
            const terms = Array.from({ length: depth }, (_, k) => [
              readAt(x, [...matrix, ...orient([place.at(-2), k], 0)]),
              readAt(y, [...matrix, ...orient([k, place.at(-1)], 1)]),
            ]);
            return sumExactly(terms, dtype);
          });
          const call = formulaCallOf(`x${swaps[0] ? '.mT' : ''} @ y${swaps[1] ? '.mT' : ''}`, { x, y });
          expect(await findReference(call, dtype, expected.length)).toEqual(expected);
        },
      ),
      { numRuns: 0.6 * fc.readConfigureGlobal().numRuns },
    ));

  test.each(['float32', 'float64'])(
    'long %s lines that cancel but for one term give that term',
    async (dtype) => {
      const depth = 601;
      // The second half of each row repeats the first, and that of each column is the first's negative.
      const x = fillTensor(dtype, [2, depth], (i) =>
        i % depth === 600 ? 2 ** -60 : scatter((i % depth) % 300),
      );
      const y = fillTensor(dtype, [depth, 35], (i) => (i < 10_500 ? -1 : 1) * scatter(i % 10_500));
      const lastRow = numbersOf(y).slice(-35);
      const expected = [...lastRow, ...lastRow].map((value) => value * 2 ** -60);
      expect(await findReference(callOf('matmul', [x, y]), dtype, 70)).toEqual(expected);
    },
  );

  // The first sum is a tie of float32 but for its last term, and float64 cannot hold it.
  test.each([
    [[2 ** 30, 2 ** 18, 1], [2 ** 30, 2 ** 18, 1], 2 ** 60 + 2 ** 37],
    [[2 ** 12, 1, 0], [2 ** 12, 1, 1], 2 ** 24],
  ])('the product of the vectors %j and %j is %d', async (x, y, product) => {
    const call = callOf('matmul', [denseOf('float32', x), denseOf('float32', y)]);
    expect(await findReference(call, 'float32', 1)).toEqual([product]);
  });

  test('a product of inexact operands has their errors in its bound', async () => {
    const x = denseOf('float32', [1, 2, -3], [1, 3]);
    const y = denseOf('float32', [1, 1, 1 + 2 ** -23], [3, 1]);
    const expected = roundFraction([-3n, 49n << 23n], FORMATS.float32)[0];
    expect(await findReference(formulaCallOf('(x / 7) @ (y / 7)', { x, y }), 'float32', 1)).toEqual([
      expected,
    ]);
  });

  test('a product of quotients is rounded once, in float64 too', () =>
    fc.assert(
      fc.asyncProperty(
        fc.array(fc.integer({ min: -999, max: 999 }), { minLength: 10, maxLength: 10 }),
        fc.constantFrom('float32', 'float64'),
        async (numbers, dtype) => {
          const x = [...numbers.slice(0, 5), 1 / 1024];
          const y = [...numbers.slice(5), 1];
          const total = x.reduce((sum, value, k) => sum + value * y[k], 0);
          // Only a multiple of 21 could give 0 or a tie, which no precision could prove.
          fc.pre((total * 1024) % 21 !== 0);
          const inputs = { x: denseOf('float32', x), y: denseOf('float32', y) };
          const [expected] = roundFraction(OPERATIONS['/'](fractionOf(total), [21n, 1n]), FORMATS[dtype]);
          expect(await findReference(formulaCallOf('(x / 3) @ (y / 7)', inputs), dtype, 1)).toEqual([
            expected,
          ]);
        },
      ),
      { numRuns: fc.readConfigureGlobal().numRuns / 4 },
    ));

  test('a factor below float64 is negligible only beside larger terms', async () => {
    const find = (y) => {
      const inputs = { x: denseOf('float64', [0, -1000]), y: denseOf('float64', y) };
      return findReference(formulaCallOf('log(exp(x) @ y)', inputs), 'float32', 1);
    };
    expect(await find([0, 1])).toEqual([-1000]);
    expect(await find([1 + 2 ** -40, 1])).toEqual([2 ** -40]);
  });

  test('sums of integers are exact, and wrap in their dtype', () =>
    fc.assert(
      fc.asyncProperty(
        fc.constantFrom(8, 32, 64),
        fc.array(fc.bigInt(-(2n ** 63n), 2n ** 63n - 1n), { minLength: 1, maxLength: 6 }),
        fc.constantFrom(8, 32, 64),
        async (bits, drawn, outBits) => {
          const values = drawn.map((value) => BigInt.asIntN(bits, value));
          const x = denseOf(`int${bits}`, bits === 64 ? values : values.map(Number));
          const outDtype = `int${outBits}`;
          const sums = values.map((_, i) =>
            BigInt.asIntN(
              outBits,
              values.slice(0, i + 1).reduce((a, b) => a + b),
            ),
          );
          const find = async (operator, count) =>
            (await findReference(callOf(operator, [x], { outDtype }), outDtype, count)).map(BigInt);
          expect(await find('cumsum', sums.length)).toEqual(sums);
          expect(await find('sum', 1)).toEqual(sums.slice(-1));
        },
      ),
      { numRuns: fc.readConfigureGlobal().numRuns / 2 },
    ));
});

test('the exponential of a ball holds what MPFR finds, within 2^-85', async () => {
  const m = await loadMpfr();
  const argument = fc.tuple(
    fc.integer({ min: -2e9, max: 2e9 }),
    fc.constantFrom(1e-7, 1e-9, 1e-13),
    fc.nat(9),
  );
  fc.assert(
    fc.property(argument, ([whole, scale, digit]) => {
      const x = createBall(whole * scale, 0, whole * scale * digit * 2 ** -58);
      const { high, low, bound } = expOfBall(x);
      m.begin(256);
      const intervals = new IntervalArithmetic(m);
      const sumOf = (a, b) => intervals.binary('add', intervals.from(a), intervals.from(b));
      const error = intervals.binary('sub', intervals.unary('exp', sumOf(x.high, x.low)), sumOf(high, low));
      expect(Math.abs(m.split(error.low).nearest)).toBeLessThanOrEqual(bound);
      expect(bound).toBeLessThan(high * 2 ** -85);
    }),
  );
});

describe('in turns', () => {
  // mpmath gives 1 / (5000 (1 + e)) and e times that.
  test('a long softmax sums its powers again in parts, and needs no MPFR', async () => {
    const { context, seen } = useTurns();
    const begin = vi.spyOn(Mpfr.prototype, 'begin');
    onTestFinished(() => begin.mockRestore());
    const call = callOf('softmax', [fillTensor('float64', [10_000], (i) => i % 2)]);
    expect(await findReference(call, 'float64', 2, 0, context)).toEqual([
      5.378828427399902e-5, 0.00014621171572600097,
    ]);
    expect(begin).not.toHaveBeenCalled();
    expect(seen.turns).toBeLessThan(100);
  });

  test('a long line is summed in parts, with progress', async () => {
    const { context, seen } = useTurns();
    const call = callOf('sum', [fillTensor('float32', [50_000], (i) => i)]);
    expect(await findReference(call, 'float64', 1, 0, context)).toEqual([(50_000 * 49_999) / 2]);
    expect(seen.fractions.length).toBeGreaterThan(2);
  });

  test('a sum that needs all its terms again goes on where its turn ended', async () => {
    const { context, seen } = useTurns();
    // Three sizes that lie so far apart are too much for two doubles.
    const terms = [2 ** 120, 1, 2 ** -120, -(2 ** 120), -1];
    const call = callOf('sum', [fillTensor('float32', [500], (i) => terms[i % 5])]);
    expect(await findReference(call, 'float32', 1, 0, context)).toEqual([100 * 2 ** -120]);
    expect(seen.turns).toBeGreaterThan(500 / 64);
  });

  test('the progress of a product of inexact operands never goes back', async () => {
    const { context, seen } = useTurns();
    const x = fillTensor('float32', [2, 600], scatter);
    await findReference(formulaCallOf('exp(x) @ exp(x).T', { x }), 'float32', 4, 0, context);
    expect(new Set(seen.fractions).size).toBeGreaterThan(6);
    expect(seen.fractions).toEqual(seen.fractions.toSorted((a, b) => a - b));
  });
});
