import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { assessCall } from '../../../test/assess-call.ts';
import { marksOf } from '../flags.ts';
import { printDetails, printTitle, writeHeadline } from '../headline.ts';
import { traceElement } from './trace.ts';

const GELU = '0.5 * x * (1 + tanh(0.7978845608 * (x + 0.044715 * x**3)))';

const evenly = (from, to, count) =>
  Array.from({ length: count }, (_, i) => from + ((to - from) * i) / (count - 1));

/** `values` holds a list of numbers, or its text, for each name in the order of its first use. */
async function explore(text, values, dtype = 'float16', product = 'a2') {
  const texts = Object.values(values).map((one) => (typeof one === 'string' ? one : JSON.stringify(one)));
  const assessment = await assessCall(text, texts, { dtype, product });
  const { steps, blame } = assessment.formula.findings;
  const headline = writeHeadline(assessment);
  return {
    ...assessment.outputs[0],
    steps,
    blame: steps[blame]?.text ?? null,
    harms: steps.map(({ harm }) => harm.text),
    headline: { ...headline, title: printTitle(headline), details: printDetails(headline) },
    trace: (element) => traceElement(assessment, element),
  };
}

const textOf = ({ sentences }) => sentences.map(({ text }) => text).join(' ');

describe('softplus written by hand', () => {
  // NumPy's float16 gives 223 Inf and 310 zeros on these inputs. ln 65520 = 11.0901.
  test('overflows in exp, and absorbs small terms in the sum', async () => {
    const { headline, harms, steps, blame, flags } = await explore('log(1 + exp(x))', {
      x: evenly(-20, 20, 1001),
    });
    expect(headline).toMatchObject({
      title: '223 of 1,001 results are Inf, 310 are lost to 0',
      cause: 'dtype',
    });
    // e^11.12 is 67507.9. The stored 11.1172 would give another figure.
    expect(headline.details).toContain('at x = 11.12, exp(x) should be 67507.9,');
    expect(headline.details).toContain('float16 absorbs the small term');
    expect(blame).toBe('exp(x)');
    expect(harms).toEqual(['overflows from 11.09', 'absorbs the small term', 'magnifies the error']);
    expect(steps.map(({ tone }) => tone)).toEqual(['wrong', 'doubtful', 'doubtful']);
    expect(steps[1].range.min).toBe(1);
    expect([marksOf(flags[800]), marksOf(flags[250]), marksOf(flags[600])]).toEqual([
      expect.arrayContaining(['overflow']),
      expect.arrayContaining(['absorbed']),
      [],
    ]);
  });

  // mpmath: e^12 = 162754.79, and ln(1 + e^12) = 12.000006.
  test('is traced step by step', async () => {
    const trace = await (await explore('log(1 + exp(x))', { x: [0, 12] })).trace(1);
    expect(trace.steps).toMatchObject([
      { name: 'exp(x)', device: 'Inf', truth: '162755', isFaulty: true, share: Infinity, bits: ['7c00'] },
      { name: '1 + …', device: 'Inf', truth: '162756', share: 0 },
      { name: 'log(…)', device: 'Inf', truth: '12', share: 0 },
    ]);
    expect(trace).toMatchObject({ blame: 0, magnifier: null, inputShare: 0, total: Infinity });
    expect(textOf(trace)).toMatch(/^It was exp\(x\)\. .*65504\. The final answer, 12, would have fitted\.$/);
  });

  test('has nothing to blame as the built-in', async () => {
    const { blame, headline, steps } = await explore('softplus(x)', { x: evenly(-9, 20, 30) });
    expect([blame, headline.tone, steps[0].tone]).toEqual([null, 'good', 'good']);
  });

  test('shows one fault among many results', async () => {
    const x = evenly(0, 4, 5000).with(1234, 30);
    const { blame, harms } = await explore('log(1 + exp(x))', { x });
    expect([blame, harms[0]]).toEqual(['exp(x)', 'overflows from 11.09']);
  });
});

