import type { Dtype } from '../numbers/dtypes.ts';

export const PRODUCT_IDS = ['910', '310p', '310b', 'a2', 'a3'] as const;
export type ProductId = (typeof PRODUCT_IDS)[number];
/** A chip that is not recognised still runs, with no prediction. */
export type DeviceProduct = ProductId | 'unknown';

export const OVERFLOW_MODES = ['saturation', 'inf-nan'] as const;
export type OverflowMode = (typeof OVERFLOW_MODES)[number];

export interface Product {
  /** The pattern matches what aclrtGetSocName returns. */
  chips: RegExp;
  /** CANN keeps the product's compiled kernels in a folder of this name. */
  kernelFolder: string;
  bfloat16: boolean;
  /** HF32 keeps this many of float32's 23 fraction bits. A product without it multiplies only in float16. */
  hf32Bits?: number;
  /** This mode is the default. A2 and A3 can be switched to saturation, and the others always saturate. */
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
    kernelFolder: 'ascend910',
    bfloat16: false,
    overflowMode: 'saturation',
    runsUndocumented: true,
  },
  '310p': {
    chips: /^Ascend310P\d/,
    kernelFolder: 'ascend310p',
    bfloat16: false,
    overflowMode: 'saturation',
    runsUndocumented: true,
  },
  '310b': {
    chips: /^Ascend310B\d/,
    kernelFolder: 'ascend310b',
    bfloat16: false,
    overflowMode: 'saturation',
    runsUndocumented: false,
  },
  a2: {
    chips: /^Ascend910B\d/,
    kernelFolder: 'ascend910b',
    bfloat16: true,
    hf32Bits: 11,
    overflowMode: 'inf-nan',
    runsUndocumented: true,
  },
  a3: {
    chips: /^Ascend910_93/,
    kernelFolder: 'ascend910_93',
    bfloat16: true,
    hf32Bits: 11,
    overflowMode: 'inf-nan',
    runsUndocumented: true,
  },
};

export const lacksDtype = (product: ProductId, dtype: Dtype): boolean =>
  dtype === 'bfloat16' && !PRODUCTS[product].bfloat16;

export function productOfChip(chip: string): DeviceProduct {
  return PRODUCT_IDS.find((id) => PRODUCTS[id].chips.test(chip)) ?? 'unknown';
}

/** Lists the names that the folder of a chip's kernels can have. The list is empty if they are not known. */
export function listKernelFolders(chip: string): string[] {
  // The Ascend 950 is not among the products. Before CANN 9, its name is Ascend910_95.
  if (/^Ascend(950|910_95)/.test(chip)) return ['ascend950', 'ascend910_95'];
  const product = productOfChip(chip);
  return product === 'unknown' ? [] : [PRODUCTS[product].kernelFolder];
}
