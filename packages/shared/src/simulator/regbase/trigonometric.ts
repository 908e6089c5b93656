import { withSignOf } from '../../numbers/float-format.ts';
import { add, f32, mul, sub } from '../float32.ts';
import * as older from '../kernels/inverse-trig.ts';
import { bothSigns, type KernelModel } from '../kernels/model.ts';
import { div, fma, fusedHorner, roundHalfAway, sqrt } from './instructions.ts';

// These follow math/<operator>/op_kernel/arch35 of hicann/ops-math, and the functions of cannmirror/asc-devkit
// that those call.

const { asinSeries, BOUNDARY, HALF_PI } = older;

export const asin: KernelModel = {
  trust: 'source',
  notes: [{ key: 'kernel.asin', inputs: bothSigns(0.45, 0.92) }],
  compute(x) {
    if (Math.abs(x) <= BOUNDARY) return asinSeries(x, mul(x, x));
    const t = sqrt(sub(1, mul(x, x)));
    return withSignOf(sub(HALF_PI, asinSeries(t, mul(t, t))), x);
  },
};

export const acos: KernelModel = { ...older.acos, compute: (x) => sub(HALF_PI, asin.compute(x)) };

const ATAN = [
  -0.333329409, 0.199887753, -0.14171803, 0.105184801, -0.0725297481, 0.0398497507, -0.0143969795,
  0.0024500289,
].map(f32);
/** The product of these two is nearer to π/2 than any float32 is. */
const [HALF_PI_FIRST, HALF_PI_SECOND] = [1.68325555, 0.933189452].map(f32);

export const atan: KernelModel = {
  trust: 'source',
  compute(x) {
    const a = Math.abs(x);
    const t = a >= 1 ? div(1, a) : a;
    const s = mul(t, t);
    const p = fma(mul(fusedHorner(ATAN, s), s), t, t);
    return withSignOf(a >= 1 ? fma(HALF_PI_FIRST, HALF_PI_SECOND, -p) : p, x);
  },
};

const TWO_OVER_PI = f32(2 / Math.PI);
const HALF_PI_PIECES = [1.57079601, 3.13916473e-7, 5.39030253e-15].map(f32);
/** A float32 of this size has no fraction, so adding it rounds to a whole number. */
const WHOLE = 12582912;
const LARGEST_BY_PIECES = 71476.0625;
const SINE = [-0.166666672, 8.33338592e-3, -1.98559923e-4, 2.86567956e-6].map(f32);
const COSINE = [1, -0.5, 4.16666567e-2, -1.38877297e-3, 2.44677067e-5].map(f32);

/** Computes sin(r + kπ/2). */
function sineAt(r: number, k: number): number {
  const s = mul(r, r);
  const y = k & 1 ? fusedHorner(COSINE, s) : fma(fusedHorner(SINE, s), fma(r, s, 0), r);
  return k & 2 ? -y : y;
}

/** The kernel reduces a large x with integers, to 62 bits. The sine and cosine of float64 give the same remainder. */
function sineOfLarge(x: number, quarterTurns: number): number {
  const sine = Math.sin(x);
  const cosine = Math.cos(x);
  const isEven = Math.abs(sine) <= Math.abs(cosine);
  const k = (isEven ? 0 : 1) + ((isEven ? cosine : sine) < 0 ? 2 : 0);
  const remainder = Math.atan(isEven ? sine / cosine : -cosine / sine);
  return sineAt(mul(f32(remainder / (Math.PI / 2)), HALF_PI), k + quarterTurns);
}

const createSine = (quarterTurns: number): KernelModel => ({
  trust: 'source',
  compute(x) {
    if (!(Math.abs(x) <= LARGEST_BY_PIECES)) return sineOfLarge(x, quarterTurns);
    const k = sub(fma(x, TWO_OVER_PI, WHOLE), WHOLE);
    let r = x;
    for (const piece of HALF_PI_PIECES) r = fma(k, -piece, r);
    return sineAt(r, k + quarterTurns);
  },
});

export const sin = createSine(0);
export const cos = createSine(1);

const TAN_LIMIT = 1e7;
const LAST_PIECE = f32(4.83826794896619e-4);
const TAN_MINIMAX = [
  0.33333349758, 0.13332663237, 5.4059927854e-2, 2.1282127874e-2, 1.0835969442e-2, 8.9335614893e-5,
  4.3763746355e-3,
].map(f32);
/** The fourth coefficient of this Taylor series was mistyped: 62/2835 is 0.0218694885. */
const TAN_TAYLOR = [
  0.3333333333, 0.1333333333, 0.053968254, 0.0218253968, 0.0088632353, 0.0035921281, 0.0014558335,
].map(f32);

function tanWith(coefficients: readonly number[], x: number): number {
  if (!(Math.abs(x) < TAN_LIMIT)) return Number.NaN;
  const k = roundHalfAway(mul(x, TWO_OVER_PI));
  const t = sub(sub(x, mul(k, 1.5)), mul(k, 0.0703125));
  const g = mul(k, LAST_PIECE);
  const r = sub(sub(t, g), fma(k, LAST_PIECE, -g));
  const s = mul(r, r);
  const u = add(r, mul(mul(s, r), fusedHorner(coefficients, s)));
  return k % 2 === 0 ? u : div(-1, u);
}

export const tan: KernelModel = {
  trust: 'source',
  caveat: 'kernel.tanReleases',
  notes: [
    { key: 'kernel.tanLimit', inputs: bothSigns(TAN_LIMIT) },
    { key: 'kernel.shortHalfPi', inputs: bothSigns(1.5, TAN_LIMIT) },
  ],
  compute: (x) => tanWith(TAN_MINIMAX, x),
  earlier: (x) => tanWith(TAN_TAYLOR, x),
};
