import { markUndocumented } from '@aclnn-playground/shared/catalog/check';
import { deviceProductWith950 } from '@aclnn-playground/shared/released/ascend950';
import {
  DTYPES_V1,
  dtypeV1,
  failureV1,
  operatorV1,
  originV1,
  phraseV1,
} from '@aclnn-playground/shared/released/v1';
import * as z from 'zod';
import { attributes, failureWithStep, operatorWithSums, widerOperator } from './job-call.ts';
import { causeV4 } from './sweep-answer.ts';

export const TALK_FORMAT = 'aclnn-talk';
export const TALK_VERSION = 6;

export const originV2 = originV1.extend({ host: z.string().optional() });
export const originWith950 = originV2.extend({ product: deviceProductWith950 });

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

const headlineV3 = z.object({
  tone: z.enum(['good', 'doubtful', 'wrong']),
  title: z.array(phraseV1).max(20),
  details: z.array(phraseV1).max(20),
  cause: z.enum(['data', 'dtype', 'kernel']).nullable(),
});

/** Version 3 measures against the true answer, in the curve too, and lists the dtypes from the best on. */
const talkV3 = talkV2.extend({
  version: z.literal(3),
  /** The talk leads with this dtype's headline. */
  dtype: dtypeV1,
  /** The inputs are spread over this range. */
  range: z.tuple([z.number(), z.number()]),
  digits: z.array(talkV1.shape.digits.element.extend({ headline: headlineV3 })).max(DTYPES_V1.length),
});

/** Version 4 adds the element-wise operators and formulas. */
const talkV4 = talkV3.extend({
  version: z.literal(4),
  operator: z.enum([...widerOperator.options, 'formula']),
  formula: z.string().optional(),
  attributes,
  /** The curve follows the first input. Each of the others has one value. */
  fixed: z.array(z.object({ name: z.string(), value: z.string() })).optional(),
  digits: z
    .array(talkV1.shape.digits.element.extend({ headline: headlineV3.extend({ cause: causeV4.nullable() }) }))
    .max(DTYPES_V1.length),
  /** A formula's speed is that of its steps together, and has no time with transfers. */
  speed: talkV2.shape.speed.unwrap().partial({ endToEndMs: true }).optional(),
  gaps: z
    .array(talkV2.shape.gaps.unwrap().element.extend({ failure: failureWithStep }))
    .max(DTYPES_V1.length + 1)
    .optional(),
  support: z.array(z.object({ operator: widerOperator, supported: z.boolean() })).max(1000),
});

/** Version 5 adds the operators that accumulate. */
const talkV5 = talkV4.extend({
  version: z.literal(5),
  operator: z.enum([...operatorWithSums.options, 'formula']),
  /** A call with sums has random inputs of these shapes. Its curve follows the results' indexes. */
  shapes: z.array(z.array(z.number()).readonly()).optional(),
  support: z.array(z.object({ operator: operatorWithSums, supported: z.boolean() })).max(1000),
});

/** Version 6 adds the Ascend 950, and formulas that cast to its minifloats. */
const talkV6 = talkV5.extend({ version: z.literal(6), origin: originWith950 });
export type NewTalk = Omit<z.infer<typeof talkV6>, 'version'> & { version: 5 | 6 };

/** The mark of an undocumented operator follows from the content, so no version needs to hold it. */
export const talkSchema = z
  .discriminatedUnion('version', [talkV1, talkV2, talkV3, talkV4, talkV5, talkV6])
  .transform((talk) =>
    talk.operator === 'formula' ? talk : { ...talk, origin: markUndocumented(talk.origin, talk.operator) },
  );

export type Talk = Omit<NewTalk, 'version' | 'digits' | 'dtype' | 'range'> &
  Partial<Pick<NewTalk, 'dtype' | 'range'>> & {
    version: 1 | 2 | 3 | 4 | 5 | 6;
    digits: (z.infer<typeof talkV2>['digits'][number] & Partial<NewTalk['digits'][number]>)[];
  };

/** A talk that has a date keeps it. */
export const markRecorded = (talk: Talk, date: string): Talk => ({
  ...talk,
  origin: { recorded: date, ...talk.origin },
});
