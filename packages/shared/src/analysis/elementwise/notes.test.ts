import { expect, test } from 'vitest';
import { analyseCall, readCall, tensorOf } from '../../../test/simulate-elementwise.ts';
import english from '../../messages/en.ts';
import { analyse } from '../analyse.ts';
import { observe } from '../observation.ts';
import { elementwiseNoteOf, findElementwiseNote } from './notes.ts';

async function noteOf(text) {
  const { call, product } = readCall(text);
  return findElementwiseNote(await analyseCall(call, product), 0);
}

// Each row has a call that shows the surprise, and one beside it that does not.
const SURPRISES = [
  ['scalarOverflows', 'muls float16:0.001 other=100000', 'muls float16:1 other=100000'],
  ['scalarOverflows', 'divs float16:1000 other=100000.0', 'divs float16:0 other=100000.0'],
  ['scalarVanishes', 'muls float16:1000 other=1e-8', 'adds float16:1 other=1e-8'],
  ['scalarInFloat16', 'muls float16:3 other=0.1', 'muls float16:2 other=0.1'],
  ['scalarInBfloat16', 'subs bfloat16:1 other=0.999', 'muls bfloat16:3 other=0.1'],
  ['scalarWraps', 'adds int8:1 other=300 out=int32', 'adds int8:1 other=100 out=int32'],
  ['alphaIgnored', 'add float64:1 float64:1 alpha=1.00000001', 'add float64:1 float64:0 alpha=1.00000001'],
  ['int32ThroughFloat32', 'add int32:16777217 int32:0 alpha=2', 'sub int32:16777217 int32:0 alpha=2'],
  ['int32Clamps', 'add int32:2147483647 int32:5 alpha=2', 'add int32:2147483647 int32:5'],
  ['productRounded', 'add bfloat16:260 bfloat16:87 alpha=-3', 'add bfloat16:260 bfloat16:87 alpha=-2'],
  ['boolAsInt8', 'add bool:1 bool:1', 'add bool:1 bool:0'],
  ['castRoundsTwice', 'cast int32:16842753 out=bfloat16', 'cast int32:16842755 out=bfloat16'],
  ['castRoundsTwice', 'cast float64:1.00048828125001 out=float16', 'cast float64:0.1 out=float16'],
  ['castThroughFloat16', 'cast int32:2049 out=int8', 'cast int32:300 out=int8'],
  ['castThroughFloat16', 'pows int8:47 exponent=2', 'pows int8:11 exponent=2'],
  [
    'castThroughBfloat16',
    'cast float32:1.2512207 out=float4_e2m1 on=950',
    'cast float32:1.3 out=float4_e2m1 on=950',
  ],
  ['byReciprocal', 'divs float32:41 other=41.0 on=950', 'divs float32:41 other=41 on=950'],
  ['geluCancels', 'gelu_v2 float32:-5 on=950', 'gelu_v2 float32:1 on=950'],
  ['castWraps', 'cast float16:300 out=int8', 'cast float16:100.5 out=int8'],
  ['powByLog', 'pow float32:10 float32:2', 'pow float16:10 float16:2'],
  ['powByLog', 'pows float32:10 exponent=5', 'pows float32:10 exponent=2'],
  ['powOfNegative', 'pow float32:-4 float32:0.5 on=910', 'pow float32:-4 float32:0.5'],
  ['powOfZero', 'pow float32:0 float32:-1 on=310p', 'pow float32:0 float32:-1'],
  ['powShortcut', 'pows float32:-inf exponent=0.5', 'pows float32:2 exponent=0.5'],
  ['atan2', 'atan2 float32:0.4142 float32:1', 'atan2 float32:0.1 float32:1'],
  ['atan2Tiny', 'atan2 float32:1e-37 float32:1', 'atan2 float32:1e-20 float32:1'],
  ['atan2OfZero', 'atan2 float32:0 float32:0 on=910', 'atan2 float32:0 float32:1 on=910'],
  ['geluTanh', 'gelu float16:-2.7', 'gelu float16:5'],
  ['geluExponent', 'gelu_v2 float32:-9 approximate=1', 'gelu_v2 float16:-2.7 approximate=1'],
  ['geluFit', 'gelu_v2 float32:-6', 'gelu_v2 float32:1'],
  ['divisorOverflows', 'silu float32:-89', 'silu float16:-89'],
  ['infinityOverInfinity', 'silu float32:-inf', 'silu float32:inf'],
  ['softplusOverflows', 'softplus float32:90 threshold=100', 'softplus float32:90'],
];

test('every text about a surprise has such a row', () => {
  const texts = Object.keys(english).filter((key) => key.startsWith('surprise.'));
  expect(new Set(SURPRISES.map(([key]) => `surprise.${key}`))).toEqual(new Set(texts));
});

test.each(SURPRISES)('%s is named at %s, and not at %s', async (key, shown, hidden) => {
  expect([await noteOf(shown), await noteOf(hidden)]).toEqual([`surprise.${key}`, undefined]);
});

test('a value that is not a prediction has no note', async () => {
  expect(await noteOf('muls float16:0.001 other=100000 on=910')).toBeUndefined();
});

test('an NPU gets a note only for an error that is like the simulated one', async () => {
  const { call } = readCall('pow float32:10 float32:5');
  const noteAt = async (value, kind = 'npu') => {
    const result = {
      outputs: [tensorOf('float32', [value])],
      origin: { kind, device: 'npu:0', product: 'a2' },
    };
    return findElementwiseNote(await analyse(observe(call, result)), 0);
  };
  expect([await noteAt(100000.06), await noteAt(100000.07)]).toEqual([
    'surprise.powByLog',
    'surprise.powByLog',
  ]);
  expect([await noteAt(100000), await noteAt(99000), await noteAt(100000.06, 'stand-in')]).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});

test('a whole result names a surprise that has no ULP error, or else a caveat', async () => {
  const wholeNote = async (text, values) => {
    const { call } = readCall(text);
    const inputs = [tensorOf(call.inputs[0].dtype, values)];
    return elementwiseNoteOf(await analyseCall({ ...call, inputs }));
  };
  expect(await wholeNote('muls float16:0 other=1e5', [1, 0.001])).toBe('surprise.scalarOverflows');
  expect(await wholeNote('cast int32:0 out=int8', [1, 2049])).toBe('surprise.castThroughFloat16');
  expect(await wholeNote('gelu float16:0', [5])).toBe('surprise.geluTanh');
  expect(await wholeNote('divs float32:0 other=3', [])).toBe('kernel.instruction');
  expect(await wholeNote('neg float32:0', [1])).toBeUndefined();
});
