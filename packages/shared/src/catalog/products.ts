import { type Dtype, isMinifloat } from '../numbers/dtypes.ts';

export const PRODUCT_IDS = ['910', '310p', '310b', 'a2', 'a3', '950'] as const;
export type ProductId = (typeof PRODUCT_IDS)[number];
/** These products share their kernels' source, which the 950 does not use. */
export type OlderProductId = Exclude<ProductId, '950'>;
/** A chip that is not recognised still runs, with no prediction. */
export type DeviceProduct = ProductId | 'unknown';

export const OVERFLOW_MODES = ['saturation', 'inf-nan'] as const;
export type OverflowMode = (typeof OVERFLOW_MODES)[number];

export interface Product {
  /** The pattern matches what aclrtGetSocName returns. */
  chips: RegExp;
  /** CANN keeps the product's compiled kernels in a folder with one of these names. */
  kernelFolders: readonly string[];
  bfloat16: boolean;
  minifloats?: true;
  /** CANN's source calls the 950's architecture regbase. It has host rules and kernels of its own. */
  isRegbase?: true;
  /** HF32 keeps this many of float32's 23 fraction bits. A product without it multiplies only in float16. */
  hf32Bits?: number;
  /** This mode is the default. A2 and A3 can be switched to saturation, and the older products always saturate. */
  overflowMode: OverflowMode;
  /**
   * Huawei's documents leave out operators that CANN has kernels for. The simulator runs those, except on a
   * product where real calls of them are reported to fail.
   */
  runsUndocumented: boolean;
}

export const PRODUCTS: Record<ProductId, Product> = {
  // Ascend910B with no digit after the B is the first generation. A2's chips have a digit there.
  '910': {
    chips: /^Ascend910(Pro|Premium)?[AB]$/,
    kernelFolders: ['ascend910'],
    bfloat16: false,
    overflowMode: 'saturation',
    runsUndocumented: true,
  },
  '310p': {
    chips: /^Ascend310P\d/,
    kernelFolders: ['ascend310p'],
    bfloat16: false,
    overflowMode: 'saturation',
    runsUndocumented: true,
  },
  '310b': {
    chips: /^Ascend310B\d/,
    kernelFolders: ['ascend310b'],
    bfloat16: false,
    overflowMode: 'saturation',
    runsUndocumented: false,
  },
  a2: {
    chips: /^Ascend910B\d/,
    kernelFolders: ['ascend910b'],
    bfloat16: true,
    hf32Bits: 11,
    overflowMode: 'inf-nan',
    runsUndocumented: true,
  },
  a3: {
    chips: /^Ascend910_93/,
    kernelFolders: ['ascend910_93'],
    bfloat16: true,
    hf32Bits: 11,
    overflowMode: 'inf-nan',
    runsUndocumented: true,
  },
  // Before CANN 9, the chip's name is Ascend910_95.
  '950': {
    chips: /^Ascend(950|910_95)/,
    kernelFolders: ['ascend950', 'ascend910_95'],
    bfloat16: true,
    minifloats: true,
    isRegbase: true,
    hf32Bits: 10,
    overflowMode: 'inf-nan',
    runsUndocumented: true,
  },
};

export const isRegbase = (product: DeviceProduct): boolean =>
  product !== 'unknown' && PRODUCTS[product].isRegbase === true;

/** Returns the product that takes the most calls, of those with the same kind of host code. */
export const widestLike = (product: DeviceProduct): ProductId => (isRegbase(product) ? '950' : 'a2');

export function lacksDtype(product: ProductId, dtype: Dtype): boolean {
  const { bfloat16, minifloats } = PRODUCTS[product];
  return isMinifloat(dtype) ? !minifloats : dtype === 'bfloat16' && !bfloat16;
}

export function productOfChip(chip: string): DeviceProduct {
  return PRODUCT_IDS.find((id) => PRODUCTS[id].chips.test(chip)) ?? 'unknown';
}

/** Lists the names that the folder of a chip's kernels can have. The list is empty if they are not known. */
export function listKernelFolders(chip: string): readonly string[] {
  const product = productOfChip(chip);
  return product === 'unknown' ? [] : PRODUCTS[product].kernelFolders;
}
