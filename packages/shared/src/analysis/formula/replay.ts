import { presentInputs } from '../../catalog/call.ts';
import { bytesOf, type Dtype, isComplex, partsOf } from '../../numbers/dtypes.ts';
import { valueAt } from '../../numbers/value.ts';
import { Pace, type PaceOptions } from '../../pace.ts';
import type { Dense } from '../../tensor/tensor.ts';
import { explain } from '../explain.ts';
import type { Explanation } from '../explanation.ts';
import { type Exact, readValues } from './exact-values.ts';
import type { Sample, SampledStep } from './sample.ts';

/** Each list has one value for each element of the sample. */
export interface ReplayedStep extends SampledStep {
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
export async function replay(sample: Sample, options: ReplayOptions): Promise<Replay> {
  const { call, steps, evaluate } = sample;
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
  for (const index of steps.keys()) {
    const device = readValues(steps[index]);
    replayed.push({
      ...(await sample.analyseStep(index)),
      device,
      local: await evaluate('call', index, index, precisionOf(index)),
      truth: await evaluate('given', 0, index, precisionOf(index)),
      result: index === last ? device : await evaluate('call', index + 1, last, precisionOf(last)),
    });
    if (pace.isTurnOver) await pace.endTurn();
  }
  return { ...sample, stored: await evaluate('call', 0, last, precisionOf(last)), replayed };
}

/** A step is explained as the single call that it is, so its kernel's notes and doubts are the same. */
export function explainStep({ replayed }: Replay, step: number, i: number): Promise<Explanation> {
  const { analysis, elements } = replayed[step];
  const inputs = presentInputs<Dense>(analysis.call);
  return explain(analysis, { output: 0, element: elements[i] }, (input, element) =>
    valueAt(inputs[input], element),
  );
}
