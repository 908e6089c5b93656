import { RANGE_KIND } from '../../jobs/sweep-kinds.ts';
import '../../../test/seed.ts';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { assessCall } from '../../../test/assess-call.ts';
import { bitsOf, callOf, numbersOf, readCases, tensorOfBits, tensorOfText } from '../../../test/helpers.ts';
import { SEED } from '../../../test/samples.ts';
import { readCall, simulateCall, tensorOf, valuesIn } from '../../../test/simulate-elementwise.ts';
import { printHeadline, writeHeadline } from '../../analysis/headline.ts';
import { predictCall } from '../../catalog/check.ts';
import { createCall } from '../../catalog/create-call.ts';
import { operatorNamed } from '../../catalog/operators.ts';
import { createSilentContext } from '../../jobs/job.ts';
import { sweepSlice } from '../../jobs/sweep-slice.ts';
import { MINIFLOATS } from '../../numbers/dtypes.ts';
import { FLOAT32 } from '../../numbers/ieee.ts';
import { random } from '../../tensor/generators.ts';
import { Simulator } from '../simulator.ts';
import { ATAN2 } from './elementwise.ts';
import { fma } from './instructions.ts';
import { power } from './power.ts';
import { REGBASE_KERNELS } from './unary.ts';

const { fround } = Math;
const on950 = async (call) => (await simulateCall(call, '950')).outputs[0];

// The cases were computed from the kernels' mathematics by a separate program, and not on hardware.
test.each(readCases('ascend950-predictions.json'))('$operator: $what', async ({ operator, args, output }) => {
  const entries = Object.entries(args);
  const tensors = entries
    .filter(([, value]) => value.bits)
    .map(([name, { dtype, shape, bits }]) => [
      name,
      tensorOf(dtype, numbersOf(tensorOfBits(dtype, bits)), shape),
    ]);
  const attributes = Object.fromEntries(entries.filter(([, value]) => !value.bits));
  const got = await on950(
    createCall(operatorNamed(operator).operator, Object.fromEntries(tensors), { attributes }),
  );
  expect({ dtype: got.dtype, shape: got.shape, bits: bitsOf(got).join(' ') }).toEqual(output);
});

test('with the old coefficients, tan is up to 1.81e-5 off on ±1.5, as Huawei measured on a real NPU', () => {
  // The figure is from the message of commit ba6eeab6668c in hicann/ops-math.
  const count = 2 ** 20;
  const largestError = (compute) => {
    let largest = 0;
    for (let i = 0; i <= count; i++) {
      const x = fround(-1.5 + (3 * i) / count);
      largest = Math.max(largest, Math.abs(compute(x) - Math.tan(x)));
    }
    return largest;
  };
  expect(largestError(REGBASE_KERNELS.tan.earlier).toPrecision(3)).toBe('0.0000181');
  expect(largestError(REGBASE_KERNELS.tan.compute)).toBeLessThan(2e-6);
});

function largestUlp(compute, exact, ...ranges) {
  const count = 20_000;
  const draws = ranges.map(([from, to], input) => random(from, to, count, SEED + input));
  const errors = Array.from({ length: count }, (_, i) => {
    const inputs = draws.map((draw) => fround(draw(i)));
    return Math.abs(compute(...inputs) - exact(...inputs)) / FLOAT32.ulpAt(exact(...inputs));
  });
  return Math.max(...errors);
}

// A separate model of the same source found these largest errors, on ten times as many inputs.
test.each([
  ['asin', -1, 1, 936],
  ['acos', -1, 1, 936],
  ['atanh', -1, 1, 4.2],
  ['tan', -1.5, 1.5, 2.3],
  ['asinh', -10, 10, 2.6],
  ['asinh', 10, 2 ** 28, 0.97],
  ['atan', -10, 10, 1.1],
  ['sin', -7e4, 7e4, 1.4],
  ['cos', -7e4, 7e4, 1.4],
  ['sinh', -10, 10, 8.7],
  ['cosh', -10, 10, 1.3],
  ['tanh', -10, 10, 1.7],
  ['expm1', -10, 10, 1.2],
])('%s from %d to %d is up to about %d ULP off', (operator, from, to, expected) => {
  const found = largestUlp(REGBASE_KERNELS[operator].compute, Math[operator], [from, to]);
  expect(found / expected).toBeGreaterThan(0.5);
  expect(found / expected).toBeLessThan(1.15);
});

test('pow, atan2, and the sine of a large number are as near as that model found', () => {
  expect(largestUlp(power, Math.pow, [0.1, 10], [-10, 10])).toBeLessThan(1.1);
  expect(largestUlp(ATAN2.compute, Math.atan2, [-10, 10], [-10, 10])).toBeLessThan(5);
  for (const name of ['sin', 'cos'])
    expect(largestUlp(REGBASE_KERNELS[name].compute, Math[name], [-1e30, 1e30])).toBeLessThan(3);
});

