import { DTYPE_INFO, DTYPES, formatOf, isMinifloat } from '../numbers/dtypes.ts';
import { type FloatFormat, powerOfTwo } from '../numbers/float-format.ts';
import { defineHf32 } from '../numbers/ieee.ts';
import { lacksDtype, PRODUCT_IDS, PRODUCTS, type ProductId } from './products.ts';

/** A number format is that of a real floating dtype, or an HF32, which no tensor has. */
export interface NumberFormat {
  /** Links hold this id, so it never changes. */
  id: string;
  name: string;
  format: FloatFormat;
  products: readonly ProductId[];
  /** Only this operator uses the format. */
  onlyIn?: 'cast' | 'matmul';
}

const OF_DTYPES = DTYPES.filter((dtype) => DTYPE_INFO[dtype].kind === 'float').map(
  (dtype): NumberFormat => ({
    id: dtype,
    name: dtype,
    format: formatOf(dtype),
    products: PRODUCT_IDS.filter((product) => !lacksDtype(product, dtype)),
    onlyIn: isMinifloat(dtype) ? 'cast' : undefined,
  }),
);

const HF32_BITS = new Set(PRODUCT_IDS.flatMap((product) => PRODUCTS[product].hf32Bits ?? []));

const HF32S = [...HF32_BITS].map(
  (bits): NumberFormat => ({
    id: `hf32_e8m${bits}`,
    name: `HF32 (E8M${bits})`,
    format: defineHf32(bits),
    products: PRODUCT_IDS.filter((product) => PRODUCTS[product].hf32Bits === bits),
    onlyIn: 'matmul',
  }),
);

/** The widest format comes first. Of two with the same width, the one with the larger range does. */
export const NUMBER_FORMATS: readonly NumberFormat[] = [...OF_DTYPES, ...HF32S].sort(
  (a, b) => b.format.width - a.format.width || b.format.max - a.format.max,
);

export interface FormatLimits {
  largest: number;
  smallestNormal: number;
  smallestSubnormal: number;
  /** Epsilon is the distance from 1 to the next larger number. */
  epsilon: number;
  /** The format holds every integer from 0 to this one. */
  largestExactInteger: number;
}

export function findLimits({ max, minExponent, ulpAt }: FloatFormat): FormatLimits {
  let power = 1;
  while (power <= max && ulpAt(power) <= 1) power *= 2;
  return {
    largest: max,
    smallestNormal: powerOfTwo(minExponent),
    smallestSubnormal: ulpAt(0),
    epsilon: ulpAt(1),
    largestExactInteger: Math.min(power, Math.floor(max)),
  };
}
