import { expect, test } from 'vitest';
import { readCases } from '../../../test/helpers.ts';
import { COMPUTED_DTYPES } from '../../../test/samples.ts';
import { readCall } from '../../../test/simulate-elementwise.ts';
import { DTYPES } from '../../numbers/dtypes.ts';
import { inferOutputs } from '../call.ts';
import { errataFor, isUndocumented, predictCall, predictChoice } from '../check.ts';
import { listInputs } from '../operator.ts';
import { OPERATORS, operatorNamed } from '../operators.ts';
import { PRODUCT_IDS } from '../products.ts';
import { promote } from '../promote.ts';
import { castsOnAiCore } from './cast-routes.ts';
import { listHostCasts } from './casts.ts';
import { ELEMENTWISE_OPERATORS } from './operators.ts';

/** The file holds the headers' prototypes, and the tables of hicann/ops-math, ops-nn and opbase. */
const SOURCE = readCases('elementwise-host.json');
const SYMBOLS = Object.keys(SOURCE.operators);
const has = (list, name) => list.split(' ').includes(name);

const PROMOTED = Object.keys(SOURCE.promote);
const promoteByTable = (a, b) => SOURCE.promote[a].split(' ')[PROMOTED.indexOf(b)];

test("promotion is opbase's table, which equals PyTorch's", () => {
  expect([...PROMOTED].sort()).toEqual([...COMPUTED_DTYPES].sort());
  for (const a of PROMOTED)
    expect(PROMOTED.map((b) => promote(a, b))).toEqual(PROMOTED.map((b) => promoteByTable(a, b)));
});

test("the casts that run on the AI Core are those of the host's lists", () => {
  for (const product of PRODUCT_IDS) {
    const pairs = SOURCE.aiCoreCasts[product === 'a3' ? 'a2' : product];
    // The simulator idealises every cast of a complex number.
    const reals = DTYPES.filter((dtype) => !dtype.startsWith('complex'));
    for (const from of reals) {
      const expected = reals.filter((to) => has(pairs[from] ?? '', to));
      expect(
        reals.filter((to) => to !== from && castsOnAiCore(from, to, product)),
        `${from} on ${product}`,
      ).toEqual(expected);
    }
  }
});

const KINDS = { 'const aclScalar*': 'scalar', 'const aclDataType': 'outDtype', int64_t: 'int64' };

test('each operator has the names, parameters and products of its source', () => {
  expect(SYMBOLS.map((symbol) => operatorNamed(symbol).operator).sort()).toEqual(
    Object.keys(ELEMENTWISE_OPERATORS).sort(),
  );
  for (const [symbol, { header, library, parameters, products, inplace }] of Object.entries(
    SOURCE.operators,
  )) {
    const { operator } = operatorNamed(symbol);
    const { names, parameters: listed } = OPERATORS[operator];
    expect([names.header, `libopapi_${names.library}.so`, names.inplaceSymbol]).toEqual([
      header,
      library,
      inplace?.symbol,
    ]);
    const declared = parameters.split(', ').map((text, i, all) => {
      const [, type, name] = /(.*) (\w+)/.exec(text);
      return [name, KINDS[type] ?? (i === all.length - 1 ? 'output' : 'input')];
    });
    expect(listed.map(({ name, kind }) => [name, kind])).toEqual(declared);
    const documented = (form) =>
      PRODUCT_IDS.filter((product) => !isUndocumented(operator, product, form)).join(' ');
    expect(documented(false), symbol).toBe(products);
    if (!inplace) continue;
    expect(documented(true), symbol).toBe(inplace.products);
    expect(operatorNamed(inplace.symbol)).toEqual({ operator, inplace: true });
  }
  expect(
    ['POW', 'pows', 'gelu_v2', 'GeluV2', 'aclnnInplaceGelu'].map((name) => operatorNamed(name)?.operator),
  ).toEqual(['pow', 'pows', 'gelu_v2', 'gelu_v2', undefined]);
});

const CATEGORIES = [/bool/, /int/, /float/, /complex/];
const categoryOf = (dtype) => CATEGORIES.findIndex((pattern) => pattern.test(dtype));
const canCast = (from, to) => categoryOf(to) >= categoryOf(from);

