import type { BinaryPrimitive, Real, UnaryPrimitive } from './graph.ts';
import { type Arithmetic, keepAsItIs } from './walk.ts';

/** An integer beyond this size keeps only its sign and its low 64 bits, so that 3^(2^62) takes no time. */
const CAP_BITS = 4096n;
const CAP = 1n << CAP_BITS;
const NEGATIVE_CAP = -CAP;
const ABOVE_ALL = 4n * CAP;

const absolute = (x: bigint): bigint => (x < 0n ? -x : x);
const isCapped = (x: bigint): boolean => x >= CAP || x <= NEGATIVE_CAP;

/** The stand-in is twice the cap, so that adding an ordinary integer leaves it beyond float64. */
function standInFor(isNegative: boolean, low: bigint): bigint {
  return (isNegative ? -2n : 2n) * CAP + BigInt.asUintN(64, low);
}

const cap = (x: bigint): bigint => (isCapped(x) ? standInFor(x < 0n, x) : x);

function raiseInteger(base: bigint, exponent: bigint): bigint {
  const isOdd = (exponent & 1n) === 1n;
  const size = absolute(base);
  if (size === 1n) return isOdd ? base : 1n;
  if (exponent <= 0n || size === 0n) return exponent === 0n ? 1n : 0n;
  if (BigInt(size.toString(2).length - 1) * exponent < CAP_BITS) return cap(base ** exponent);
  // The powers of an odd number repeat modulo 2^64 after 2^62 steps, and those of an even number become 0.
  let rest = exponent >> 64n ? BigInt.asUintN(64, exponent) + (1n << 64n) : exponent;
  let low = 1n;
  for (let square = BigInt.asUintN(64, base); rest > 0n; rest >>= 1n) {
    if (rest & 1n) low = BigInt.asUintN(64, low * square);
    square = BigInt.asUintN(64, square * square);
  }
  return standInFor(base < 0n && isOdd, low);
}

/** This arithmetic is exact for a graph in which every number is an integer. */
export class IntegerArithmetic implements Arithmetic<bigint> {
  /** Two stand-ins were set against each other, so the result's size is not known. */
  hasGuessed = false;
  readonly name = 'integer';
  keep = keepAsItIs<bigint>;

  from(value: Real): bigint {
    // The lowering asks whether a number is below Inf.
    return value === Infinity ? ABOVE_ALL : BigInt(value);
  }

  unary(name: UnaryPrimitive, x: bigint): bigint {
    if (name === 'neg') return -x;
    return name === 'abs' ? absolute(x) : x;
  }

  binary(name: BinaryPrimitive, a: bigint, b: bigint): bigint {
    switch (name) {
      case 'add':
        if (a < 0n !== b < 0n && isCapped(a) && isCapped(b)) this.hasGuessed = true;
        return cap(a + b);
      case 'sub':
        return this.binary('add', a, -b);
      case 'mul':
        return cap(a * b);
      case 'pow':
        return raiseInteger(a, b);
      case 'maximum':
        return this.compare(a, b) > 0 ? a : b;
      case 'minimum':
        return this.compare(a, b) < 0 ? a : b;
      default:
        throw new TypeError(`${name} does not give an integer.`);
    }
  }

  compare(a: bigint, b: bigint): number {
    if (isCapped(a) && isCapped(b) && absolute(a - b) < CAP) this.hasGuessed = true;
    return Math.sign(Number(a - b));
  }
}
