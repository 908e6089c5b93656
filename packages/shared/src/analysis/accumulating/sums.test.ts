import fc from 'fast-check';
import { createInstance } from 'i18next';
import { describe, expect, test } from 'vitest';
import { assessCall, explainElement } from '../../../test/assess-call.ts';
import { callOf, explore, numbersOf, readCases } from '../../../test/helpers.ts';
import { denseOf, formulaCallOf } from '../../../test/reference.ts';
import { simulateCall } from '../../../test/simulate-elementwise.ts';
import { fillTensor, readTensors, scatter } from '../../../test/sums.ts';
import { useTurns } from '../../../test/turns.ts';
import { OPERATORS } from '../../catalog/operators.ts';
import { runFormula } from '../../formula/run.ts';
import { MAX_REFERENCE_PRODUCTS } from '../../limits.ts';
import { MESSAGE_OPTIONS } from '../../messages/phrase.ts';
import chinese from '../../messages/zh-CN.ts';
import { analyse } from '../analyse.ts';
import { assess } from '../assess.ts';
import { FLAG, marksOf } from '../flags.ts';
import { traceElement } from '../formula/trace.ts';
import { printHeadline, printTitle, writeHeadline } from '../headline.ts';
import { observe } from '../observation.ts';
import { judge, listUsualRequirements } from '../requirements.ts';
import { chooseRowSample } from '../row-sample.ts';
import { ACCUMULATING_ANALYSIS } from './family.ts';

const HALF = { dtype: 'float16' };
const IMPORTED = { kind: 'imported', device: 'y.npy', product: 'unknown' };
const RUNS = fc.readConfigureGlobal().numRuns / 2;

const i18n = createInstance({
  ...MESSAGE_OPTIONS,
  lng: 'zh-CN',
  resources: { 'zh-CN': { translation: chinese } },
});
i18n.init();
const inChinese = ({ key, params }) => i18n.t(key, params);
const textOf = ({ sentences }) => sentences.map(({ text }) => text).join(' ');
const repeat = (text, count) => Array(count).fill(text).join(', ');

async function observeRun(call, product = 'a2') {
  const run = async (step) => ({ ...(await simulateCall(step, product)), timings: {} });
  return observe(call, await (call.formula ? runFormula(call, run) : run(call)));
}

test.each([
  ['1+1j, -1-1j', { alike: 0, compared: 1 }],
  ['inf+1j, 1', { alike: 1, compared: 0 }],
])('the complex sum of %s, stored as it was given, is no fault', async (text, counts) => {
  const { accuracy } = await explore('sum', text, { dtype: 'complex64' });
  expect(accuracy).toMatchObject({ ...counts, nonFinite: 0, lostToZero: 0 });
});

