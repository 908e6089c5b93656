import { createInstance } from 'i18next';
import { beforeAll, expect, test } from 'vitest';
import { assessCall } from '../../test/assess-call.ts';
import { numbersOf, simulate, tensorOfText } from '../../test/helpers.ts';
import { COMPUTED_DTYPES, drawSizes, SEED, SIMULATED_PAIRS, tensorOfNumbers } from '../../test/samples.ts';
import { predictChoice } from '../catalog/check.ts';
import { ELEMENTWISE_OPERATORS } from '../catalog/elementwise/operators.ts';
import { DeviceError } from '../catalog/failure.ts';
import { listInputs } from '../catalog/operator.ts';
import { edgeCases } from '../experiment/defaults.ts';
import analysisTexts from '../messages/en/analysis.json';
import elementwiseTexts from '../messages/en/elementwise.json';
import english from '../messages/en.ts';
import { MESSAGE_OPTIONS } from '../messages/phrase.ts';
import chinese from '../messages/zh-CN.ts';
import { isComplex, isInteger, MINIFLOATS } from '../numbers/dtypes.ts';
import { valueAt } from '../numbers/value.ts';
import { assess } from './assess.ts';
import { explain } from './explain.ts';
import { writeHeadline } from './headline.ts';
import { observe } from './observation.ts';
import { judge, USUAL_REQUIREMENTS } from './requirements.ts';

/** These values change their kind when they are stored, or have results beyond float64's range. */
const HARD_VALUES = ['1e-50', '-1e-50', '1e50', '1 + 2^-40', '1 - 2^-40', '27.25', '-745', '710', '1e-320'];
const OUT_DTYPES = ['float16', 'bfloat16', 'float64', 'complex64'];
const WRONG_PARTS = [0, -0, Number.NaN, Infinity, -1, 1e-45, 3e38];

/** Every text is kept once, with a call that gave it. */
const phrases = new Map();
const badElements = [];

async function collect(call, result, texts, where) {
  const { dtype } = call.inputs[0];
  const widest = isComplex(dtype) ? 'complex128' : 'float64';
  const given = await tensorOfText(`[${texts.join(', ')}]`, isInteger(dtype) ? dtype : widest);
  await collectAssessment(await assess(observe(call, result), { ...call, inputs: [given] }), where);
}

async function collectAssessment(analysis, where) {
  const bounds = ['ulp', 'digits'].map((standard) => ({ standard, bound: 1 }));
  const verdicts = [...USUAL_REQUIREMENTS, { standard: 'bound' }, ...bounds].map((one) =>
    judge(analysis.outputs[0], one),
  );
  const { title, details } = writeHeadline(analysis);
  const found = [
    ...title,
    ...details,
    ...verdicts.flatMap(({ formula, measured = [] }) => [formula, measured].flat()),
  ];
  const typedAt = (input, index) => valueAt(analysis.given.inputs[input], index);
  for (const element of analysis.outputs[0].flags.keys()) {
    const { sentences, split } = await explain(analysis, { output: 0, element }, typedAt);
    found.push(...sentences);
    if (sentences.length === 0 || !Object.values(split ?? {}).every(Number.isFinite))
      badElements.push(`${where}: element ${element}`);
  }
  for (const phrase of found) phrases.set(phrase.text, { ...phrase, where });
}

async function collectCall(operator, product, dtype, outDtype, texts, turn) {
  if (predictChoice({ operator, dtype, outDtype, inplace: false }, product).outcome === 'refused') return;
  const input = await tensorOfText(`[${texts.join(', ')}]`, dtype);
  const { call, ...result } = await simulate(operator, input, { product, outDtype });
  const where = `${operator} of ${dtype} to ${outDtype} on ${product}`;
  await collect(call, result, texts, where);
  if (turn % 4 !== 0) return;
  // A device can return anything, so some outputs get wrong parts.
  const parts = numbersOf(result.output).map((part, i) => (i % 3 ? part : WRONG_PARTS[(turn + i) % 7]));
  const output = tensorOfNumbers(parts, result.output.dtype);
  const origin = { kind: 'imported', device: 'y.npy', product: 'unknown' };
  await collect(call, { origin, outputs: [output] }, texts, `${where}, imported`);
}

const FLOATS = '0, -0, 1, -1.003, 0.1, 1e-4, -9, 300, 60000, 1e-50, 1e50, 1e-320, 1e300, inf, nan'.split(
  ', ',
);
const INTEGERS = {
  bool: '0, 1',
  uint8: '0, 1, 255',
  int8: '0, -1, 3, 100, -128',
  int16: '0, 2049, -32768',
  int32: '0, -1, 3, 16777217, 2147483647',
  int64: '0, 3, 9007199254740993, -9223372036854775808',
};
const SCALARS = ['1', '3', '0.1', '100000', '-1', '1e-10', '0'];

const valuesIn = (dtype) =>
  INTEGERS[dtype]?.split(', ') ?? (isComplex(dtype) ? ['0', '1+1e-9j', '-1-2j', '1e50j', 'nan'] : FLOATS);

