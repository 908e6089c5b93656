import { markUndocumented } from '@aclnn-playground/shared/catalog/check';
import { DTYPES_V1, dtypeV1, failureV1, operatorV1, originV1 } from '@aclnn-playground/shared/released/v1';
import * as z from 'zod';

export const TALK_FORMAT = 'aclnn-talk';
export const TALK_VERSION = 2;

export const originV2 = originV1.extend({ host: z.string().optional() });

/** A talk holds all that the slides show, so that they play without an agent. */
export const talkV1 = z.object({
  format: z.literal(TALK_FORMAT),
  version: z.literal(1),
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

const talkV2 = talkV1.extend({
  version: z.literal(2),
  origin: originV2,
  speed: talkV1.shape.speed.unwrap().extend({ launchBound: z.boolean().optional() }).optional(),
  /** A gap is a dtype's digits, or the speed, that a failure has kept out of the talk. */
  gaps: z
    .array(z.object({ part: z.enum([...DTYPES_V1, 'speed']), failure: failureV1 }))
    .max(DTYPES_V1.length + 1)
    .optional(),
});

/** The mark of an undocumented operator follows from the content, so no version needs to hold it. */
export const talkSchema = z
  .discriminatedUnion('version', [talkV1, talkV2])
  .transform((talk) => ({ ...talk, origin: markUndocumented(talk.origin, talk.operator) }));
export type Talk = Omit<z.infer<typeof talkV2>, 'version'> & { version: 1 | 2 };

export const oldestTalkVersion = ({
  origin,
  speed,
  gaps,
}: Pick<Talk, 'origin' | 'speed' | 'gaps'>): Talk['version'] =>
  origin.host || speed?.launchBound || gaps ? 2 : 1;
