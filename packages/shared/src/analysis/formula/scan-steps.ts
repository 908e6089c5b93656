import { matricesOf } from '../../catalog/accumulating/axes.ts';
import type { Call } from '../../catalog/call.ts';
import { FORMULA } from '../../formula/formula.ts';
import type { Mask } from '../../formula/reach.ts';
import { createStepCall } from '../../formula/step-call.ts';
import { countOf } from '../../numbers/codec.ts';
import { Pace, type PaceOptions, withinShare } from '../../pace.ts';
import type { Dense } from '../../tensor/tensor.ts';
import { transposeValues } from '../../tensor/transpose.ts';
import type { SumFigures } from '../accumulating/bound-meter.ts';
import { allocateFlags, FLAG, type Flags, PLACEHOLDER } from '../flags.ts';
import type { Analysis, Observation, OutputAnalysis, StepScan } from '../observation.ts';
import type { RowSample } from '../row-sample.ts';
import type { Summary } from '../summary.ts';
import { passFlags } from './pass-flags.ts';

export type Analyse = (observation: Observation, options: PaceOptions) => Promise<Analysis>;

/** A value that is no prediction and has no error only fills its place. */
function markPlaceholders({ flags, ulps, summary }: OutputAnalysis): void {
  if (summary.notPrediction === 0) return;
  for (let i = 0; i < flags.length; i++)
    if (flags[i] & FLAG.notPrediction && Number.isNaN(ulps[i])) flags[i] |= PLACEHOLDER;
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
