import {
  BFLOAT16,
  FLOAT16,
  FLOAT32,
  FLOAT64,
  type FloatFormat,
  powerOfTwo,
} from '../numbers/float-format.ts';

export interface CannLimits {
  threshold: number;
  rtol: number;
  atol: number;
  cap: number;
}

export interface Limits {
  /** torch.testing.assert_close's defaults. */
  torch: { rtol: number; atol: number };
  /** hicann/opbase, docs/{en,zh}/ops_precision_standard. The two languages give different standards. */
  cann?: CannLimits;
  /** Ascend/msprobe computes its reference one precision higher. */
  msprobe: { reference: FloatFormat; epsilon: number };
}

const two = powerOfTwo;
const LIMITS = new Map<FloatFormat, Limits>([
  [
    FLOAT16,
    {
      torch: { rtol: 1e-3, atol: 1e-5 },
      cann: { threshold: two(-10), rtol: two(-9), atol: two(-9), cap: 0.1 },
      msprobe: { reference: FLOAT32, epsilon: two(-23) },
    },
  ],
  [
    BFLOAT16,
    {
      torch: { rtol: 1.6e-2, atol: 1e-5 },
      cann: { threshold: two(-7), rtol: two(-6), atol: two(-6), cap: 1 },
      msprobe: { reference: FLOAT32, epsilon: two(-8) },
    },
  ],
  [
    FLOAT32,
    {
      torch: { rtol: 1.3e-6, atol: 1e-5 },
      cann: { threshold: two(-13), rtol: two(-10), atol: two(-16), cap: 0.01 },
      msprobe: { reference: FLOAT64, epsilon: two(-52) },
    },
  ],
  [FLOAT64, { torch: { rtol: 1e-7, atol: 1e-7 }, msprobe: { reference: FLOAT64, epsilon: two(-52) } }],
]);

export const limitsOf = (format: FloatFormat): Limits => LIMITS.get(format) as Limits;
