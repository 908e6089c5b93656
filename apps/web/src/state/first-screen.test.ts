import { operatorOf } from '@aclnn-playground/shared/experiment/experiment';
import { expect, test } from 'vitest';
import { startApp } from '../../test/test-app.ts';
import { addComparison, changeTarget, setOperator } from './edits/targets.ts';
import { importTensor } from './edits/tensor.ts';
import { endField } from './edits/tensor-fields.ts';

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
