import { describe, expect, test } from 'vitest';
import {
  analyseCall,
  readCall,
  readNumber,
  simulateCall,
  tensorOf,
  valuesIn,
} from '../../../test/simulate-elementwise.ts';

// The figures come from a separate program that follows the sources of CANN 8.1, or from the dtypes' definitions.
// None comes from hardware. An expected decimal is rounded to the output's dtype.

async function expectResult(text, expected) {
  const { call, product } = readCall(text);
  const [output] = (await simulateCall(call, product)).outputs;
  expect(valuesIn(output)).toEqual(valuesIn(tensorOf(output.dtype, [readNumber(expected)])));
}

describe('scalars and alpha', () => {
  test.each([
    ['muls float16:0.001 other=100000', 'inf'],
    ['divs float16:1000 other=100000.0', '0'],
    ['muls float16:3 other=0.1', '0.2998047'],
    ['muls bfloat16:3 other=257 out=float32', '771'],
    ['muls bfloat16:3 other=257.0 out=float32', '772'],
    ['divs bfloat16:257 other=257.0', '0.99609375'],
    ['divs bfloat16:257 other=257', '1'],
    ['muls int32:3 other=2.5 inplace', '7'],
    ['adds int8:1 other=300 out=int32', '45'],
    ['add float16:60000 float16:60000 out=float32', 'inf'],
    // float32 rounds the sum to 2049, which is a tie in float16.
    ['add float16:2048 float32:1.0001 inplace', '2048'],
    ['add int32:16777217 int32:0 alpha=2', '16777216'],
    ['adds int32:1 other=16777217 alpha=3', '50331648'],
    ['add int32:2147483647 int32:5 alpha=2', '2147483647'],
    ['sub int32:16777217 int32:0 alpha=2', '16777217'],
    ['add int64:9007199254740993 int64:2 alpha=3', '9007199254740999'],
    // 3 × 683 is 2049, which float16 rounds to 2048. 3 × 87 is 261, which bfloat16 rounds to 260.
    ['add float16:2048 float16:683 alpha=-3', '0'],
    ['sub float16:2048 float16:683 alpha=3', '-1'],
    ['subs float16:2048 other=683 alpha=3', '0'],
    ['add bfloat16:260 bfloat16:87 alpha=-3', '0'],
    ['subs bfloat16:260 other=87 alpha=3', '-1'],
    ['sub float16:2048 float16:0.25 alpha=2 out=float32', '2047.5'],
    ['add float64:1 float64:1 alpha=1.00000001', '2'],
    ['add float32:1 float32:1 alpha=nan', '2'],
    ['sub complex64:1|2 complex64:3|4 alpha=2', '-5|-6'],
  ])('%s is %s', expectResult);
});

describe('integers, bool and the AI CPU', () => {
  test.each([
    ['add int8:100 int8:100', '-56'],
    ['sub uint8:1 uint8:2', '255'],
    ['mul int32:2147483647 int32:2147483647', '1'],
    ['add int64:9223372036854775807 int64:1', '-9223372036854775808'],
    ['maximum int64:9007199254740993 int64:9007199254740992', '9007199254740993'],
    ['add bool:1 bool:1 out=int32', '2'],
    ['sub bool:0 bool:1 out=float32', '-1'],
    ['maximum bool:0 bool:1', '1'],
    ['minimum bool:0 bool:1', '0'],
    ['neg int8:-128', '-128'],
    ['abs int32:-2147483648', '-2147483648'],
    ['relu int64:-3', '0'],
    ['div int32:7 int32:2 out=int32', '3'],
    ['div int32:7 int32:0 out=int32', '2147483647'],
    ['div int32:0 int32:0 out=int32', '0'],
    ['div int64:16777217 int64:1 out=float64', '16777216'],
    ['atan2 int32:1 int32:-1 inplace', '2'],
    ['pow int64:3 int64:39', '4052555153018976267'],
    ['pow int64:2 int64:-1', '0'],
    ['pow int16:-1 int16:-3', '-1'],
    ['pow uint8:3 uint8:6', '217'],
    ['pow float64:10 float64:2', '100'],
    ['pow float64:1 float64:nan', '1'],
    ['mul complex128:1|2 complex128:3|4', '-5|10'],
    ['div complex64:-5|10 complex64:3|4', '1|2'],
    ['div complex128:1e300|1e300 complex128:1e300|0', '1|1'],
    ['pow complex64:3|4 float32:2', '-7|24'],
    ['abs complex64:3|4', '5'],
  ])('%s is %s', expectResult);
});

