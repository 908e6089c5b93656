import type { Dtype } from '../numbers/dtypes.ts';
import { type FloatFormat, powerOfTwo } from '../numbers/float-format.ts';
import { FLOAT32, FLOAT64 } from '../numbers/ieee.ts';

export interface CannLimits {
  threshold: number;
  rtol: number;
  atol: number;
  cap: number;
}

/** Ascend/msprobe computes its reference one precision higher. */
export interface MsprobeLimits {
  reference: FloatFormat;
  epsilon: number;
}

export interface Limits {
  /** These tolerances are the defaults of torch.testing.assert_close. */
  torch: { rtol: number; atol: number };
  /**
   * CANN's limits are from hicann/opbase, docs/{en,zh}/ops_precision_standard. Its two languages give
   * different standards.
   */
  cann?: CannLimits;
  msprobe?: MsprobeLimits;
}

const two = powerOfTwo;
const EXACT: Limits = { torch: { rtol: 0, atol: 0 } };

/** A standard that does not cover a dtype is left out. An integer has no tolerance, and is null. */
export const TOLERANCES: Record<Dtype, Limits | null> = {
  float16: {
    torch: { rtol: 1e-3, atol: 1e-5 },
    cann: { threshold: two(-10), rtol: two(-9), atol: two(-9), cap: 0.1 },
    msprobe: { reference: FLOAT32, epsilon: two(-23) },
  },
  bfloat16: {
    torch: { rtol: 1.6e-2, atol: 1e-5 },
    cann: { threshold: two(-7), rtol: two(-6), atol: two(-6), cap: 1 },
    msprobe: { reference: FLOAT32, epsilon: two(-8) },
  },
  float32: {
    torch: { rtol: 1.3e-6, atol: 1e-5 },
    cann: { threshold: two(-13), rtol: two(-10), atol: two(-16), cap: 0.01 },
    msprobe: { reference: FLOAT64, epsilon: two(-52) },
  },
  float64: { torch: { rtol: 1e-7, atol: 1e-7 }, msprobe: { reference: FLOAT64, epsilon: two(-52) } },
  complex64: { torch: { rtol: 1.3e-6, atol: 1e-5 } },
  complex128: { torch: { rtol: 1e-7, atol: 1e-7 } },
  int8: null,
  int16: null,
  int32: null,
  int64: null,
  uint8: null,
  bool: null,
  // torch.testing.assert_close has no tolerance for float8, and the other standards do not name these dtypes.
  float8_e4m3fn: EXACT,
  float8_e5m2: EXACT,
  hifloat8: EXACT,
  float4_e2m1: EXACT,
  float4_e1m2: EXACT,
};
