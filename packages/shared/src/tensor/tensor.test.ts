import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bitsOf, numbersOf, tensorOfText } from '../../test/helpers.ts';
import { linspace, logspace, random } from './generators.ts';
import { checkLimits, parseShape } from './shape.ts';
import { checkLayout, storageIndex, toDense, withViewElements } from './tensor.ts';
import { parseView } from './view.ts';

const take = (generator, count) => Array.from({ length: count }, (_, i) => generator(i));

describe('views of a [2, 3, 4] storage, as NumPy makes them', () => {
  test.each([
    ['', [2, 3, 4], [12, 4, 1], 0],
    ['[:]', [2, 3, 4], [12, 4, 1], 0],
    ['.T', [4, 3, 2], [1, 4, 12], 0],
    ['x[1]', [3, 4], [4, 1], 12],
    ['[:, 1:, ::2]', [2, 2, 2], [12, 4, 2], 4],
    ['【1】【2】', [4], [1], 20],
    ['[..., -1]', [2, 3], [12, 4], 3],
    ['0, -2:, 1:100', [2, 3], [4, 1], 5],
    ['[1, 2, 3]', [], [], 23],
    ['[0].T[1:]', [3, 3], [1, 4], 1],
    ['.transpose(1, 0, -1)', [3, 2, 4], [4, 12, 1], 0],
    ['[：，０]', [2, 4], [12, 1], 0],
    ['[2:1]', [0, 3, 4], [12, 4, 1], 0],
    ['[0, 0, None]', [1, 4], [1, 1], 0],
  ])('%s', (text, shape, strides, offset) => {
    expect(parseView(text, [2, 3, 4])).toEqual({ shape, strides, offset });
  });

  test.each([
    ['[::-1]', /negative strides/],
    ['[2]', /outside axis 0/],
    ['[0,0,0,0]', /indexes 4 dimensions/],
    ['[a]', /“a” is not a view/],
    ['[..., ...]', /not a view/],
    ['.permute(0, 0, 1)', /each of the 3 axes once/],
  ])('%s is refused', (text, message) => {
    expect(() => parseView(text, [2, 3, 4])).toThrow(message);
  });

  test('any text gives a view inside the storage, or a clear error', () => {
    const piece = fc.constantFrom('[', ']', ':', ',', '1', '-1', '2', '...', 'None', '.T', '::2', '[1:]');
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 8 }), (pieces) => {
        let view;
        try {
          view = parseView(pieces.join(''), [2, 3, 4]);
        } catch (error) {
          return error.name === 'InputError';
        }
        checkLayout(view, 'uint8', 24);
        return true;
      }),
      { numRuns: 2000 },
    );
  });
});

test('gathering and scattering touch only the view', async () => {
  const tensor = await tensorOfText('[[1, 2, 3], [4, 5, 6]]', 'int16', '[:, 1:].T');
  expect(numbersOf(toDense(tensor))).toEqual([2, 5, 3, 6]);
  expect([0, 1, 2, 3].map((index) => storageIndex(tensor, index))).toEqual([1, 4, 2, 5]);
  expect(numbersOf(withViewElements(tensor, await tensorOfText('10 20 30 40', 'int16')))).toEqual([
    1, 10, 30, 4, 20, 40,
  ]);
  expect(numbersOf(tensor)).toEqual([1, 2, 3, 4, 5, 6]);
});

test('a view outside its storage is refused', () => {
  expect(() => checkLayout({ shape: [3], strides: [2], offset: 0 }, 'float32', 16)).toThrow(
    'Element 4 lies outside',
  );
  expect(() => checkLayout({ shape: [], strides: [], offset: 0 }, 'float32', 0)).toThrow('outside');
  expect(() => checkLayout({ shape: [1], strides: [1], offset: 0 }, 'float32', 6)).toThrow('whole number');
});

test('shapes', () => {
  expect(['2,3', '2x3', '(2, 3,)', 'torch.Size([2, 3])', '2，3'].map((text) => parseShape(text))).toEqual(
    Array(5).fill([2, 3]),
  );
  expect(parseShape('[]')).toEqual([]);
  expect(parseShape('-1, 2', 6)).toEqual([3, 2]);
  expect(() => parseShape('-1, 4', 6)).toThrow('do not divide');
  expect(() => parseShape('2.5')).toThrow('not a shape');
  expect(() => parseShape('4097, 4096')).toThrow('16,777,216 elements');
  expect(() => checkLimits([0, 2 ** 40])).toThrow('past the limit');
  expect(() => checkLimits(Array(17).fill(1))).toThrow('16 dimensions');
  expect(parseShape('4096, 4096')).toEqual([4096, 4096]);
});

describe('storing typed values', () => {
  test('integers are exact, and floats are rounded once', async () => {
    expect(bitsOf(await tensorOfText('9007199254740993, -2^63, 2^63-1', 'int64'))).toEqual([
      '0020000000000001',
      '8000000000000000',
      '7fffffffffffffff',
    ]);
    // Rounding through float32 would give the tie, which then rounds down.
    expect(bitsOf(await tensorOfText('1.00048828126', 'float16'))).toEqual(['3c01']);
  });

  test.each([
    ['1, 128', 'int8', 'Element 1 is 128, and int8 holds -128 to 127'],
    ['-1', 'uint8', 'holds 0 to 255'],
    ['2', 'bool', 'holds 0 to 1'],
    ['2^63', 'int64', '9223372036854775808'],
    ['0.5', 'int32', 'whole numbers only'],
    ['nan', 'int32', 'whole numbers only'],
    ['1+2j', 'float32', 'no imaginary part'],
  ])('%s does not fit %s', async (text, dtype, message) => {
    await expect(tensorOfText(text, dtype)).rejects.toThrow(message);
  });
});

describe('generators', () => {
  test('evenly spaced values hit round decimals and both ends', () => {
    expect([0, 500, 870, 1000].map(linspace(-1, 1, 1001))).toEqual([-1, 0, 0.74, 1]);
    expect(take(linspace(-1e308, 1e308, 5), 5)).toEqual([-1e308, -5e307, 0, 5e307, 1e308]);
    expect(take(linspace(3, 9, 1), 1)).toEqual([3]);
    expect(take(linspace(0, { re: 2, im: -4 }, 3), 3)[1]).toEqual({ re: 1, im: -2 });
    expect(take(linspace(2n ** 60n, 2n ** 60n + 2n, 3), 3)[1]).toBe(2n ** 60n + 1n);
  });

  test('log-spaced values hit the powers of ten, and follow Math elsewhere', () => {
    expect(take(logspace(-1e-3, -1, 4), 4)).toEqual([-0.001, -0.01, -0.1, -1]);
    const end = fc.double({ min: 1e-300, max: 1e300, noNaN: true });
    fc.assert(
      fc.property(
        end,
        end,
        (a, b) => Math.abs(logspace(a, b, 3)(1) / (Math.sqrt(a) * Math.sqrt(b)) - 1) < 1e-12,
      ),
    );
    expect(() => logspace(-1, 1, 3)).toThrow('same sign');
    expect(() => linspace(0, Infinity, 3)).toThrow('finite');
  });

  test('random values depend on the seed alone, and fill their range', () => {
    const values = take(random(2, 4, 2000, 1), 2000);
    expect(take(random(2, 4, 10, 1), 10)).toEqual(values.slice(0, 10));
    expect(take(random(2, 4, 10, 2), 10)).not.toEqual(values.slice(0, 10));
    expect(values.every((value) => value >= 2 && value <= 4)).toBe(true);
    expect(values.reduce((sum, value) => sum + value) / 2000).toBeCloseTo(3, 1);
  });
});
