import { countOf, type Elements, partsAt } from '../numbers/codec.ts';
import { bytesOf, partsOf } from '../numbers/dtypes.ts';
import { forEachElement, type Layout, type Tensor } from '../tensor/tensor.ts';

const BLOCK = 8192;

/** Returns the indexes at which two results differ. All NaNs count as equal, but +0 and -0 differ. */
export function findDifferences(a: Elements, b: Elements): Uint32Array {
  const count = Math.min(countOf(a), countOf(b));
  const found = new Uint32Array(count);
  const aParts = partsOf(a.dtype);
  const bParts = partsOf(b.dtype);
  let length = 0;
  for (let first = 0; first < count; first += BLOCK) {
    const size = Math.min(BLOCK, count - first);
    const x = partsAt(a, first, size);
    const y = partsAt(b, first, size);
    for (let i = 0; i < size; i++) {
      const sameImaginary = Object.is(aParts === 2 ? x[2 * i + 1] : 0, bParts === 2 ? y[2 * i + 1] : 0);
      if (!sameImaginary || !Object.is(x[i * aParts], y[i * bParts])) found[length++] = first + i;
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