describe('the bound for any order', () => {
  const SCALES = [1, 1, 1, 30, 1000, 2 ** -14, 2 ** -24, 2 ** 60, 2 ** -70, 2 ** -140];
  const KINDS = {
    mixed: scatter,
    positive: (i) => Math.abs(scatter(i)),
    offset: (i) => 1 + scatter(i) / 64,
    equal: () => 0.7,
    spread: (i) => scatter(i) ** 9,
  };

  /** Draws a call that the product does not refuse. */
  const sumCalls = fc
    .record({
      operator: fc.constantFrom(
        ...Object.keys(OPERATORS).filter((id) => OPERATORS[id].family === 'accumulating'),
      ),
      product: fc.constantFrom('a2', 'a2', '910', '310p'),
      dtype: fc.constantFrom('float16', 'bfloat16', 'float32', 'float32', 'float64'),
      outDtype: fc.constantFrom(null, null, 'float16', 'float32', 'float64'),
      length: fc.constantFrom(1, 2, 3, 16, 20, 70),
      scale: fc.constantFrom(...SCALES),
      kind: fc.constantFrom(...Object.keys(KINDS)),
      choice: fc.nat(3),
      seed: fc.nat(1e4),
    })
    .map((drawn) => {
      const { operator, dtype, outDtype, length, scale, kind, choice, seed } = drawn;
      const axis = String(choice % 2);
      const shape =
        choice % 2 || operator.endsWith('norm') || operator === 'matmul' ? [2, length] : [length, 2];
      const x = fillTensor(dtype, shape, (i) => scale * KINDS[kind](seed + i));
      const weight = fillTensor(choice === 3 ? 'float32' : dtype, [length], (i) => 4 * scatter(i));
      const [others = [], attributes = { dim: axis }] =
        {
          sum: [[], { dims: axis }],
          rms_norm: [[weight], { epsilon: choice ? '1e-6' : '0' }],
          layer_norm: [choice ? [weight, weight] : [null, null], {}],
          matmul: [[fillTensor(dtype, [length, 2], KINDS[kind])], { cubeMathType: String(choice) }],
        }[operator] ?? [];
      const call = callOf(operator, [x, ...others], { attributes, outDtype });
      return { call, product: drawn.product, [fc.toStringMethod]: () => JSON.stringify(drawn) };
    })
    .filter(({ call, product }) => OPERATORS[call.operator].predict(call, product).outcome !== 'refused');

  test('no simulated output is beyond it, and ordinary results lose no flag by skipping the diagnoser', async () => {
    const plainFamily = { ...ACCUMULATING_ANALYSIS, findOrdinaryLimits: undefined };
    const figuresOf = ({ flags, ulps, summary, sumFigures }) => ({ flags, ulps, summary, sumFigures });
    let bounded = 0;
    await fc.assert(
      fc.asyncProperty(sumCalls, async ({ call, product }) => {
        const observation = await observeRun(call, product);
        const { outputs } = await analyse(observation);
        expect(outputs.map(({ sumFigures }) => sumFigures.beyondBound)).toEqual(outputs.map(() => 0));
        const plain = await analyse(observation, {}, plainFamily);
        expect(outputs.map(figuresOf)).toEqual(plain.outputs.map(figuresOf));
        bounded += Math.sign(outputs[0].sumFigures.bounded);
      }),
      { numRuns: RUNS },
    );
    expect(bounded).toBeGreaterThan(RUNS / 2);
  });

  // A wrong element of 2^-12 is 4096 roundings of float32, and no line here has more than 16 terms.
  test.each([
    ['sum', [[3, 16]], { dims: '1' }],
    ['mean', [[16, 3]], { dim: '0' }],
    ['cumsum', [[3, 16]], {}],
    ['softmax', [[3, 16]], {}],
    ['log_softmax', [[3, 16]], {}],
    ['rms_norm', [[3, 16], [16]], {}],
    ['layer_norm', [[3, 16], [16], [16]], {}],
    [
      'matmul',
      [
        [3, 16],
        [16, 2],
      ],
      {},
    ],
  ])('a %s that is slightly wrong in one place is beyond it there', async (operator, shapes, attributes) => {
    const inputs = shapes.map((shape) => fillTensor('float32', shape, (i) => Math.abs(scatter(i))));
    const call = callOf(operator, inputs, { attributes });
    const [output] = (await simulateCall(call)).outputs;
    const values = numbersOf(output).map((value, i) => (i === 2 ? value * (1 + 2 ** -12) : value));
    const outputs = [denseOf('float32', values, output.shape)];
    const assessment = await assess({ ...(await observeRun(call)), origin: IMPORTED, outputs }, call);
    const [assessed] = assessment.outputs;
    expect(assessed.sumFigures).toMatchObject({ order: null, beyondBound: 1, worstShareIndex: 2 });
    expect(judge(assessed, { standard: 'bound' })).toMatchObject({ passes: false, offender: 2 });
    const headline = writeHeadline(assessment);
    expect(headline).toMatchObject({ tone: 'wrong', cause: 'kernel' });
    expect(printTitle(headline)).toBe(
      `1 of ${values.length} results is beyond what any correct kernel may give`,
    );
  });

  // Higham's bounds, in roundings of float32: (n - 1) or, for a cube that may truncate, 2n times the terms' sizes.
  test.each([
    ['sum', ['3, -2, 1'], 2 * 6 + 2, 3],
    ['mean', ['3, -2, 1, 0'], 5 * 1.5 + 0.5, 3],
    ['matmul', ['[[3, 2]]', '[[5], [-7]]'], 4 * 29 + 1, 29],
  ])(
    '%s of %j may be %d roundings off, at the condition number %d',
    async (operator, texts, roundings, condition) => {
      const assessment = await assessCall(operator, texts);
      const { sum } = await explainElement(assessment);
      expect(sum.allowed * 2 ** 24).toBeCloseTo(roundings, 3);
      expect(sum.condition).toBe(condition);
      expect(assessment.sumFigures).toMatchObject({ typicalCondition: condition, worstCondition: condition });
    },
  );

  test('a float64 softmax has a bound of a few roundings, and an exact float64 zero has a share', async () => {
    const { sum } = await explainElement(await assessCall('softmax', ['0, 3'], { dtype: 'float64' }));
    const roundings = (sum.allowed * 2 ** 53) / (1 / (1 + Math.exp(3)));
    // The distance is 3 and its mean 0.1423. One addition, three functions of 4 and two more roundings add 15.
    expect(roundings).toBeCloseTo(18.142, 2);
    const zeros = await assessCall('sum', ['0, 0'], { dtype: 'float64' });
    expect(zeros.sumFigures).toMatchObject({ bounded: 1, worstShare: 0 });
  });

  test('a mean that overflows because it divides last is not beyond it', async () => {
    expect((await assessCall('mean', ['3e38, 3e38'], { got: 'inf' })).sumFigures.beyondBound).toBe(0);
  });

  test.each([
    ['rms_norm', ['1, 2', '1, 1'], {}, 'known'],
    ['sum', ['1, 2'], {}, 'assumed'],
    ['sum', ['1, 2'], { got: '3' }, null],
    ['rms_norm(x) * 2', ['1, 2'], {}, 'known'],
    ['rms_norm(x) / sum(x)', ['1, 2'], {}, 'assumed'],
  ])('the order of %s of %j with %j is %s', async (what, texts, options, order) => {
    expect((await assessCall(what, texts, options)).sumFigures.order).toBe(order);
  });
});

