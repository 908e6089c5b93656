import { operatorOf } from '@aclnn-playground/shared/experiment/experiment';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { settle, startApp } from '../../test/test-app.ts';
import { setOperator } from './edits/computation.ts';
import { openSaved } from './edits/open.ts';
import { selectTarget, setFilter } from './edits/selection.ts';
import { addComparison, changeTarget, removeTarget } from './edits/targets.ts';
import { editCells, importTensor, reshape, setView } from './edits/tensor.ts';
import { endField, shapeField, valuesField, viewField } from './edits/tensor-fields.ts';

const text = (values) => importTensor('x', { kind: 'text', text: values });
const tensorOf = (app) => app.experiment().inputs.x;

test('edits land in the order of the user’s acts, however slow the worker is', async () => {
  const app = await startApp();
  const resume = app.pause('loadInput');
  void app.edit(editCells('x', { 0: '0.61' }));
  void app.edit(setOperator('tan'));
  void app.edit(editCells('x', { 1: '0.62' }));
  void app.undo();
  await settle();
  expect(app.state()).toMatchObject({ pendingEdits: 4, past: [] });
  await resume();
  expect([operatorOf(app.experiment()), tensorOf(app).edits]).toEqual(['tan', { 0: '0.61' }]);
  expect(app.state().pendingEdits).toBe(0);
});

test('complex values make a real dtype complex, and leave a complex one as it is', async () => {
  const app = await startApp();
  const dtypeAfter = async (edit) => {
    await app.edit(edit);
    return app.experiment().targets[0].dtype;
  };
  expect(await dtypeAfter(text('1+2j'))).toBe('complex64');
  await app.edit(changeTarget({ dtype: 'complex128' }));
  expect(await dtypeAfter(text('1e-300+2j'))).toBe('complex128');
  expect(await dtypeAfter(text('tensor([1.+2.j])'))).toBe('complex64');
});

test('Undo and Redo pass through every Experiment again, and skip what changed nothing', async () => {
  const app = await startApp();
  const edits = [
    text('1, 0'),
    text('oops'),
    setOperator('tan'),
    addComparison,
    removeTarget(0),
    selectTarget(0),
  ];
  await fc.assert(
    fc.asyncProperty(fc.array(fc.constantFrom(...edits), { maxLength: 8 }), async (chosen) => {
      const seen = [app.experiment()];
      for (const edit of chosen) {
        await app.edit(edit);
        if (JSON.stringify(app.experiment()) !== JSON.stringify(seen.at(-1))) seen.push(app.experiment());
      }
      for (const experiment of seen.toReversed().slice(1)) {
        await app.undo();
        expect(app.experiment()).toEqual(experiment);
      }
      expect(app.state().past).toEqual([]);
      for (const experiment of seen.slice(1)) {
        await app.redo();
        expect(app.experiment()).toEqual(experiment);
      }
      for (const _ of seen) await app.undo();
    }),
    { numRuns: 30 },
  );
});

test('typing key by key ends as pasting does, in one step', async () => {
  const app = await startApp();
  await app.act(reshape('x', '4, 6'));
  await app.act(editCells('x', { 20: '0.61' }));
  const cases = [
    [shapeField('x'), '4, 6'],
    [shapeField('x'), '2, -1'],
    [shapeField('x'), '3x8x'],
    [viewField('x'), '[1:, ::2].T'],
    [endField('x', 'from'), '-1'],
    [valuesField('x'), '0.5, inf'],
    [valuesField('x'), '0.5, in'],
    [valuesField('x'), 'tensor([1, 0])'],
  ];
  const before = app.state();
  for (const [field, typed] of cases) {
    app.type(field, typed, true);
    await app.leaveField();
    const pasted = app.state();
    await app.act(() => before.setup);
    const { past, backSteps } = app.state();

    await app.typeSlowly(field, typed);
    await app.leaveField();
    expect(app.experiment(), typed).toEqual(pasted.setup.experiment);
    const isChange = JSON.stringify(app.experiment()) !== JSON.stringify(before.setup.experiment);
    expect(app.state().past.length - past.length, typed).toBe(Number(isChange));
    expect(app.state().backSteps - backSteps, typed).toBeLessThanOrEqual(1);
    await app.act(() => before.setup);
  }
});

test('half-typed text leaves no trace in the dtype, the edits or the count', async () => {
  const app = await startApp();
  await app.act(reshape('x', '4, 6'));
  await app.act(editCells('x', { 20: '0.61' }));
  await app.typeSlowly(shapeField('x'), '2, -1');
  expect(tensorOf(app)).toMatchObject({ shape: [2, 12], edits: { 20: '0.61' } });
  await app.typeSlowly(valuesField('x'), '0.5, inf');
  expect(app.experiment().targets[0].dtype).toBe('float32');
});