test('the tail of a GELU is lost where tanh rounds to -1 and the sum cancels', async () => {
  const { headline, harms, blame, trace } = await explore(GELU, { x: [-4, -1, 0, 2] });
  expect(blame).toBe('tanh(0.7978845608 * (x + 0.044715 * x**3))');
  expect(headline.cause).toBe('formula');
  expect(headline.details).toContain('float16 rounds it to -1. Then 1 + tanh(…) cancels, which leaves 0');
  expect(harms.slice(5, 7)).toEqual(['rounds to -1', 'cancels to 0']);
  // mpmath: the formula is -7.0245948e-5 at -4.
  expect(await trace(0)).toMatchObject({ blame: 5, magnifier: 6, total: expect.closeTo(7.0245948e-5, 11) });
});

test('each share is the move of the result, and the shares add up', async () => {
  const f32 = Math.fround;
  await fc.assert(
    fc.asyncProperty(fc.double({ min: 0.5, max: 1e4, noNaN: true }), async (given) => {
      // IEEE arithmetic gives the device's values, and float64 is exact enough for the rest.
      const x = f32(given);
      const sum = f32(x + 1);
      const first = f32(Math.sqrt(sum));
      const second = f32(Math.sqrt(x));
      const results = [
        Math.sqrt(given + 1) - Math.sqrt(given),
        Math.sqrt(x + 1) - Math.sqrt(x),
        Math.sqrt(sum) - Math.sqrt(x),
        first - Math.sqrt(x),
        first - second,
        f32(first - second),
      ];
      const trace = await (await explore('sqrt(x + 1) - sqrt(x)', { x: [given] }, 'float32')).trace(0);
      const shares = [trace.inputShare, ...trace.steps.map(({ share }) => share)];
      expect(shares).toEqual(results.slice(1).map((result, i) => expect.closeTo(result - results[i], 12)));
      expect(shares.reduce((a, b) => a + b)).toBeCloseTo(trace.total, 20);
    }),
    { numRuns: 12 },
  );
});

test('float64 has shares below the spacing of doubles', async () => {
  // 1 + 2^-60 rounds to 1, so the sum loses all of x.
  const { blame, trace } = await explore('(1 + x) - 1', { x: [2 ** -60] }, 'float64');
  expect(blame).toBe('1 + x');
  expect((await trace(0)).steps.map(({ share }) => share)).toEqual([-(2 ** -60), 0]);
});

// sqrt(65520) = 255.97, and 1 / 65520 = 1.5263e-5. e^x rounds to 0 below ln 2^-25 = -17.329.
test.each([
  ['sqrt(x * x)', [-400, -3, 2, 300], 0, 'overflows beyond ±256'],
  ['log(1 / x)', [1e-6, 1, 2], 0, 'overflows below 1.526e-5'],
  ['log(exp(x))', [-30, -1, 2], 0, 'underflows below -17.33'],
  ['exp(2 * x) / 1000', [1, 7], 1, 'overflows from 5.545'],
  ['x * 100000 / 1000', [0.001], 0, 'rounds its scalar'],
  ['(0.1 - x) * 3', [0.0999755859375], 0, 'rounds its scalar'],
])('%s on %j names the harm of its step', async (text, x, step, harm) => {
  const { harms, steps, blame } = await explore(text, { x });
  expect([harms[step], blame]).toEqual([harm, steps[step].text]);
});

// Each edge is halfway from the largest number to the one that would follow it. The second input rounds to the largest.
test.each([
  ['float8_e4m3fn', [1, 440, 500], 464],
  ['float8_e5m2', [1, 56000, 1e5], 61440],
  ['hifloat8', [1, 31000, 56000], 40960],
  ['float4_e2m1', [1, 5.5, 6.5, 30], 7],
  ['float4_e1m2', [1, 1.7, 30], 1.875],
])(
  'a cast to %s overflows past the results that only round to its largest number',
  async (dtype, x, edge) => {
    const { harms } = await explore(`x.to(${dtype}).float()`, { x }, 'float32', '950');
    expect(harms[0]).toMatch(new RegExp(`^(overflows|saturates) from ${edge}$`));
  },
);