/** Each turn takes other dtypes, scalars and products, and pairs the values of two tensors in another way. */
async function collectElementwise(operator, dtype, turn) {
  const pick = (list, stride = 1) => list[Math.floor(turn / stride) % list.length];
  const rules = ELEMENTWISE_OPERATORS[operator];
  const dtypes = [dtype, turn % 3 ? dtype : pick(COMPUTED_DTYPES, 3)].slice(0, listInputs(rules).length);
  const texts = dtypes.map((one, input) => {
    const values = valuesIn(one);
    return `[${valuesIn(dtype).map((_, i) => values[(i + input * pick([0, 1, 3, 7], 2)) % values.length])}]`;
  });
  const scalars = rules.parameters.filter(({ kind }) => kind === 'scalar');
  const options = {
    dtype: dtypes,
    outDtype: turn % 2 || operator === 'cast' ? pick(COMPUTED_DTYPES, 5) : null,
    product: pick(['a2', '950', '910', '310p', 'a2']),
    ...Object.fromEntries(scalars.map(({ name }, i) => [name, pick(SCALARS, i + 1)])),
  };
  try {
    await collectAssessment(
      await assessCall(operator, texts, options),
      JSON.stringify([operator, texts, options]),
    );
  } catch (error) {
    if (!(error instanceof DeviceError)) throw error;
  }
}

const HALF = { dtype: 'float16' };

/** Each of these calls gives a sentence that the turns may miss. */
const RARE_CALLS = [
  ['muls', ['0.001'], { ...HALF, other: '100000' }],
  ['sub', ['1.003', '1'], HALF],
  ['sub', ['1.0001', '1'], HALF],
  ['pow', ['1.001', '1000'], HALF],
  ['add', ['60000', '60000'], { ...HALF, outDtype: 'float32' }],
  ['mul', ['1e-4', '1e-4'], { ...HALF, outDtype: 'float32' }],
  ['add', ['100', '100'], { dtype: 'int8', outDtype: 'int32' }],
  ['add', ['16777216, 16777217', '1'], { dtype: 'int32', alpha: '3' }],
  ['div', ['1', '0'], { dtype: 'int32', outDtype: 'int32' }],
  ['cast', ['300'], { ...HALF, outDtype: 'int8' }],
  ['cast', ['1e10'], { outDtype: 'int32' }],
  ['exp(x) - 1', ['12, 1'], { ...HALF, got: 'inf, nan' }],
  ['exp(x) - 1', ['1'], { ...HALF, got: '2' }],
  ['x - 1', ['1.003'], { ...HALF, got: '0.0029296875' }],
  ['sin(x)**2 + cos(x)**2 - 1', ['1'], { got: '0' }],
  ['sum(x)', ['1.0001, -1'], { ...HALF, got: '0' }],
  ['sum', ['1, 2'], { got: '4' }],
  ...MINIFLOATS.flatMap((dtype) => {
    const values = [`[${FLOATS.slice(0, -1)}]`];
    return [
      ['cast', [`[${FLOATS}]`], { outDtype: dtype, product: '950' }],
      ['cast', values, { dtype, outDtype: 'float16', product: '950' }],
      [`x.to(${dtype}).float()`, values, { product: '950' }],
    ];
  }),
];

beforeAll(async () => {
  let turn = SEED;
  for (const operator of Object.keys(ELEMENTWISE_OPERATORS)) {
    turn++;
    for (const dtype of COMPUTED_DTYPES) await collectElementwise(operator, dtype, turn++);
  }
  for (const call of RARE_CALLS) await collectAssessment(await assessCall(...call), JSON.stringify(call));
});

beforeAll(async () => {
  let turn = SEED;
  for (const { operator, product } of SIMULATED_PAIRS) {
    for (const dtype of COMPUTED_DTYPES) {
      // A3 equals A2, and the slow dtypes go to the AI CPU, which is the same on every product.
      if (product === 'a3' || (product !== 'a2' && (isComplex(dtype) || dtype === 'float64'))) continue;
      const edges = edgeCases(operator, dtype).source.text.split(', ');
      const texts = isInteger(dtype)
        ? edges
        : [...edges, ...HARD_VALUES, ...drawSizes(4, -30, 30).map(String)];
      turn++;
      await collectCall(operator, product, dtype, null, texts, turn);
      await collectCall(operator, product, dtype, OUT_DTYPES[turn % 5] ?? 'float32', texts, turn + 1);
      await collectCall(operator, product, dtype, null, [texts[turn % texts.length]], turn + 2);
    }
  }
  await collectCall('sqrt', 'a2', 'float32', 'float16', ['(1 + 2^-11)^2 + 2^-23'], 1);
  await collectCall('exp', 'a2', 'complex64', null, ['-80+1e-20j'], 1);
  await collectCall('asin', 'a2', 'float32', null, [], 1);
  await collectCall('exp', 'a2', 'float16', null, ['-15'], 1);
  await collectCall('tan', 'a2', 'int32', null, ['1'], 1);
});

