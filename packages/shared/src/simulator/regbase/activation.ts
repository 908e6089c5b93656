import { withSignOf } from '../../numbers/float-format.ts';
import { add, clamp, f32, horner, LN2, mul, sub } from '../float32.ts';
import { ERFC_DENOMINATOR, ERFC_NUMERATOR } from '../kernels/activation.ts';
import type { KernelModel } from '../kernels/model.ts';
import { EXP_FLUSHES_BELOW, flushesAt } from './exponential.ts';
import { div, exp, fma, fusedHorner } from './instructions.ts';

// These follow activation/sigmoid of hicann/ops-nn, and impl/adv_api/detail/math of cannmirror/asc-devkit.

export const sigmoid: KernelModel = {
  trust: 'source',
  notes: [flushesAt([{ from: -Infinity, to: EXP_FLUSHES_BELOW }])],
  compute: (x) => div(1, add(exp(-x), 1)),
};

const ERF_NEAR_ZERO = [
  0.12837915, -0.37612665, 0.11284005, -0.026868774, 0.005213489, -8.2130916e-4, 8.4834945e-5,
].map(f32);
const ERF_TAIL = [
  0.62906003, 0.9129177, 0.15950431, -0.040246584, 0.008396535, -0.0013275252, 1.12198715e-4,
].map(f32);

export const erf: KernelModel = {
  trust: 'source',
  compute(x) {
    const a = Math.abs(x);
    if (a < f32(1.00296)) return fma(fusedHorner(ERF_NEAR_ZERO, mul(x, x)), x, x);
    return withSignOf(sub(1, exp(mul(fma(fusedHorner(ERF_TAIL, a), -a, -a), LN2))), x);
  },
};

/** From here on, erfc is subnormal in float32. */
const ERFC_FLUSHES_FROM = 9.1945;

export const erfc: KernelModel = {
  trust: 'source',
  notes: [
    flushesAt([{ from: ERFC_FLUSHES_FROM, to: Infinity }]),
    { key: 'kernel.erfcByRatio', inputs: [{ from: 2, to: ERFC_FLUSHES_FROM }], aboveUlp: 16 },
  ],
  compute(given) {
    const x = clamp(given, 10);
    const b = add(Math.abs(x), 2 ** -62);
    const sign = div(x, b);
    const numerator = mul(mul(exp(-mul(b, b)), sign), horner(ERFC_NUMERATOR, b));
    return add(div(numerator, horner(ERFC_DENOMINATOR, b)), sub(1, sign));
  },
};