test('a rounding that leaves the domain names both steps', async () => {
  // The casts are exact in the true answer, which is 0. float16 rounds this x up.
  const { headline, trace } = await explore(
    'sqrt(x - x.half().float())',
    { x: [1 + 2 ** -11 + 2 ** -20] },
    'float32',
  );
  expect(headline.title).toBe('The result is NaN');
  expect(await trace(0)).toMatchObject({ blame: 0, magnifier: 3 });
  expect(headline.details).toMatch(
    /x\.half\(\) should be 1\.00049.*cancels, which leaves -0\.000487.*gives NaN/,
  );
});

test('no step is blamed for the rounding of an input', async () => {
  const { blame, headline, trace } = await explore('(x - y) * 2', { x: [1.0001], y: [1] });
  expect(blame).toBe(null);
  expect(headline.details).toContain('float16 stores x as 1, which moves the answer from 0.0002 to 0');
  expect(await trace(0)).toMatchObject({ blame: null, inputShare: expect.closeTo(-2e-4, 12) });
});

test('a broadcast element is traced to its own inputs', async () => {
  const { trace, blame } = await explore('exp(x) * y', { x: [[1], [12]], y: [1, 0.5, 0.25] });
  expect(blame).toBe('exp(x)');
  expect((await trace(5)).inputs).toMatchObject([
    { name: 'x', index: 1, device: '12' },
    { name: 'y', index: 2, device: '0.25' },
  ]);
});

test('a wrapped integer is blamed on its step, with every digit', async () => {
  const { blame, headline, harms } = await explore('x * x - 1', { x: '[3, 4294967297]' }, 'int64');
  expect([blame, harms[0]]).toEqual(['x * x', 'wraps around']);
  // (2^32 + 1)^2 = 2^64 + 2^33 + 1.
  expect(headline.details).toContain(
    'x * x should be 18446744082299486209, and int64 wraps it to 8589934593',
  );
});

test('a result that rests on an unpredicted step is no prediction', async () => {
  const { summary, trace, blame } = await explore('log(x) * 0 + 1', { x: [-1, 2] }, 'float16', '310p');
  expect([summary.notPrediction, blame]).toEqual([1, null]);
  expect(textOf(await trace(0))).toMatch(/^This is not a prediction: what a real chip returns for log\(x\)/);
});

test('an undecided zero blames nothing', async () => {
  const { summary, blame, trace } = await explore('sin(x)**2 + cos(x)**2 - 1', { x: [0.3, 1.7] }, 'float32');
  expect([summary.undecided, blame]).toEqual([2, null]);
  expect(textOf(await trace(0))).toContain('undecided');
});

test('complex and empty results have steps too', async () => {
  expect((await explore('(x + 1) - x', { x: '[1e9+2j]' }, 'complex64')).blame).toBe('x + 1');
  expect((await explore('exp(x) + 1', { x: [] })).steps).toMatchObject([{ range: null }, { range: null }]);
});

test('an input is named with the digits that tell it from its neighbours', async () => {
  const { headline } = await explore('1 / (1 - x) * 1e38', { x: [0.9999999] }, 'float32');
  expect(headline.details).toContain('at x = 0.9999999,');
});

test('a step is judged for its own operands, where those have moved its value', async () => {
  // float16 stores 11.0899 as 11.09375. e^11.0899 is 65506.2 and fits, and e^11.09375 is 65758.9.
  const { trace } = await explore('exp(x) * 0.5', { x: [11.0899] });
  expect(textOf(await trace(0))).toContain('For the operands that it gets, exp(x) should be 65758.9');
});

test('log(exp(x) - 1) at 1e-25 names the rounding, the cancellation and the pole', async () => {
  const { headline, harms } = await explore('log(exp(x) - 1)', { x: [1e-25] }, 'float32');
  expect(harms).toEqual(['rounds to 1', 'cancels to 0', 'then gives -Inf']);
  // ln 1e-25 is -57.5646.
  expect(headline.details).toMatch(
    /float32 cannot tell the true value from that.*leaves 0.*-Inf where the true value is -57\.5646/,
  );
});

test('a step that meets its pole without a cancellation is named alone', async () => {
  const { headline } = await explore('atanh(tanh(x))', { x: [6] });
  expect(headline.details).toContain('Then atanh(tanh(x)) has no finite value for it, and gives Inf');
});