test('a fused step rounds once, also where float64 would first round to a tie', () => {
  const tiny = 2 ** -60;
  expect([fma(1 + 2 ** -12, 1 + 2 ** -12, tiny), fma(1 + 2 ** -12, 1 + 2 ** -12, -tiny)]).toEqual([
    1 + 2 ** -11 + 2 ** -23,
    1 + 2 ** -11,
  ]);
  const whole = fc.noBias(fc.integer({ min: -(2 ** 24), max: 2 ** 24 }));
  fc.assert(
    fc.property(whole, whole, whole, (a, b, c) => {
      expect(fma(a, b, c) + 0).toBe(fround(Number(BigInt(a) * BigInt(b) + BigInt(c))));
    }),
  );
});

test.each([
  ['atanh float32:1e-8', 1e-8],
  ['tan float32:0.7853982', 1.0000001],
  ['asinh float32:20', 3.689504],
  ['exp float32:-88', 0],
  ['log float32:1e-40', -Infinity],
  ['sqrt float32:1e-40', Math.sqrt(fround(1e-40))],
  ['sqrt bfloat16:1e-39', 0],
  ['asin bfloat16:0.5 out=float32', 0.5234375],
  ['exp2 float32:13', 8192],
  ['muls float16:0.001 other=100000.0', 100.0625],
  ['muls float16:0.001 other=100000', 100.0625],
  ['adds float16:1 other=0.1 out=float32', 1.1],
  ['adds float16:2048 other=1 out=float32', 2048],
  ['adds int32:16777217 other=0.0 out=float64', 16777216],
  ['add int32:16777217 int32:0 alpha=2', 16777217],
  ['add bfloat16:260 bfloat16:87 alpha=-3', -1],
  ['add bool:1 bool:1 out=int8', 1],
  ['divs float32:41 other=41.0', 0.99999994],
  ['divs float32:41 other=41', 1],
  ['div float32:1e-40 float32:1', 0],
  ['pow float32:10 float32:2', 100],
  ['pow float32:-2 float32:5', -32],
  ['pow float32:-4 float32:0.5', Number.NaN],
  ['pow int32:2 int32:-1', 0],
  ['maximum int32:300 int32:100 out=int8', 100],
  ['gelu_v2 float32:-6', -0],
  ['softplus float32:1 beta=1e-8', Infinity],
  ['cast int32:2049 out=int8', 1],
  ['cast float16:70000 out=int16', -1],
  ['cast int32:16842753 out=bfloat16', 16777216],
  ['cast float64:1.00390626 out=bfloat16', 1.0078125],
  ['cast float32:1.0625 out=hifloat8', 1.125],
  ['cast float32:1.0625 out=float8_e4m3fn', 1],
  ['cast float8_e5m2:2.5 out=float4_e2m1', 2],
])('%s is %d', async (text, expected) => {
  expect(valuesIn(await on950(readCall(text).call))).toEqual([
    Number.isInteger(expected) ? expected : fround(expected),
  ]);
});

test('a view that is not contiguous gets a true division', async () => {
  const divide = async (view) =>
    numbersOf(
      await on950(
        callOf('divs', [await tensorOfText('41, 41, 41', 'float32', view)], {
          attributes: { other: '41.0' },
        }),
      ),
    );
  expect([await divide('[::2]'), await divide('[:2]')]).toEqual([
    [1, 1],
    [1 - 2 ** -24, 1 - 2 ** -24],
  ]);
});

test('a lone operand of rank 0 counts as a scalar in Maximum', async () => {
  const maximum = (shape) =>
    on950(callOf('maximum', [tensorOf('float16', [0]), tensorOf('float32', [0.1], shape)]));
  expect([...numbersOf(await maximum([])), ...numbersOf(await maximum([1]))]).toEqual([
    0.0999755859375,
    fround(0.1),
  ]);
});

test.each([
  ['mean', 'float32', Array(41).fill(1), 0, 1 - 2 ** -24],
  ['cumsum', 'float16', Array(4096).fill(1), 4095, 4096],
  ['cumsum', 'float32', [2 ** 24, 0, 1, 1], 3, 2 ** 24 + 2],
  ['softmax', 'float16', [8, -(2 ** -8)], 1, 0.00033402443],
  ['layer_norm', 'bfloat16', Array(8).fill([256, 258]).flat(), 0, -1],
])('%s of %s has the 950’s own steps', async (operator, dtype, values, at, expected) => {
  const inputs = [tensorOf(dtype, values), ...(operator === 'layer_norm' ? [null, null] : [])];
  expect(numbersOf(await on950(callOf(operator, inputs)))[at]).toBe(fround(expected));
});

