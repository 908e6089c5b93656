import { bytesOf, DTYPE_INFO, type Dtype, isComplex, isInteger, partsOf } from '../numbers/dtypes.ts';

// These rules equal PyTorch's. They are from hicann/opbase, include/nnopbase/opdev/data_type_utils.h.

function promoteIntegers(a: Dtype, b: Dtype): Dtype {
  if (a === 'bool') return b;
  if (b === 'bool') return a;
  // The two dtypes of one byte are int8 and uint8, and neither holds the other.
  if (bytesOf(a) === bytesOf(b)) return 'int16';
  return bytesOf(a) > bytesOf(b) ? a : b;
}

/** Returns the dtype in which two tensors meet. */
export function promote(a: Dtype, b: Dtype): Dtype {
  if (a === b) return a;
  if (isInteger(a) && isInteger(b)) return promoteIntegers(a, b);
  if (isInteger(a)) return b;
  if (isInteger(b)) return a;
  const isWide = [a, b].some((dtype) => bytesOf(dtype) / partsOf(dtype) === 8);
  if (isComplex(a) || isComplex(b)) return isWide ? 'complex128' : 'complex64';
  return isWide ? 'float64' : 'float32';
}

/** A result cannot go from complex to real, from floating to integer, or from anything else to bool. */
export function canCast(from: Dtype, to: Dtype): boolean {
  if (isComplex(from)) return isComplex(to);
  if (DTYPE_INFO[to].kind === 'bool') return from === to;
  return isInteger(from) || !isInteger(to);
}
