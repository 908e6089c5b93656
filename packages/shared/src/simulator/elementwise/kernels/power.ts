import { isNegative } from '../../../numbers/float-format.ts';
import { add, div, exp, ln, mul, sqrt, sub } from '../../float32.ts';
import type { Kernel } from '../stage.ts';

// These follow pow.py and ascendc/pows of CANN 8.1.RC1.

const sizeOfPower = (x: number, y: number): number => exp(mul(y, ln(Math.abs(x))));

/** The factor is 1 for an even y and -1 for an odd one, and runs on a line from 1 to -3 between two even ones. */
const signFactor = (y: number): number => sub(1, mul(2, Math.abs(y) % 2));

const overflows = (x: number, y: number): boolean => {
  const exponent = mul(y, ln(Math.abs(x)));
  return !Number.isFinite(exponent) || exp(exponent) === Infinity;
};

/** The newer kernel overwrites the special cases with C's values. */
export const POWER_WITH_CASES: Kernel = {
  compute(x: number, y: number) {
    if (y === 0 || x === 1 || (x === -1 && Math.abs(y) === Infinity)) return 1;
    if (isNegative(x) && Number.isInteger(y)) return mul(signFactor(y), sizeOfPower(x, y));
    if (x < 0 && Number.isFinite(x) && Number.isFinite(y)) return Number.NaN;
    return sizeOfPower(x, y);
  },
  needsInfinity: (x, y) => y !== 0 && (overflows(x, y) || (x < 0 && !Number.isInteger(y))),
};

/** The older kernel blends the cases by masks of 1 and 0, and never tests the domain. */
export const POWER_BY_MASKS: Kernel = {
  compute(x: number, y: number) {
    const negative = x < 0 ? 1 : 0;
    const zero = x === 0 ? 1 : 0;
    const size = sizeOfPower(x + zero, y);
    const ofPositive = mul(size, 1 - negative - zero);
    const ofNegative = mul(mul(signFactor(y), size), negative);
    return add(add(ofPositive, ofNegative), y === 0 ? zero : 0);
  },
  doubt: (x: number) => (x !== 0 && Math.abs(x) < 2 ** -126 ? 'subnormalBase' : undefined),
  needsInfinity: (x, y) =>
    x !== 0 && (overflows(x, y) || !Number.isFinite(mul(signFactor(y), sizeOfPower(x, y)))),
};

/** The AI CPU has C's pow, which differs from JavaScript's in these two cases. */
export const POWER_IN_FLOAT64: Kernel = {
  compute: (x: number, y: number) => (x === 1 || (x === -1 && Math.abs(y) === Infinity) ? 1 : x ** y),
};

export const SQUARE: Kernel = {
  compute: (x: number) => x * x,
  computeAll(xs) {
    for (let i = 0; i < xs.length; i++) xs[i] *= xs[i];
  },
};

const squareOverflows = (x: number): boolean => mul(x, x) === Infinity;

/** PowTensorScalar has a kernel of its own for each of these exponents, on the 310P, A2 and A3. */
export const POWER_SHORTCUTS: ReadonlyMap<number, Kernel> = new Map<number, Kernel>([
  [0.5, { compute: sqrt, needsInfinity: (x) => x < 0 }],
  [-0.5, { compute: (x: number) => div(1, sqrt(x)), needsInfinity: (x) => x <= 0 }],
  [3, { compute: (x: number) => mul(x, mul(x, x)), needsInfinity: squareOverflows }],
  [-1, { compute: (x: number) => div(1, x), needsInfinity: (x) => x === 0 }],
  [
    -2,
    {
      compute: (x: number) => div(1, mul(x, x)),
      needsInfinity: (x) => mul(x, x) === 0 || squareOverflows(x),
    },
  ],
]);
