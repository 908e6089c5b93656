import { DTYPES_V1, dtypeV1, operatorV1, originV1 } from '@aclnn-playground/shared/released/v1';
import * as z from 'zod';

export const TALK_FORMAT = 'aclnn-talk';
export const TALK_VERSION = 1;

/** A talk holds all that the slides show, so that they play without an agent. */
export const talkSchema = z.object({
  format: z.literal(TALK_FORMAT),
  version: z.literal(TALK_VERSION),
  operator: operatorV1,
  origin: originV1,
  count: z.number(),
  /** Each point has the input, the device's value and the reference, in float32. */
  curve: z.array(z.tuple([z.number(), z.number(), z.number()])).max(2000),
  digits: z.array(z.object({ dtype: dtypeV1, typical: z.number(), worst: z.number() })).max(DTYPES_V1.length),
  /** A simulator has no speed. */
  speed: z.object({ count: z.number(), deviceMs: z.number(), endToEndMs: z.number() }).optional(),
  support: z.array(z.object({ operator: operatorV1, supported: z.boolean() })).max(1000),
});
export type Talk = z.infer<typeof talkSchema>;