/** The dtype that a call computes in is always of the category of the promoted operands, where that is checked. */
function expectedOutcome(rules, product, { self, other, outDtype, inplace }) {
  const is950 = product === '950';
  const list = is950 ? rules.regbase.inputs : rules[product === 'a2' ? 'a2' : 'v1'];
  const promoted = promoteByTable(self, other.dtype);
  const divides = is950 && rules.header.includes('div') && categoryOf(promoted) < categoryOf('float32');
  const checks = {
    'equals-dtype-argument': has(list, outDtype),
    list: has(list, outDtype),
    'canCast(self)': canCast(self, outDtype),
    'canCast(compute)': canCast(divides ? 'float32' : promoted, outDtype),
    'canCast(promoted inputs)': canCast(promoted, outDtype),
    'same-as-input': outDtype === self,
    'same-as-input (real part type for complex)': outDtype === (self === 'complex64' ? 'float32' : self),
    unchecked: true,
  };
  const isDocumented = has((inplace ? rules.inplace : rules).products, product);
  if (!isDocumented && product === '310b') return null;
  if (!has(list, self) || (other.isTensor && !has(list, other.dtype))) return 161002;
  if (rules.header.includes('pow') && promoted === 'bool') return 161002;
  if (!(is950 ? rules.regbase : rules).outRule.split('+').every((check) => checks[check])) return 161002;
  return isDocumented && (product === 'a2' || is950 || outDtype !== 'bfloat16') ? 'accepted' : 'unknown';
}

const outcomeOf = ({ outcome, status }) => (outcome === 'refused' ? status : outcome);

function listSecondOperands(operator, self) {
  const record = OPERATORS[operator];
  if (listInputs(record).length === 2)
    return [self, 'bool', 'int8', 'bfloat16', 'complex64'].map((dtype) => ({ dtype, isTensor: true }));
  const name = record.parameters.find(({ isExample }) => isExample)?.name;
  if (!name) return [{ dtype: self }];
  return [
    { dtype: 'int64', attributes: { [name]: '3' } },
    { dtype: 'float64', attributes: { [name]: '2.5' } },
  ];
}

test.each(SYMBOLS)('%s is accepted and refused as its host code has it', (symbol) => {
  const rules = SOURCE.operators[symbol];
  const { operator } = operatorNamed(symbol);
  const calls = PROMOTED.flatMap((self) =>
    listSecondOperands(operator, self).flatMap((other) => [
      ...PROMOTED.map((outDtype) => ({ self, other, outDtype, inplace: false })),
      ...(rules.inplace ? [{ self, other, outDtype: self, inplace: true }] : []),
    ]),
  );
  // Making a refusal's sentence is slow, so the products take the calls in turn.
  const wrong = calls.filter((call, i) => {
    const { self, other, outDtype, inplace } = call;
    const product = ['a2', '310p', '310b', '950', 'a2', '910', '950'][i % 7];
    const choice = {
      operator,
      dtype: self,
      inputDtypes: [self, other.dtype],
      attributes: other.attributes,
      outDtype,
      inplace,
    };
    return outcomeOf(predictChoice(choice, product)) !== expectedOutcome(rules, product, call);
  });
  expect(wrong).toEqual([]);

  const atRank9 = (inplace) =>
    outcomeOf(predictChoice({ operator, dtype: 'float32', outDtype: null, inplace }, 'a2', 9));
  const unchecked = operator === 'silu' ? 'accepted' : 'unknown';
  expect(atRank9(false)).toBe(rules.checksRank ? 161002 : unchecked);
  if (rules.inplace) expect(atRank9(true)).toBe(rules.inplace.checksRank ? 161002 : unchecked);
});

test.each([
  ['add int32:1 int32:1 alpha=1.0', 'aclnnAdd computes in int32 here, so alpha must be an integer.'],
  ['sub bool:1 bool:1 alpha=2.0', 'computes in bool here'],
  ['add int32:1 float32:1 inplace', 'aclnnInplaceAdd would write a result of float32 over its int32 input.'],
  ['adds int32:1 other=2.5 inplace', 'would write a result of float64 over its int32 input.'],
  ['mul int8:1 int8:1 out=bool', 'aclnnMul cannot cast its integer result to bool.'],
  ['div float16:1 int8:1 out=int32', 'cannot cast its floating-point result to int32.'],
  ['neg complex64:1 out=float32', 'cannot cast a complex result to float32.'],
  ['pow bool:1 bool:1', 'does not take two bool tensors.'],
  ['abs complex64:1 on=910', 'aclnnAbs takes complex64 only on Atlas A2, A3 and the Ascend 950.'],
  ['maximum float32:1 complex64:1', 'aclnnMaximum does not take complex64.'],
  ['gelu float16:1 out=float32', 'aclnnGelu cannot write float32. It writes float16.'],
  ['cast float32:1 out=bfloat16 on=310p', 'has no bfloat16'],
  ['add float32:1 float32:1 on=310b', 'as unsupported on'],
])('%s is refused, and the reason says why', (text, reason) => {
  const { call, product } = readCall(text);
  expect(predictCall(call, product)).toMatchObject({
    outcome: 'refused',
    reason: { text: expect.stringContaining(reason) },
  });
});

