import { linesOf, matricesOf } from '../../catalog/accumulating/axes.ts';
import type { Call, TensorType } from '../../catalog/call.ts';
import { accumulatingOf, isAccumulating } from '../../catalog/operators.ts';
import { FORMULA } from '../../formula/formula.ts';
import type { Mask } from '../../formula/reach.ts';
import { createStepCall } from '../../formula/step-call.ts';
import { countOf } from '../../numbers/codec.ts';
import { Pace, type PaceOptions, withinShare } from '../../pace.ts';
import { broadcastLayout } from '../../tensor/broadcast.ts';
import { Lines } from '../../tensor/lines.ts';
import type { Shape } from '../../tensor/shape.ts';
import { type Dense, forEachElement } from '../../tensor/tensor.ts';
import { transposeValues } from '../../tensor/transpose.ts';
import type { SumFigures } from '../accumulating/bound-meter.ts';
import { allocateFlags, FLAG, type Flags, PLACEHOLDER } from '../flags.ts';
import type { Analysis, Observation, OutputAnalysis, StepScan } from '../observation.ts';
import type { RowSample } from '../row-sample.ts';
import type { Summary } from '../summary.ts';

export type Analyse = (observation: Observation, options: PaceOptions) => Promise<Analysis>;

/** One term with such a flag decides its whole sum. Any other flag says little about a sum of many terms. */
const THROUGH_SUMS =
  FLAG.overflow |
  FLAG.saturation |
  FLAG.integerWrapped |
  FLAG.outsideDomain |
  FLAG.pole |
  FLAG.beyondBound |
  FLAG.notPrediction |
  PLACEHOLDER;

/** A value that is no prediction and has no error only fills its place. */
function markPlaceholders({ flags, ulps, summary }: OutputAnalysis): void {
  if (summary.notPrediction === 0) return;
  for (let i = 0; i < flags.length; i++)
    if (flags[i] & FLAG.notPrediction && Number.isNaN(ulps[i])) flags[i] |= PLACEHOLDER;
}

function passElementwise(from: Flags, fromShape: Shape, into: Flags, shape: Shape): void {
  if (from.length === into.length) for (let i = 0; i < into.length; i++) into[i] |= from[i];
  else
    forEachElement(broadcastLayout(fromShape, shape), (index, at) => {
      into[index] |= from[at];
    });
}

function passThroughProduct(call: Call<TensorType>, position: number, from: Flags, into: Flags): void {
  const matrices = matricesOf(call);
  const { depth, columns } = matrices;
  const lines = new Lines(
    position === 0 ? [from.length / depth, depth] : [from.length / depth / columns, depth, columns],
    [1],
  );
  const ofLines = allocateFlags(lines.count);
  for (let at = 0; at < from.length; at++) if (from[at]) ofLines[lines.lineOf(at)] |= from[at];
  for (let first = 0; first < into.length; first += columns) {
    const { left, right } = matrices.factorsOf(first);
    for (let column = 0; column < columns; column++)
      into[first + column] |= ofLines[position === 0 ? left / depth : right / depth + column];
  }
}

function passThroughLines(call: Call<TensorType>, from: Flags, into: Flags): void {
  const rules = accumulatingOf(call.operator);
  const lines = linesOf(rules, call);
  const terms = allocateFlags(lines.length);
  for (let line = 0; line < lines.count; line++) {
    lines.read(from, line, terms);
    for (let i = 1; i < terms.length; i++) terms[i] |= terms[i - 1];
    const all = terms[terms.length - 1];
    if (rules.kind === 'reduction') into[line] |= all;
    else if (all)
      for (let i = 0; i < terms.length; i++)
        into[lines.elementAt(line, i)] |= rules.kind === 'scan' ? terms[i] : all;
  }
}

