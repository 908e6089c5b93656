import type { OperatorId } from '../catalog/operators.ts';
import { PRODUCTS, type Product, type ProductId } from '../catalog/products.ts';
import { asin } from './kernels/asin.ts';
import { atanhByLog1p, atanhByQuotient } from './kernels/atanh.ts';
import type { KernelModel } from './kernels/model.ts';
import { tan } from './kernels/tan.ts';

const KERNELS: Record<OperatorId, (product: Product) => KernelModel> = {
  asin: () => asin,
  atanh: ({ vcopy }) => (vcopy ? atanhByLog1p : atanhByQuotient),
  tan: () => tan,
};

export const kernelOf = (operator: OperatorId, product: ProductId): KernelModel =>
  KERNELS[operator](PRODUCTS[product]);
