import fc from 'fast-check';
import { expect, test } from 'vitest';
import { assessCall, explainElement } from '../../../test/assess-call.ts';
import { tensorOfText } from '../../../test/helpers.ts';
import { findDifferences } from '../compare.ts';
import { RESULT_KINDS } from '../faults.ts';
import { diagnosesOf } from '../flags.ts';
import { printTruth } from '../print-truth.ts';

const HALF = { dtype: 'float16' };

test.each([
  // Each pair is a case and its neighbour on the other side of the definition.
  ['sub', ['100', '99'], {}, ['cancellation']],
  ['sub', ['99', '98'], {}, []],
  ['add', ['3', '-1.5'], { alpha: '2' }, ['cancellation']],
  ['add', ['0', '0'], {}, []],
  ['subs', ['1'], { other: '1' }, ['cancellation']],
  ['sub', ['100', '100'], { dtype: 'int32' }, []],
  ['sub', ['1+1j', '1+1j'], { dtype: 'complex64' }, ['cancellation']],
  ['sub', ['1+1j', '1'], { dtype: 'complex64' }, []],
  ['add', ['2048', '1'], HALF, ['absorbed']],
  ['add', ['2048', '2'], HALF, []],
  ['add', ['2048', '0'], HALF, []],
  ['sub', ['1e-4', '1'], HALF, ['absorbed']],
  ['adds', ['1e-17'], { dtype: 'float64', other: '1' }, ['absorbed']],
  ['add', ['2048', '8'], { ...HALF, got: '2048' }, []],
  // float16 stores 0.1 as 0.0999756. Three times that rounds to 0.2998, and 0.3 itself to 0.30005.
  ['muls', ['3'], { ...HALF, other: '0.1' }, ['scalarRounded']],
  ['muls', ['2'], { ...HALF, other: '0.1' }, []],
  ['muls', ['3'], { ...HALF, other: '0.1', got: '0.3003' }, []],
  ['muls', ['0.001'], { ...HALF, other: '100000' }, ['scalarRounded']],
  ['muls', ['1'], { ...HALF, other: '100000' }, ['overflow']],
  ['divs', ['1000'], { ...HALF, other: '1e5' }, ['scalarRounded']],
  ['div', ['1', '0'], {}, ['pole']],
  ['div', ['0', '0'], {}, ['outsideDomain']],
  ['div', ['nan', '0'], {}, []],
  ['div', ['1e300', '1e-300'], { dtype: 'float64' }, ['overflow']],
  ['div', ['1e-300', '1e300'], { dtype: 'float64' }, ['underflow']],
  ['div', ['0', '1e300'], { dtype: 'float64' }, []],
  ['mul', ['1e-4', '1e-4'], { ...HALF, outDtype: 'float32' }, ['underflow']],
  ['sub', ['inf', 'inf'], {}, ['outsideDomain']],
  ['pows', ['0'], { exponent: '-1' }, ['pole']],
  ['pow', ['-8', '0.5'], {}, ['outsideDomain']],
  ['pow', ['1.001', '100'], {}, ['illConditioned']],
  ['pow', ['1.001', '99'], {}, []],
  ['silu', ['-89'], {}, ['flushed']],
  ['relu', ['-3'], {}, []],
  ['div', ['16777217', '5'], { dtype: 'int32' }, ['integerRounded']],
  ['add', ['16777217', '0'], { dtype: 'int32', alpha: '2' }, ['integerRounded']],
  ['sub', ['16777217', '0'], { dtype: 'int32', alpha: '2' }, []],
  ['neg', ['-128'], { dtype: 'int8' }, ['integerWrapped']],
  ['add', ['255', '256'], { dtype: 'int16', outDtype: 'uint8', got: '255' }, ['integerWrapped']],
  ['cast', ['256'], { outDtype: 'uint8', got: '255' }, ['saturation']],
  ['cast', ['255.9'], { outDtype: 'uint8', got: '255' }, []],
  ['cast', ['2^63'], { outDtype: 'int64', got: '9223372036854775807' }, ['saturation']],
])('%s of %j with %j has the diagnoses %j', async (operator, texts, options, expected) => {
  expect(diagnosesOf((await assessCall(operator, texts, options)).flags[0])).toEqual(expected);
});

test('integers are wrapped, exact or off by one just as BigInt says', async () => {
  const ARITHMETIC = { add: (a, b) => a + b, sub: (a, b) => a - b, mul: (a, b) => a * b };
  const cases = fc.constantFrom(8, 16, 32, 64).chain((bits) => {
    const integer = fc.bigInt(-(2n ** BigInt(bits - 1)), 2n ** BigInt(bits - 1) - 1n);
    return fc.tuple(fc.constant(bits), fc.constantFrom('add', 'sub', 'mul'), integer, integer, fc.boolean());
  });
  await fc.assert(
    fc.asyncProperty(cases, async ([bits, operator, a, b, isOff]) => {
      const truth = ARITHMETIC[operator](a, b);
      const got = BigInt.asIntN(bits, truth) ^ BigInt(isOff);
      const fits = BigInt.asIntN(bits, truth) === truth;
      const assessed = await assessCall(operator, [`${a}`, `${b}`], { dtype: `int${bits}`, got: `${got}` });
      expect(assessed.summary.notCorrectlyRounded).toBe(Number(isOff));
      expect(['wrapped', 'saturated'].includes(RESULT_KINDS[assessed.kinds[0]])).toBe(!fits);
      if (!fits) return;
      expect(assessed.accuracy.maxAbsError).toBe(Number(isOff));
      expect(printTruth(assessed, 0)).toBe(`${truth}`);
    }),
    { numRuns: 100 },
  );
});