/** These blanks make sense with 0, Inf or NaN in them. No other blank may hold one. */
const MAY_BE_SPECIAL = {
  '*': { x: /./, device: /./, reference: /./, stored: /./, outside: /^0$/, mean: /^0$/, max: /^0$/ },
  'blame.input': { stored: /^-?0/, intended: /^-?0/, exact: /^-?0/ },
  'blame.inputKind': { stored: /^-?0/, intended: /./ },
  'cause.storedInput': { result: /./, truth: /./, at: /./ },
  'cause.integer': { result: /./, truth: /./ },
  'cause.kernelFault': { result: /./, truth: /./, at: /./ },
  'cause.kernelFaultToo': { result: /./, truth: /./, at: /./ },
  'cause.noAnswer': { truth: /Inf|NaN/, at: /./ },
  'blame.inputOverflow': { intended: /^-?0|Inf/ },
  'blame.input.several': { intended: /^-?0/, exact: /^-?0/ },
  'blame.inputKind.several': { intended: /./ },
  'blame.inputOverflow.several': { intended: /./ },
  'cause.storedInput.several': { result: /./, truth: /./, at: /./ },
  'cause.storedInput.many': { result: /./, truth: /./, at: /./ },
  'cause.scalar': { used: /./, result: /./, truth: /./, at: /./ },
  'cause.integer.through': { result: /./, truth: /./ },
  'headline.unfit': { min: /^0$/ },
  'cause.integerRange': { min: /^0$/, result: /^0$/ },
  'cause.integerRange.inside': { min: /^0$/, result: /^0$/ },
  'cause.noInteger': { result: /^0$/, truth: /Inf|NaN/, at: /./ },
  'cause.cancellation.fault': { result: /^-?0/ },
  'cause.steps': { result: /./ },
  'cause.stepsToo': { result: /./ },
  'diagnosis.scalarRounded': { used: /./ },
  'diagnosis.noInteger': { exact: /Inf|NaN/ },
};

const isSpecial = (text) => /Inf|NaN|^-?0([+-]0j)?$/.test(text);
const blanksOf = (key) =>
  [...(english[key] ?? english[`${key}_other`]).matchAll(/\{\{(\w+)/g)].map(([, name]) => name);
const failing = (isWrong) =>
  [...phrases.values()]
    .filter(isWrong)
    .map(({ text, where }) => `${where}: ${text}`)
    .slice(0, 10);

test('no sentence has 0, Inf or NaN where it makes nonsense', () => {
  const hasNonsense = ({ key, params }) => {
    const allowed = { ...MAY_BE_SPECIAL['*'], ...MAY_BE_SPECIAL[key] };
    const blanks = [...blanksOf(key), ...(params.clause ? blanksOf(params.clause) : [])];
    return blanks.some((name) => isSpecial(String(params[name])) && !allowed[name]?.test(params[name]));
  };
  expect(failing(hasNonsense)).toEqual([]);
});

test('every element has a sentence, and every share of an error is a number', () => {
  expect(badElements.slice(0, 10)).toEqual([]);
});

test('no sentence contrasts a number with itself', () => {
  const CONTRASTS = [
    ['intended', 'exact'],
    ['device', 'reference'],
    ['x', 'cast'],
    ['result', 'truth'],
  ];
  const repeats = ({ key, params }) =>
    CONTRASTS.some(
      ([a, b]) => [a, b].every((name) => blanksOf(key).includes(name)) && params[a] === params[b],
    );
  expect(failing(repeats)).toEqual([]);
  expect(failing(({ text }) => /stores x = (\S+) as \1,/.test(text))).toEqual([]);
});

test('every noun agrees with its number', () => {
  expect(failing(({ text }) => /(?<![\d.,e-])1 (results|times|elements)|[02-9] result\b/.test(text))).toEqual(
    [],
  );
});

test('every blank is filled, in both languages', () => {
  const i18n = createInstance({
    ...MESSAGE_OPTIONS,
    lng: 'zh-CN',
    resources: { 'zh-CN': { translation: chinese } },
  });
  i18n.init();
  const isBroken = ({ key, params, text }) => {
    const translated = i18n.t(key, params);
    return (
      /\{\{|\$t|undefined|headline\.|state\./.test(text + translated) || !/\p{Script=Han}/u.test(translated)
    );
  };
  expect(failing(isBroken)).toEqual([]);
});

test('the run gives every sentence about an element', () => {
  const given = new Set([...phrases.values()].map(({ key }) => key));
  // The views and the command line add this sentence to a verdict.
  given.add('verdict.unattainable');
  // Only a large matrix product has a sample, which the tests of sums cover.
  given.add('verdict.ofSample');
  const keys = Object.keys({ ...analysisTexts, ...elementwiseTexts })
    .filter((key) => /^(blame|cause|diagnosis|doubt|verdict)\./.test(key))
    .map((key) => key.replace(/_(one|other)$/, ''));
  expect(keys.filter((key) => !given.has(key))).toEqual([]);
});
