import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { analyseResult, callOf, explore, numbersOf, simulate, tensorOfText } from '../../test/helpers.ts';
import { readValue } from '../formats/text/read-value.ts';
import { compareOutsideView, findDifferences } from './compare.ts';
import { explain } from './explain.ts';
import { judgeUlp } from './verdicts.ts';

const explainValue = async (operator, text, options?) =>
  explain(await explore(operator, text, options), { output: 0, element: 0 }, () => readValue(text));
const keysOf = ({ sentences }) => sentences.map(({ key }) => key);

describe('explaining an element', () => {
  test('bfloat16 tan(pi/2 - 1e-4) is the input’s fault, and the kernel is cleared', async () => {
    const explanation = await explainValue('tan', 'pi/2 - 1e-4', { dtype: 'bfloat16' });
    expect(explanation.culprit).toBe('input');
    expect(keysOf(explanation)).toEqual(['blame.input', 'blame.kernelCleared', 'diagnosis.illConditioned']);
    // 1.5703125 is stored, whose tangent is 2066.86; the true answer is 10000, and one ULP is 16.
    expect(explanation.split.kernel).toBe(0);
    expect(explanation.split.input).toBeCloseTo((2066.855 - 10000) / 16, 2);
    expect(explanation.split.total).toBeCloseTo((2064 - 10000) / 16, 2);
    expect(explanation.casts).toEqual(['bfloat16', 'float32', 'bfloat16']);
  });

  test('an overflow names the dtype in which it happened', async () => {
    // tan(177.5) is -66,347.4, which float32 holds and float16 does not.
    const { sentences } = await explainValue('tan', '177.5', { dtype: 'float16', outDtype: 'float32' });
    expect(sentences.map(({ text }) => text)).toContainEqual(
      expect.stringMatching(/-66347.4, overflowed in float16/),
    );
  });

  test('float32 asin(0.74) is the kernel’s fault', async () => {
    const explanation = await explainValue('asin', '0.74');
    expect(keysOf(explanation)).toEqual(['blame.kernel']);
    expect(explanation.split.kernel).toBe(374);
    expect(explanation.condition).toBeCloseTo(0.74 / Math.sqrt(1 - 0.74 ** 2) / Math.asin(0.74), 5);
  });

  test.each([
    ['asin', '2', {}, ['diagnosis.outsideDomain']],
    ['atanh', '0.9999', { dtype: 'float16' }, ['blame.inputKind', 'blame.kernelCleared', 'diagnosis.pole']],
    ['atanh', '1e-8', { product: '910' }, ['blame.kernel', 'diagnosis.flushed']],
    [
      'tan',
      '16777217',
      { dtype: 'int64' },
      ['diagnosis.notPrediction', 'doubt.beyondPromise', 'diagnosis.integerRounded'],
    ],
    ['tan', '0.5', { dtype: 'float16', outDtype: 'float32' }, ['blame.widened']],
    [
      'cos',
      '1000',
      { dtype: 'float32', outDtype: 'float64', product: '310p' },
      ['blame.kernel', 'blame.widened', 'diagnosis.illConditioned'],
    ],
    // The root is just above the tie 1 + 2^-11. float32 rounds it onto the tie, and float16 then rounds down.
    ['sqrt', '(1 + 2^-11)^2 + 2^-23', { outDtype: 'float16' }, ['blame.roundedTwice']],
    ['tan', '0.5', { dtype: 'float16' }, ['blame.nobody']],
    ['rsqrt', '-4', { dtype: 'int8', outDtype: 'complex64' }, ['blame.nobody']],
    // e^11.0899 is 65506, which rounds to the largest float16. The stored 11.09375 gives 65759.
    ['exp', '11.0899', { dtype: 'float16' }, ['blame.input', 'blame.kernelCleared', 'diagnosis.overflow']],
    ['sqrt', '100000', { dtype: 'float16' }, ['blame.inputOverflow', 'blame.kernelCleared']],
    ['log', '1', {}, ['diagnosis.illConditioned.unbounded']],
    ['erfc', '27.25', {}, ['diagnosis.underflow.float64', 'diagnosis.illConditioned.unmeasured']],
  ])('%s(%s) with %o', async (operator, text, options, keys) => {
    expect(keysOf(await explainValue(operator, text, options))).toEqual(keys);
  });

  test('the three shares add up to the distance from the typed value’s true result', async () => {
    const bits = { float16: 10, bfloat16: 7, float32: 23 };
    await fc.assert(
      fc.asyncProperty(
        fc.double({ min: 0.6, max: 0.8, noNaN: true }),
        fc.constantFrom(...Object.keys(bits)),
        async (x, dtype) => {
          const { split } = await explainValue('asin', String(x), { dtype });
          const { output } = await explore('asin', String(x), { dtype });
          const [device] = numbersOf(output);
          // Every result lies in [0.5, 1).
          expect(split.input + split.result + split.kernel).toBeCloseTo(
            (device - Math.asin(x)) * 2 ** (bits[dtype] + 1),
            5,
          );
        },
      ),
    );
  });
});

