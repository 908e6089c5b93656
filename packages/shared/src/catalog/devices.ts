import * as z from 'zod';
import { failureSchema, phraseSchema } from './failure.ts';
import { deviceProductSchema } from './origin.ts';
import { PRODUCT_IDS, type ProductId } from './products.ts';

export const deviceInfoSchema = z.object({
  /** `npu:0` or `sim:a2`. */
  id: z.string(),
  kind: z.enum(['npu', 'simulated', 'stand-in']),
  product: deviceProductSchema,
  chip: z.string().optional(),
  cann: z.string().optional(),
  /** Operator symbols, such as `aclnnInplaceTan`, that this CANN does not have. */
  missing: z.array(z.string()),
});
export type DeviceInfo = z.infer<typeof deviceInfoSchema>;

export const inventorySchema = z.object({
  devices: z.array(deviceInfoSchema),
  /** `absent` is a machine without an NPU. `failed` has CANN, and it does not work. */
  npu: z.discriminatedUnion('state', [
    z.object({ state: z.literal('found') }),
    z.object({ state: z.literal('absent'), reason: phraseSchema }),
    z.object({ state: z.literal('failed'), failure: failureSchema }),
  ]),
});
export type Inventory = z.infer<typeof inventorySchema>;

export const simulatorId = (product: ProductId): string => `sim:${product}`;

export const SIMULATORS: readonly DeviceInfo[] = PRODUCT_IDS.map((product) => ({
  id: simulatorId(product),
  kind: 'simulated',
  product,
  missing: [],
}));

/** A broken NPU stays the default, so that it shows as an error and never turns into a simulation. */
export function defaultDevice({ npu }: Inventory): string {
  return npu.state === 'absent' ? simulatorId('a2') : 'npu:0';
}
