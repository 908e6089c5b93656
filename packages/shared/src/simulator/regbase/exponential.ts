import { powerOfTwo } from '../../numbers/float-format.ts';
import * as plain from '../float32.ts';
import { bothSigns, type Interval, type KernelModel, type KernelNote } from '../kernels/model.ts';
import { LOG2_E } from './hyperbolic.ts';
import { div, exp, fma, fusedHorner, ln, roundHalfAway, SMALLEST_NORMAL, sqrt } from './instructions.ts';
import { power } from './power.ts';

// These follow math/<operator>/op_kernel/arch35 of hicann/ops-math.

const { f32, mul, sub } = plain;

export const flushesAt = (inputs: readonly Interval[]): KernelNote => ({
  key: 'kernel.flushes',
  inputs,
  aboveUlp: 0,
});

const SUBNORMAL = bothSigns(0, SMALLEST_NORMAL - 2 ** -149);
const ONE_INSTRUCTION = { trust: 'source', caveat: 'kernel.withinOneUlp' } as const;
/** Below this, eˣ is subnormal in float32. */
export const EXP_FLUSHES_BELOW = -87.3365;

export const exponential: KernelModel = {
  ...ONE_INSTRUCTION,
  notes: [flushesAt([{ from: -Infinity, to: EXP_FLUSHES_BELOW }])],
  compute: exp,
};

export const exp2: KernelModel = {
  trust: 'source',
  notes: [flushesAt([{ from: -Infinity, to: -126 }])],
  compute: (x) => power(2, x),
};

/** The two parts of ln 2 let the kernel subtract its multiples almost exactly. */
const [LN2_HIGH, LN2_LOW] = [0.693145751953125, 1.428606765330187e-6].map(f32);
const EXPM1 = [
  0.4999999403953552, 0.1666639745235443, 0.04166783019900322, 0.008382412604987621, 0.0013879507314413786,
];

export const expm1: KernelModel = {
  trust: 'source',
  compute(x) {
    if (x === 0) return x;
    if (!(Math.abs(x) <= 2)) return sub(exp(x), 1);
    const k = Math.abs(x) < f32(0.41) ? 0 : roundHalfAway(mul(x, LOG2_E));
    const r = fma(-k, LN2_LOW, fma(-k, LN2_HIGH, x));
    return fma(fma(mul(r, fusedHorner(EXPM1, r)), r, r), powerOfTwo(k), powerOfTwo(k) - 1);
  },
};

export const log: KernelModel = { ...ONE_INSTRUCTION, notes: [flushesAt(SUBNORMAL)], compute: ln };

const scaledLog = (factor: number): KernelModel => ({
  trust: 'source',
  notes: [flushesAt(SUBNORMAL), { key: 'kernel.scaledLog', inputs: bothSigns(SMALLEST_NORMAL), aboveUlp: 0 }],
  compute: (x) => mul(ln(x), f32(factor)),
});
export const log2 = scaledLog(Math.LOG2E);
export const log10 = scaledLog(Math.LOG10E);

/** Of all the kernels, only the float32 square root asks for subnormal numbers. */
export const squareRoot: KernelModel = {
  trust: 'source',
  notes: [flushesAt(SUBNORMAL)],
  compute: plain.sqrt,
  inBfloat16: sqrt,
};

export const reciprocal: KernelModel = {
  trust: 'source',
  notes: [flushesAt([...SUBNORMAL, ...bothSigns(1 / SMALLEST_NORMAL)])],
  compute: (x) => div(1, x),
};

export const rsqrt: KernelModel = {
  trust: 'source',
  notes: [flushesAt(SUBNORMAL), { key: 'kernel.rsqrt', inputs: bothSigns(SMALLEST_NORMAL), aboveUlp: 0 }],
  compute: (x) => div(1, sqrt(x)),
};
