import { analyse } from '../src/analysis/analyse.ts';
import { observe } from '../src/analysis/observation.ts';
import { allocate, countOf } from '../src/numbers/codec.ts';
import { valueAt } from '../src/numbers/value.ts';
import { Simulator } from '../src/simulator/simulator.ts';
import { ValueStore } from '../src/tensor/store.ts';
import { toTensor } from '../src/tensor/tensor.ts';

export function simulateCall(call, product = 'a2', context = {}) {
  return new Simulator(product).run(call, {
    signal: new AbortController().signal,
    onTiming() {},
    ...context,
  });
}

export function tensorOf(dtype, values, shape = [values.length]) {
  const elements = allocate(dtype, values.length);
  new ValueStore(elements).write(0, values.length, (i) => values[i]);
  return toTensor({ ...elements, shape });
}

export const valuesIn = (elements) =>
  Array.from({ length: countOf(elements) }, (_, i) => valueAt(elements, i));

const WORDS = { nan: Number.NaN, inf: Infinity, '-inf': -Infinity };

export function readNumber(text) {
  const [re, im] = text.split('|');
  if (im) return { re: readNumber(re), im: readNumber(im) };
  return WORDS[text] ?? (/^-?\d{16,}$/.test(text) ? BigInt(text) : Number(text));
}

/**
 * Reads a call on one element, such as `add int32:5 int32:1 alpha=2 out=int64 on=910`. A complex number is
 * written as `1|2`.
 */
export function readCall(text) {
  const [operator, ...words] = text.split(' ');
  const tensors = words.filter((word) => word.includes(':')).map((word) => word.split(':'));
  const options = Object.fromEntries(
    words.filter((word) => word.includes('=')).map((word) => word.split('=')),
  );
  const { out = null, on = 'a2', ...attributes } = options;
  const inputs = tensors.map(([dtype, value]) => tensorOf(dtype, [readNumber(value)]));
  return {
    call: { operator, inputs, attributes, outDtype: out, inplace: words.includes('inplace') },
    product: on,
  };
}

export async function analyseCall(call, product = 'a2') {
  return analyse(observe(call, await simulateCall(call, product)));
}
