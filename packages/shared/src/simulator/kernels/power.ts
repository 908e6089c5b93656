import { div, sqrt } from '../float32.ts';
import { bothSigns, type KernelModel } from './model.ts';

export const squareRoot: KernelModel = { trust: 'published', caveat: 'kernel.instruction', compute: sqrt };

export const reciprocal: KernelModel = {
  trust: 'published',
  caveat: 'kernel.instruction',
  compute: (x) => div(1, x),
};

export const rsqrt: KernelModel = {
  trust: 'published',
  notes: [{ key: 'kernel.rsqrt', inputs: bothSigns(0), aboveUlp: 0 }],
  compute: (x) => div(1, sqrt(x)),
};
