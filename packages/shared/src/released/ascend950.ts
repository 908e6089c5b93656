import * as z from 'zod';
import { DTYPES_V1, PRODUCTS_V1 } from './v1.ts';

// The stored formats got the Ascend 950 and its minifloats together. The names are written out, so that what
// those versions accept never changes.

export const dtypeWith950 = z.enum([
  ...DTYPES_V1,
  ...(['float8_e4m3fn', 'float8_e5m2', 'hifloat8', 'float4_e2m1', 'float4_e1m2'] as const),
]);
export const productWith950 = z.enum([...PRODUCTS_V1, '950']);
export const deviceProductWith950 = z.enum([...productWith950.options, 'unknown']);

/** These keys hold dtypes, or a formula that can name one. */
const DTYPE_KEYS = ['dtype', 'outDtype', 'dtypes', 'inputDtypes', 'bits', 'formula', 'part'];
const MINIFLOAT = /float[48]/i;

/** Says whether stored data names the 950 or a minifloat, and so needs a version that has them. */
export function names950(data: unknown): boolean {
  if (typeof data !== 'object' || data === null || ArrayBuffer.isView(data)) return false;
  return Object.entries(data).some(([key, value]) => {
    if (key === 'product' && value === '950') return true;
    const isNamed = DTYPE_KEYS.includes(key) && MINIFLOAT.test(JSON.stringify(value ?? '').normalize('NFKC'));
    return isNamed || names950(value);
  });
}
