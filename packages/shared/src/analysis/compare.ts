import { countOf, type Elements, int64Array, partsAt } from '../numbers/codec.ts';
import { bytesOf, needsBigInt, partsOf } from '../numbers/dtypes.ts';
import { forEachElement, type Layout, type Tensor } from '../tensor/tensor.ts';

const BLOCK = 8192;

const integerAt = ({ dtype, bytes }: Elements, index: number, value: number): bigint =>
  needsBigInt(dtype) ? int64Array(bytes)[index] : BigInt(value);

/** Returns the indexes at which two results differ. All NaNs count as equal, but +0 and -0 differ. */
export function findDifferences(a: Elements, b: Elements): Uint32Array {
  const count = Math.min(countOf(a), countOf(b));
  const found = new Uint32Array(count);
  const aParts = partsOf(a.dtype);
  const bParts = partsOf(b.dtype);
  let length = 0;
  if (needsBigInt(a.dtype) && needsBigInt(b.dtype)) {
    const x = int64Array(a.bytes);
    const y = int64Array(b.bytes);
    for (let i = 0; i < count; i++) if (x[i] !== y[i]) found[length++] = i;
    return found.slice(0, length);
  }
  // A double holds only the leading bits of a large int64, so it can seem equal to a floating value.
  const hasBigInt = needsBigInt(a.dtype) || needsBigInt(b.dtype);
  for (let first = 0; first < count; first += BLOCK) {
    const size = Math.min(BLOCK, count - first);
    const x = partsAt(a, first, size);
    const y = partsAt(b, first, size);
    for (let i = 0; i < size; i++) {
      const sameImaginary = Object.is(aParts === 2 ? x[2 * i + 1] : 0, bParts === 2 ? y[2 * i + 1] : 0);
      const re = x[i * aParts];
      const isSame = sameImaginary && Object.is(re, y[i * bParts]);
      const isLarge = hasBigInt && Math.abs(re) > Number.MAX_SAFE_INTEGER;
      if (!isSame || (isLarge && integerAt(a, first + i, re) !== integerAt(b, first + i, re)))
        found[length++] = first + i;
    }
  }
  return found.slice(0, length);
}

/** Returns the index in the view of each element of the storage, or -1 for an element outside the view. */
export function viewIndexes(view: Layout, stored: number): Int32Array {
  const indexes = new Int32Array(stored).fill(-1);
  forEachElement(view, (index, at) => {
    indexes[at] = index;
  });
  return indexes;
}

/** Compares the storage outside the view, bit for bit, before and after an in-place run. */
export function compareOutsideView(before: Tensor, after: Elements): { outside: number; changed: number } {
  const width = bytesOf(before.dtype);
  let outside = 0;
  let changed = 0;
  viewIndexes(before, countOf(before)).forEach((viewIndex, at) => {
    if (viewIndex >= 0) return;
    outside++;
    let byte = at * width;
    while (byte < (at + 1) * width && before.bytes[byte] === after.bytes[byte]) byte++;
    if (byte < (at + 1) * width) changed++;
  });
  return { outside, changed };
}
