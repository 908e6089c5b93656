import { describe, expect, test } from 'vitest';
import { fillTensor, scatter } from '../../test/sums.ts';
import { listInputs } from '../catalog/operator.ts';
import { OPERATORS } from '../catalog/operators.ts';
import zhCN from '../messages/zh-CN.ts';
import { GRAPH_REFERENCE } from '../reference/graph.ts';
import { sizeOf } from '../tensor/shape.ts';
import { fitShapes } from './fit-shapes.ts';
import { createFormulaCall } from './formula.ts';
import { inferSteps } from './infer.ts';
import { parseFormula } from './parse.ts';
import { predictFormula } from './predict.ts';
import { printCall } from './print-call.ts';
import { listRewrites } from './rewrites.ts';
import { createStepCall } from './step-call.ts';

/** Prints the calls as one nested expression. A constant stands in square brackets, and `'` marks a transposed view. */
function callsOf(text) {
  const { inputs, steps } = parseFormula(text);
  const printed = [];
  for (const { operator, operands, attributes, outDtype, swaps, gammaShape } of steps) {
    const tensors = operands.map(({ input, step, constant, omitted }, i) =>
      omitted ? 'null' : (inputs[input] ?? printed[step] ?? `[${constant}]`) + (swaps?.[i] ? "'" : ''),
    );
    const others = Object.entries({ ...attributes, gammaShape, outDtype }).filter(
      ([, value]) => value ?? false,
    );
    printed.push(`${operator}(${[...tensors, ...others.map((pair) => pair.join('='))].join(', ')})`);
  }
  return printed.at(-1);
}

const typesOf = (shapes, dtype = 'float32') => shapes.map((shape) => ({ dtype, shape }));

test.each([
  ['x.sum()', 'sum(x)'],
  ['aclnnReduceSum(x, (0, -1), True)', 'sum(x, dims=0,-1, keepDims=true)'],
  ['np.mean(x, axis=[1], keepdims=True)', 'mean(x, dim=1, keepDim=true)'],
  ['x.sum(-1, dtype=torch.float32)', 'sum(x, dims=-1, outDtype=float32)'],
  ['torch.cumsum(x, 0)', 'cumsum(x, dim=0)'],
  ['F.softmax(x, dim=-1, dtype=torch.float32)', 'softmax(cast(x, outDtype=float32), dim=-1)'],
  ['x.log_softmax(1)', 'log_softmax(x, dim=1)'],
  ['rms_norm(x)', 'rms_norm(x, [1.0])'],
  ['torch_npu.npu_rms_norm(x, w, 1e-5)[0]', 'rms_norm(x, w, epsilon=0.00001)'],
  ['F.rms_norm(x, (2, 4), w, eps=0.5)', 'rms_norm(x, w, epsilon=0.5, gammaShape=2,4)'],
  ['F.rms_norm(x, x.shape[-1:], w)', 'rms_norm(x, w)'],
  ['F.layer_norm(x, [8], bias=b)', 'layer_norm(x, null, b, normalizedShape=8)'],
  ['F.layer_norm(x, (8,), None, b, 0.5)', 'layer_norm(x, null, b, normalizedShape=8, eps=0.5)'],
  ['x @ w * 2 @ v', 'matmul(muls(matmul(x, w), other=2), v)'],
  ['a + x @ w', 'add(a, matmul(x, w))'],
  ['x.T @ x', "matmul(x', x)"],
  ['q @ exp(k).transpose(-2, -1)', "matmul(q, exp(k)')"],
  ['t = w.t(); torch.mm(x.mT, t)', "matmul(x', w')"],
  ["matmul(x, w, cubeMathType='USE_HF32')", 'matmul(x, w, cubeMathType=3)'],
  ['F.linear(x, w)', "matmul(x, w')"],
  ['F.linear(x, w, b)', "add(matmul(x, w'), b)"],
])('%s makes the calls %s', (text, calls) => expect(callsOf(text)).toBe(calls));

test.each([
  ['softmax(x)', 'softmax(x)', 'needs its argument “dim”'],
  ['sum(x, dim=0.5)', '0.5', 'a whole number'],
  ['sum(x, dim=y)', 'y', 'a whole number'],
  ['sum(x, 0, keepdim=1)', '1', 'True, False'],
  ['sum(2)', '2', 'tensor'],
  ['x @ 2', '2', 'tensor'],
  ['x.T + 1', 'x.T', 'only be an operand of @'],
  ['sum(x.T)', 'x.T', 'only be an operand of @'],
  ['x.T', 'x.T', 'only be an operand of @'],
  ['x.transpose(0) @ y', 'x.transpose(0)', 'Write a transpose as'],
  ['x / x.shape[-1]', 'x.shape[-1]', 'Write the number here'],
  ['x - x.max(dim=-1)', 'max', 'softmax subtracts the maximum by itself'],
  ['x * (1, 2)', '(1, 2)', '(1, 2)'],
])('%s is refused at %s', (text, place, words) => {
  expect(() => parseFormula(text)).toThrow(words);
  expect(() => parseFormula(text)).toThrow(
    expect.objectContaining({
      span: expect.toSatisfy(({ from, to }) => text.slice(from, to) === place),
      phrase: expect.toSatisfy(({ key }) => key in zhCN),
    }),
  );
});