describe('one element', () => {
  test('its error is split into storing, the casts, accumulating and the last rounding', async () => {
    // Storing loses 2^-20, the cast to float16 loses 2^-11, and the sum in float32 loses 2^-14.
    const text = '1024, 2^-14, 1 + 2^-11, 64 + 2^-20, 0.25';
    const { split, casts } = await explainElement(await assessCall('sum', [text], { outDtype: 'float16' }));
    // The ULP of float16 is 1 here. The accumulator's loss vanishes in the last rounding.
    const result = -0.25 - 2 ** -14;
    const total = -(2 ** -20) - 2 ** -11 + result;
    expect(split).toEqual({ input: -(2 ** -20), casts: -(2 ** -11), kernel: 0, result, total });
    expect(casts).toEqual(['float32', 'float16', 'float32', 'float16']);
    const stalled = await explainElement(await assessCall('cumsum', ['2048, 1, 1, 1, 1.25'], HALF), 4);
    expect(stalled.split).toEqual({ input: 0, kernel: -1, result: -0.125, total: -1.125 });
  });

  test.each([
    ['matmul', { cubeMathType: '3' }],
    ['matmul', { cubeMathType: '2' }],
    ['log_softmax', { outDtype: 'float16' }],
    ['cumsum', HALF],
  ])('the shares of %s with %j add up to the error against the true answer', async (operator, options) => {
    const matrix = (first) =>
      JSON.stringify([0, 3, 6].map((row) => [0, 1, 2].map((i) => scatter(first + row + i))));
    const assessment = await assessCall(
      operator,
      operator === 'matmul' ? [matrix(0), matrix(9)] : [matrix(0)],
      options,
    );
    const [results, truths] = [assessment.output, assessment.truth].map(numbersOf);
    for (const [element, truth] of truths.entries()) {
      const { input, casts = 0, kernel, result, total } = (await explainElement(assessment, element)).split;
      const bits = assessment.output.dtype === 'float16' ? 10 : 23;
      const ulp = 2 ** (Math.floor(Math.log2(Math.abs(truth))) - bits);
      expect(total).toBeCloseTo((results[element] - truth) / ulp, 2);
      expect(input + casts + kernel + result).toBeCloseTo(total, 6);
    }
  });

  test('an element of a product shows its row, its column and its largest terms', async () => {
    const assessment = await assessCall('matmul', ['[[0, 0, 0], [1, -8, 3]]', '[[0, 5], [0, 2], [0, 0.5]]']);
    expect((await explainElement(assessment, 3)).sum).toMatchObject({
      count: 3,
      lines: [
        { input: 0, slice: '[1, :]', profile: [1, -8, 3] },
        { input: 1, slice: '[:, 1]', profile: [5, 2, 0.5] },
      ],
      profile: [5, -16, 1.5],
      largest: [
        { position: 1, factors: ['-8', '2'], term: '-16' },
        { position: 0, factors: ['1', '5'], term: '5' },
        { position: 2, factors: ['3', '0.5'], term: '1.5' },
      ],
    });
  });

  test.each([
    ['sum', { dims: '0' }, 1, '[:, 1]', [2, 4, 6]],
    ['mean', {}, 0, '[:, :]', [1, 2, 3, 4, 5, 6]],
    ['cumsum', { dim: '0' }, 2, '[:2, 0]', [1, 3]],
    ['softmax', {}, 5, '[2, :]', [Math.exp(-1), 1]],
  ])('%s with %j makes element %i from %s', async (operator, options, element, slice, profile) => {
    const assessment = await assessCall(operator, ['[[1, 2], [3, 4], [5, 6]]'], options);
    expect((await explainElement(assessment, element)).sum).toMatchObject({ lines: [{ slice }], profile });
  });

  test('the profile of a long line keeps its outlier', async () => {
    const { sum } = await explainElement(
      await assessCall('sum', [`${repeat(1, 500)}, -400, ${repeat(1, 499)}`]),
    );
    expect(sum.profile.length).toBeLessThan(100);
    expect(sum.profile).toContain(-400);
    expect(sum.largest[0].position).toBe(500);
  });
});

