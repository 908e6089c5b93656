import { describe, expect, test } from 'vitest';
import {
  diff,
  feed,
  moveInto,
  readSampleZip,
  tensorOfValues,
  withoutElements,
  writeDump,
} from '../../../test/dumps.ts';
import { numbersOf } from '../../../test/helpers.ts';
import { printHeadline } from '../../analysis/headline.ts';

const INPUT = Array.from({ length: 4000 }, (_, i) => 1.5 + Math.sin(i));

/** Runs a chain of element-wise calls, and rounds each result to the dtype. A step is a name, a function and scalars. */
function runChain(steps, dtype, input = INPUT) {
  let tensor = tensorOfValues(input, dtype);
  return writeDump(
    steps.map(([api, compute, ...scalars], index) => {
      const args = [tensor, ...scalars];
      tensor = tensorOfValues(numbersOf(tensor).map(compute), dtype);
      return [api.endsWith('.') ? `${api}${index}` : `${api}.${index}.forward`, args, tensor];
    }),
  );
}

async function blame(got, expected) {
  const calls = await diff(got, expected);
  const { headline, first } = feed(calls).summarise();
  return {
    ...headline,
    calls,
    first,
    reason: calls[first]?.reason,
    text: printHeadline(headline),
    marks: calls.map(({ mark }) => mark),
  };
}

const SQRT = ['Torch.sqrt', Math.sqrt];
const LOG = ['Torch.log1p', Math.log1p];

/** Compares a chain whose second call is `faulty` with one whose second call is `right`. */
const blameSecond = (faulty, right, dtype = 'float16', change = (files) => files) =>
  blame(change(runChain([SQRT, faulty, LOG], dtype)), change(runChain([SQRT, right, LOG], 'float32')));

describe('a wrong finite kernel', () => {
  const EXP = ['Torch.exp', Math.exp];
  test.each([
    ['1% off in float16', (x) => 1.01 * Math.exp(x), 'float16'],
    ['5% off in bfloat16', (x) => 1.05 * Math.exp(x), 'bfloat16'],
    ['1e-4 off in float32', (x) => 1.0001 * Math.exp(x), 'float32'],
    ['wrong in its last element', (x, i) => (i === 3999 ? 0 : Math.exp(x)), 'bfloat16'],
  ])('is named when it is %s', async (_, compute, dtype) => {
    const found = await blameSecond(['Torch.exp', compute], EXP, dtype);
    expect(found).toMatchObject({ first: 1, reason: 'kernel', cause: 'kernel', tone: 'wrong' });
    expect(found.marks[2]).not.toBe('starts');
  });

  test('is found without a cause where the call is not known, or has only statistics', async () => {
    const faulty = (x) => 1.03 * Math.exp(x);
    expect(await blameSecond(['NPU.npu_fused', faulty], ['NPU.npu_fused', Math.exp])).toMatchObject({
      first: 1,
      reason: 'jump',
      cause: null,
    });
    expect(await blameSecond(['Torch.exp', faulty], EXP, 'float16', withoutElements)).toMatchObject({
      first: 1,
      cause: null,
    });
  });

  test('is not blamed on the side that is right', async () => {
    const found = await blameSecond(EXP, ['Torch.exp', (x) => 1.05 * Math.exp(x)]);
    expect(found).toMatchObject({
      first: 1,
      reason: 'expectedIsOff',
      text: expect.stringContaining('expected dump that is off'),
    });
  });

  test('is found after an earlier fault too', async () => {
    const run = (a, b) =>
      runChain(
        [['Torch.sqrt', (x) => a * Math.sqrt(x)], LOG, ['Torch.exp', (x) => b * Math.exp(x)]],
        'float16',
      );
    expect((await blame(run(1.01, 1.5), run(1, 1))).marks).toEqual(['starts', 'inherited', 'starts']);
  });
});