test.each([
  ['sum(x, dim=2)', [[2, 3]], 'has no axis 2'],
  ['softmax(x, dim=2)', [[2, 3]], 'has no axis 2'],
  [
    'x @ w + 1',
    [
      [2, 3],
      [2, 3],
    ],
    'a row has 3 values, and a column has 2',
  ],
  [
    'x.T @ w',
    [
      [2, 3, 4],
      [3, 3],
    ],
    'only the last two axes',
  ],
  ['rms_norm(x, w)', [[2, 3], [2]], "must be the end of the input's shape"],
])('%s of the shapes %j has no reference, and says why', (text, shapes, words) => {
  const inputs = shapes.map((shape) => fillTensor('float32', shape, scatter));
  const call = createFormulaCall(parseFormula(text), inputs);
  expect(() => inferSteps(call) && GRAPH_REFERENCE.open(call, 0, 'float32')).toThrow(words);
});

test('a transposed operand is a view of the same storage', () => {
  const x = fillTensor('float16', [2, 3], scatter);
  const [, view] = createStepCall({ inputs: [x] }, parseFormula('x @ x.T').steps[0], []).inputs;
  expect(view).toMatchObject({ shape: [3, 2], strides: [1, 3] });
  expect(view.bytes).toBe(x.bytes);
});

test.each([
  ['softmax(x @ w, dim=5)', 'float16', 'a2', 'accepted'],
  ['F.rms_norm(x, (4, 4))', 'float16', '310p', 'accepted'],
  ['layer_norm(x, bias=b)', 'float16', 'a2', 'accepted'],
  ['matmul(x, w, cubeMathType=0)', 'float32', '910', 'refused'],
  ['x @ w', 'float64', 'a2', 'refused'],
])('before its shapes are known, %s of %s on %s is %s', (text, dtype, product, outcome) => {
  const formula = parseFormula(text);
  expect(
    predictFormula(
      formula,
      formula.inputs.map(() => dtype),
      product,
    ).outcome,
  ).toBe(outcome);
});

test.each([
  [
    'sum',
    { dims: '0,-1', keepDims: true },
    'float32',
    'sum(x, dim=(0, -1), keepdim=True, dtype=torch.float32)',
  ],
  ['mean', {}, null, 'mean(x)'],
  ['cumsum', { dim: '-1' }, null, 'cumsum(x, dim=-1)'],
  ['log_softmax', { dim: '0' }, null, 'log_softmax(x, dim=0)'],
  ['rms_norm', { epsilon: '0.5' }, null, 'rms_norm(x, y, eps=0.5)'],
  ['layer_norm', { normalizedShape: '4' }, null, 'layer_norm(x, weight=y, bias=z, normalized_shape=4)'],
  ['matmul', { cubeMathType: '3' }, null, "matmul(x, y, cubeMathType='USE_HF32')"],
  ['matmul', { cubeMathType: '4' }, null, 'matmul(x, y, cubeMathType=4)'],
])('%s with %j is printed as a formula that makes the same call', (operator, attributes, outDtype, text) => {
  const names = ['x', 'y', 'z'].slice(0, listInputs(OPERATORS[operator]).length);
  expect(printCall({ operator, attributes, outDtype }, names)).toBe(text);
  const { inputs, steps } = parseFormula(text);
  expect(inputs).toEqual(names);
  expect(steps.map((step) => [step.operator, step.attributes, step.outDtype])).toEqual([
    [operator, attributes, outDtype],
  ]);
});

test.each([
  ['sum(x * y, dim=-1)', [], '4x9 4x9'],
  ['cumsum(x, 0)', [], '9x4'],
  ['softmax(x, dim=2)', [], '1x4x9'],
  ['rms_norm(x, w)', [], '4x9 9'],
  ['F.layer_norm(x, (2, 3), w, b)', [], '4x2x3 2x3 2x3'],
  ['F.linear(x, w, b)', [], '4x9 4x9 4x4'],
  ['softmax(q @ k.T, dim=-1) @ v', [], '4x9 4x9 4x4'],
  ['x.T @ w', [], '9x4 9x4'],
  ['x @ w', [[2, 7]], '2x7 7x4'],
  ['x @ w', [undefined, [7, 2]], '4x7 7x2'],
  ['rms_norm(x, w)', [undefined, [5]], '4x5 5'],
])('%s with the known shapes %j gets %s, which aclnn accepts', (text, known, expected) => {
  const formula = parseFormula(text);
  const shapes = fitShapes(formula, known, { rows: 4, length: 9 });
  expect(shapes.map((shape) => shape.join('x')).join(' ')).toBe(expected);
  const call = createFormulaCall(formula, typesOf(shapes));
  const outputs = inferSteps(call);
  for (const step of formula.steps)
    expect(OPERATORS[step.operator].predict(createStepCall(call, step, outputs), 'a2').outcome).toBe(
      'accepted',
    );
});

