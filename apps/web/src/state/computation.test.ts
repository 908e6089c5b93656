import { OPERATOR_IDS } from '@aclnn-playground/shared/catalog/operators';
import { defaultComputation } from '@aclnn-playground/shared/experiment/defaults';
import { readSaved } from '@aclnn-playground/shared/experiment/stored';
import { expect, test } from 'vitest';
import { settle, startApp } from '../../test/test-app.ts';
import { shortenNames } from '../components/target-name.ts';
import { callsOf, targetOf } from './calls.ts';
import {
  addRewrite,
  setAttribute,
  setFormula,
  setInputDtype,
  setOperator,
  setOptionalInput,
  setTargetFormula,
} from './edits/computation.ts';
import { addOutput, returnToOutputsCall } from './edits/imported.ts';
import { openSaved } from './edits/open.ts';
import { selectCell, selectElement } from './edits/selection.ts';
import { addComparison, addFormula, changeTarget, removeTarget, setTargets } from './edits/targets.ts';
import { importTensor, reshape } from './edits/tensor.ts';
import { loadFormulaTools } from './load-formula-tools.ts';
import { printAsFormula } from './print-as-formula.ts';
import { currentResults, reportOf } from './results.ts';

// The tests decide the order of events, which a module that is still loading would upset.
await loadFormulaTools();

const text = (name, values) => importTensor(name, { kind: 'text', text: values });
const shapesOf = (app) => Object.entries(app.state().inputs).map(([name, { shape }]) => `${name}[${shape}]`);
const outcomeOf = (app, index = 0) => currentResults(app.state()).results[index].outcome;

async function startWith(...edits) {
  const app = await startApp();
  for (const edit of edits) await app.act(edit);
  const calls = await app.connect();
  /** Answers each call that is still wanted, and those that follow from it. */
  async function answerAll() {
    for (let call = calls.shift(); call; call = calls.shift()) if (!call.signal.aborted) await call.answer();
  }
  return { app, calls, answerAll };
}

test('two tensors open as a grid, and a preset follows the shape of the user’s own tensor', async () => {
  const { app } = await startWith(setOperator('add'));
  expect(shapesOf(app)).toEqual(['x[101,1]', 'y[1,101]']);
  await app.act(reshape('x', '4, 1'));
  expect(shapesOf(app)).toEqual(['x[4,1]', 'y[1,101]']);
  await app.act(text('x', '1, 2, 3'));
  expect(shapesOf(app)).toEqual(['x[3]', 'y[3]']);
  await app.act(text('y', '1, 2'));
  expect(shapesOf(app)).toEqual(['x[3]', 'y[2]']);
  expect(outcomeOf(app).failure.reason.key).toBe('shape.broadcast');

  const { inputs } = app.experiment();
  await app.act(setOperator('exp'));
  expect(app.experiment().inputs).toEqual({ x: inputs.x });
  await app.act(setOperator('mul'));
  expect(app.experiment().inputs).toEqual(inputs);
});

test('in place, the usual inputs make no grid, since the first holds the result', async () => {
  const { app } = await startWith(setOperator('add'), addComparison, changeTarget({ inplace: true }));
  expect(shapesOf(app)).toEqual(['x[1001]', 'y[1001]']);
  await app.act(setOperator('pow'));
  expect(app.experiment().inputs).toEqual(defaultComputation('pow', 'float32', { inplace: true }).inputs);
  await app.act(changeTarget({ inplace: false }));
  expect(shapesOf(app)).toEqual(['x[101,1]', 'y[1,101]']);
});

test('a broadcast past the limit is refused before any tensor is built', async () => {
  const { app, calls } = await startWith(
    setOperator('add'),
    reshape('x', '5000, 1'),
    reshape('y', '1, 5000'),
  );
  expect(outcomeOf(app).failure.reason.key).toMatch(/^limit\./);
  expect(calls.filter(({ signal }) => !signal.aborted)).toEqual([]);
});

