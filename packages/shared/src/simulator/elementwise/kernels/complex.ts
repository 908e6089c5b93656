import { type Dtype, formatOf } from '../../../numbers/dtypes.ts';
import type { Complex } from '../../../numbers/value.ts';
import type { Kernel } from '../stage.ts';
import type { Operation } from './operations.ts';

// These are the textbook formulas, in float64. The chip's own code for complex numbers is not simulated.

const isZero = ({ re, im }: Complex): boolean => re === 0 && im === 0;
const isFinitePair = ({ re, im }: Complex): boolean => Number.isFinite(re) && Number.isFinite(im);

const multiply = (a: Complex, b: Complex): Complex => ({
  re: a.re * b.re - a.im * b.im,
  im: a.re * b.im + a.im * b.re,
});

/** Smith's method scales by the divisor's larger part, so that no square overflows. */
function divide(a: Complex, b: Complex): Complex {
  if (isZero(b)) return { re: a.re / b.re, im: a.im / b.re };
  if (Math.abs(b.re) < Math.abs(b.im)) return divide({ re: a.im, im: -a.re }, { re: b.im, im: -b.re });
  const ratio = b.im / b.re;
  const divisor = b.re + b.im * ratio;
  return { re: (a.re + a.im * ratio) / divisor, im: (a.im - a.re * ratio) / divisor };
}

function raise(a: Complex, b: Complex): Complex {
  if (isZero(b)) return { re: 1, im: 0 };
  if (isZero(a) && b.re > 0) return { re: 0, im: 0 };
  const { re, im } = multiply(b, { re: Math.log(Math.hypot(a.re, a.im)), im: Math.atan2(a.im, a.re) });
  const size = Math.exp(re);
  return { re: size * Math.cos(im), im: im === 0 ? im : size * Math.sin(im) };
}

interface ComplexOperation {
  compute(a: Complex, b: Complex): Complex;
  /** Libraries differ on Inf and NaN in such an operation, and also on the operands that this function names. */
  isSpecial?(a: Complex, b: Complex): boolean;
}

const OPERATIONS: Partial<Record<Operation, ComplexOperation>> = {
  add: { compute: (a, b) => ({ re: a.re + b.re, im: a.im + b.im }) },
  sub: { compute: (a, b) => ({ re: a.re - b.re, im: a.im - b.im }) },
  neg: { compute: (a) => ({ re: -a.re, im: -a.im }) },
  abs: { compute: (a) => ({ re: Math.hypot(a.re, a.im), im: 0 }) },
  mul: { compute: multiply, isSpecial: () => false },
  square: { compute: (a) => multiply(a, a), isSpecial: () => false },
  div: { compute: divide, isSpecial: (_, b) => isZero(b) },
  pow: { compute: raise, isSpecial: isZero },
};

export function createComplexKernel(operation: Operation, dtype: Dtype): Kernel {
  const complex = OPERATIONS[operation];
  if (!complex) throw new TypeError(`There is no kernel for ${operation} of ${dtype}.`);
  const { round } = formatOf(dtype);
  const { compute: computeInFloat64, isSpecial } = complex;

  function compute(a: Complex, b: Complex): Complex {
    const { re, im } = computeInFloat64(a, b);
    return { re: round(re), im: round(im) };
  }
  if (!isSpecial) return { compute, trust: 'idealised' };
  return {
    compute,
    trust: 'idealised',
    doubt: (a: Complex, b: Complex) =>
      isSpecial(a, b) || ![a, b, compute(a, b)].every(isFinitePair) ? 'complexSpecial' : undefined,
  };
}