test('a click right after typing keeps both, with no pause and no blur', async () => {
  const app = await startApp();
  app.type(shapeField('x'), '7');
  await app.act(changeTarget({ dtype: 'float16' }));
  expect([tensorOf(app).shape, app.experiment().targets[0].dtype]).toEqual([[7], 'float16']);
  expect(app.state().drafts).toEqual({});
});

test('refused text stays until what it is about changes', async () => {
  const app = await startApp();
  app.type(valuesField('x'), '0.1, oops', true);
  app.type(viewField('x'), '[9, 9]');
  await app.act(changeTarget({ inplace: true }));
  expect(Object.keys(app.state().drafts)).toEqual(['x.values', 'x.view']);
  await app.act(reshape('x', '5'));
  expect(Object.keys(app.state().drafts)).toEqual(['x.values']);
  await app.act(text('1'));
  expect(app.state().drafts).toEqual({});
});

test('Undo and Back bring refused text back, until it is corrected', async () => {
  const app = await startApp();
  const refusedText = () => app.state().drafts['x.values']?.text;
  app.type(valuesField('x'), '0.1, oops', true);
  await app.act(text('1'));
  await app.undo();
  expect(refusedText()).toBe('0.1, oops');
  await app.redo();
  expect(refusedText()).toBeUndefined();
  await app.history.go(-1);
  expect(refusedText()).toBe('0.1, oops');

  app.type(valuesField('x'), '0.1, 0.2');
  await app.leaveField();
  await app.undo();
  expect(refusedText()).toBeUndefined();
});

test('a new text brings its shape and dtype, and a corrected one keeps the user’s', async () => {
  const app = await startApp();
  await app.act(text('tensor([1., 2., 3., 4., 5., 6.])'));
  await app.act(reshape('x', '2, 3'));
  await app.act(setView('x', '.T'));
  await app.act(changeTarget({ dtype: 'float16' }));
  const choices = () => [tensorOf(app).shape, tensorOf(app).view, app.experiment().targets[0].dtype];

  app.type(valuesField('x'), 'tensor([1., 2., 3., 4., 5., 7.])');
  await app.leaveField();
  expect(choices()).toEqual([[2, 3], '.T', 'float16']);
  app.type(valuesField('x'), 'tensor([[1., 2.], [3., 4.], [5., 6.]])', true);
  await app.leaveField();
  expect(choices()).toEqual([null, '', 'float32']);
});

test('both ends of a log-spaced range can change their sign', async () => {
  const app = await startApp();
  await app.act(setOperator('log'));
  app.type(endField('x', 'from'), '-1');
  app.type(endField('x', 'to'), '-9');
  await app.leaveField();
  expect(tensorOf(app).source).toEqual({ kind: 'logspace', from: '-1', to: '-9' });
  expect(app.state().drafts).toEqual({});
});

test('an input can have any name', async () => {
  const app = await startApp();
  const { inputs, steps } = app.experiment();
  const renamed = { inputs: { y: inputs.x }, steps: [{ ...steps[0], operands: [{ input: 'y' }] }] };
  await app.act(openSaved({ experiment: { ...app.experiment(), ...renamed }, results: [] }));
  await app.act(changeTarget({ dtype: 'bool' }));
  expect(app.experiment().inputs).toEqual({ y: expect.objectContaining({ shape: [2] }) });
});

test('a filter stays with its target, and goes with it', async () => {
  const app = await startApp();
  for (let i = 0; i < 3; i++) await app.act(addComparison);
  await app.act(setFilter({ differsFrom: app.experiment().targets[1] }));
  await app.act(removeTarget(0));
  expect(app.state().setup.filter.differsFrom.dtype).toBe('float16');
  await app.act(removeTarget(0));
  expect(app.state().setup.filter).toBeUndefined();
});

test('an output dtype goes with the dtype and the form that it was chosen for', async () => {
  const app = await startApp();
  for (const change of [
    changeTarget({ dtype: 'float16' }),
    text('array([0.5])'),
    changeTarget({ inplace: true }),
  ]) {
    await app.act(changeTarget({ outDtype: 'bfloat16' }));
    await app.act(changeTarget({ device: 'sim:a3', product: 'a3' }));
    expect(app.experiment().targets[0].outDtype).toBe('bfloat16');
    await app.act(change);
    expect(app.experiment().targets[0].outDtype).toBeNull();
  }
});

test('a notice outlives the agent’s arrival and a selection, and not an edit', async () => {
  const app = await startApp({ fragment: 'e=damaged' });
  await app.connect({ hasNpu: true });
  expect(app.history.fragment()).toBe('e=damaged');
  await app.act(selectTarget(0));
  expect(app.state().notice.key).toBe('stored.linkDamaged');
  await app.act(setOperator('tan'));
  expect(app.state().notice).toBeUndefined();
});
