import { presentInputs } from '../../catalog/call.ts';
import type { Origin } from '../../catalog/origin.ts';
import { createStepCall } from '../../formula/step-call.ts';
import { bytesOf, type Dtype, isComplex, partsOf } from '../../numbers/dtypes.ts';
import { valueAt } from '../../numbers/value.ts';
import { Pace, type PaceOptions } from '../../pace.ts';
import type { Dense } from '../../tensor/tensor.ts';
import { analyse } from '../analyse.ts';
import { explain } from '../explain.ts';
import type { Explanation } from '../explanation.ts';
import type { Analysis } from '../observation.ts';
import { type Exact, evaluateStep, readValues } from './exact-values.ts';
import type { Sample } from './sample.ts';

/** Each list has one value for each element of the sample. */
export interface ReplayedStep {
  /** The analysis is that of the step alone, on the device's own operands. */
  analysis: Analysis;
  device: Exact[];
  /** These values are exact for the device's own operands. */
  local: Exact[];
  /** These values are exact for the inputs as they were given. */
  truth: Exact[];
  /** These are the final results with the device's values up to this step, and exact arithmetic after it. */
  result: Exact[];
}

export interface Replay extends Sample {
  /** These are the exact final results for the stored inputs. */
  stored: Exact[];
  replayed: ReplayedStep[];
}

export interface ReplayOptions extends PaceOptions {
  /** A precise replay has more digits than float64, and is slow. Any other has more than the formula's dtypes. */
  isPrecise?: boolean;
}

/** Computes the formula again from each of its steps on, so that each step's effect on the result is known. */
export async function replay(sample: Sample, origin: Origin, options: ReplayOptions): Promise<Replay> {
  const { call, given, steps } = sample;
  const last = steps.length - 1;
  const isWide =
    options.isPrecise ||
    [...presentInputs(call), ...steps].some(({ dtype }) => bytesOf(dtype) / partsOf(dtype) > 4);
  function precisionOf(step: number): Dtype {
    if (isComplex(steps[step].dtype)) return isWide ? 'complex128' : 'complex64';
    return isWide ? 'float64' : 'float32';
  }
  const pace = new Pace({ signal: options.signal, endTurn: options.endTurn });
  const replayed: ReplayedStep[] = [];
  for (const [index, step] of call.formula.steps.entries()) {
    const device = readValues(steps[index]);
    const upToHere = steps.slice(0, index + 1);
    replayed.push({
      analysis: await analyse({ call: createStepCall(call, step, steps), origin, outputs: [steps[index]] }),
      device,
      local: await evaluateStep(call, steps.slice(0, index), index, precisionOf(index)),
      truth: await evaluateStep(given, [], index, precisionOf(index)),
      result: index === last ? device : await evaluateStep(call, upToHere, last, precisionOf(last)),
    });
    if (pace.isTurnOver) await pace.endTurn();
  }
  return { ...sample, stored: await evaluateStep(call, [], last, precisionOf(last)), replayed };
}

/** A step is explained as the single call that it is, so its kernel's notes and doubts are the same. */
export function explainStep({ replayed }: Replay, step: number, i: number): Promise<Explanation> {
  const { analysis } = replayed[step];
  const inputs = presentInputs<Dense>(analysis.call);
  return explain(analysis, { output: 0, element: i }, (input, element) => valueAt(inputs[input], element));
}
