import type { ProductId } from '../../catalog/products.ts';
import { add, clamp, div, f32, horner, mul, sub, throughInt32 } from '../float32.ts';
import type { KernelModel } from './model.ts';

const ONE_OVER_PI = f32(1 / Math.PI);
/** π/2 = HIGH - LOW */
const [HIGH, LOW] = [Math.PI / 2, 4.371139e-8].map(f32);
const SERIES = [1, -0.1666665792, 8.33304934e-3, -1.980894471e-4, 2.604926501e-6].map(f32);

/** sin(r + kπ) */
function series(r: number, k: number): number {
  const sign = add(sub(mul(4, Math.floor(k / 2)), mul(2, k)), 1);
  return mul(mul(horner(SERIES, mul(r, r)), r), sign);
}

const less = (x: number, k: number, pieces: readonly number[]): number =>
  pieces.reduce((r, piece) => sub(r, mul(k, piece)), x);

const PI_IN_FIVE = [3.140625, 9.670257568e-4, 6.277114153e-7, 1.216449164e-10, -1.02906232e-13].map(f32);
const [COARSE, FINE] = [PI_IN_FIVE.slice(0, 2), PI_IN_FIVE.slice(2)];

const sinInFive: KernelModel = {
  trust: 'source',
  note: 'kernel.waveInFive',
  compute(x) {
    const k = throughInt32(mul(x, ONE_OVER_PI));
    return series(less(x, k, PI_IN_FIVE), k);
  },
};

const cosInFive: KernelModel = {
  ...sinInFive,
  compute(x) {
    const k = throughInt32(add(mul(x, ONE_OVER_PI), 0.5));
    return clamp(series(sub(less(add(less(x, k, COARSE), HIGH), k, FINE), LOW), k), 1);
  },
};

/** Adds the Taylor terms after `term`, up to the power `last`. */
function taylor(sum: number, term: number, square: number, power: number, last: number): number {
  if (power > last) return sum;
  const next = mul(mul(square, term), f32(-1 / (power * (power - 1))));
  return taylor(add(sum, next), next, square, power + 2, last);
}

const sinByTaylor: KernelModel = {
  trust: 'published',
  note: 'kernel.waveByTaylor',
  compute(x) {
    const k = throughInt32(mul(x, ONE_OVER_PI));
    const r = sub(x, mul(k, f32(Math.PI)));
    const term = mul(mul(mul(r, r), f32(-1 / 6)), r);
    return taylor(add(r, term), term, mul(r, r), 5, 11) * (k % 2 ? -1 : 1);
  },
};

const cosByTaylor: KernelModel = {
  trust: 'source',
  note: 'kernel.waveByTaylor',
  compute(x) {
    const r = sub(x, mul(throughInt32(mul(x, f32(1 / (2 * Math.PI)))), f32(2 * Math.PI)));
    const term = mul(mul(r, r), -0.5);
    return taylor(add(1, term), term, mul(r, r), 4, 14);
  },
};

const [Q0, Q1, Q2, Q3] = [3.14160156, -8.9071691e-6, -1.74122761e-9, 1.24467439e-13].map(f32);
const halfAway = (a: number): number => f32(Math.trunc(a + Math.sign(a) * 0.5));

/** The high-performance build, which is the only one that CANN 8.1 ships for A2. A cosine is a sine, half a turn on. */
const inTwoSteps = (cosine: boolean): KernelModel => ({
  trust: 'source',
  note: 'kernel.waveInTwoSteps',
  compute(x) {
    const turns = mul(x, ONE_OVER_PI);
    const k = halfAway(cosine ? add(turns, 0.5) : turns);
    const m = mul(halfAway(div(turns, 2048)), 2048);
    const n = sub(k, m);
    const coarse = sub(sub(sub(x, mul(m, Q0)), mul(n, Q0)), mul(m, Q1));
    const fine = sub(sub(sub(cosine ? add(coarse, HIGH) : coarse, mul(n, Q1)), mul(m, Q2)), mul(n, Q2));
    const r = sub(sub(fine, mul(m, Q3)), mul(n, Q3));
    return clamp(series(cosine ? sub(r, LOW) : r, k), 1);
  },
});

const unknown = (exact: (x: number) => number): KernelModel => ({
  trust: 'idealised',
  note: 'kernel.unknown',
  compute: (x) => f32(exact(x)),
});
const [sinOnA2, cosOnA2] = [false, true].map(inTwoSteps);

export const SINES: Record<ProductId, KernelModel> = {
  '910': sinInFive,
  '310p': sinByTaylor,
  '310b': unknown(Math.sin),
  a2: sinOnA2,
  a3: sinOnA2,
};
export const COSINES: Record<ProductId, KernelModel> = {
  '910': cosInFive,
  '310p': cosByTaylor,
  '310b': unknown(Math.cos),
  a2: cosOnA2,
  a3: cosOnA2,
};
