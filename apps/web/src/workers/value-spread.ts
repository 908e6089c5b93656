import { countOf, type Elements } from '@aclnn-playground/shared/numbers/codec';
import { realParts } from './thinning.ts';

const SAMPLE = 4096;

/** Finds the extremes of the finite values. It uses only locals, because a closure would allocate for each new extreme. */
function extentOf(values: Float64Array) {
  let min = Infinity;
  let max = -Infinity;
  let smallest = Infinity;
  let unplaced = 0;
  for (let i = 0; i < values.length; i++) {
    const value = values[i];
    const size = Math.abs(value);
    if (size < Infinity) {
      if (value < min) min = value;
      if (value > max) max = value;
      if (size < smallest && size > 0) smallest = size;
    } else unplaced++;
  }
  return { min, max, smallest, unplaced };
}

/** The values are skewed if the largest is more than `skew` times their median. */
export function describeValues(tensors: Elements[], skew: number) {
  let min = Infinity;
  let max = -Infinity;
  let smallest = Infinity;
  let unplaced = 0;
  const sample: number[] = [];
  for (const tensor of tensors) {
    const stride = Math.ceil(countOf(tensor) / SAMPLE);
    let own = 0;
    realParts(tensor, (values, first) => {
      const block = extentOf(values);
      min = Math.min(min, block.min);
      max = Math.max(max, block.max);
      smallest = Math.min(smallest, block.smallest);
      own += block.unplaced;
      for (let i = stride * Math.ceil(first / stride) - first; i < values.length; i += stride)
        if (values[i] !== 0 && Number.isFinite(values[i])) sample.push(Math.abs(values[i]));
    });
    unplaced = Math.max(unplaced, own);
  }
  const median = Float64Array.from(sample).sort()[sample.length >> 1];
  const largest = Math.max(-min, max);
  // On a linear axis most of these values would share a pixel or two.
  const skewed = median < largest / skew || largest > 1e150 || largest < 1e-150;
  return { min, max, smallest, unplaced, skewed: sample.length > 0 && skewed };
}
