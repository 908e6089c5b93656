import * as z from 'zod';
import { phraseSchema } from '../catalog/failure.ts';
import { RANGE_KINDS } from './sweep-kinds.ts';

export const perColumn = z.array(z.number().nullable());

/** `index` counts the inputs of the sweep. */
export const sweptInputSchema = z.object({
  index: z.number(),
  bits: z.array(z.string()),
  input: z.string(),
  output: z.string(),
});

const kind = z.enum(RANGE_KINDS);

/** `error` is that of `output` against `truth`, the true answer. */
const inexactSchema = sweptInputSchema.extend({ truth: z.string(), error: z.number() });
export type InexactInput = z.infer<typeof inexactSchema>;

/** Each column has its largest error and that input's index. A plane needs no indexes. */
const errorsSchema = z.object({
  worst: z.array(inexactSchema),
  columns: z.object({ max: perColumn, worstIndex: perColumn }),
});
export type SweptErrors = z.infer<typeof errorsSchema>;

const findingSchema = z.object({
  cause: z.enum(['data', 'dtype', 'formula', 'kernel']),
  sentence: phraseSchema,
  /** This is the text of the formula's step that is most to blame. */
  step: z.string().optional(),
  /** This sentence names a later step that magnifies the error. */
  magnifier: phraseSchema.optional(),
});
export type SweepFinding = z.infer<typeof findingSchema>;

/** A witness is an input that shows the cause of a fault. */
const witnessSchema = findingSchema.extend({ index: z.number(), kind });
export type Witness = z.infer<typeof witnessSchema>;

/** `perfectError` is the relative error of a correctly rounded result at this input. */
const gradedSchema = inexactSchema.extend({
  perfectError: z.number(),
  grade: z.enum(['allowed', 'nearly', 'poor']),
  finding: findingSchema.optional(),
});
export type GradedInput = z.infer<typeof gradedSchema>;

const rangeSchema = z.object({
  kind,
  /** A mixed range has several kinds of inputs, of which `kind` is the gravest. */
  mixed: z.boolean(),
  /** Both ends were tried. `count` leaves out the inputs that were tried only to find an edge. */
  from: z.string(),
  to: z.string(),
  count: z.number(),
});
export type AnswerRange = z.infer<typeof rangeSchema>;

/** The answer compares a sweep's results with their true answers. Its errors cover the safe results. */
export const answerSchema = z.object({
  /** An older agent knows fewer kinds. */
  counts: z.record(kind, z.number().default(0)),
  /** The ranges rise. They leave out the inputs of the kind `inputNonFinite`, and a complex plane has none. */
  ranges: z.array(rangeSchema),
  /** With exact edges, no value of the dtype lies between one range and the next. */
  exactEdges: z.boolean(),
  /** Only a complex plane has these series of points that are not safe. */
  unsafePoints: z.array(z.object({ kind, first: z.number(), last: z.number() })).optional(),
  /** Only integer results have this count of the safe ones that differ from their true answer. */
  inexact: z.number().optional(),
  /** A correctly rounded result would not have these faults. In a formula, the way it is written can cause them. */
  kernelFaults: z.number(),
  /** There is a witness for the dtype's faults and one for the kernel's, if there are any. A formula has one for each step. */
  witnesses: z.array(witnessSchema),
  typicalError: z.number().nullable(),
  /** A normal result's true answer is not so near 0 that the dtype itself keeps fewer digits. */
  worstNormal: gradedSchema.nullable(),
  worstSubnormal: gradedSchema.nullable(),
  relative: errorsSchema,
  absolute: errorsSchema,
});
export type SweepAnswer = z.infer<typeof answerSchema>;
