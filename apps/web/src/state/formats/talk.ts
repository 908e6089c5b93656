import { originSchema } from '@aclnn-playground/shared/catalog/origin';
import { deviceProductWith950 } from '@aclnn-playground/shared/released/ascend950';
import { originV1 } from '@aclnn-playground/shared/released/v1';
import * as z from 'zod';

export const TALK_FORMAT = 'aclnn-talk';
export const TALK_VERSION = 7;

export const originV2 = originV1.extend({ host: z.string().optional() });
export const originWith950 = originV2.extend({ product: deviceProductWith950 });

/** The first paint only keeps a talk. Whoever shows it checks the rest, with talk-versions.ts. */
export const storedTalkSchema = z.looseObject({ version: z.int(), origin: originSchema });
export type StoredTalk = z.infer<typeof storedTalkSchema>;

/** A talk that has a date keeps it. */
export const markRecorded = <Given extends StoredTalk>(talk: Given, date: string): Given => ({
  ...talk,
  origin: { recorded: date, ...talk.origin },
});
