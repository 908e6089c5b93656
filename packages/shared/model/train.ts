import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { WIDTHS } from '../src/model/network.ts';
import { createRandomSource } from '../src/tensor/generators.ts';
import { type Example, shuffle } from './digits.ts';
import { distort } from './distort.ts';

// This is stochastic gradient descent on the cross-entropy, one image at a time.

const SEED = 2;
const EPOCHS = 150;
/** The rate falls evenly from this to 0. */
const FIRST_RATE = 0.01;

interface Parameters {
  weights: Float64Array;
  biases: Float64Array;
}

/** Most pixels and many activations are 0, and both passes skip them. */
function forward({ weights, biases }: Parameters, inputs: Float64Array): Float64Array {
  const width = biases.length;
  const sums = biases.slice();
  for (let row = 0; row < inputs.length; row++) {
    const input = inputs[row];
    if (input > 0) for (let i = 0; i < width; i++) sums[i] += input * weights[row * width + i];
  }
  return sums;
}

/** Takes a step against the slopes of the layer's sums, and returns the slopes of its inputs. */
function backward(
  { weights, biases }: Parameters,
  inputs: Float64Array,
  slopes: Float64Array,
  rate: number,
): Float64Array {
  const width = biases.length;
  const inputSlopes = new Float64Array(inputs.length);
  for (let row = 0; row < inputs.length; row++) {
    if (inputs[row] <= 0) continue;
    const step = rate * inputs[row];
    let slope = 0;
    for (let i = 0; i < width; i++) {
      slope += weights[row * width + i] * slopes[i];
      weights[row * width + i] -= step * slopes[i];
    }
    inputSlopes[row] = slope;
  }
  for (let i = 0; i < width; i++) biases[i] -= rate * slopes[i];
  return inputSlopes;
}

/** Returns the loss before the step. Skipping what is not positive is the ReLU. */
function learn(layers: readonly Parameters[], image: Float64Array, label: number, rate: number): number {
  const values = [image];
  for (const [index, layer] of layers.entries()) values.push(forward(layer, values[index]));
  const scores = values[layers.length];
  const highest = Math.max(...scores);
  const powers = scores.map((score) => Math.exp(score - highest));
  const total = powers.reduce((sum, power) => sum + power);
  let slopes: Float64Array = powers.map((power, digit) => power / total - Number(digit === label));
  for (let index = layers.length - 1; index >= 0; index--)
    slopes = backward(layers[index], values[index], slopes, rate);
  return -Math.log(powers[label] / total);
}

/** Yields the parameters and the mean loss after each epoch. */
export function* train(examples: readonly Example[]): Generator<{ layers: Parameters[]; loss: number }> {
  const source = createRandomSource(SEED);
  const draw = (): number => 2 * uniformFloat64(source) - 1;
  const layers = WIDTHS.slice(1).map((width, layer) => ({
    weights: Float64Array.from(
      { length: WIDTHS[layer] * width },
      () => draw() * Math.sqrt(6 / WIDTHS[layer]),
    ),
    biases: new Float64Array(width),
  }));
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    const rate = FIRST_RATE * (1 - epoch / EPOCHS);
    let sum = 0;
    for (const { pixels, label } of shuffle(examples, source))
      sum += learn(layers, distort(pixels, draw), label, rate);
    yield { layers, loss: sum / examples.length };
  }
}
