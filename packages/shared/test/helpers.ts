import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { analyse } from '../src/analysis/analyse.ts';
import { buildInput } from '../src/experiment/build.ts';
import { valuesOf } from '../src/experiment/values.ts';
import { fromHex, hexAt } from '../src/numbers/bits.ts';
import { countOf, partsAt } from '../src/numbers/codec.ts';
import { defaultOutDtype } from '../src/numbers/dtypes.ts';
import { Simulator } from '../src/simulator/simulator.ts';
import { gather, toTensor } from '../src/tensor/tensor.ts';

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

export function simulate(
  operator,
  input,
  { product = 'a2', outDtype = defaultOutDtype(input.dtype), inplace = false } = {},
) {
  const context = { signal: new AbortController().signal, onTiming() {} };
  return new Simulator(product).run({ operator, input, outDtype, inplace }, context);
}

/** Simulates typed values and analyses the result. */
export async function explore(operator, text, { dtype = 'float32', ...options } = {}) {
  const input = await tensorOfText(text, dtype);
  const { output, origin } = await simulate(operator, input, options);
  return analyse({ operator, inplace: false, input: gather(input), output: gather(output), origin });
}