test('a form and an output dtype stay only where they exist, and a cast gets a dtype to go to', async () => {
  const { app } = await startWith(changeTarget({ inplace: true }), setOperator('add'));
  const target = () => app.experiment().targets[0];
  expect(target().inplace).toBe(true);
  await app.act(setOperator('cast'));
  expect(target()).toMatchObject({ inplace: false, dtype: 'float32', outDtype: 'float16' });
  await app.act(changeTarget({ outDtype: 'int8' }));
  await app.act(changeTarget({ dtype: 'float16' }));
  expect(target()).toMatchObject({ dtype: 'float16', outDtype: 'int8' });
  await app.act(setOperator('exp'));
  expect(target().outDtype).toBeNull();
});

test('an attribute is checked, reaches the call, and is stored unless PyTorch has it as its default', async () => {
  const { app, calls } = await startWith(setOperator('adds'), setAttribute('alpha', ' 2.5 '));
  expect(calls.at(-1).call.attributes).toEqual({ other: '1', alpha: '2.5' });
  await expect(app.tryEdit(setAttribute('other', '1,5'))).rejects.toThrow('1,5');
  await app.act(setAttribute('alpha', '1'));
  expect(app.experiment().steps[0].attributes).toEqual({ other: '1' });
});

test('an input’s own dtype holds for every device, and the target’s dtype never loses its meaning', async () => {
  const { app, calls } = await startWith(setOperator('mul'), addComparison);
  const dtypes = () => app.experiment().targets.map(({ dtype, dtypes }) => [dtype, dtypes]);
  await app.act(text('y', 'tensor([1, 2], dtype=torch.int32)'));
  expect(dtypes()).toEqual([
    ['float32', { y: 'int32' }],
    ['float16', { y: 'int32' }],
  ]);
  expect(calls.at(-1).call.inputs.map(({ dtype }) => dtype)).toEqual(['float32', 'int32']);
  expect(callsOf(app.experiment()).map(targetOf)).toEqual(app.experiment().targets);
  await app.act(setInputDtype('x', 'bfloat16'));
  expect(dtypes()).toEqual([['bfloat16', { y: 'int32' }]]);
  await app.act(setOperator('exp'));
  expect(dtypes()).toEqual([['bfloat16', undefined]]);
});

test('a cell of a broadcast input moves the selection along its own axis only', async () => {
  const { app } = await startWith(setOperator('add'), selectElement(3 * 101 + 7));
  await app.act(selectCell('y', 20));
  expect(app.state().setup.element).toBe(3 * 101 + 20);
  await app.act(selectCell('x', 50));
  expect(app.state().setup.element).toBe(50 * 101 + 20);
});

test('a formula’s names get tensors that fit, and the user’s data outlives a name', async () => {
  const { app } = await startWith(setFormula('log(1 + exp(x))'));
  expect(app.experiment().inputs.x.source).toEqual({ kind: 'linspace', from: '-20', to: '20' });
  await app.act(setFormula('x * constructor'));
  await app.act(text('constructor', '1, 2'));
  await app.act(setFormula('x * constructor + b'));
  expect(shapesOf(app)).toEqual(['x[2]', 'constructor[2]', 'b[2]']);
  const before = app.experiment();
  await app.act(setFormula('x + b'));
  expect(Object.keys(app.experiment().inputs)).toEqual(['x', 'b']);
  await app.act(setFormula('x * constructor + b'));
  expect(app.experiment()).toEqual(before);
  await expect(app.tryEdit(setFormula('x +'))).rejects.toHaveProperty('span');
  expect(app.experiment()).toEqual(before);
});