// The last dtype of each chain is the default of torch.result_type, where the call names no output.
test.each([
  ['add uint8:1 int8:1', 'uint8 int16', '1'],
  ['add float16:1 float16:1 out=float32', 'float16 float32', '1'],
  ['add bfloat16:1 bfloat16:1 alpha=0.1', 'bfloat16 float32 bfloat16', '0.10009765625'],
  ['add float16:1 float16:1 alpha=0.1', 'float16', '0.0999755859375'],
  ['sub float16:1 float16:1 alpha=0.1', 'float16 float32 float16', '0.10000000149011612'],
  ['add int32:1 int32:1 alpha=2', 'int32 float32 int32', '2'],
  ['adds int32:1 other=16777217 alpha=2', 'int32 float32 int32', '16777216 2'],
  ['adds int8:1 other=300', 'int8', '44 1'],
  ['adds bool:1 other=3', 'bool int64', '3 1'],
  ['adds int32:1 other=0.5', 'int32 float32', '0.5 1'],
  ['subs int32:1 other=0.1 out=float16', 'int32 float64 float32 float16', '0.1 1'],
  ['adds complex64:1 other=0.1', 'complex64 complex128 complex64', '0.1 1'],
  ['muls float16:1 other=100000', 'float16', 'Infinity'],
  ['muls bfloat16:1 other=0.1 out=float32', 'bfloat16 float32 bfloat16 float32', '0.10000000149011612'],
  ['muls bfloat16:1 other=257 out=float32', 'bfloat16 float32', '257'],
  ['muls bool:1 other=0.1 out=float64', 'bool float32 float64', '0.10000000149011612'],
  ['muls int32:1 other=2.5 inplace', 'int32 float64 int32', '2.5'],
  ['divs bfloat16:1 other=257.0', 'bfloat16 float32 bfloat16', '257'],
  ['divs bfloat16:1 other=257', 'bfloat16 float32 bfloat16', '256'],
  ['div int64:1 int64:1 out=float64', 'int64 float32 float64', ''],
  ['atan2 bool:1 int8:1', 'bool float32', ''],
  ['pows float64:1 exponent=0.1 out=float32', 'float64 float32', '0.10000000149011612'],
  ['pows int16:1 exponent=2', 'int16 int32 int16', '2'],
  ['softplus float16:1 beta=0.1', 'float16 float32 float16', '0.10000000149011612 20'],
  ['abs complex64:1', 'complex64 float32', ''],
  ['cast float32:1', 'float32 float16', ''],
  ['cast float16:1', 'float16 float32', ''],
  ['cast int32:1 out=int8', 'int32 float16 int8', ''],
  ['cast int64:1 out=uint8 on=910', 'int64 float16 uint8', ''],
  ['cast int64:1 out=bfloat16', 'int64 float32 bfloat16', ''],
])('%s goes through %s, with the scalars %s', (text, chain, scalars) => {
  const { call, product } = readCall(text);
  const casts = listHostCasts(call.operator, call, product);
  expect([casts.chain.join(' '), casts.scalars.map(({ used }) => used).join(' ')]).toEqual([chain, scalars]);
});

test('shapes broadcast, and in place only the second input can be stretched', () => {
  const infer = (first, second, inplace = false) => {
    const inputs = [first, second].map((shape) => ({ dtype: 'float32', shape }));
    return inferOutputs(OPERATORS.mul, { inputs, attributes: {}, outDtype: null, inplace })[0].shape;
  };
  expect([infer([4, 1], [3]), infer([], [2]), infer([0, 3], [1]), infer([4, 3], [3], true)]).toEqual([
    [4, 3],
    [2],
    [0, 3],
    [4, 3],
  ]);
  expect(() => infer([3], [4, 1], true)).toThrow('cannot be [4, 3]. Only the other input can be stretched.');
  expect(() => infer([3], [4])).toThrow(/\[3\].*\[4\]/);
  expect(() => infer([2 ** 20, 1], [2 ** 20])).toThrow('elements');
});

test('what the API pages leave out is told where it matters, and not beside a refusal', () => {
  const keys = (operator, dtype, more = {}) =>
    errataFor({ operator, dtype, outDtype: null, inplace: false, ...more })
      .map(({ key }) => key)
      .join();
  expect(keys('gelu', 'float16')).toBe('erratum.geluTanh');
  expect(keys('gelu_v2', 'float16', { attributes: { approximate: '2' } })).toBe('erratum.geluApproximate');
  expect(keys('div', 'int32', { inplace: true })).toBe('erratum.integerQuotient');
  expect(keys('muls', 'int32', { inplace: true, attributes: { other: '2.5' } })).toBe(
    'erratum.uncheckedOutput',
  );
  expect([
    keys('gelu_v2', 'float16'),
    keys('muls', 'int32'),
    keys('div', 'float32', { outDtype: 'int32' }),
  ]).toEqual(['', '', '']);
});
