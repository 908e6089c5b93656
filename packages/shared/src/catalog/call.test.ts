import { expect, test } from 'vitest';
import { callOf } from '../../test/helpers.ts';
import { AFFINE, TEST_CATALOG } from '../../test/operators.ts';
import { listArguments } from './arguments.ts';
import { inferOutputs } from './call.ts';
import { outDtypeOf } from './check.ts';
import { createCall } from './create-call.ts';
import { parseDeviceId } from './device-id.ts';

const X = { dtype: 'float16', shape: [4, 3] };
const GAMMA = { dtype: 'float16', shape: [3] };

test('arguments follow the prototype, and what is left out takes its default', () => {
  expect(listArguments(TEST_CATALOG.rms_norm, callOf('rms_norm', [X, GAMMA]))).toEqual([
    { name: 'x', kind: 'input', index: 0 },
    { name: 'gamma', kind: 'input', index: 1 },
    { name: 'epsilon', kind: 'double', value: 1e-6 },
    { name: 'yOut', kind: 'output', index: 0 },
    { name: 'rstdOut', kind: 'output', index: 1 },
  ]);
});

test.each([
  ['rms_norm', [X], {}, 'The inputs of aclnnRmsNorm are x, gamma, and the call gives 1.'],
  ['rms_norm', [X, null], {}, 'aclnnRmsNorm needs its input gamma.'],
  ['rms_norm', [X, GAMMA], { inplace: true }, 'aclnnRmsNorm has no in-place form.'],
  ['rms_norm', [X, GAMMA], { attributes: { eps: '1' } }, 'has no attribute “eps”'],
  ['rms_norm', [X, GAMMA], { attributes: { epsilon: '' } }, 'epsilon has the type double'],
  ['rms_norm', [X, GAMMA], { attributes: { epsilon: '1); f(' } }, 'epsilon has the type double'],
  ['rms_norm', [X, GAMMA], { attributes: { epsilon: true } }, 'epsilon has the type double'],
  ['affine', [X, null], { attributes: { scale: '128' } }, 'scale has the type int8'],
  ['affine', [X, null], { attributes: { shift: '9223372036854775808' } }, 'shift has the type int64'],
  ['affine', [X, null], { attributes: { shift: '1.5' } }, 'shift has the type int64'],
  ['affine', [X, null], { attributes: { negate: 'true' } }, 'negate has the type bool'],
  ['asin', [X], { inplace: true, outDtype: 'float32' }, 'it is float16 and cannot be float32'],
])('%s of %j with %j is refused', (operator, inputs, options, message) => {
  expect(() => inferOutputs(TEST_CATALOG[operator], callOf(operator, inputs, options))).toThrow(message);
});

test('an output cannot be written in place to an input of another shape', () => {
  const broadcasting = { ...AFFINE, infer: () => ({ outputs: [X] }) };
  expect(() => inferOutputs(broadcasting, callOf('affine', [GAMMA, X], { inplace: true }))).toThrow(
    'its shape is [3] and cannot be [4, 3]',
  );
});

test('a call is built from inputs that are named as the parameters', () => {
  expect(createCall('tan', { other: GAMMA, self: X }, { outDtype: 'float32' })).toEqual({
    operator: 'tan',
    inputs: [X],
    attributes: {},
    outDtype: 'float32',
    inplace: false,
  });
});

test.each([
  ['float16', null, false, 'float16'],
  ['bool', null, false, 'float32'],
  ['int8', 'float64', false, 'float64'],
  ['int8', null, true, 'int8'],
  ['float16', 'float64', true, 'float16'],
])('tan of %s, asked for %s, in place %s, gives %s', (dtype, outDtype, inplace, expected) => {
  expect(outDtypeOf({ operator: 'tan', dtype, outDtype, inplace })).toBe(expected);
});

test.each([
  ['npu:12', { kind: 'npu', index: 12 }],
  ['sim:310p', { kind: 'simulator', product: '310p' }],
  ['sim:made-up', { kind: 'simulator', product: 'unknown' }],
  ['npu:', undefined],
  ['npu:1x', undefined],
  ['gpu:0', undefined],
])('the device id %s is %j', (id, expected) => {
  expect(parseDeviceId(id)).toEqual(expected);
});
