import { expect, test } from 'vitest';
import { numbersOf, tensorOfText } from '../../test/helpers.ts';
import { DeviceError, failure, printFailure } from '../catalog/failure.ts';
import { phrase } from '../messages/phrase.ts';
import { Simulator } from '../simulator/simulator.ts';
import { createFormulaCall } from './formula.ts';
import { parseFormula } from './parse.ts';
import { predictFormula } from './predict.ts';
import { runFormula } from './run.ts';

async function run(text, dtype, product = 'a2', change = (result, _step) => result) {
  const simulator = new Simulator(product);
  const context = { signal: new AbortController().signal, onTiming() {} };
  const call = createFormulaCall(parseFormula(text), [await tensorOfText('1 2 4', dtype)]);
  return runFormula(call, async (one, step) =>
    change({ ...(await simulator.run(one, context)), timings: {} }, step),
  );
}

test('each step gets the outputs of the earlier ones, and a cast can take the dtype of an input', async () => {
  const { outputs, steps } = await run('(1 - 2 / x.float()).type_as(x)', 'bfloat16');
  expect(steps.map((step) => numbersOf(step.outputs[0]))).toEqual([
    [1, 2, 4],
    [1, 0.5, 0.25],
    [2, 1, 0.5],
    [-1, 0, 0.5],
    [-1, 0, 0.5],
  ]);
  expect(outputs[0].dtype).toBe('bfloat16');
});

test('the result has the sum of the timings, and the doubts of every step', async () => {
  const changes = [
    {
      timings: { queueMs: 1, deviceMs: 2 },
      workspaceBytes: 64,
      firstCall: true,
      origin: { trust: 'source', undocumented: true },
    },
    { timings: { deviceMs: 4 }, workspaceBytes: 32, origin: { trust: 'idealised' } },
    { timings: { deviceMs: 8 }, origin: { trust: 'published' } },
  ];
  const result = await run('---x', 'float32', 'a2', (one, step) => ({ ...one, ...changes[step] }));
  expect(result.timings).toEqual({ queueMs: 1, deviceMs: 14 });
  expect(result).toMatchObject({
    workspaceBytes: 64,
    firstCall: true,
    origin: { trust: 'idealised', undocumented: true },
  });
});

test('a refused step says which and why, as it was predicted', async () => {
  const text = '1 + gelu(x.double())';
  const { failure: refusal } = await run(text, 'float32').catch((error) => error);
  expect(refusal).toMatchObject({
    kind: 'refused',
    status: 161002,
    step: { index: 1, text: 'gelu(x.double())', symbol: 'aclnnGelu', span: { from: 4, to: 20 } },
  });
  expect(printFailure(refusal)).toMatch(/^Step 2, gelu\(x.double\(\)\) \(aclnnGelu\): .*float64/);
  expect(predictFormula(parseFormula(text), ['float32'], 'a2')).toMatchObject({
    outcome: 'refused',
    status: 161002,
    reason: { text: `Step 2, gelu(…): ${refusal.reason.text}` },
  });
});

test('a lost connection blames no step', async () => {
  const offline = new DeviceError(failure('offline', phrase('call.oldAgent')));
  await expect(run('-x', 'float32', 'a2', () => Promise.reject(offline))).rejects.toBe(offline);
});

test.each([
  ['log(1 + exp(x))', 'bfloat16', 'a2', 'accepted'],
  ['log(1 + exp(x))', 'bfloat16', '310p', 'refused'],
  ['log(1 + exp(x))', 'float16', 'unknown', 'unknown'],
  ['300 - x', 'int8', 'a2', 'refused'],
])('%s in %s on %s is predicted to be %s', (text, dtype, product, outcome) =>
  expect(predictFormula(parseFormula(text), [dtype], product).outcome).toBe(outcome),
);
