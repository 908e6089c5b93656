import { div, sqrt } from '../float32.ts';
import type { KernelModel } from './model.ts';

export const squareRoot: KernelModel = { trust: 'published', note: 'kernel.instruction', compute: sqrt };

export const reciprocal: KernelModel = {
  trust: 'published',
  note: 'kernel.instruction',
  compute: (x) => div(1, x),
};

export const rsqrt: KernelModel = {
  trust: 'published',
  note: 'kernel.rsqrt',
  compute: (x) => div(1, sqrt(x)),
};
