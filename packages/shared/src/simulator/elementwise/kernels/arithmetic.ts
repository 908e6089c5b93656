import type { FloatFormat } from '../../../numbers/float-format.ts';
import { sumToOdd } from '../../float32.ts';
import type { Kernel } from '../stage.ts';

// Each of these is one instruction, or one operation of C++. A double has more than twice the digits of float32,
// and float32 more than twice those of a 16-bit float. So rounding the double gives the correctly rounded result,
// whether or not the kernel widens its inputs. Each has its own loop, because a shared loop cannot inline it.

export const SUM: Kernel = {
  compute: (a: number, b: number) => a + b,
  computeAll(a, b) {
    for (let i = 0; i < a.length; i++) a[i] += b[i];
  },
};

export const DIFFERENCE: Kernel = {
  compute: (a: number, b: number) => a - b,
  computeAll(a, b) {
    for (let i = 0; i < a.length; i++) a[i] -= b[i];
  },
};

export const PRODUCT: Kernel = {
  compute: (a: number, b: number) => a * b,
  computeAll(a, b) {
    for (let i = 0; i < a.length; i++) a[i] *= b[i];
  },
};

export const QUOTIENT: Kernel = {
  compute: (a: number, b: number) => a / b,
  computeAll(a, b) {
    for (let i = 0; i < a.length; i++) a[i] /= b[i];
  },
  needsInfinity: (_, b) => b === 0,
};

/** The divisor has more digits than the result here, so the rounding to float32 in between can show. */
export const QUOTIENT_BY_FLOAT32: Kernel = {
  compute: (a: number, b: number) => Math.fround(a / b),
  needsInfinity: QUOTIENT.needsInfinity,
};

export const MAXIMUM: Kernel = {
  compute: (a: number, b: number) => Math.max(a, b),
  computeAll(a, b) {
    for (let i = 0; i < a.length; i++) a[i] = Math.max(a[i], b[i]);
  },
};

export const MINIMUM: Kernel = {
  compute: (a: number, b: number) => Math.min(a, b),
  computeAll(a, b) {
    for (let i = 0; i < a.length; i++) a[i] = Math.min(a[i], b[i]);
  },
};

export const NEGATION: Kernel = {
  compute: (a: number) => -a,
  computeAll(a) {
    for (let i = 0; i < a.length; i++) a[i] = -a[i];
  },
};

export const MAGNITUDE: Kernel = {
  compute: (a: number) => Math.abs(a),
  computeAll(a) {
    for (let i = 0; i < a.length; i++) a[i] = Math.abs(a[i]);
  },
};

export const RELU: Kernel = {
  compute: (a: number) => Math.max(a, 0),
  computeAll(a) {
    for (let i = 0; i < a.length; i++) a[i] = Math.max(a[i], 0);
  },
};

/** Computes a + alpha · b, and rounds the product and the sum to `format`. */
export function createAxpy(alpha: number, { round }: FloatFormat): Kernel {
  return {
    compute: (a: number, b: number) => round(a + round(alpha * b)),
    needsInfinity: (_, b) => !Number.isFinite(round(alpha * b)),
  };
}

/** Computes a + alpha · b with one rounding. A double holds the product of two float32 numbers exactly. */
export function createFusedAxpy(alpha: number, { round }: FloatFormat): Kernel {
  return { compute: (a: number, b: number) => round(sumToOdd(a, alpha * b)) };
}
