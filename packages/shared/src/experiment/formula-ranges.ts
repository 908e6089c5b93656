import { familyAnalysisOf } from '../analysis/analyse.ts';
import type { Range } from '../catalog/description.ts';
import type { OperatorId } from '../catalog/operators.ts';
import { fitShapes } from '../formula/fit-shapes.ts';
import { accumulates, createFormulaCall, type Formula } from '../formula/formula.ts';
import { inferResults } from '../formula/infer.ts';
import { sizeOf } from '../tensor/shape.ts';
import { buildInput } from './build.ts';
import { specOf } from './experiment.ts';
import { valuesOf } from './values.ts';

export type FormulaRange = Omit<Range, 'label'>;

const USUAL: FormulaRange = { spacing: 'linspace', from: '-5', to: '5' };
/** This range passes both ends of float16's exponential. */
const WIDE: FormulaRange = { spacing: 'linspace', from: '-20', to: '20' };
/** A model's activations and weights have about this size. */
const FOR_SUMS: FormulaRange = { spacing: 'linspace', from: '-1', to: '1' };
const EXPONENTIALS: readonly OperatorId[] = [
  'exp',
  'exp2',
  'expm1',
  'sinh',
  'cosh',
  'sigmoid',
  'silu',
  'softplus',
];

/** These are the domains of a logarithm or a root, of asin, of a logit and of acosh. */
const DOMAINS: readonly FormulaRange[] = [
  { spacing: 'logspace', from: '1e-3', to: '1e3' },
  { spacing: 'linspace', from: '-0.99', to: '0.99' },
  { spacing: 'linspace', from: '0.01', to: '0.99' },
  { spacing: 'logspace', from: '1.01', to: '1e3' },
];

const SAMPLES = 32;

/** Counts the samples at which the formula has no real value. */
async function countUndefined(formula: Formula, ranges: readonly FormulaRange[]): Promise<number> {
  const shapes = accumulates(createFormulaCall(formula, []))
    ? fitShapes(formula, [], { rows: 4, length: 8 })
    : [];
  const inputs = await Promise.all(
    ranges.map(async ({ spacing, from, to }, index) => {
      // Two inputs with the same values would hide a negative difference.
      const source =
        index === 0 ? { kind: spacing, from, to } : { kind: 'random' as const, from, to, seed: index };
      const spec = specOf(source, shapes[index] ?? [SAMPLES]);
      return (await buildInput(valuesOf(spec), spec, 'float32')).tensor;
    }),
  );
  const call = createFormulaCall(formula, inputs);
  const count = Math.min(SAMPLES, sizeOf(inferResults(call)[0].shape));
  const { exact } = await familyAnalysisOf(call).reference.open(call, 0, 'float32').expect(0, count);
  return exact.subarray(0, count).filter(Number.isNaN).length;
}

/** Chooses a range for each of a formula's inputs, on which the formula has a value as far as possible. */
export async function suggestRanges(formula: Formula): Promise<FormulaRange[]> {
  const ofElementwise = formula.steps.some(({ operator }) => EXPONENTIALS.includes(operator)) ? WIDE : USUAL;
  const usual = accumulates(createFormulaCall(formula, [])) ? FOR_SUMS : ofElementwise;
  let best = { ranges: formula.inputs.map(() => usual), count: Infinity };
  for (const range of [usual, ...DOMAINS]) {
    const ranges = formula.inputs.map(() => range);
    // The run says why a formula has no reference, and any range suits such a formula.
    const count = await countUndefined(formula, ranges).catch(() => 0);
    if (count < best.count) best = { ranges, count };
    if (count === 0) break;
  }
  // Only the inputs that need a narrower range keep it.
  for (const index of formula.inputs.keys()) {
    if (best.ranges[index] === usual || formula.inputs.length === 1) continue;
    const ranges = best.ranges.with(index, usual);
    if ((await countUndefined(formula, ranges)) <= best.count) best = { ...best, ranges };
  }
  return best.ranges;
}
