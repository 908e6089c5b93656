import { expect, test } from 'vitest';
import { callOf, numbersOf } from '../../test/helpers.ts';
import { assess } from '../analysis/assess.ts';
import { writeHeadline } from '../analysis/headline.ts';
import { observe } from '../analysis/observation.ts';
import { predictChoice } from '../catalog/check.ts';
import { PRODUCT_IDS } from '../catalog/products.ts';
import { createFormulaCall } from '../formula/formula.ts';
import { parseFormula } from '../formula/parse.ts';
import { printCall } from '../formula/print-call.ts';
import { listRewrites } from '../formula/rewrites.ts';
import { runFormula } from '../formula/run.ts';
import { Simulator } from '../simulator/simulator.ts';
import { buildGiven, buildInput } from './build.ts';
import { EXAMPLES, experimentOfExample } from './examples.ts';
import { operatorOf } from './experiment.ts';
import { firstExperiment } from './first-experiment.ts';
import { valuesOf } from './values.ts';

const simulatorOf = (product) => ({ device: `sim:${product}`, product });

async function runTargets(experiment) {
  const specs = Object.values(experiment.inputs);
  const values = specs.map(valuesOf);
  const context = { signal: new AbortController().signal, onTiming() {} };
  const runs = experiment.targets.map(async ({ dtype, product }) => {
    const built = await Promise.all(specs.map((spec, i) => buildInput(values[i], spec, dtype)));
    const inputs = built.map(({ tensor }) => tensor);
    const run = async (one) => ({ ...(await new Simulator(product).run(one, context)), timings: {} });
    const { formula, steps: [step] = [] } = experiment;
    const call = step
      ? callOf(step.operator, inputs, step)
      : createFormulaCall(parseFormula(formula), inputs);
    const result = await (step ? run(call) : runFormula(call, run));
    const given = await Promise.all(specs.map((spec, i) => buildGiven(values[i], spec, dtype)));
    const assessment = await assess(observe(call, result), { ...call, inputs: given });
    const { tone, cause } = writeHeadline(assessment);
    const outputs = numbersOf(result.outputs[0]);
    const points = outputs.map((y, index) => ({
      x: specs.length === 1 ? values[0].at(index) : undefined,
      y,
    }));
    const { findings } = assessment.formula ?? {};
    const blamed = findings?.steps[findings.blame]?.operator;
    return { dtype, product, points, ...assessment.outputs[0].accuracy, tone, cause, blamed };
  });
  return Promise.all(runs);
}

const digitsOf = (runs) => runs.map(({ typicalDigits }) => typicalDigits);
const countWhere = ({ points }, isCounted) => points.filter(isCounted).length;

/** A dtype of 24, 11 or 8 significant bits gives these typical digits, within half a digit. */
const FULL_DIGITS = [7.5, 3.6, 2.7].map((digits) => expect.closeTo(digits, 0));

