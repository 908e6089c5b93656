import { add, clamp, div, f32 } from '../../float32.ts';
import { atanOfClamped, HALF_PI } from '../../kernels/inverse-trig.ts';
import type { Kernel } from '../stage.ts';

// These follow atan2.py of CANN 8.1.RC1. As in C, the first operand is y.

const PI = f32(Math.PI);
const QUOTIENT_LIMIT = 1e7;

function angleOf(y: number, x: number): number {
  const side = y >= 0 ? 1 : -1;
  const angle = x === 0 ? side * HALF_PI : atanOfClamped(clamp(div(y, x), QUOTIENT_LIMIT));
  return add(angle, x < 0 ? side * PI : 0);
}

export const ATAN2_WITHOUT_CASES: Kernel = { compute: angleOf };

export const isSpecialAngle = (y: number, x: number): boolean =>
  y === 0 || !Number.isFinite(y) || Number.isNaN(x) || x === Infinity;

/** The newer kernel overwrites the special cases with C's values. */
export const ATAN2_WITH_CASES: Kernel = {
  compute: (y: number, x: number) => (isSpecialAngle(y, x) ? f32(Math.atan2(y, x)) : angleOf(y, x)),
};

export const ATAN2_IN_FLOAT64: Kernel = { compute: (y: number, x: number) => Math.atan2(y, x) };