test('a target’s formula keeps its inputs while the formula is edited, and goes with a new operator', async () => {
  const { app, answerAll } = await startWith(setFormula('x + y'), text('y', '1, 2'));
  await app.act(addRewrite(app.experiment().targets[0], 'maximum(y, x)'));
  await app.act(setFormula('x + 1'));
  await answerAll();
  const { shown } = app.state();
  expect(shown.results.map((result) => reportOf(result).inputNames)).toEqual([['x'], ['y', 'x']]);
  expect(shortenNames(shown).names).toEqual(['x + 1', 'maximum(y, x)']);
  const compared = app.experiment();
  await app.act(setTargets(callsOf(compared).map(targetOf)));
  expect(app.experiment()).toEqual(compared);

  await app.act(setOperator('exp'));
  expect([shapesOf(app), app.experiment().targets]).toEqual([['x[1001]'], [compared.targets[0]]]);
  await app.undo();
  expect(app.experiment()).toEqual(compared);
  await app.act(setTargetFormula(1, 'x * z'));
  expect(shapesOf(app)).toEqual(['x[2]', 'z[2]']);
  await app.act(removeTarget(0));
  expect(app.experiment()).toMatchObject({ formula: 'x * z', targets: [compared.targets[0]] });
  expect(app.experiment().targets[0].formula).toBeUndefined();
});

test('an imported output has the broadcast shape, and belongs to its formula', async () => {
  const { app } = await startWith(setFormula('x + y'), text('x', '[[1], [2]]'), text('y', '10, 20'));
  const output = (values) => addOutput({ kind: 'text', name: 'out', text: values }, 'float32');
  await expect(app.tryEdit(output('11, 21'))).rejects.toThrow('[2, 2]');
  await app.act(output('11, 21, 12, 23'));
  expect(outcomeOf(app, 1).report.summary).toMatchObject({ count: 4, notCorrectlyRounded: 1 });
  const loaded = app.experiment();
  await app.act(setOperator('exp'));
  expect(outcomeOf(app, 1).state).toBe('otherCall');
  await app.act(returnToOutputsCall);
  expect(app.experiment()).toEqual(loaded);
});

const startSoftplus = () =>
  startWith(text('x', '0, 12'), changeTarget({ dtype: 'float16' }), setFormula('log(1 + exp(x))'));
const wanted = (calls) => calls.filter(({ signal }) => !signal.aborted);

test('a formula makes one call after another, says which, and stops midway for an edit', async () => {
  const { app, calls } = await startSoftplus();
  await calls.at(-1).answer();
  await app.becomeSlow();
  expect(wanted(calls).map(({ call }) => call.operator)).toEqual(['exp', 'adds']);
  expect(Object.values(app.state().progress)).toMatchObject([{ step: { number: 2, total: 3 } }]);
  const second = calls.at(-1);
  await app.act(setOperator('neg'));
  await second.answer();
  expect(calls.slice(-2).map(({ call }) => call.operator)).toEqual(['adds', 'neg']);
});

test('a failure midway names its step, and a lost agent starts the formula again in the browser', async () => {
  const { app, calls } = await startSoftplus();
  await calls.at(-1).answer();
  await calls.at(-1).fail('crashed');
  expect(outcomeOf(app).failure).toMatchObject({ kind: 'crashed', step: { index: 1, text: '1 + exp(x)' } });
  app.tryAgain();
  await settle();
  await calls.at(-1).answer();
  await app.report({ state: 'offline' });
  for (let step = 0; step < 3; step++) await app.browser.calls[step].answer();
  expect(outcomeOf(app).report.stepTimings.map(({ operator }) => operator)).toEqual(['exp', 'adds', 'log']);
});

test('a saved formula shows its blame without a device, unless its steps are not the formula’s', async () => {
  const { app, calls, answerAll } = await startSoftplus();
  await answerAll();
  const { formula } = outcomeOf(app).report;
  expect(formula.steps[formula.blame].text).toBe('exp(x)');
  const file = await app.analyst.save(app.experiment(), [app.state().shown.results[0].key]);
  const saved = readSaved(new Uint8Array(await file.arrayBuffer()));
  await app.act(openSaved(saved));
  expect([outcomeOf(app).report.formula, calls]).toEqual([formula, []]);
  expect(outcomeOf(app).report.origin.recorded).toBeDefined();
  const [result] = saved.results;
  await app.act(openSaved({ ...saved, results: [{ ...result, steps: result.steps.slice(1) }] }));
  expect(outcomeOf(app).failure.reason.key).toBe('stored.fileDamaged');
});