// The limits come from float16's definition: 65520 rounds to Inf, and 2^-25 rounds to 0.
const PROMISES = {
  atanh(runs) {
    expect(runs.map(({ tone }) => tone)).toEqual(['good', 'good', 'good']);
    expect(digitsOf(runs)).toEqual(FULL_DIGITS);
  },
  softplus([half, single]) {
    expect(half).toMatchObject({ dtype: 'float16', tone: 'wrong', blamed: 'exp' });
    expect(half.nonFinite).toBe(countWhere(half, ({ x }) => x > Math.log(65520)));
    // 1 + e^x rounds to 1 when e^x is at most half a ULP of 1.
    expect(half.lostToZero).toBe(countWhere(half, ({ x }) => x < -11 * Math.LN2));
    expect(single.lostToZero).toBe(countWhere(single, ({ x }) => x < -24 * Math.LN2));
    expect(single.nonFinite).toBe(0);
  },
  geluByHand([half]) {
    // tanh rounds to -1 within 2^-12 of it, which is from x = -3.6 down.
    const lost = half.points.filter(({ x, y }) => y === 0 && x !== 0);
    expect(half).toMatchObject({ tone: 'wrong', blamed: 'tanh', lostToZero: lost.length });
    expect([lost[0].x, lost.at(-1).x]).toEqual([-5, expect.closeTo(-3.6, 0.8)]);
  },
  scalarRounded([half, single]) {
    expect(half).toMatchObject({ tone: 'wrong', nonFinite: half.points.length });
    expect(single.points[0]).toEqual({ x: 0.001, y: expect.closeTo(100, 4) });
  },
  powGrid([single]) {
    // The last row has x = 10, and its column 60 has y = 2.
    expect(single.points[99 * 101 + 60].y.toPrecision(8)).toBe('100.00001');
    expect(single).toMatchObject({ nonFinite: 0, lostToZero: 0 });
  },
  rootsCancel([single]) {
    expect(single).toMatchObject({ tone: 'wrong', nonFinite: 0 });
    // From 2^25 on, x + 1 rounds to x.
    expect(single.lostToZero).toBeGreaterThanOrEqual(countWhere(single, ({ x }) => x > 2 ** 25));
  },
  expOverflow([half, single]) {
    expect(half).toMatchObject({ dtype: 'float16', tone: 'wrong', cause: 'dtype' });
    expect(half.nonFinite).toBe(countWhere(half, ({ x }) => x > Math.log(65520)));
    expect(half.lostToZero).toBe(countWhere(half, ({ x }) => x < -25 * Math.LN2));
    expect(single).toMatchObject({ dtype: 'float32', nonFinite: 0, lostToZero: 0 });
  },
  tanhDtypes(runs) {
    expect(runs.map(({ dtype }) => dtype)).toEqual(['float32', 'float16', 'bfloat16']);
    expect(digitsOf(runs)).toEqual(FULL_DIGITS);
  },
  rsqrtInf([half, ...others]) {
    const tiny = countWhere(half, ({ x }) => x <= 2 ** -25);
    expect(half).toMatchObject({ tone: 'wrong', nonFinite: tiny, inputs: { lostToZero: tiny } });
    expect(others.map(({ tone }) => tone)).toEqual(['good', 'good']);
  },
  asinWorst([single]) {
    const errorOf = ({ x, y }) => (x === 0 ? 0 : Math.abs(y / Math.asin(x) - 1));
    const [worst] = single.points.toSorted((a, b) => errorOf(b) - errorOf(a));
    expect(Math.abs(worst.x)).toBeCloseTo(Math.SQRT1_2, 2);
    expect(single.cause).toBe('kernel');
  },
  tanPole([half, single]) {
    expect([half.cause, single.cause]).toEqual(['data', 'data']);
    expect(half.worstDigits).toBeLessThan(1);
    expect(single.worstDigits).toBeLessThan(5);
  },
  saturation([small, large]) {
    expect([small.product, small.points[0].y, large.product, large.points[0].y]).toEqual([
      '310p',
      65504,
      'a2',
      Infinity,
    ]);
    expect(small).toMatchObject({ nonFinite: 0, faults: { saturated: large.nonFinite } });
  },
  rmsNormByHand([half]) {
    // 400² is past 65504, so the whole row of 64 is scaled by 1 / Inf.
    expect(half).toMatchObject({ tone: 'wrong', lostToZero: 64, nonFinite: 0, blamed: 'mul' });
  },
  hf32([single]) {
    // A 64 by 64 product was measured to keep 12.7 bits in HF32.
    expect(-Math.log2(single.relativeL2)).toBeCloseTo(12.7, 0);
    expect(single.cause).toBe('dtype');
  },
  float8([single]) {
    // 464 and 2^-10 are the ties at the two ends of float8_e4m3fn.
    expect(single).toMatchObject({
      cause: 'dtype',
      nonFinite: countWhere(single, ({ x }) => x > 464),
      lostToZero: countWhere(single, ({ x }) => x <= 2 ** -10),
    });
  },
  variance([half, single]) {
    // Near 10,000, float16 has steps of 8 and float32 of 0.001. The variance is about 1.
    expect(half.points.filter(({ y }) => y % 8 !== 0)).toEqual([]);
    expect([half.tone, half.cause, single.typicalDigits]).toEqual(['wrong', 'formula', expect.closeTo(3, 0)]);
  },
  softmaxByHand([half]) {
    // A row whose sum overflows is spoilt whole, and the other rows are right.
    expect(half).toMatchObject({ tone: 'wrong', nonFinite: 1, blamed: 'exp' });
    expect((half.nonFinite + half.lostToZero) % 32).toBe(0);
    expect(half.lostToZero).toBeLessThan(512 - 32);
  },
  cumsumStalls([half, single]) {
    expect([half, single].map(({ points }) => points.at(-1).y)).toEqual([2048, 4096]);
  },
  sigmoidLogits([half, brain]) {
    expect(half).toMatchObject({ dtype: 'float16', tone: 'wrong', cause: 'dtype' });
    expect(half.lostToZero).toBe(countWhere(half, ({ x }) => x < -25 * Math.LN2));
    expect(brain).toMatchObject({ dtype: 'bfloat16', lostToZero: 0 });
  },
};

