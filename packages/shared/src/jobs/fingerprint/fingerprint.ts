import { type OperatorId, symbolOf } from '../../catalog/operators.ts';
import { NARROW_FLOATS } from '../../catalog/unary/rules.ts';
import { phrase } from '../../messages/any-phrase.ts';
import type { Phrase } from '../../messages/phrase.ts';
import { powerOfTwo } from '../../numbers/float-format.ts';
import { FLOAT32 } from '../../numbers/ieee.ts';
import type { DeviceHandle, JobContext, OnProgress } from '../job.ts';
import {
  findAlignment,
  findBlock,
  findCubeRounding,
  findHf32Bits,
  findHf32Rounding,
  findOutputRounding,
  HF32_CUBE,
  hasExactProducts,
  isMonotonic,
  keepsCarries,
  keepsSubnormals,
} from './cube.ts';
import { CUBE_TERMS, Inconclusive, Lab } from './lab.ts';
import { matchNormOrder } from './norm-order.ts';
import { findRepeatability, findRowIndependence } from './repeatability.ts';
import { findRounding, findWidth } from './roundings.ts';
import type { FingerprintReport, Observed, Section, Trait } from './schema.ts';
import { findTree } from './trees.ts';

interface Test {
  id: string;
  section: Section;
  question: Phrase;
  run(lab: Lab): Promise<Observed>;
}

const TREE_TERMS = 200;
const ACCUMULATOR_TERMS = 64;
const capitalise = (word: string): string => word[0].toUpperCase() + word.slice(1);
const symbol = (operator: OperatorId): string => symbolOf(operator, false);

const listRepeatabilityTests = (): Test[] =>
  (['sum', 'cumsum', 'matmul'] as const).flatMap((operator) =>
    [false, true].map(
      (deterministic): Test => ({
        id: `${operator}Repeats${deterministic ? 'WhenDeterministic' : ''}`,
        section: 'repeatability',
        question: phrase(deterministic ? 'question.repeatsDeterministic' : 'question.repeats', {
          symbol: symbol(operator),
        }),
        run: (lab) => findRepeatability(lab, operator, deterministic),
      }),
    ),
  );

const listVectorTreeTests = (): Test[] =>
  (['sum', 'cumsum'] as const).map(
    (operator): Test => ({
      id: `${operator}Order`,
      section: 'order',
      question: phrase('question.order', { symbol: symbol(operator), dtype: 'float32', terms: TREE_TERMS }),
      run: (lab) =>
        findTree(lab, {
          terms: TREE_TERMS,
          dtype: 'float32',
          unit: 1,
          huge: powerOfTwo(100),
          createAdder: (deterministic) => lab.vectorAdder(operator, 'float32', TREE_TERMS, deterministic),
        }),
    }),
  );

const createCubeTreeTest = (): Test => ({
  id: 'matmulOrder',
  section: 'order',
  question: phrase('question.order', { symbol: symbol('matmul'), dtype: 'float16', terms: CUBE_TERMS }),
  run: (lab) =>
    findTree(lab, {
      terms: CUBE_TERMS,
      dtype: 'float16',
      unit: powerOfTwo(-14),
      huge: powerOfTwo(30),
      createAdder: (deterministic) => lab.cubeAdder({ dtype: 'float16' }, deterministic),
    }),
});

/** The three terms are tried as neighbours, and far apart. */
const PLACES = [
  [0, 1, 2],
  [0, ACCUMULATOR_TERMS / 2 - 1, ACCUMULATOR_TERMS - 1],
];

const listAccumulatorTests = (): Test[] =>
  (['sum', 'cumsum'] as const).flatMap((operator) =>
    NARROW_FLOATS.map(
      (dtype): Test => ({
        id: `${operator}${capitalise(dtype)}AccumulatorBits`,
        section: 'accumulator',
        question: phrase('question.accumulator', { symbol: symbol(operator), dtype }),
        // The normal numbers of float16 span only 29 powers of two.
        run: (lab) =>
          findWidth(
            lab.vectorAdder(operator, dtype, ACCUMULATOR_TERMS),
            powerOfTwo(15),
            dtype === 'float16' ? 29 : 60,
            PLACES,
          ),
      }),
    ),
  );

const listBlockTests = (): Test[] =>
  NARROW_FLOATS.map(
    (dtype): Test => ({
      id: `cube${capitalise(dtype)}Block`,
      section: 'cube',
      question: phrase('question.block', { dtype }),
      run: (lab) => findBlock(lab, { dtype }),
    }),
  );

/** The list is made on demand, because writing its questions would slow every command's start. */
const listTests = (): Test[] => [
  ...listRepeatabilityTests(),
  {
    id: 'sumSameInAnyRow',
    section: 'repeatability',
    question: phrase('question.rows'),
    run: findRowIndependence,
  },
  ...listVectorTreeTests(),
  createCubeTreeTest(),
  {
    id: 'rmsNormOrder',
    section: 'order',
    question: phrase('question.order', { symbol: symbol('rms_norm'), dtype: 'float32', terms: TREE_TERMS }),
    run: matchNormOrder,
  },
  ...listAccumulatorTests(),
  {
    id: 'sumRounding',
    section: 'accumulator',
    question: phrase('question.sumRounding'),
    run: (lab) =>
      findRounding(FLOAT32.mantissaBits, lab.vectorAdder('sum', 'float32', ACCUMULATOR_TERMS).add),
  },
  ...listBlockTests(),
  ...(
    [
      ['cubeRounding', findCubeRounding],
      ['cubeAlignmentBits', findAlignment],
      ['cubeExactProducts', hasExactProducts],
      ['cubeKeepsSubnormals', keepsSubnormals],
      ['cubeKeepsCarries', keepsCarries],
      ['cubeMonotonic', isMonotonic],
      ['cubeOutputRounding', findOutputRounding],
    ] as const
  ).map(([id, run]): Test => ({ id, section: 'cube', question: phrase(`question.${id}`), run })),
  {
    id: 'hf32FractionBits',
    section: 'hf32',
    question: phrase('question.hf32FractionBits'),
    run: findHf32Bits,
  },
  { id: 'hf32Rounding', section: 'hf32', question: phrase('question.hf32Rounding'), run: findHf32Rounding },
  {
    id: 'hf32Block',
    section: 'hf32',
    question: phrase('question.block', { dtype: 'HF32' }),
    run: (lab) => findBlock(lab, HF32_CUBE),
  },
];

function describeInconclusive(error: unknown): Observed {
  if (!(error instanceof Inconclusive)) throw error;
  return { value: null, answer: error.reason };
}

/** Finds a device's arithmetic from its outputs alone. */
export async function fingerprint(
  deviceHandle: DeviceHandle,
  _request: object,
  context: JobContext,
  onProgress: OnProgress<FingerprintReport>,
): Promise<FingerprintReport> {
  const start = performance.now();
  const lab = new Lab(deviceHandle, context);
  const tests = listTests();
  const traits: Trait[] = [];
  const report = (): FingerprintReport => ({
    origin: lab.origin,
    total: tests.length,
    traits: [...traits],
    elapsedMs: performance.now() - start,
  });
  for (const { run, ...test } of tests) {
    traits.push({ ...test, ...(await run(lab).catch(describeInconclusive)) });
    onProgress(report);
  }
  return report();
}
