import type { Call } from '../catalog/call.ts';
import { createFormulaCall } from '../formula/formula.ts';
import { parseFormula } from '../formula/parse.ts';
import { type FormulaResult, runFormula, type TimedResult } from '../formula/run.ts';
import { bytesOf, type Dtype, formatOf, isMinifloat } from '../numbers/dtypes.ts';
import { exponentOf, powerOfTwo } from '../numbers/float-format.ts';
import { sizeOf } from '../tensor/shape.ts';
import { type Dense, toDense, toTensor } from '../tensor/tensor.ts';
import { type Layer, numbersIn, storeNumbers } from './network.ts';

/** A precision is the dtype that the weights are kept in. The widest comes first. */
export const PRECISIONS = ['float32', 'float16', 'bfloat16', 'float8_e4m3fn', 'float4_e2m1'] as const;
export type Precision = (typeof PRECISIONS)[number];

/** Weights that the device cannot multiply are widened to this dtype, which every chip has. */
export const WIDENED = 'float16';

/** `none` means that the device computes in the precision itself. The others say who has rounded the weights. */
export type Rounder = 'none' | 'device' | 'cpu';

export type RunCall = (call: Call) => Promise<TimedResult>;

export function runText(text: string, inputs: Record<string, Dense>, run: RunCall): Promise<FormulaResult> {
  const formula = parseFormula(text);
  const tensors = formula.inputs.map((name) => toTensor(inputs[name]));
  return runFormula(createFormulaCall(formula, tensors), run);
}

const convert = (dense: Dense, dtype: Dtype): Dense => storeNumbers(numbersIn(dense), dtype, dense.shape);

/** A minifloat has a short range, so each column is divided by the smallest power of two that makes it fit. */
function findScales(weights: Dense, precision: Precision): Float64Array {
  const [, columns] = weights.shape;
  if (!isMinifloat(precision)) return new Float64Array(columns).fill(1);
  const { max } = formatOf(precision);
  const largest = new Float64Array(columns);
  for (const [index, weight] of numbersIn(weights).entries())
    largest[index % columns] = Math.max(largest[index % columns], Math.abs(weight));
  return largest.map((size) => {
    const scale = powerOfTwo(exponentOf(size) - exponentOf(max));
    return size > scale * max ? 2 * scale : scale;
  });
}

function roundOnCpu(weights: Dense, precision: Precision): Dense {
  const scales = findScales(weights, precision);
  const format = formatOf(precision);
  const rounded = numbersIn(weights).map((weight, index) => {
    const scale = scales[index % scales.length];
    return format.round(weight / scale) * scale;
  });
  return storeNumbers(rounded, WIDENED, weights.shape);
}

async function roundOnDevice(w: Dense, precision: Precision, run: RunCall): Promise<Dense> {
  const scales = findScales(w, precision);
  const scale = storeNumbers(scales, WIDENED, [scales.length]);
  const { outputs } = await runText(`(w / scale).to(${precision}).to(${WIDENED}) * scale`, { w, scale }, run);
  return toDense(outputs[0]);
}

/** Returns the layers as the device is to multiply them. */
export async function prepareLayers(
  layers: readonly Layer[],
  precision: Precision,
  rounder: Rounder,
  run: RunCall,
): Promise<Layer[]> {
  if (rounder === 'none')
    return layers.map(({ weights, biases }) => ({
      weights: convert(weights, precision),
      biases: convert(biases, precision),
    }));
  const prepared: Layer[] = [];
  for (const { weights, biases } of layers)
    prepared.push({
      weights:
        rounder === 'cpu' ? roundOnCpu(weights, precision) : await roundOnDevice(weights, precision, run),
      biases: convert(biases, WIDENED),
    });
  return prepared;
}

/** Counts what the model takes when it is stored: its weights, its biases, and a minifloat's scales. */
export function countBytes(layers: readonly Layer[], precision: Precision): number {
  const bytesOfColumn = isMinifloat(precision) ? 2 * bytesOf(WIDENED) : bytesOf(precision);
  return layers.reduce(
    (sum, { weights: { shape } }) =>
      sum + (sizeOf(shape) * formatOf(precision).width) / 8 + shape[1] * bytesOfColumn,
    0,
  );
}
