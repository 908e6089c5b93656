import { type DeviceProduct, PRODUCT_IDS, type ProductId } from './products.ts';

export type ParsedDeviceId = { kind: 'npu'; index: number } | { kind: 'simulator'; product: DeviceProduct };

export const npuId = (index: number): string => `npu:${index}`;

export const simulatorId = (product: ProductId): string => `sim:${product}`;

/** A link can name the simulator of a later release. Its product is then `unknown`. */
export function parseDeviceId(id: string): ParsedDeviceId | undefined {
  const npu = /^npu:(\d{1,9})$/.exec(id);
  if (npu) return { kind: 'npu', index: Number(npu[1]) };
  if (!id.startsWith('sim:')) return undefined;
  return {
    kind: 'simulator',
    product: PRODUCT_IDS.find((product) => simulatorId(product) === id) ?? 'unknown',
  };
}

/** Returns 0 for an id that is not an NPU's, so exported code then opens device 0. */
export function npuIndexOf(id: string): number {
  const parsed = parseDeviceId(id);
  return parsed?.kind === 'npu' ? parsed.index : 0;
}
