import type { OlderProductId } from '../../catalog/products.ts';
import { add, clamp, div, f32, horner, mul, roundThroughInt32, sub } from '../float32.ts';
import { bothSigns, INT32_HALF_TURNS, type KernelModel } from './model.ts';

const ONE_OVER_PI = f32(1 / Math.PI);
/** HIGH - LOW is π/2. */
const HIGH = f32(Math.PI / 2);
const LOW = f32(4.371139e-8);
const SERIES = [1, -0.1666665792, 8.33304934e-3, -1.980894471e-4, 2.604926501e-6].map(f32);

/** Computes sin(r + kπ). */
function sinSeries(r: number, k: number): number {
  const sign = add(sub(mul(4, Math.floor(k / 2)), mul(2, k)), 1);
  return mul(mul(horner(SERIES, mul(r, r)), r), sign);
}

const reduceRange = (x: number, k: number, pieces: readonly number[]): number =>
  pieces.reduce((r, piece) => sub(r, mul(k, piece)), x);

const PI_PIECES = [3.140625, 9.670257568e-4, 6.277114153e-7, 1.216449164e-10, -1.02906232e-13].map(f32);
const COARSE = PI_PIECES.slice(0, 2);
const FINE = PI_PIECES.slice(2);

const sinByFivePiecePi: KernelModel = {
  trust: 'source',
  notes: [{ key: 'kernel.piInPieces', inputs: bothSigns(1e5, INT32_HALF_TURNS), aboveUlp: 16 }],
  innerOverflows: bothSigns(6746598912),
  compute(x) {
    const k = roundThroughInt32(mul(x, ONE_OVER_PI));
    return sinSeries(reduceRange(x, k, PI_PIECES), k);
  },
};

const cosByFivePiecePi: KernelModel = {
  ...sinByFivePiecePi,
  compute(x) {
    const k = roundThroughInt32(add(mul(x, ONE_OVER_PI), 0.5));
    return clamp(sinSeries(sub(reduceRange(add(reduceRange(x, k, COARSE), HIGH), k, FINE), LOW), k), 1);
  },
};

/** Adds the Taylor terms after `term`, up to the power `last`. */
function addTaylorTerms(sum: number, term: number, square: number, power: number, last: number): number {
  if (power > last) return sum;
  const next = mul(mul(square, term), f32(-1 / (power * (power - 1))));
  return addTaylorTerms(add(sum, next), next, square, power + 2, last);
}

const sinByTaylor: KernelModel = {
  trust: 'published',
  notes: [{ key: 'kernel.piInOnePiece', inputs: bothSigns(Math.PI / 2, 1e6) }],
  innerOverflows: bothSigns(6746529280),
  compute(x) {
    const k = roundThroughInt32(mul(x, ONE_OVER_PI));
    const r = sub(x, mul(k, f32(Math.PI)));
    const term = mul(mul(mul(r, r), f32(-1 / 6)), r);
    return addTaylorTerms(add(r, term), term, mul(r, r), 5, 11) * (k % 2 ? -1 : 1);
  },
};

const cosByTaylor: KernelModel = {
  trust: 'source',
  notes: [
    { key: 'kernel.piInOnePiece', inputs: bothSigns(Math.PI, 1e6), aboveError: 1.5e-5 },
    { key: 'kernel.cosByTaylor', inputs: bothSigns(2.7, 3.5), aboveUlp: 16 },
  ],
  innerOverflows: bothSigns(13493041152),
  compute(x) {
    const r = sub(x, mul(roundThroughInt32(mul(x, f32(1 / (2 * Math.PI)))), f32(2 * Math.PI)));
    const term = mul(mul(r, r), -0.5);
    return addTaylorTerms(add(1, term), term, mul(r, r), 4, 14);
  },
};

const [Q0, Q1, Q2, Q3] = [3.14160156, -8.9071691e-6, -1.74122761e-9, 1.24467439e-13].map(f32);
const roundHalfAway = (a: number): number => f32(Math.trunc(a + Math.sign(a) * 0.5));

/**
 * This kernel is the high-performance build, the only one that CANN 8.1 ships for A2. It computes cos(x) as
 * sin(x + π/2).
 */
const createTwoStepKernel = (cosine: boolean): KernelModel => ({
  trust: 'source',
  notes: [{ key: 'kernel.piInPieces', inputs: bothSigns(1e7, INT32_HALF_TURNS), aboveUlp: 16 }],
  compute(x) {
    const halfTurns = mul(x, ONE_OVER_PI);
    const k = roundHalfAway(cosine ? add(halfTurns, 0.5) : halfTurns);
    const m = mul(roundHalfAway(div(halfTurns, 2048)), 2048);
    const n = sub(k, m);
    const coarse = sub(sub(sub(x, mul(m, Q0)), mul(n, Q0)), mul(m, Q1));
    const fine = sub(sub(sub(cosine ? add(coarse, HIGH) : coarse, mul(n, Q1)), mul(m, Q2)), mul(n, Q2));
    const r = sub(sub(fine, mul(m, Q3)), mul(n, Q3));
    return clamp(sinSeries(cosine ? sub(r, LOW) : r, k), 1);
  },
});

const createIdealisedKernel = (exact: (x: number) => number): KernelModel => ({
  trust: 'idealised',
  caveat: 'kernel.unknown',
  compute: (x) => f32(exact(x)),
});
const sinOnA2 = createTwoStepKernel(false);
const cosOnA2 = createTwoStepKernel(true);

export const SIN_KERNELS: Record<OlderProductId, KernelModel> = {
  '910': sinByFivePiecePi,
  '310p': sinByTaylor,
  '310b': createIdealisedKernel(Math.sin),
  a2: sinOnA2,
  a3: sinOnA2,
};
export const COS_KERNELS: Record<OlderProductId, KernelModel> = {
  '910': cosByFivePiecePi,
  '310p': cosByTaylor,
  '310b': createIdealisedKernel(Math.cos),
  a2: cosOnA2,
  a3: cosOnA2,
};
