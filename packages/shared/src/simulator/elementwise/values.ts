import { countOf, type Elements, int64Array, partsAt, writeParts } from '../../numbers/codec.ts';
import { isComplex, needsBigInt } from '../../numbers/dtypes.ts';
import { toComplex, type Value } from '../../numbers/value.ts';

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