test.each([
  ['cast float32:1 out=hifloat8 on=a2', 161002, 'Atlas A2 has no hifloat8. Only the Ascend 950 does.'],
  ['cast float8_e5m2:1 out=float32 on=310p', 161002, 'has no float8_e5m2'],
  ['add float8_e5m2:1 float32:1 on=950', 161002, 'Only aclnnCast does'],
  ['add float32:1 float32:1 out=float8_e5m2 on=950', 161002, 'Only aclnnCast does'],
  ['sum hifloat8:1 on=950', 161002, 'Only aclnnCast does'],
  ['cast float8_e5m2:1 out=hifloat8 on=950', 561103, 'no route from float8_e5m2 to hifloat8'],
  ['cast float4_e2m1:1 out=float4_e1m2 on=950', 561103, 'no route'],
  ['cast int8:1 out=float8_e4m3fn on=950', 561103, 'no route'],
  ['cast float64:1 out=float8_e4m3fn on=950', 561103, 'no route'],
  ['pows int32:2 exponent=-1 on=950', 161002, 'cannot be negative'],
  ['pows float16:2 exponent=100000 on=950', 161002, 'cannot hold the exponent'],
  ['div int32:7 int32:2 out=int32 on=950', 161002, 'cannot cast its floating-point result'],
])('%s is refused with %d', (text, status, reason) => {
  const { call, product } = readCall(text);
  expect(predictCall(call, product)).toMatchObject({
    status,
    reason: { text: expect.stringContaining(reason) },
  });
});

test('4-bit values must be contiguous, and an odd row of them is in doubt', async () => {
  const outcomeOf = async (view) =>
    predictCall(callOf('cast', [await tensorOfText('1, 2, 3, 4', 'float4_e2m1', view)]), '950').outcome;
  expect(await Promise.all(['', '[::2]', '[:3]'].map(outcomeOf))).toEqual(['accepted', 'refused', 'unknown']);
});

test.each(MINIFLOATS)('Cast gives the listed codes of %s, and their exact values back', async (dtype) => {
  const { inputs, codes, codesOfCast = codes, values } = readCases('minifloats.json').formats[dtype];
  const cast = (input, outDtype) => on950(callOf('cast', [input], { outDtype }));
  expect(bitsOf(await cast(tensorOfBits('float32', inputs), dtype)).join(' ')).toBe(codesOfCast);
  const everyCode = values.split(' ').map((_, code) => code.toString(16).padStart(2, '0'));
  const widened = await cast(tensorOfBits(dtype, everyCode.join(' ')), 'float32');
  expect(bitsOf(widened).join(' ')).toBe(values.replaceAll('7fc00000', 'nan'));
});

test.each([
  ['cast', '0.1, 3', { outDtype: 'float8_e4m3fn' }, 'good', /^As exact as float8_e4m3fn allows/],
  ['cast', '0.1, 5000', { outDtype: 'hifloat8' }, 'good', /^As exact as hifloat8 allows/],
  ['cast', '1, 500', { outDtype: 'float8_e4m3fn' }, 'wrong', /1 of 2 results is NaN.*the dtype.*ends at 448/],
  [
    'cast',
    '1, 100',
    { outDtype: 'float4_e2m1' },
    'wrong',
    /1 of 2 results is saturated.*the dtype.*ends at 6/,
  ],
  [
    'cast',
    '1, inf',
    { outDtype: 'float8_e4m3fn' },
    'wrong',
    /the data.*Inf, which float8_e4m3fn cannot hold/,
  ],
  ['cast', '1, 100', { dtype: 'float4_e2m1' }, 'doubtful', /1 of 2 inputs is too large for float4_e2m1/],
  ['x.to(float8_e4m3fn).float()', '0.1', {}, 'doubtful', /the dtype.*float8_e4m3fn rounds it to 0.1015625/],
  ['x.to(float8_e4m3fn).float()', '1, 500', {}, 'wrong', /NaN.*the dtype.*float8_e4m3fn ends at 448/],
  ['x.to(float4_e2m1).float()', '1, 100', {}, 'wrong', /saturated.*the dtype.*saturates it to 6/],
])('the headline of %s of %s with %j is %s', async (what, values, options, tone, text) => {
  const headline = writeHeadline(await assessCall(what, [values], { product: '950', ...options }));
  expect(printHeadline(headline)).toMatch(text);
  expect(headline.tone).toBe(tone);
  expect(printHeadline(headline)).not.toMatch(/kernel/);
});

test.each([
  ['float8_e4m3fn', 'nan', 464.25],
  ['hifloat8', 'inf', 40960],
  ['float4_e2m1', 'saturated', 7],
])(
  'a sweep of a cast to %s finds %s from %d on, and does not blame the kernel',
  async (outDtype, kind, edge) => {
    const request = { operator: 'cast', dtype: 'float16', outDtype, inplace: false, from: '1', to: '65504' };
    const { answer } = await sweepSlice(new Simulator('950'), request, 0, createSilentContext());
    const inputs = numbersOf({
      dtype: 'float16',
      bytes: new Uint8Array(Uint16Array.from({ length: 0x7c00 }, (_, i) => i).buffer),
    });
    const expected = inputs.filter((x) => x >= edge).length;
    expect([answer.counts[RANGE_KIND[kind]], answer.kernelFaults]).toEqual([expected, 0]);
  },
);
