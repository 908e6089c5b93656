import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { assess } from '../src/analysis/assess.ts';
import { observe } from '../src/analysis/observation.ts';
import { buildGiven, buildInput } from '../src/experiment/build.ts';
import { valuesOf } from '../src/experiment/values.ts';
import { fromHex, hexAt } from '../src/numbers/bits.ts';
import { countOf, partsAt } from '../src/numbers/codec.ts';
import { Simulator } from '../src/simulator/simulator.ts';
import { toTensor } from '../src/tensor/tensor.ts';

export const casePath = (name) => fileURLToPath(new URL(`./cases/${name}`, import.meta.url));
export const readCases = (name) => JSON.parse(readFileSync(casePath(name), 'utf8'));

const NAN_BITS = {
  float16: '7e00',
  bfloat16: '7fc0',
  float64: '7ff8000000000000',
  complex128: '7ff8000000000000',
};

/** The cases write bit patterns with spaces between them, and `nan` for any NaN. */
export function tensorOfBits(dtype, text) {
  const words = text.split(' ').filter(Boolean);
  const elements = fromHex(
    dtype,
    words.map((word) => (word === 'nan' ? (NAN_BITS[dtype] ?? '7fc00000') : word)),
  );
  return toTensor({ ...elements, shape: [countOf(elements)] });
}

export const numbersOf = (elements) => [...partsAt(elements, 0, countOf(elements))];

export function bitsOf(elements) {
  const numbers = numbersOf(elements);
  return hexAt(elements, 0, countOf(elements)).map((hex, i) => (Number.isNaN(numbers[i]) ? 'nan' : hex));
}

export async function tensorOfText(text, dtype = 'float32', view = '') {
  const values = valuesOf({ source: { kind: 'text', text }, shape: null });
  return (await buildInput(values, { edits: {}, view }, dtype)).tensor;
}

export function callOf(operator, inputs, { attributes = {}, outDtype = null, inplace = false } = {}) {
  return { operator, inputs, attributes, outDtype, inplace };
}

/** The result also has its call, and its first output as `output`. */
export async function simulate(operator, input, { product = 'a2', ...options } = {}) {
  const call = callOf(operator, [input], options);
  const context = { signal: new AbortController().signal, onTiming() {} };
  const result = await new Simulator(product).run(call, context);
  return { ...result, call, output: result.outputs[0] };
}

/** The stored inputs count as given. The assessment also has the keys of its first output, such as `summary`. */
export async function analyseResult(call, result, options?) {
  const analysis = await assess(observe(call, result), call, options);
  return { ...analysis, ...analysis.outputs[0] };
}

/** Simulates a call on a tensor or on typed values, and analyses the result. */
export async function explore(operator, values, { dtype = 'float32', ...options } = {}) {
  const input = typeof values === 'string' ? await tensorOfText(values, dtype) : values;
  const result = await simulate(operator, input, options);
  return analyseResult(result.call, result);
}

/** Assesses typed values. The simulator gives the results, unless `got` has them as text. */
export async function assessText(operator, text, { dtype = 'float32', got, view = '', ...options } = {}) {
  const values = valuesOf({ source: { kind: 'text', text }, shape: null });
  const given = await buildGiven(values, { edits: {}, view }, dtype);
  const { call, ...result } = await simulate(operator, await tensorOfText(text, dtype, view), options);
  const outputs = got ? [await tensorOfText(got, result.output.dtype)] : result.outputs;
  const assessment = await assess(observe(call, { ...result, outputs }), { ...call, inputs: [given] });
  return { ...assessment, ...assessment.outputs[0] };
}
