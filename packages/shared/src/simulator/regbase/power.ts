import { exponentOf, powerOfTwo } from '../../numbers/float-format.ts';
import { POWER_IN_FLOAT64 } from '../elementwise/kernels/power.ts';
import { add, f32, LN2, mul, sub } from '../float32.ts';
import { div, exp, fma, fusedHorner } from './instructions.ts';

// This follows impl/adv_api/detail/math/power/power_3510_impl.h of cannmirror/asc-devkit.

const ATANH_SERIES = [0.333333254, 0.200015724, 0.141957462, 0.129394531].map(f32);
const LN2_REST = f32(-1.90465421e-9);
const OVERFLOWS_FROM = f32(88.722839);
const ZERO_BELOW = -104;

/** The kernel carries ln a in two parts, so that multiplying it by y loses no digits. */
function raiseSize(a: number, y: number): number {
  const i = exponentOf(a / f32(Math.SQRT1_2));
  const m = a * powerOfTwo(-i);
  const f = sub(m, 1);
  const w = div(1, add(m, 1));
  const halfQ = mul(f, w);
  const halfE = mul(w, fma(-f, halfQ, add(mul(halfQ, -2), f)));
  const s = mul(halfQ, halfQ);
  const series = mul(fusedHorner(ATANH_SERIES, s), s);
  const q = 2 * halfQ;
  const e = 2 * halfE;

  const h = add(mul(i, LN2), q);
  const l = sub(q, fma(i, -LN2, h));
  const v = add(fma(i, LN2_REST, fma(mul(3, e), series, e)), fma(q, series, l));
  const high = add(h, v);
  const low = add(sub(h, high), v);

  const p = mul(high, y);
  if (p >= OVERFLOWS_FROM) return Infinity;
  if (p < ZERO_BELOW) return 0;
  const size = exp(p);
  return fma(fma(low, y, fma(high, y, -p)), size, size);
}

/** The signs and the special cases are those of C's pow. */
export function power(x: number, y: number): number {
  const isSpecial = x === 0 || !Number.isFinite(x) || !Number.isFinite(y) || (x < 0 && !Number.isInteger(y));
  if (isSpecial) return POWER_IN_FLOAT64.compute(x, y) as number;
  return x < 0 && y % 2 !== 0 ? -raiseSize(-x, y) : raiseSize(Math.abs(x), y);
}