test.each(EXAMPLES)('the example $id shows what its question promises', async (example) => {
  const places = (example.products ?? ['a2']).map(simulatorOf);
  PROMISES[example.id](await runTargets(experimentOfExample(example, places)));
});

test.each(EXAMPLES.filter(({ computation }) => computation.formula))(
  'the example $id lists the operators that its formula calls',
  ({ computation, operators }) => {
    const called = parseFormula(computation.formula).steps.map(({ operator }) => operator);
    expect(new Set(operators)).toEqual(new Set(called));
  },
);

test.each(PRODUCT_IDS)('the first screen on the %s has no refusal and no wrong result', async (product) => {
  const experiment = firstExperiment(simulatorOf(product));
  const operator = operatorOf(experiment);
  const dtypes = ['a2', 'a3', '950'].includes(product)
    ? ['float32', 'float16', 'bfloat16']
    : ['float32', 'float16'];
  expect([operator, ...experiment.targets.map(({ dtype }) => dtype)]).toEqual([
    ['310b', '950'].includes(product) ? 'sin' : 'atanh',
    ...dtypes,
  ]);
  for (const target of experiment.targets)
    expect(predictChoice({ operator, ...target }, product)).toMatchObject({ outcome: 'accepted' });
  for (const { tone } of await runTargets(experiment)) expect(tone).not.toBe('wrong');
});

test.each([
  ['rmsNormByHand', 'rms_norm', 3],
  ['hf32', 'keep_dtype', 6],
  ['variance', 'variance', 1.5],
  ['softmaxByHand', 'softmax', 2.5],
  ['cumsumStalls', 'float32', 3],
])('the example %s is cured by its rewrite %s', async (id, cure, digits) => {
  const example = EXAMPLES.find((one) => one.id === id);
  const { inputs, steps, formula, targets } = experimentOfExample(example, [simulatorOf('a2')]);
  const names = Object.keys(inputs);
  const parsed = parseFormula(formula ?? printCall({ ...steps[0], outDtype: null }, names));
  const rewrites = listRewrites(
    parsed,
    names.map(() => example.dtypes[0]),
  );
  const { text } = rewrites.find((rewrite) => rewrite.id === cure);
  const [cured] = await runTargets({ inputs, formula: text, targets: targets.slice(0, 1) });
  expect(cured).toMatchObject({ nonFinite: 0, lostToZero: 0 });
  expect(-Math.log10(cured.relativeL2)).toBeGreaterThan(digits);
});
