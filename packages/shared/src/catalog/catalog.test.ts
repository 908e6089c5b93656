import { expect, test } from 'vitest';
import { errataFor, predictChoice } from './check.ts';
import { OPERATORS, operatorNamed } from './operators.ts';
import { productOfChip } from './products.ts';
import { statusName } from './status.ts';
import { castChain } from './unary/casts.ts';

const call = (operator, dtype, outDtype) => ({
  operator,
  dtype,
  outDtype: outDtype === 'in place' ? dtype : outDtype,
  inplace: outDtype === 'in place',
});

test.each([
  ['asin', 'float64', 'float16', 'a2', 'accepted'],
  ['asin', 'int8', 'float64', '910', 'accepted'],
  ['asin', 'bfloat16', 'in place', 'a2', 'accepted'],
  ['asin', 'bfloat16', 'float32', '310p', 161002],
  ['asin', 'float32', 'bfloat16', '910', 161002],
  ['asin', 'complex64', 'complex64', 'a3', 161002],
  ['asin', 'float32', 'complex64', 'a3', 161002],
  ['asin', 'int32', 'in place', 'a2', 161002],
  ['atanh', 'complex128', 'float16', '910', 'accepted'],
  ['atanh', 'float32', 'bfloat16', '910', 'unknown'],
  ['atanh', 'float32', 'int32', 'a2', 161002],
  ['atanh', 'bool', 'in place', 'a2', 161002],
  ['tan', 'complex64', 'in place', '310p', 'accepted'],
  ['tan', 'bool', 'complex64', 'a2', 'accepted'],
  ['tan', 'complex64', 'float32', 'a2', 161002],
  ['tan', 'int16', 'int16', 'a2', 161002],
  ['tan', 'int64', 'int32', 'a2', 161002],
  ['tan', 'bool', 'bool', 'a2', 161002],
  ['tan', 'int16', 'in place', 'a2', 161002],
  ['tan', 'float32', 'float32', '310b', null],
  ['tan', 'int16', 'in place', 'unknown', 'unknown'],
])('%s from %s to %s on %s: %s', (operator, dtype, outDtype, product, expected) => {
  const prediction = predictChoice(call(operator, dtype, outDtype), product, 1);
  expect(prediction.outcome === 'refused' ? prediction.status : prediction.outcome).toBe(expected);
});

test('rank 8 is the most, and a refusal says why', () => {
  expect(predictChoice(call('tan', 'float32', 'float32'), 'a2', 8).outcome).toBe('accepted');
  expect(predictChoice(call('tan', 'float32', 'float32'), 'a2', 9).reason.text).toBe(
    'aclnn takes at most 8 dimensions, and this tensor has 9.',
  );
  expect(predictChoice(call('tan', 'bfloat16', 'float32'), '310p', 1).reason.text).toBe(
    'Atlas inference series has no bfloat16. Atlas A2, A3 and the Ascend 950 do.',
  );
});

test("the API pages' errors are told where they matter", () => {
  const notes = (...args) => errataFor(call(...args)).map(({ key }) => key);
  expect(notes('asin', 'float32', 'float32')).toEqual([]);
  expect(notes('asin', 'bfloat16', 'bfloat16')).toEqual(['erratum.asinBfloat16']);
  expect(notes('tan', 'int8', 'in place')).toEqual(['erratum.integersInPlace']);
  expect(notes('atanh', 'complex64', 'float32')).toEqual(['erratum.atanhFormula', 'erratum.complexToReal']);
});

test('the casts that a value goes through', () => {
  const chainOf = (signature) => castChain(OPERATORS[signature.operator], signature);
  expect(chainOf(call('asin', 'float16', 'float32'))).toEqual(['float16', 'float32', 'float16', 'float32']);
  expect(chainOf(call('asin', 'bfloat16', 'float32'))).toEqual(['bfloat16', 'float32']);
  expect(chainOf(call('tan', 'int64', 'float64'))).toEqual(['int64', 'float32', 'float64']);
  expect(chainOf(call('tan', 'float64', 'float64'))).toEqual(['float64']);
});

test.each([
  ['Ascend910B', '910'],
  ['Ascend910PremiumA', '910'],
  ['Ascend910ProB', '910'],
  ['Ascend910B2C', 'a2'],
  ['Ascend910B4-1', 'a2'],
  ['Ascend910_9391', 'a3'],
  ['Ascend310P3', '310p'],
  ['Ascend310B4', '310b'],
  ['Ascend910_95', '950'],
  ['Ascend950PR_957bx', '950'],
  ['Ascend310', 'unknown'],
])('%s is %s', (chip, product) => {
  expect(productOfChip(chip)).toBe(product);
});

test('names', () => {
  expect(operatorNamed('aclnnInplaceAtanh')).toEqual({ operator: 'atanh', inplace: true });
  expect(operatorNamed('TAN')).toEqual({ operator: 'tan', inplace: false });
  expect(operatorNamed('aclnnConvolution')).toBeUndefined();
  expect([561103, 507015, 12].map(statusName)).toEqual([
    'ACLNN_ERR_INNER_NULLPTR',
    'ACL_ERROR_RT_AICORE_EXCEPTION',
    null,
  ]);
});
