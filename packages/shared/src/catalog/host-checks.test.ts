import { expect, test } from 'vitest';
import { readCases } from '../../test/helpers.ts';
import { COMPUTED_DTYPES } from '../../test/samples.ts';
import { predictChoice } from './check.ts';
import { OPERATORS, symbolOf, UNARY_IDS } from './operators.ts';
import { PRODUCT_IDS } from './products.ts';
import { castChain } from './unary/casts.ts';

/** The file holds the dtype lists of each operator's host code in hicann/ops-math and hicann/ops-nn. */
const SOURCE = readCases('host-checks.json');

function expectedOutcome(rules, product, { dtype, outDtype, inplace }) {
  const older = !['a2', 'a3', '950'].includes(product);
  const has = (list, name) => rules[older ? 'v1' : 'a2'][list].split(' ').includes(name);
  const isDocumented = rules.products.split(' ').includes(product);
  if ((!isDocumented && product === '310b') || !has(inplace ? 'inplace' : 'input', dtype)) return 'refused';
  if (/^complex/.test(dtype) && !/^complex/.test(outDtype) && !rules.complexToReal) return 'refused';
  if (rules.outRule === 'same-as-input' && outDtype !== (/float|complex/.test(dtype) ? dtype : 'float32'))
    return 'refused';
  if (has('out', outDtype)) return isDocumented ? 'accepted' : 'unknown';
  return older && outDtype === 'bfloat16' && rules.bfloat16OutOnV1 ? 'unknown' : 'refused';
}

test('the catalog has just the operators of the source', () => {
  expect([...UNARY_IDS].sort()).toEqual(Object.keys(SOURCE).sort());
});

test.each(UNARY_IDS)('%s is accepted and refused as its host code has it', (operator) => {
  expect([symbolOf(operator, false), symbolOf(operator, true)]).toEqual(SOURCE[operator].symbols);
  // One minifloat stands for all five.
  const dtypes = [...COMPUTED_DTYPES, 'hifloat8'];
  const calls = dtypes.flatMap((dtype) => [
    ...dtypes.map((outDtype) => ({ dtype, outDtype, inplace: false })),
    { dtype, outDtype: dtype, inplace: true },
  ]);
  for (const product of PRODUCT_IDS) {
    const wrong = calls.filter(
      (call) =>
        predictChoice({ operator, ...call }, product, 1).outcome !==
        expectedOutcome(SOURCE[operator], product, call),
    );
    expect(wrong, product).toEqual([]);
  }
});

test.each([
  ['sin', 'int32', 'float16', 'int32 float32 float16'],
  ['sigmoid', 'int32', 'float16', 'int32 float16 float32 float16'],
  ['log1p', 'int8', 'float64', 'int8 float64'],
  ['sqrt', 'int64', 'float32', 'int64 float64 float32'],
  ['sqrt', 'int32', 'float64', 'int32 float32 float64'],
  ['exp2', 'bfloat16', 'float32', 'bfloat16 float32'],
])('%s from %s to %s casts through %s', (operator, dtype, outDtype, chain) => {
  expect(castChain(OPERATORS[operator], { dtype, outDtype }).join(' ')).toBe(chain);
});
