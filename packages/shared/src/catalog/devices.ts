import * as z from 'zod';
import { npuId, simulatorId } from './device-id.ts';
import { failureSchema, phraseSchema } from './failure.ts';
import { deviceProductSchema } from './origin.ts';
import { PRODUCT_IDS } from './products.ts';

export const deviceInfoSchema = z.object({
  /** An id looks like `npu:0` or `sim:a2`. */
  id: z.string(),
  kind: z.enum(['npu', 'simulated', 'stand-in']),
  product: deviceProductSchema,
  chip: z.string().optional(),
  cann: z.string().optional(),
  /** `missing` lists the operator symbols, such as `aclnnInplaceTan`, that this CANN does not have. */
  missing: z.array(z.string()),
});
export type DeviceInfo = z.infer<typeof deviceInfoSchema>;

/**
 * An activity says what an NPU is doing. Memory can be read only while the NPU is open, so `memory` is the
 * last reading.
 */
export const activitySchema = z.object({
  id: z.string(),
  open: z.boolean(),
  jobs: z.number(),
  memory: z.object({ free: z.number(), total: z.number() }).optional(),
});
export type Activity = z.infer<typeof activitySchema>;

/** A check is one step of `doctor`. */
const checkSchema = z.object({
  name: z.string(),
  state: z.enum(['ok', 'warning', 'failed']),
  finding: phraseSchema,
  detail: z.string().optional(),
  fix: phraseSchema.optional(),
});
export type Check = z.infer<typeof checkSchema>;

export const inventorySchema = z.object({
  /** `host` is the machine's own name, since a tunnel makes every agent's address localhost. */
  host: z.string().optional(),
  devices: z.array(deviceInfoSchema),
  /** `absent` means that the machine has no NPU. `failed` means that it has a CANN that does not work. */
  npu: z.discriminatedUnion('state', [
    z.object({ state: z.literal('found') }),
    z.object({ state: z.literal('absent'), reason: phraseSchema, checks: z.array(checkSchema).optional() }),
    z.object({ state: z.literal('failed'), failure: failureSchema, checks: z.array(checkSchema).optional() }),
  ]),
});
export type Inventory = z.infer<typeof inventorySchema>;

export const SIMULATORS: readonly DeviceInfo[] = PRODUCT_IDS.map((product) => ({
  id: simulatorId(product),
  kind: 'simulated',
  product,
  missing: [],
}));

/** A broken NPU stays the default, so that the user sees an error and not a simulated result. */
export function defaultDevice({ npu, devices }: Inventory): string {
  if (npu.state === 'absent') return simulatorId('a2');
  return npu.state === 'found' ? devices[0].id : npuId(0);
}
