import { countOf, type Elements, int64Array, partsAt, writeParts } from '../../numbers/codec.ts';
import { isComplex, needsBigInt } from '../../numbers/dtypes.ts';
import { toComplex, type Value } from '../../numbers/value.ts';
import { broadcastBlock } from '../../tensor/broadcast.ts';
import type { Shape } from '../../tensor/shape.ts';
import type { Dense } from '../../tensor/tensor.ts';

/** The kernels read a bool's byte as an int8, so a stored 2 stays 2. */
export const asKernelsRead = <T extends Elements>(elements: T): T =>
  elements.dtype === 'bool' ? { ...elements, dtype: 'int8' } : elements;

/** Returns the values in the form that casts and kernels take. */
export function readValues(elements: Elements): ArrayLike<Value> {
  if (needsBigInt(elements.dtype)) return int64Array(elements.bytes);
  const count = countOf(elements);
  const parts = partsAt(asKernelsRead(elements), 0, count);
  if (!isComplex(elements.dtype)) return parts;
  return Array.from({ length: count }, (_, i) => ({ re: parts[2 * i], im: parts[2 * i + 1] }));
}

export function writeValues(output: Elements, first: number, values: readonly Value[]): void {
  if (needsBigInt(output.dtype)) int64Array(output.bytes).set(values as bigint[], first);
  else if (!isComplex(output.dtype)) writeParts(output, first, values as number[]);
  else
    writeParts(
      output,
      first,
      values.map(toComplex).flatMap(({ re, im }) => [re, im]),
    );
}

/** Returns the element of an input that lands on `element` of the output's shape. */
export function readBroadcastValue(input: Dense, shape: Shape, element: number): Value {
  return readValues(broadcastBlock(input, shape, element, 1))[0];
}

/** All NaNs are the same, and the two zeros differ. */
export function isSameValue(a: Value, b: Value): boolean {
  if (typeof a !== 'object' || typeof b !== 'object') return Object.is(a, b);
  return Object.is(a.re, b.re) && Object.is(a.im, b.im);
}