describe('kernels by product', () => {
  test.each([
    ['pow float32:10 float32:2', '100.00001'],
    ['pow float32:7 float32:1', '6.9999995'],
    ['pow float32:10 float32:5', '100000.06'],
    ['pow float32:-8 float32:0.33333334', 'nan'],
    ['pow float32:-0 float32:-1', '-inf'],
    ['pow float32:-1 float32:inf', '1'],
    ['pow float32:nan float32:0', '1'],
    ['pow float32:-8 float32:0.33333334 on=910', '0.6666666'],
    ['pow float32:-4 float32:0.5 on=310p', '0'],
    ['pow float32:-2 float32:1.5 on=910', '-5.656854'],
    ['pow float32:0 float32:-1 on=910', '0'],
    ['pow float32:0 float32:0 on=910', '1'],
    ['pow float32:-2 float32:3 on=310b', '-8'],
    ['pows float32:10 exponent=2 on=910', '100'],
    ['pows float32:7 exponent=1', '7'],
    ['pows float32:10 exponent=3 on=310p', '1000'],
    ['pows float32:-4 exponent=0.5', 'nan'],
    ['pows float32:-4 exponent=0.5 on=910', '0'],
    ['pows float32:4 exponent=-0.5', '0.5'],
    ['pows float32:0 exponent=-1', 'inf'],
    ['pows float32:10 exponent=-2', '0.01'],
    ['atan2 float32:0 float32:0', '0'],
    ['atan2 float32:-0 float32:-1', '-3.1415927'],
    ['atan2 float32:inf float32:-inf', '2.3561945'],
    ['atan2 float32:-1 float32:inf', '-0'],
    ['atan2 float32:0 float32:0 on=910', '1.5707964'],
    ['atan2 float32:-0 float32:-1 on=310p', '3.1415927'],
    ['maximum float32:nan float32:1', 'nan'],
    ['minimum float16:0 float16:-0', '-0'],
    ['relu float32:-0', '0'],
    ['relu float16:nan', 'nan'],
    ['silu float32:-89', '-0'],
    ['silu float32:-inf', 'nan'],
    ['gelu float32:-inf', 'nan'],
    ['softplus float16:12', '12'],
    ['softplus float32:3 threshold=2', '3'],
    ['softplus float32:0 beta=2', '0.34657359'],
    ['mul float16:300 float16:300 on=910', '65504'],
    ['div float16:-1 float16:0 on=910', '-65504'],
    ['div float16:0 float16:0 on=910', '0'],
  ])('%s is %s', expectResult);

  test.each([
    ['gelu float32:-5', '-2.29e-7'],
    ['gelu float32:-5 on=910', '-2.29e-7'],
    ['gelu_v2 float32:-5 approximate=1', '-2.29e-7'],
    ['gelu_v2 float32:-6', '-3.3e-10'],
    ['gelu_v2 float32:-6 approximate=2 on=310p', '-3.3e-10'],
    ['silu float32:-89 on=910', '-2.0e-37'],
    ['silu float32:-89 on=310p', '-2.0e-37'],
  ])('%s is about %s', async (text, expected) => {
    const { call, product } = readCall(text);
    const [value] = valuesIn((await simulateCall(call, product)).outputs[0]);
    expect(value.toExponential(expected.indexOf('e') - 3)).toBe(expected);
  });
});