describe('would it pass?', () => {
  async function verdicts(inputs, outputs, dtype = 'float32') {
    const [input, output] = await Promise.all(
      [inputs, outputs].map((values) => tensorOfText(`[${values.join(', ')}]`, dtype)),
    );
    const origin = { kind: 'imported', device: 'test', product: 'unknown' };
    const analysis = await analyseResult(callOf('tan', [input]), { outputs: [output], origin });
    return Object.fromEntries(
      [...analysis.published, judgeUlp(analysis, 1)].map(({ standard, ...rest }) => [standard, rest]),
    );
  }
  const TAN = Math.tan(1);
  /** Judges 1,001 outputs. From the fourth on, `count` of them are off by `error`, and the rest are right. */
  const verdictsWithError = (error, count = 1, dtype = 'float32') =>
    verdicts(
      Array(1001).fill(1),
      Array.from({ length: 1001 }, (_, i) => TAN + (i >= 3 && i < 3 + count ? error : 0)),
      dtype,
    );

  test.each([
    ['torch', 'float32', 1e-5 + 1.3e-6 * TAN, 1],
    ['torch', 'float64', 1e-7 + 1e-7 * TAN, 1],
    ['cannRelative', 'float32', 10 * 2 ** -13 * TAN, 1],
    ['cannRelative', 'float32', (2 ** -13 * TAN * 1001) / 998, 998],
    ['cannMixed', 'float32', 2 ** -16 + 2 ** -10 * TAN, 11],
    ['cannMixed', 'float32', 0.01, 1],
    ['msprobe', 'float32', 1e-3 * TAN, 2],
  ])('%s in %s turns at an error of %d on %d elements', async (standard, dtype, limit, count) => {
    expect((await verdictsWithError(0.97 * limit, count, dtype))[standard].passes).toBe(true);
    expect((await verdictsWithError(1.03 * limit, count, dtype))[standard]).toMatchObject({
      passes: false,
      offender: 3,
    });
  });

  test('a standard that allows a share of offenders passes with that many, and names the first', async () => {
    expect((await verdictsWithError(0.005, 10)).cannMixed).toMatchObject({ passes: true, offender: 3 });
    expect((await verdictsWithError(0.005, 1)).msprobe).toMatchObject({ passes: true, offender: 3 });
  });

  test.each([
    ['float16', 2 ** -10, 1, 2],
    ['bfloat16', 2 ** -7, 3, 4],
  ])('torch allows %s its own rtol', async (dtype, ulp, allowed, refused) => {
    const nearest = Math.round(TAN / ulp) * ulp;
    expect((await verdicts([1], [nearest + allowed * ulp], dtype)).torch.passes).toBe(true);
    expect((await verdicts([1], [nearest + refused * ulp], dtype)).torch.passes).toBe(false);
  });

  test('a NaN passes every standard where the reference is NaN, and none elsewhere', async () => {
    const passes = async (...args) => Object.values(await verdicts(...args)).map((verdict) => verdict.passes);
    expect(await passes(['inf'], ['nan'])).toEqual([true, true, true, true, true]);
    expect(await passes([1], ['nan'])).toEqual([false, false, false, false, false]);
    expect(await passes([], [])).toEqual([null, null, null, null, null]);
  });
});

test('two results differ where their numbers do, whatever their dtypes', async () => {
  const [a, b] = await Promise.all([
    tensorOfText('0.5, 0.1, nan, 0, inf', 'float16'),
    tensorOfText('0.5, 0.1, nan, -0, inf'),
  ]);
  expect([...findDifferences(a, b)]).toEqual([1, 3]);
});

test('a change outside the view is counted', async () => {
  const input = await tensorOfText('0.1, 0.2, 0.3, 0.4, 0.5', 'float32', '[::2]');
  const { output } = await simulate('asin', input, { inplace: true });
  expect(compareOutsideView(input, output)).toEqual({ outside: 2, changed: 0 });
  output.bytes[15] ^= 1;
  expect(compareOutsideView(input, output)).toEqual({ outside: 2, changed: 1 });
});
