import { EXAMPLES } from '@aclnn-playground/shared/experiment/examples';
import { operatorOf } from '@aclnn-playground/shared/experiment/experiment';
import { expect, test } from 'vitest';
import { startApp } from '../../test/test-app.ts';
import { npusOf } from '../connection/places.ts';
import { setOperator } from './edits/computation.ts';
import { drawAgain, generate } from './edits/generate.ts';
import { selectTarget } from './edits/selection.ts';
import { addComparison, addProduct, changeTarget, pickDtype } from './edits/targets.ts';
import { importTensor, reshape } from './edits/tensor.ts';
import { distributionField, endField } from './edits/tensor-fields.ts';
import { placeExample } from './place-example.ts';
import { selectedTarget } from './setup.ts';

const startOnFirstScreen = () => startApp({ fragment: '' });
const text = (values) => importTensor('x', { kind: 'text', text: values });

/** Lists the targets' dtypes, with a star before the selected one. */
function dtypesOf(app) {
  const { experiment, target } = app.state().setup;
  return experiment.targets.map(({ dtype }, index) => (index === target ? `*${dtype}` : dtype)).join(' ');
}

test('the page opens on atanh in three dtypes, and all of them move to the first NPU', async () => {
  const app = await startOnFirstScreen();
  await app.connect({ hasNpu: true });
  expect([operatorOf(app.experiment()), dtypesOf(app)]).toEqual(['atanh', '*float32 float16 bfloat16']);
  expect(app.experiment().targets.map(({ device }) => device)).toEqual(['npu:0', 'npu:0', 'npu:0']);
});

test('another operator brings its usual range in place of an example’s, and keeps the user’s', async () => {
  const app = await startOnFirstScreen();
  await app.act(setOperator('log'));
  expect(app.experiment().inputs.x.source).toEqual({ kind: 'logspace', from: '1e-4', to: '1e4' });
  await app.undo();
  app.type(endField('x', 'to'), '0.5');
  await app.act(setOperator('log'));
  expect(app.experiment().inputs.x.source).toEqual({ kind: 'linspace', from: '-0.99', to: '0.5' });
});

test.each([
  ['0.5, 0.25', '*float32 float16 bfloat16'],
  ['tensor([0.5], dtype=torch.bfloat16)', 'float32 float16 *bfloat16'],
  ['array([0.5])', 'float32 float16 bfloat16 *float64'],
  ['1+2j', '*complex64'],
  ['array([1.+2.j])', '*complex128'],
])('pasting %s into three dtypes gives %s', async (pasted, expected) => {
  const app = await startOnFirstScreen();
  await app.act(text(pasted));
  expect(dtypesOf(app)).toBe(expected);
  await app.undo();
  expect(dtypesOf(app)).toBe('*float32 float16 bfloat16');
});

test('a comparison of products moves to the pasted dtype as a whole', async () => {
  const app = await startApp();
  await app.act(addComparison);
  await app.act(changeTarget({ dtype: 'float32', device: 'sim:310p', product: '310p' }));
  await app.act(text('tensor([0.5], dtype=torch.float16)'));
  expect(dtypesOf(app)).toBe('float16 *float16');
});

test('with six targets, the selected one takes the pasted dtype', async () => {
  const app = await startOnFirstScreen();
  for (let i = 0; i < 3; i++) await app.act(addComparison);
  await app.act(text('tensor([1, 0])'));
  expect(dtypesOf(app)).toBe('float32 float16 bfloat16 float64 float64 *int64');
});

test('picking a dtype that is compared selects it, unless the target is new', async () => {
  const app = await startOnFirstScreen();
  await app.act(pickDtype('bfloat16', () => false));
  expect(dtypesOf(app)).toBe('float32 float16 *bfloat16');
  await app.act(pickDtype('float64', () => false));
  expect(dtypesOf(app)).toBe('float32 float16 *float64');
  await app.act(pickDtype('float16', () => true));
  expect(dtypesOf(app)).toBe('float32 float16 *float16');
});

test('another product gets the selected call, and those that take it come first', async () => {
  const app = await startOnFirstScreen();
  const add = async () => {
    await app.act(addProduct([]));
    const { dtype, device } = selectedTarget(app.state().setup);
    return `${dtype} ${device}`;
  };
  expect(await add()).toBe('float32 sim:310p');
  await app.act(selectTarget(2));
  expect([await add(), await add()]).toEqual(['bfloat16 sim:a3', 'bfloat16 sim:950']);
});

test('an example runs on the NPU, and on a simulator only where the NPU is of no use to it', () => {
  function placesOf(id, product) {
    const devices = [{ id: 'npu:0', kind: 'npu', product, missing: [] }];
    const link = { state: 'online', inventory: { devices, npu: { state: 'found' } } };
    const example = EXAMPLES.find((one) => one.id === id);
    return placeExample(example, link, npusOf({ home: link }, 'home')).targets.map(({ device }) => device);
  }
  expect(placesOf('tanhDtypes', 'a3')).toEqual(['npu:0', 'npu:0', 'npu:0']);
  expect(placesOf('tanhDtypes', '310p')).toEqual(['npu:0', 'npu:0']);
  expect(placesOf('asinWorst', '310b')).toEqual(['sim:a2']);
  expect(placesOf('saturation', 'a2')).toEqual(['sim:310p', 'npu:0']);
});

test('a distribution keeps the shape, and its parameters when it is drawn again', async () => {
  const app = await startOnFirstScreen();
  await app.act(reshape('x', '4, 6'));
  await app.act(generate('x', 'normal'));
  app.type(distributionField('x', 'deviation'), '1/4');
  await app.act(drawAgain('x'));
  const drawn = { shape: [4, 6], source: { kind: 'normal', mean: '0', deviation: '1/4', seed: 2 } };
  expect(app.experiment().inputs.x).toMatchObject(drawn);

  app.type(distributionField('x', 'deviation'), '-1');
  await app.leaveField();
  expect(app.state().drafts['x.deviation'].problem.key).toBe('generator.deviation');
  expect(app.experiment().inputs.x).toMatchObject(drawn);
});