describe('rewrites', () => {
  function rewrite(id, text, rank = 2, dtype = 'float32') {
    const formula = parseFormula(text);
    return listRewrites(
      formula,
      formula.inputs.map(() => dtype),
      rank,
    ).find((one) => one.id === id)?.text;
  }

  async function evaluate(text, shape) {
    const formula = parseFormula(text);
    const inputs = formula.inputs.map((name) =>
      fillTensor('float32', shape, (i) => scatter(i + name.charCodeAt(0))),
    );
    const call = createFormulaCall(formula, inputs);
    const output = inferSteps(call).at(-1);
    const { rounded } = await GRAPH_REFERENCE.open(call, 0, 'float32').expect(0, sizeOf(output.shape));
    return { shape: output.shape, values: [...rounded] };
  }

  test.each([
    ['softmax', 'exp(x) / sum(exp(x), dim=0, keepdim=True)', 'softmax(x, dim=0)', 2],
    ['softmax', 'e = exp(x / 8)\ny * e / e.sum(-1, keepdim=True)', 'y * softmax(x / 8, dim=-1)', 2],
    ['softmax', 'exp(x) / exp(x).sum()', 'softmax(x, dim=-1)', 1],
    ['log_softmax', 'log(softmax(x, dim=1))', 'log_softmax(x, dim=1)', 2],
    ['log_softmax', 'x - log(sum(exp(x), -1, True))', 'log_softmax(x, dim=-1)', 2],
    ['rms_norm', 'x * rsqrt(mean(x * x, dim=-1, keepdim=True) + 1e-6)', 'rms_norm(x, eps=1e-6)', 2],
    ['rms_norm', 'x / x.pow(2).mean(1, keepdim=True).sqrt() * w', 'rms_norm(x, eps=0) * w', 2],
    [
      'variance',
      'mean(x * x, dim=0) - mean(x, dim=0)**2',
      'mean((x - mean(x, dim=0, keepdim=True)) ** 2, dim=0)',
      2,
    ],
    ['variance', 'sqrt(mean(x**2) - mean(x) * mean(x))', 'sqrt(mean((x - mean(x)) ** 2))', 2],
    [
      'keep_dtype',
      'matmul(x, w.T, cubeMathType=3)',
      "matmul(x, transpose(w, -2, -1), cubeMathType='KEEP_DTYPE')",
      2,
    ],
  ])('%s turns %j into %j, which has the same exact values', async (id, text, expected, rank) => {
    expect(rewrite(id, text, rank)).toBe(expected);
    const shape = Array(rank).fill(3);
    expect(await evaluate(expected, shape)).toEqual(await evaluate(text, shape));
  });

  test.each([
    ['softmax', 'exp(x) / sum(exp(x))'],
    ['softmax', 'exp(x) / sum(exp(x), dim=-1)'],
    ['softmax', 'exp(y) / sum(exp(x), dim=-1, keepdim=True)'],
    ['log_softmax', 'y - log(sum(exp(x), dim=-1, keepdim=True))'],
    ['rms_norm', 'x * rsqrt(mean(x * x, dim=0, keepdim=True))'],
    ['rms_norm', 'x * rsqrt(mean(x * x, dim=-1, keepdim=True) - 1)'],
    ['rms_norm', 'x * rsqrt(sum(x * x, dim=-1, keepdim=True))'],
    ['variance', 'mean(x * x, dim=0) - mean(x, dim=1)**2'],
    ['variance', 'mean(x * x) - mean(y)**2'],
    ['keep_dtype', 'x @ w'],
  ])('%s leaves %j alone', (id, text) => expect(rewrite(id, text)).toBeUndefined());

  test('keep_dtype is not offered for 16-bit matrices, which no mode changes', () => {
    expect(rewrite('keep_dtype', 'matmul(x, w, cubeMathType=3)', 2, 'float16')).toBeUndefined();
  });

  test('float32 widens the operand of a transpose', () => {
    expect(rewrite('float32', 'x @ w.T', 2, 'float16')).toBe('(x.float() @ w.float().T).half()');
  });
});