test('another formula starts as the call that it is compared with, for every operator', async () => {
  const { parseFormula } = await loadFormulaTools();
  for (const operator of OPERATOR_IDS) {
    const computation = defaultComputation(operator, 'float32');
    const { steps } = parseFormula(printAsFormula(computation, { kind: 'device', outDtype: 'float16' }));
    expect(steps.map((step) => step.operator)).toEqual([operator]);
  }
  const { app } = await startWith(setOperator('adds'), setAttribute('alpha', '2.5'), addFormula);
  expect([app.state().setup.target, app.experiment().targets[1].formula]).toEqual([
    1,
    'add(x, 1, alpha=2.5)',
  ]);
});

test('the presets of a product follow the shape that the user gave, and that shape stays', async () => {
  const { app } = await startWith(setOperator('matmul'));
  expect(shapesOf(app)).toEqual(['x[64,64]', 'y[64,64]']);
  await app.act(reshape('x', '64, 300'));
  await app.act(changeTarget({ dtype: 'float16' }));
  expect(shapesOf(app)).toEqual(['x[64,300]', 'y[300,64]']);
  await app.act(reshape('x', '5, 7'));
  await app.act(setFormula('x @ w.T + b'));
  expect(shapesOf(app)).toEqual(['x[5,7]', 'w[64,7]', 'b[5,64]']);
  await app.act(setOperator('rms_norm'));
  expect(shapesOf(app)).toEqual(['x[5,7]', 'y[7]']);
});

test('a sum’s preset stays while its axes are tried, and goes with the operator', async () => {
  const { app } = await startWith(setOperator('sum'));
  const { inputs } = app.experiment();
  await app.act(setAttribute('dims', '0'));
  expect(app.experiment().inputs).toEqual(inputs);
  await app.act(setAttribute('dims', '0, 2'));
  expect(outcomeOf(app).failure.reason.key).toBe('mismatch.axis');
  await expect(app.act(setAttribute('dims', '0; 1'))).rejects.toThrow('dims');
  await app.act(setOperator('asin'));
  expect(app.experiment().inputs).toEqual(defaultComputation('asin', 'float32').inputs);
});

test('an omitted input is sent as null, and the user’s tensor comes back with it', async () => {
  const { app, calls } = await startWith(
    setOperator('layer_norm'),
    text('x', '1, 2, 6'),
    text('y', '7, 8, 9'),
    setOptionalInput(1, false),
    changeTarget({ deterministic: true }),
  );
  await app.act(setAttribute('eps', '0.5'));
  expect(calls.at(-1).call).toMatchObject({
    inputs: [{ shape: [3] }, null, { shape: [3] }],
    deterministic: true,
  });
  await app.act(setOptionalInput(1, true));
  expect(app.experiment().inputs.y.source.text).toBe('7, 8, 9');
  await app.act(setOperator('exp'));
  expect(app.experiment().targets[0]).not.toHaveProperty('deterministic');
});

test('a cell of a sum’s input selects a result that reads it', async () => {
  const { app } = await startWith(setOperator('sum'), reshape('x', '3, 3'), selectCell('x', 5));
  const selected = () => app.state().setup.element;
  expect(selected()).toBe(1);
  await app.act(setAttribute('dims', '0'));
  await app.act(selectCell('x', 5));
  expect(selected()).toBe(2);
  for (const edit of [setOperator('matmul'), reshape('y', '3, 4'), selectCell('x', 7), selectCell('y', 5)])
    await app.act(edit);
  // The cells are in row 2 of x and in column 1 of y.
  expect(selected()).toBe(2 * 4 + 1);
});