test.each([
  [
    'a saturating overflow',
    ['Tensor.__mul__', (x) => Math.min(65504, 6e4 * x), 6e4],
    ['Tensor.__mul__', (x) => 6e4 * x, 6e4],
    'overflow',
    'dtype',
  ],
  ['an underflow', ['Tensor.__mul__', (x) => 1e-9 * x, 1e-9], undefined, 'underflow', 'dtype'],
  [
    'a NaN from the kernel',
    ['Torch.exp', (x, i) => (i ? Math.exp(x) : NaN)],
    ['Torch.exp', Math.exp],
    'kernel',
    'kernel',
  ],
  [
    'another scalar',
    ['Torch.add', (x) => x + 0.5, 0.5],
    ['Torch.add', (x) => x + 0.25, 0.25],
    'argument',
    'data',
  ],
  [
    'other random numbers',
    ['Functional.dropout', (x, i) => (i % 2) * x],
    ['Functional.dropout', (x, i) => +(i % 3 > 0) * x],
    'random',
    'data',
  ],
  [
    'a wrong module',
    ['Module.fc.Linear.forward.', (x) => 2 * x],
    ['Module.fc.Linear.forward.', (x) => x],
    'jump',
    null,
  ],
])('%s starts at its call', async (_, faulty, right, reason, cause) => {
  expect(await blameSecond(faulty, right ?? faulty)).toMatchObject({ first: 1, reason, cause });
});

test('other input data is blamed on the tensor, and no later call', async () => {
  const found = await blame(
    runChain([SQRT, LOG], 'float16', INPUT.toReversed()),
    runChain([SQRT, LOG], 'float32'),
  );
  expect(found).toMatchObject({ marks: ['starts', 'inherited'], reason: 'input', cause: 'data' });
  expect(found.text).toContain('Torch.sqrt.0.forward.input.0 arrives with');
});

test('a fault on one rank is found there, and not where another rank receives it', async () => {
  const ranks = (factor) => ({
    ...moveInto('step0/rank0/', runChain([['Distributed.all_reduce', (x) => factor * x]], 'float16')),
    ...moveInto('step0/rank1/', runChain([SQRT, ['Torch.exp', (x) => factor * Math.exp(x)]], 'float16')),
  });
  expect((await blame(ranks(1.2), ranks(1))).text).toContain('call 2 of step0/rank1, Torch.exp.1');
});

describe('no call is blamed', () => {
  test.each([
    ['elements', (files) => files],
    ['statistics', withoutElements],
  ])('for a slow drift in %s', async (_, change) => {
    const steps = Array(12).fill(['Torch.pow', (x) => x ** 1.5, 1.5]);
    const input = INPUT.map((x) => 1 + x / 50);
    const found = await blame(
      change(runChain(steps, 'float16', input)),
      change(runChain(steps, 'float32', input)),
    );
    expect(found).toMatchObject({
      first: undefined,
      tone: 'doubtful',
      text: expect.stringMatching(/^No call is to blame/),
    });
    expect([found.marks[0], found.marks[11]]).toEqual(['rounding', 'inherited']);
  });

  test('for a cancellation, which is named as the place where the error grows', async () => {
    const steps = [
      ['Torch.add', (x) => x + 1000, 1000],
      ['Torch.sub', (x) => x - 1000, 1000],
    ];
    const found = await blame(runChain(steps, 'float16'), runChain(steps, 'float32'));
    expect(found).toMatchObject({
      first: undefined,
      text: expect.stringContaining('It grows most at call 2, Torch.sub.1'),
    });
  });

  test('for an Inf that both sides have, beside an error that the call magnifies', async () => {
    const input = [0, ...INPUT.map((x) => 1 + x / 100)];
    const found = await blame(
      ...['float16', 'float32'].map((dtype) => runChain([['Torch.log', Math.log]], dtype, input)),
    );
    expect(found.calls).toMatchObject([{ mark: 'inherited', magnifies: true }]);
  });

  test('for an index that rounding flips, which is still named', async () => {
    const argmax = (dtype, index) =>
      writeDump([
        ['Torch.argmax.0.forward', [tensorOfValues([1, 1.0001], dtype)], tensorOfValues([index], 'int64')],
      ]);
    const found = await blame(argmax('float16', 0), argmax('float32', 1));
    expect(found).toMatchObject({
      first: undefined,
      tone: 'doubtful',
      text: expect.stringContaining('integers of call 1'),
    });
  });

  // PyTorch ran this small transformer, which has a mask, means near 0 and an argmax.
  test.each([
    ['float16', 'float32'],
    ['bfloat16', 'float32'],
    ['float32', 'bfloat16'],
  ])('in clean dumps of %s and %s', async (...dtypes) => {
    const dumps = dtypes.map((dtype) => readSampleZip('models', `${dtype}/`));
    for (const sides of [dumps, dumps.map(withoutElements)]) {
      const found = await blame(...sides);
      expect(found.calls).toHaveLength(27);
      expect(found).toMatchObject({
        first: undefined,
        tone: 'good',
        text: expect.stringContaining('only by rounding'),
      });
    }
  });
});