describe('casts', () => {
  test.each([
    ['cast float32:65520 out=float16', 'inf'],
    ['cast float32:65520 out=float16 on=910', '65504'],
    ['cast bfloat16:1e10 out=float16', 'inf'],
    ['cast float32:-2.9 out=int32', '-2'],
    ['cast float32:3e9 out=int32', '2147483647'],
    ['cast float32:-1e30 out=int64', '-9223372036854775808'],
    ['cast float32:nan out=int64', '0'],
    ['cast float16:300 out=int8', '44'],
    ['cast float16:-1.5 out=uint8', '255'],
    ['cast float32:4294967808 out=uint8', '0'],
    ['cast int32:1919 out=int8', '127'],
    ['cast int32:1921 out=int8', '-128'],
    ['cast int32:2049 out=int8', '0'],
    ['cast int32:-2047 out=int8', '1'],
    ['cast int32:2049 out=uint8 on=910', '0'],
    ['cast int32:2049 out=uint8', '1'],
    ['cast int32:16777217 out=float32', '16777216'],
    ['cast int64:9007199791611905 out=float32', '9007200328482816'],
    ['cast int32:16842753 out=bfloat16', '16777216'],
    ['cast int64:9007199254740993 out=float64', '9007199254740992'],
    ['cast float64:1.00048828125001 out=float16', '1'],
    ['cast float32:nan out=bool', '1'],
    ['cast float32:1e-45 out=bool on=910', '1'],
    ['cast int64:4294967296 out=bool', '1'],
    ['cast complex128:2.5|7 out=int32', '2'],
    ['cast int64:3 out=complex64', '3|0'],
  ])('%s is %s', expectResult);
});

const linspace = (from, to, count) =>
  Array.from({ length: count }, (_, i) => from + ((to - from) * i) / (count - 1));
const row = (from, to, count = 4001) => tensorOf('float32', linspace(from, to, count));
const column = (from, to) => tensorOf('float32', linspace(from, to, 64), [64, 1]);

// The other program sampled other inputs, so its largest errors are near these and not equal to them.
test.each(
  [
    ['pow', 'a2', [column(0.1, 10), row(-10, 10, 100)], 25, 33.5],
    ['pow', 'a2', [column(2, 2.1), row(115, 119.5, 100)], 90, 127.5],
    ['atan2', 'a2', [row(0.414, 0.4143), row(1, 1.0001)], 160, 166],
    ['gelu', 'a2', [row(-5, 5)], 30, 55],
    ['gelu_v2', 'a2', [row(-1, 5)], 2, 3.55],
    ['gelu_v2', 'a2', [row(-5, -4)], 144_000, 146_000],
    ['silu', 'a2', [row(-20, 20)], 1.5, 3],
    ['silu', '910', [row(-20, 20)], 1.5, 3],
    ['softplus', 'a2', [row(-20, 30)], 1.5, 2.65],
  ].map(([operator, product, inputs, least, most]) => ({ operator, product, inputs, least, most })),
)('$operator on $product errs by $least to $most ULP', async ({ operator, product, inputs, least, most }) => {
  const call = { operator, inputs, attributes: {}, outDtype: null, inplace: false };
  const { maxUlp } = (await analyseCall(call, product)).outputs[0].summary;
  expect(maxUlp).toBeGreaterThan(least);
  expect(maxUlp).toBeLessThan(most);
});

test("GELU's forms differ by up to 4.7e-4, and the erf form's absolute error on ±5 is under 7e-7", async () => {
  const analyseGelu = async (operator) =>
    (await analyseCall({ operator, inputs: [row(-5, 5)], attributes: {}, outDtype: null, inplace: false }))
      .outputs[0];
  const largestGap = (a, b) => {
    const others = valuesIn(b);
    return Math.max(...valuesIn(a).map((value, i) => Math.abs(value - others[i])));
  };
  const byErf = await analyseGelu('gelu_v2');
  expect(largestGap(byErf.output, (await analyseGelu('gelu')).output).toExponential(1)).toBe('4.7e-4');
  expect(largestGap(byErf.output, byErf.reference)).toBeLessThan(7.2e-7);
});
