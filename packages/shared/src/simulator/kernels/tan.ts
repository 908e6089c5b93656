import { add, div, f32, horner, mul, roundThroughInt32, sub } from '../float32.ts';
import { bothSigns, INT32_HALF_TURNS, type KernelModel } from './model.ts';

const ONE_OVER_PI = f32(1 / Math.PI);
/** π is split into five pieces, so that k times the first pieces is exact while k is small. */
const [P0, P1, P2, P3, P4] = [
  3.140625, 9.670257568e-4, 6.277114153e-7, 1.216449164e-10, -1.029176744e-13,
].map(f32);
/** HIGH - LOW is π/2. */
const HIGH = f32(Math.PI / 2);
const LOW = f32(4.371139e-8);
const NUMERATOR = [61.2036257281, -6.87115736516, 0.0698520831552].map(f32);
const THIRD_POLE = f32(24.8048928861);

export const tan: KernelModel = {
  trust: 'source',
  notes: [{ key: 'kernel.piInPieces', inputs: bothSigns(1e5, INT32_HALF_TURNS), aboveUlp: 32 }],
  innerOverflows: bothSigns(6833121792),
  compute(x) {
    const k = roundThroughInt32(mul(x, ONE_OVER_PI));
    const coarse = sub(sub(x, mul(k, P0)), mul(k, P1));
    const refine = (r: number): number => sub(sub(r, mul(k, P3)), mul(k, P4));
    const r = refine(sub(coarse, mul(k, P2)));
    const toLowerPole = refine(sub(sub(add(coarse, HIGH), mul(k, P2)), LOW));
    const toUpperPole = refine(add(sub(sub(coarse, HIGH), mul(k, P2)), LOW));
    const s = mul(r, r);
    return div(mul(horner(NUMERATOR, s), r), mul(mul(sub(s, THIRD_POLE), toLowerPole), toUpperPole));
  },
};
