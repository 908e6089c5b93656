import { markUndocumented } from '@aclnn-playground/shared/catalog/check';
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
import { originV2, originWith950, type StoredTalk, TALK_FORMAT } from './talk.ts';

/** A talk holds all that the slides show, so that they play without an agent. */
const talkV1 = z.object({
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

/** A new talk has its slides in this order. */
export const SLIDE_NAMES = [
  'device',
  'model',
  'precisions',
  'matmul',
  'answer',
  'curve',
  'speed',
  'support',
  'conclusion',
] as const;
export type SlideName = (typeof SLIDE_NAMES)[number];

/** These slides show the model's figures. */
export const MODEL_SLIDES: readonly SlideName[] = ['model', 'precisions'];

export const choosesAny = ({ slides }: Pick<Talk, 'slides'>, names: readonly SlideName[]): boolean =>
  names.some((name) => slides.includes(name));

export const slidesV7 = z.array(z.enum(SLIDE_NAMES)).max(SLIDE_NAMES.length);
export const precisionV7 = z.enum(['float32', 'float16', 'bfloat16', 'float8_e4m3fn', 'float4_e2m1']);
/** The points lie in a square of side 280. */
export const strokesV7 = z.array(z.array(z.tuple([z.number(), z.number()]).readonly()).min(1)).min(1);

const count = z.int().nonnegative();
const launchBound = z.boolean().optional();
/** The simulator ran an operator that Huawei does not document for the product. */
const undocumented = z.boolean().optional();

const modelV7 = z.object({
  parameters: count,
  images: count.positive(),
  /** The chip multiplies matrices only in float16. */
  narrowsFloat32: z.boolean().optional(),
  undocumented,
  /** The widest comes first. One that the device has refused is left out. */
  precisions: z
    .array(
      z.object({
        precision: precisionV7,
        rounder: z.enum(['none', 'device', 'cpu']),
        bytes: count.positive(),
        correct: count,
        /** This many answers differ from those of the first precision. */
        changed: count,
        /** The time is that of all the images at once. */
        speed: z.object({ deviceMs: z.number(), launchBound }).optional(),
      }),
    )
    .min(1)
    .max(precisionV7.options.length),
});

const matmulV7 = z.object({
  dtype: dtypeV1,
  /** Square matrices of this side gave the best rate. */
  side: count,
  teraflops: z.number(),
  peak: z.number().positive().optional(),
  launchBound,
});

/** These are the figures of the older versions. What those of versions 1 and 2 lack is optional. */
const computationV7 = talkV6
  .omit({ format: true, version: true, origin: true, support: true })
  .partial({ dtype: true, range: true })
  .extend({
    undocumented,
    digits: z.array(talkV6.shape.digits.element.partial({ headline: true })).max(DTYPES_V1.length),
    speed: talkV6.shape.speed.unwrap().extend({ flops: z.number().optional() }).optional(),
  });

const sampleV7 = z.object({
  pixels: z.array(count.max(255)).length(784),
  /** A drawing has its strokes, and a held-out image its label. */
  strokes: strokesV7.optional(),
  label: count.max(9).optional(),
  probabilities: z.partialRecord(precisionV7, z.array(z.number()).length(10)),
});

/** Version 7 adds the model, matmul's throughput and the presenter's choices. Each group of figures can be absent. */
const talkV7 = talkV6.pick({ format: true, origin: true }).extend({
  version: z.literal(7),
  /** An empty title stands for the usual one. */
  title: z.string(),
  slides: slidesV7,
  precision: precisionV7,
  sample: sampleV7.optional(),
  figures: z.object({
    model: modelV7.optional(),
    matmul: z.array(matmulV7).min(1).max(DTYPES_V1.length).optional(),
    computation: computationV7.optional(),
    support: talkV6.shape.support.optional(),
  }),
});

export const talkSchema = z.discriminatedUnion('version', [
  talkV1,
  talkV2,
  talkV3,
  talkV4,
  talkV5,
  talkV6,
  talkV7,
]);

export type Talk = z.infer<typeof talkV7>;
export type ModelFigures = z.infer<typeof modelV7>;
export type PrecisionFigures = ModelFigures['precisions'][number];
export type MatmulFigures = z.infer<typeof matmulV7>;
export type ComputationFigures = z.infer<typeof computationV7>;
export type Sample = z.infer<typeof sampleV7>;

export function upgradeTalk(talk: z.infer<typeof talkSchema>): Talk {
  if (talk.version === 7) return talk;
  const { format, version, origin, support, ...figures } = talk;
  const { operator, digits, speed } = figures;
  const computation = {
    ...figures,
    undocumented: operator === 'formula' ? undefined : markUndocumented(origin, operator).undocumented,
    // Versions 1 and 2 list their dtypes from the worst on.
    digits: version < 3 ? digits.toReversed() : digits,
    // A timing's matrices are square.
    speed: speed && operator === 'matmul' ? { ...speed, flops: 2 * speed.count ** 1.5 } : speed,
  };
  return {
    format,
    version: 7,
    origin,
    title: '',
    slides: ['answer', 'curve', 'device', 'speed', 'support'],
    precision: 'float32',
    figures: { computation, support },
  };
}

/** A damaged talk in the browser's storage counts as absent. */
export function readStoredTalk(stored: StoredTalk | undefined): Talk | undefined {
  const { data } = talkSchema.safeParse(stored);
  return data && upgradeTalk(data);
}
