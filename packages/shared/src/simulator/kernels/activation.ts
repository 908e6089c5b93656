import { add, clamp, div, exp, f16, f32, horner, mul, roundThroughInt32, sub } from '../float32.ts';
import {
  bothSigns,
  CANCELS_NEAR_ZERO,
  EXP_OVERFLOWS,
  type KernelModel,
  type KernelNote,
  SQUARE_OVERFLOWS,
} from './model.ts';

const EXP_OF_NEGATIVE_OVERFLOWS = [{ from: -Infinity, to: -EXP_OVERFLOWS }];

export const sigmoid: KernelModel = {
  trust: 'published',
  notes: [{ key: 'kernel.sigmoid', inputs: EXP_OF_NEGATIVE_OVERFLOWS, aboveUlp: 0 }],
  innerOverflows: EXP_OF_NEGATIVE_OVERFLOWS,
  compute: (x) => div(1, add(exp(-x), 1)),
};

const LOWEST = f32(-88.7);
const LOWEST_IN_FLOAT16 = -11.0859375;

export const sigmoidClamped: KernelModel = {
  trust: 'published',
  notes: [
    { key: 'kernel.sigmoidClamped', inputs: [{ from: -Infinity, to: LOWEST }] },
    { key: 'kernel.sigmoidClamped', inputs: [{ from: -Infinity, to: -11.09 }], inFloat16: true, aboveUlp: 1 },
    {
      key: 'kernel.sigmoidInFloat16',
      inputs: [{ from: LOWEST_IN_FLOAT16, to: Infinity }],
      inFloat16: true,
      aboveUlp: 0,
    },
  ],
  compute: (x) => sigmoid.compute(Math.max(x, LOWEST)),
  inFloat16: (x) => f16(1 / f16(f16(Math.exp(-Math.max(x, LOWEST_IN_FLOAT16))) + 1)),
};

/** The coefficients are from Abramowitz and Stegun, formula 7.1.25. */
const [P, A1, A2, A3] = [0.47047, 0.3480242, -0.0958798, 0.7478556].map(f32);

const FIVE_DECIMALS: KernelNote = { key: 'kernel.erfByTable', inputs: bothSigns(0, 4), aboveError: 6e-7 };

export const erfByTable: KernelModel = {
  trust: 'published',
  notes: [FIVE_DECIMALS, { ...CANCELS_NEAR_ZERO, inputs: bothSigns(0, 1e-4), aboveUlp: 2 ** 15 }],
  innerOverflows: bothSigns(SQUARE_OVERFLOWS),
  compute(x) {
    const t = div(1, add(mul(Math.abs(x), P), 1));
    const square = mul(t, t);
    const sum = add(add(mul(t, A1), mul(square, A2)), mul(mul(t, square), A3));
    const w = mul(32768, x);
    return mul(roundThroughInt32(div(w, add(Math.abs(w), 2 ** -15))), sub(1, mul(sum, exp(-mul(x, x)))));
  },
};

const ERF_NUMERATOR = [
  29639.384698, 5063.791506, 1393.8061484, 101.62808918, 7.5517016694, 0.053443748819,
].map(f32);
const ERF_DENOMINATOR = [26267.224157, 13243.365831, 3023.124815, 398.56963806, 31.212858877, 1].map(f32);

export const erfByRatio: KernelModel = {
  trust: 'source',
  compute(given) {
    const x = clamp(given, f32(3.92));
    return div(mul(horner(ERF_NUMERATOR, mul(x, x)), x), horner(ERF_DENOMINATOR, mul(x, x)));
  },
};

export const erfcBySubtraction: KernelModel = {
  trust: 'published',
  notes: [
    FIVE_DECIMALS,
    { key: 'kernel.erfcBySubtraction', inputs: [{ from: 3.9221, to: 11 }], aboveUlp: 0 },
    {
      key: 'kernel.erfcBySubtraction',
      inputs: [{ from: 0.5, to: 2.5 }],
      inFloat16: true,
      aboveUlp: 0,
      aboveError: 1e-4,
    },
    { key: 'kernel.erfcBySubtraction', inputs: [{ from: 2.5, to: 11 }], inFloat16: true, aboveUlp: 0 },
  ],
  innerOverflows: erfByTable.innerOverflows,
  compute: (x) => sub(1, erfByTable.compute(x)),
  inFloat16: (x) => f16(1 - f16(erfByTable.compute(x))),
};

export const ERFC_NUMERATOR = [
  43.80524149, 42.12761755, 21.0774071, 5.245623129, 0.5681528564, -3.848015171e-4, 2.517003236e-5,
  -9.856738394e-7, 1.73531368e-8,
].map(f32);
export const ERFC_DENOMINATOR = [43.80524152, 91.55653738, 80.58268949, 37.56930664, 9.349684299, 1].map(f32);

const SMALLEST = 2 ** -149;

export const erfcByRatio: KernelModel = {
  trust: 'source',
  notes: [
    { key: 'kernel.erfcByRatio', inputs: [{ from: 2, to: 11 }], aboveUlp: 16 },
    { key: 'kernel.erfcSign', inputs: bothSigns(SMALLEST, SMALLEST) },
  ],
  innerOverflows: bothSigns(SMALLEST, SMALLEST),
  compute(given) {
    const x = clamp(given, 11);
    const b = sub(Math.abs(x), SMALLEST);
    const sign = div(x, b);
    return add(
      mul(mul(exp(-mul(b, b)), div(horner(ERFC_NUMERATOR, b), horner(ERFC_DENOMINATOR, b))), sign),
      sub(1, sign),
    );
  },
};