test('two results differ in the last bit of an int64', async () => {
  const a = await tensorOfText('1152921504606846977, 1152921504606846976, 1152921504606847232', 'int64');
  const b = await tensorOfText('1152921504606846978, 1152921504606846976, 1152921504606847233', 'int64');
  const doubles = await tensorOfText('2^60 + 256, 2^60, 2^60 + 256', 'float64');
  expect([...findDifferences(a, b)]).toEqual([0, 2]);
  expect([...findDifferences(a, doubles)]).toEqual([0]);
});

test('a rounded scalar has a share of its own', async () => {
  // Near 0.3 a ULP is 2^-12. Three times the scalar is 0.2999267578125, a tie that rounds down to 0.2998046875.
  const { split, culprit, sentences } = await explainElement(
    await assessCall('muls', ['3'], { ...HALF, other: '0.1' }),
  );
  const shares = { input: 0, casts: -0.3, result: -0.5, kernel: 0, total: -0.8 };
  for (const [name, share] of Object.entries(shares)) expect(split[name]).toBeCloseTo(share, 9);
  expect(culprit).toBe('casts');
  expect(sentences.at(-1).text).toBe(
    'The scalar other = 0.1 becomes 0.0999756 in float16 before the kernel runs.',
  );
});

test.each([
  [
    ['sub', ['[[5], [1]]', '[2, 0.997]'], HALF],
    3,
    'input',
    /changed y the most, to 0.99707031.*first 2 digits.*341 times/,
  ],
  [
    ['add', ['2048', '0.5'], HALF],
    0,
    undefined,
    /^The term 0.5 is absorbed: it is too small to change 2048 in float16.$/,
  ],
  [
    ['add', ['1', '2^-12'], { ...HALF, outDtype: 'float32' }],
    0,
    'casts',
    /^The result was rounded to float16/,
  ],
  [['mul', ['2', '3'], { got: '6 + 2^-20' }], 0, 'kernel', /^It was the kernel: its result is 2 ULP/],
  [
    ['add', ['100', '100'], { dtype: 'int8' }],
    0,
    undefined,
    /200, does not fit in int8, so it wraps around to -56/,
  ],
  [
    ['add', ['100', '100'], { dtype: 'int8', outDtype: 'int32' }],
    0,
    'casts',
    /wrapped around in int8, before/,
  ],
  [
    ['add', ['16777216', '1'], { dtype: 'int32', alpha: '3' }],
    0,
    'casts',
    /16777220 .* 16777219.*through float32/,
  ],
  [['cast', ['nan'], { outDtype: 'int32' }], 0, undefined, /int32 has no Inf or NaN/],
])('the explanation of %j at %i', async (call, element, culprit, text) => {
  const explanation = await explainElement(await assessCall(...call), element);
  expect(explanation.culprit).toBe(culprit);
  expect(explanation.sentences.map((sentence) => sentence.text).join(' ')).toMatch(text);
});

test('the shares add up to the distance from the true answer', async () => {
  const TRUTHS = {
    add: (x, y) => x + y,
    div: (x, y) => x / y,
    subs: (x, y) => x - y,
    pows: (x, y) => x ** y,
  };
  const value = fc.double({ min: 0.1, max: 3, noNaN: true });
  const dtypes = fc.constantFrom('float16', 'bfloat16');
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...Object.keys(TRUTHS)),
      value,
      value,
      dtypes,
      async (operator, x, y, dtype) => {
        const scalar = { subs: { other: y.toExponential() }, pows: { exponent: y.toExponential() } }[
          operator
        ];
        const texts = scalar ? [`${x}`] : [`${x}`, `${y}`];
        const assessed = await assessCall(operator, texts, { dtype, outDtype: 'float32', ...scalar });
        const { input, casts = 0, result, kernel, total } = (await explainElement(assessed)).split;
        const size = Math.max(1, ...[input, casts, kernel].map(Math.abs));
        expect((input + casts + result + kernel - total) / size).toBeCloseTo(0, 6);
        const device = new Float32Array(assessed.output.bytes.buffer)[0];
        const error = device - TRUTHS[operator](x, y);
        if (Math.abs(error) > 1e-12) expect(Math.sign(total)).toBe(Math.sign(error));
      },
    ),
    { numRuns: 80 },
  );
});

// mpmath gave these as |x f'(x) / f(x)|, at 30 digits.
test.each([
  ['gelu', '-9', {}, 169.414905283],
  ['gelu_v2', '-3', { approximate: '1' }, 9.55423531795],
  ['gelu_v2', '-6', {}, 35.9508956273],
  ['silu', '-20', {}, 18.9999999588],
  ['softplus', '-3', { beta: '2.0' }, 5.99257906981],
  ['subs', '1.25', { other: '1' }, 5.0],
])('%s at %s with %j has the condition number %d', async (operator, x, options, condition) => {
  const explanation = await explainElement(await assessCall(operator, [x], options));
  expect(explanation.condition / condition).toBeCloseTo(1, 8);
});