test.each([
  [
    'sum',
    ['1e8, 1, -1e8'],
    {},
    'data',
    'the terms cancel, with a condition number of 2e8. That magnifies the rounding of the additions',
  ],
  [
    'sum',
    ['1.01, -1'],
    HALF,
    'data',
    'the rounding of the inputs to float16, which gives 0.009766 where the true answer is 0.01.',
  ],
  ['sum', ['1e8, 1, -1e8, -1'], { got: '-1' }, 'data', 'is the data: the terms cancel exactly.'],
  [
    'sum',
    ['1.0001, -1'],
    { outDtype: 'float16' },
    'dtype',
    'the inputs are rounded to float16 before anything is added',
  ],
  ['sum', ['3e38, 3e38, -3e38'], {}, 'dtype', 'a value on the way leaves the range of float32'],
  ['sum', ['60000, 60000'], HALF, 'dtype', 'the true answer is 120000, and float16 ends at 65504'],
  [
    'sum',
    ['1, 2, 3'],
    { got: '6.1' },
    'kernel',
    'The result is beyond what any correct kernel may give. The largest error is 93207 times the bound',
  ],
  ['sum', ['1, 2, 3'], { got: 'nan' }, 'kernel', 'may give. The result is NaN.'],
  ['sum', ['1+2j, 3'], { dtype: 'complex64', outDtype: 'float32' }, null, 'keeps only the real part'],
  ['sum', ['inf, 1'], { product: '910' }, 'data', 'not predicted by the simulator'],
  ['mean', ['1, 2'], { dtype: 'int32', outDtype: 'int32' }, null, 'int32 drops any fraction'],
  ['mean', ['100, 100'], { dtype: 'int8', outDtype: 'int8' }, null, 'not predicted by the simulator'],
  [
    'cumsum',
    [`2^24, ${repeat(1, 20)}`],
    {},
    'dtype',
    'the additions of 21 terms are each rounded to float32',
  ],
  [
    'cumsum',
    [`2048, ${repeat(1, 40)}`],
    HALF,
    'kernel',
    'in float16, which gives 2048 where the true answer is 2088. No result is beyond what a kernel that rounds in this way',
  ],
  ['cumsum', ['60000, 60000, -60000'], HALF, 'dtype', 'The results that have a bound are within'],
  [
    'softmax',
    ['40, -30 - 2^-18'],
    {},
    'dtype',
    "the input's distance from the largest one is rounded to float32",
  ],
  ['log_softmax', ['20, 0'], {}, 'dtype', 'the sum of the powers is nearly 1'],
  [
    'layer_norm',
    [repeat('256, 258', 8), repeat(1, 16), repeat(0, 16)],
    { dtype: 'bfloat16' },
    'kernel',
    'rounds its mean and rstd to bfloat16',
  ],
  [
    'rms_norm',
    ['400, 1, 2, 3', '1, 1, 1, 1'],
    HALF,
    null,
    'Every result is within what any correct kernel may give when it adds in float32',
  ],
  [
    'matmul',
    ['[[1.0001, 0]]', '[[1], [1]]'],
    { cubeMathType: '3' },
    'dtype',
    'the inputs are rounded to HF32',
  ],
  [
    'matmul',
    ['[[300, 300]]', '[[300], [300]]'],
    { cubeMathType: '2' },
    'dtype',
    'the result is rounded to float16 before its cast to float32, which gives Inf',
  ],
  ['sum(exp(x))', ['[]'], HALF, null, 'Each step that adds is within'],
  [
    'cumsum(x, 0) * 2',
    [`2048, ${repeat(1, 40)}`],
    HALF,
    'kernel',
    "beyond what its kernel's known way of rounding may give",
  ],
])('headline %#, of %s, names its cause in both languages', async (what, texts, options, cause, words) => {
  const assessment = await assessCall(what, texts, options);
  const headline = writeHeadline(assessment);
  expect(printHeadline(headline)).toContain(words);
  expect(headline.cause).toBe(cause);
  const { sentences } = await explainElement(assessment, assessment.summary.count - 1);
  const translated = [printHeadline(headline, inChinese), ...sentences.map(inChinese)].join(' ');
  expect(translated).not.toMatch(/\{\{|\$t|undefined|why\.|\b(the|is|of)\b/);
});

// The mean is 8.526, and bfloat16 stores 8.41 as 8.4375, so even a perfect kernel has no digit of their difference.
test.each([
  ['1, 2, 3, 4, 5, 6, 7, 8.41, 9, 10, 11, 12, 13, 14, 15, 16', 'doubtful'],
  [repeat('256, 258', 8), 'wrong'],
])(
  'LayerNorm’s rounded mean is called wrong only where another kernel would do better: %#',
  async (row, tone) => {
    const texts = [row, repeat(1, 16), repeat(0, 16)];
    const assessment = await assessCall('layer_norm', texts, { dtype: 'bfloat16' });
    expect(assessment.accuracy.worstDigits).toBeLessThan(1);
    expect(writeHeadline(assessment)).toMatchObject({ tone, cause: 'kernel' });
  },
);

describe('a formula with sums', () => {
  test('its condition number is that of the step that cancels most, whichever is nearest to its bound', async () => {
    // The terms of the first sum have the sizes 5 and 4 and the sum 1, and it is exact.
    const { sumFigures } = await assessCall('sum(x) + mean(y)', ['5, -4', '0.1, 0.2, 0.7']);
    expect(sumFigures).toMatchObject({ typicalCondition: 9, worstCondition: 9 });
  });

  const blamed = readCases('sums-reference.json').formulas.filter(({ blame }) => blame);

  test.each(blamed)('$formula blames $blame, and says so once', async ({ formula, args, blame }) => {
    const call = formulaCallOf(formula, readTensors(args));
    const { steps, blame: step, causes } = (await assess(await observeRun(call), call)).formula.findings;
    expect(steps[step].text).toBe(blame);
    expect(causes.filter(({ sentence }) => sentence.text.includes(`${blame} should be`))).toHaveLength(1);
  });

  test('an overflow spoils its own row, and each result there is traced to it', async () => {
    const formula = 'x * rsqrt(mean(x * x, dim=-1, keepdim=True) + 1e-6)';
    const assessment = await assessCall(formula, ['[[1, 2, 3], [1, 2, 400]]'], HALF);
    expect(printHeadline(writeHeadline(assessment))).toContain('at x[1, 2] = 400, x * x should be 160000');
    expect([...assessment.flags].map((flags) => marksOf(flags).includes('overflow'))).toEqual([
      false,
      false,
      false,
      true,
      true,
      true,
    ]);
    const trace = await traceElement(assessment, 3);
    expect(textOf(trace)).toContain('It was x * x.');
    expect(trace.steps.map(({ place }) => place)).toEqual(['[1, 2]', '[1, 0]', '[1, 0]', '[1, 0]', '[1, 0]']);
    expect(trace.steps[1].sum).toMatchObject({ operands: ['(x * x)'], profile: [1, 4, Infinity] });
    expect(trace.steps.reduce((sum, { share }) => sum + share, trace.inputShare)).toBeCloseTo(trace.total, 9);
  });

  test('an overflow in a transposed operand spoils a column of the product', async () => {
    const assessment = await assessCall(
      'x @ exp(w).T',
      ['[[1, 1], [1, 2]]', '[[0, 0], [0, 0], [12, 0]]'],
      HALF,
    );
    expect([...assessment.flags].map((flags) => Math.sign(flags & FLAG.overflow))).toEqual([
      0, 0, 1, 0, 0, 1,
    ]);
    expect(printHeadline(writeHeadline(assessment))).toContain('at w[2, 0] = 12, exp(w) should be 162755');
  });
});

describe('past the limit of work', () => {
  const x = fillTensor('float32', [40, 5], scatter);
  const w = fillTensor('float32', [5, 3], (i) => scatter(i + 500));

  /** Assesses a call as if the limit were a tenth of the 600 products of x @ w. */
  async function assessSample(call) {
    const observation = await observeRun(call);
    const sample = await chooseRowSample(call, observation.outputs[0], {}, 60);
    return assess({ ...observation, sample }, call);
  }

  test('the limit is where sampling starts', async () => {
    const output = denseOf('float16', [], [64, 1]);
    const choose = (depth) => {
      const inputs = [
        [64, depth],
        [depth, 1],
      ].map((shape) => ({ dtype: 'float16', shape }));
      return chooseRowSample(callOf('matmul', inputs), output, {});
    };
    expect(await choose(MAX_REFERENCE_PRODUCTS / 64)).toBeUndefined();
    expect((await choose(MAX_REFERENCE_PRODUCTS / 16)).elements.filter(Boolean)).toHaveLength(16);
  });

  test.each([
    ['matmul', callOf('matmul', [x, w])],
    ['a formula', formulaCallOf('softmax(tanh(x) @ w, dim=-1) * 2', { x, w })],
  ])('%s has the reference of whole rows, and every figure says so', async (_, call) => {
    const assessment = await assessSample(call);
    const [assessed] = assessment.outputs;
    const { flags, summary, accuracy } = assessed;
    const [whole] = (await assess(await observeRun(call), call)).outputs;
    const isSampled = (element) => !(flags[element] & FLAG.unsampled);
    expect(numbersOf(assessed.reference)).toEqual(
      numbersOf(whole.reference).map((value, element) => (isSampled(element) ? value : Number.NaN)),
    );
    expect([summary.unsampled, summary.compared, accuracy.compared]).toEqual([108, 12, 12]);
    expect(printTitle(writeHeadline(assessment))).toContain('in a sample of 12 of the 120 results');
    const requirements = [
      ...listUsualRequirements(assessed),
      { standard: 'ulp', bound: 1e6 },
      { standard: 'digits', bound: 1 },
    ];
    for (const requirement of requirements) {
      const { measured } = judge(assessed, requirement);
      expect(measured.text).toMatch(/^In the sample: [^{$]*$/);
      expect(measured.text).not.toContain(' 120');
    }
    const outside = flags.findIndex((flag) => flag & FLAG.unsampled);
    const explained = call.formula ? traceElement(assessment, outside) : explainElement(assessment, outside);
    expect(textOf(await explained)).toContain('This result is not in the sample');
  });

  test('a row with an Inf joins the sample', async () => {
    const huge = fillTensor('float16', [40, 5], (i) => (Math.floor(i / 5) === 33 ? 60000 : 1));
    const call = callOf('matmul', [huge, fillTensor('float16', [5, 3], () => 1)]);
    expect(printTitle(writeHeadline(await assessSample(call)))).toBe(
      '3 of 15 results are Inf, in a sample of 15 of the 120 results',
    );
  });
});

describe('a long analysis', () => {
  const matrix = (shape) => fillTensor('float16', shape, scatter);
  const CALLS = [
    ['a product', callOf('matmul', [matrix([2, 600]), matrix([600, 2])])],
    ['one long softmax', callOf('softmax', [matrix([17_000])])],
    ['a formula', formulaCallOf('sum(x @ x.T)', { x: matrix([2, 600]) })],
  ];

  test.each(CALLS)('of %s shows progress that never goes back, and can be cancelled', async (_, call) => {
    const observation = await observeRun(call);
    const { context, controller, seen } = useTurns();
    await assess(observation, call, context);
    const fractions = seen.fractions.map((fraction) => Number(fraction.toFixed(9)));
    expect(new Set(fractions).size).toBeGreaterThan(4);
    expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
    expect(fractions.at(-1)).toBe(1);
    const turns = seen.turns;
    controller.abort(new Error('Cancelled'));
    await expect(assess(observation, call, context)).rejects.toThrow('Cancelled');
    expect(seen.turns).toBe(turns + 1);
  });
});