/** Adds the flags of a step's operand to the elements of the step that are made from it. */
function passFlags(call: Call<TensorType>, position: number, from: Flags, into: Flags, shape: Shape): void {
  const fromShape = call.inputs[position]?.shape ?? [];
  const isWeight = position > 0 && call.operator !== 'matmul';
  if (!isAccumulating(call.operator) || isWeight) {
    passElementwise(from, fromShape, into, shape);
    return;
  }
  const deciding = from.map((flags) => flags & THROUGH_SUMS);
  if (!deciding.some(Boolean)) return;
  if (call.operator === 'matmul') passThroughProduct(call, position, deciding, into);
  else passThroughLines(call, deciding, into);
}

/** A matrix product inside a sampled formula is checked on the rows that the sample needs. */
function sampleStep(call: Call<Dense>, output: Dense, rows: Mask | undefined): RowSample | undefined {
  if (call.operator !== 'matmul' || !rows?.includes(0)) return undefined;
  const { columns } = matricesOf(call);
  const elements = new Uint8Array(countOf(output));
  for (const [row, isNeeded] of rows.entries()) elements.fill(isNeeded, row * columns, (row + 1) * columns);
  return { elements, lines: [rows] };
}

/** Analyses each step of a formula as a call of its own. It returns undefined for any other observation. */
export async function scanSteps(
  { call, origin, steps, sample }: Observation,
  analyse: Analyse,
  options: PaceOptions,
): Promise<StepScan | undefined> {
  if (call.operator !== FORMULA || !steps) return undefined;
  const { formula } = call;
  const summaries: Summary[] = [];
  const sums: (Analysis | undefined)[] = [];
  const inherited = new Map<number, Flags>();
  const pace = new Pace(options);
  let flags = allocateFlags(0);
  for (const [index, step] of formula.steps.entries()) {
    const stepCall = createStepCall(call, step, steps);
    const output = steps[index];
    const observation = {
      call: stepCall,
      origin,
      outputs: [output],
      sample: sampleStep(stepCall, output, sample?.lines[index]),
    };
    const end = (index + 1) / steps.length;
    const analysis = await analyse(observation, withinShare(options, index / steps.length, end));
    const [analysed] = analysis.outputs;
    summaries.push(analysed.summary);
    sums.push(analysed.sums && analysis);
    flags = analysed.sums ? analysed.flags.slice() : analysed.flags;
    markPlaceholders({ ...analysed, flags });
    for (const [position, operand] of step.operands.entries()) {
      const from = 'step' in operand && inherited.get(operand.step);
      if (!from) continue;
      const seen = step.swaps?.[position] ? transposeValues(from, steps[operand.step].shape) : from;
      passFlags(stepCall, position, seen, flags, output.shape);
    }
    inherited.set(index, flags);
    // Only the flags that a later step reads are held.
    const later = formula.steps.slice(index + 1).flatMap(({ operands }) => operands);
    for (const held of inherited.keys())
      if (!later.some((operand) => 'step' in operand && operand.step === held)) inherited.delete(held);
    if (pace.isTurnOver) await pace.endTurn(end);
  }
  return { flags, summaries, sums };
}

/** A formula has the share of the step that comes nearest to its bound, and the largest conditions of any step. */
export function mergeSumFigures({ sums }: StepScan): SumFigures | undefined {
  const all = sums.flatMap((analysis) => analysis?.outputs[0].sumFigures ?? []);
  if (all.length === 0) return undefined;
  const total = (key: 'bounded' | 'beyondBound'): number =>
    all.reduce((sum, figures) => sum + figures[key], 0);
  function findLargest(key: 'typicalCondition' | 'worstCondition'): number | null {
    const known = all.flatMap((figures) => figures[key] ?? []);
    return known.length > 0 ? Math.max(...known) : null;
  }
  return {
    ...all.reduce((a, b) => ((b.worstShare ?? -1) > (a.worstShare ?? -1) ? b : a)),
    order: all.some(({ order }) => order === 'assumed') ? 'assumed' : all[0].order,
    bounded: total('bounded'),
    beyondBound: total('beyondBound'),
    worstShareIndex: null,
    typicalCondition: findLargest('typicalCondition'),
    worstCondition: findLargest('worstCondition'),
  };
}
