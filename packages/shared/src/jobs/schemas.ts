import * as z from 'zod';
import { summarySchema } from '../analysis/summary.ts';
import { failureSchema } from '../catalog/failure.ts';
import { OPERATOR_IDS } from '../catalog/operators.ts';
import { originSchema } from '../catalog/origin.ts';
import { MAX_ELEMENTS } from '../limits.ts';
import { DTYPES } from '../numbers/dtypes.ts';
import { fingerprintReportSchema } from './fingerprint/schema.ts';
import { withSignature } from './signature.ts';
import { answerSchema, perColumn, sweptInputSchema } from './sweep-answer-schema.ts';

// These schemas describe each long job's request and report. A client needs them without the jobs' code.

export const MAX_SAMPLES = 2 ** 32;
export const DEFAULT_SIZES = [8, 10, 12, 14, 16, 18, 20, 22].map((power) => 2 ** power);
export const DEFAULT_BUDGET_MS = 500;

const end = z.string().max(200).optional();

export const SWEEP_FIELDS = {
  /**
   * The ends are typed numbers, and both are included. If both are absent, every bit pattern is tried,
   * including NaNs. For a complex dtype, the ends are two corners.
   */
  from: end,
  to: end,
  /** If the range has more inputs than `samples`, only that many are tried, evenly spread. */
  samples: z.int().min(1).max(MAX_SAMPLES).optional(),
  /**
   * With `log`, both axes of the complex plane go from -|to| through -|from|, 0 and |from| to |to|, in equal
   * ratios.
   */
  log: z.boolean().optional(),
};
export const sweepRequestSchema = withSignature(SWEEP_FIELDS);
export type SweepRequest = z.infer<typeof sweepRequestSchema>;

const worstSchema = sweptInputSchema.extend({ reference: z.string(), ulp: z.number() });
export type WorstInput = z.infer<typeof worstSchema>;

const sweepReportSchema = z.object({
  origin: originSchema,
  /** `total` counts the inputs of the whole sweep. `summary.count` says how many have been tried. */
  total: z.number(),
  exhaustive: z.boolean(),
  elapsedMs: z.number(),
  summary: summarySchema,
  worst: z.array(worstSchema),
  /**
   * The columns are equal blocks of inputs. The indexes count inputs. Null means that there is no value, or
   * none yet.
   */
  columns: z.object({ max: perColumn, mean: perColumn, worstIndex: perColumn, mismatchIndex: perColumn }),
  /** An older agent sends no answer. A newer one may know more kinds, and the rest must still be read. */
  answer: answerSchema.optional().catch(undefined),
});
export type SweepReport = z.infer<typeof sweepReportSchema>;

const statisticsSchema = z.object({
  samples: z.number(),
  medianMs: z.number(),
  /** The spread is half the distance between the quartiles, divided by the median. */
  spread: z.number(),
  /** The quantiles go from the minimum to the maximum, in steps of 5 percent. */
  quantilesMs: z.array(z.number()),
});
export type Statistics = z.infer<typeof statisticsSchema>;

export const BENCH_FIELDS = {
  sizes: z.array(z.int().min(1).max(MAX_ELEMENTS)).min(1).max(32).optional(),
  /** The budget limits how long the device time of each size is sampled. */
  budgetMs: z.number().min(1).max(60_000).default(DEFAULT_BUDGET_MS),
};
export const benchRequestSchema = withSignature(BENCH_FIELDS);
export type BenchRequest = z.infer<typeof benchRequestSchema>;

const pointSchema = z.object({
  count: z.number(),
  /** A call with sums has the shape of its first input here, and a matrix product its floating-point operations. */
  shape: z.array(z.number()).readonly().optional(),
  flops: z.number().optional(),
  /** `bytes` counts what one call reads and writes, or what all the steps of a formula do. */
  bytes: z.number(),
  batch: z.number(),
  /** The device time is measured with events. For a simulator, it is the simulator's CPU time. */
  device: statisticsSchema,
  /** The device time may include the host's launch work, so it is an upper bound. A simulator has no such key. */
  launchBound: z.boolean().optional(),
  stoppedBy: z.enum(['noise', 'budget']),
  /** The end-to-end time includes allocation and both transfers. A simulator and a formula have none. */
  endToEnd: statisticsSchema.optional(),
  /** The CPU time is that of JavaScript's `Math` on one core of the agent's host, for a unary operator on an NPU. */
  cpu: statisticsSchema.optional(),
});
export type BenchPoint = z.infer<typeof pointSchema>;

const benchReportSchema = z.object({
  origin: originSchema,
  /**
   * The first call is timed end to end, at the smallest size. It is `cold` if it was the first since the
   * device was opened.
   */
  firstCall: z.object({ ms: z.number(), cold: z.boolean() }),
  points: z.array(pointSchema),
  /** Each time of a formula is the sum of the times of this many calls. */
  steps: z.number().optional(),
  /** `total` counts the requested sizes. `skipped` lists those for which one call would take too long. */
  total: z.number(),
  skipped: z.array(z.number()),
  elapsedMs: z.number(),
});
export type BenchReport = z.infer<typeof benchReportSchema>;

export const probeRequestSchema = z.object({
  operators: z.array(z.enum(OPERATOR_IDS)).min(1).max(OPERATOR_IDS.length).default(OPERATOR_IDS),
  dtypes: z
    .array(z.enum(DTYPES))
    .min(1)
    .max(DTYPES.length)
    .default([...DTYPES]),
});
export type ProbeRequest = z.infer<typeof probeRequestSchema>;

const rowSchema = z.object({
  operator: z.enum(OPERATOR_IDS),
  dtype: z.enum(DTYPES),
  inplace: z.boolean(),
  predicted: z.enum(['accepted', 'refused', 'unknown']),
  /** `departs` says that the device did not do what the catalog predicts. */
  departs: z.boolean(),
  failure: failureSchema.optional(),
  /** If the call ran, `ran` counts its elements and compares them with the reference and the simulator. */
  ran: z
    .object({
      count: z.number(),
      maxUlp: z.number(),
      notCorrectlyRounded: z.number(),
      nonFiniteMismatch: z.number(),
      unlikeSimulator: z.number().nullable(),
      /** A real floating sum has a bound, which says more than ULPs do where terms cancel. */
      beyondBound: z.number().optional(),
    })
    .optional(),
});
export type ProbeRow = z.infer<typeof rowSchema>;

const probeReportSchema = z.object({
  origin: originSchema.optional(),
  total: z.number(),
  rows: z.array(rowSchema),
  elapsedMs: z.number(),
});
export type ProbeReport = z.infer<typeof probeReportSchema>;

export const DEFAULT_LENGTHS = Array.from({ length: 16 }, (_, i) => 2 ** (i + 1));
export const MAX_LENGTH = 2 ** 20;

export const GROWTH_FIELDS = {
  /** The terms are random, and uniform between these typed numbers. */
  from: end,
  to: end,
  lengths: z.array(z.int().min(1).max(MAX_LENGTH)).min(1).max(32).optional(),
};
const growthRequestSchema = withSignature(GROWTH_FIELDS);
export type GrowthRequest = z.infer<typeof growthRequestSchema>;

const growthPointSchema = z.object({
  /** Each of the `count` results rests on a sum of this many terms. */
  length: z.number(),
  count: z.number(),
  faults: z.number(),
  /** These results fail the requirement `finite`, which a result that is lost to 0 passes. */
  notFinite: z.number(),
  /** These results are not predictions, or have no decided reference. */
  unjudged: z.number(),
  /** The errors are against the true answer, and stop at 1. */
  typicalRelError: z.number().nullable(),
  maxRelError: z.number().nullable(),
  beyondBound: z.number(),
  worstShare: z.number().nullable(),
  order: z.enum(['known', 'assumed']).nullable(),
  /** A call with few results is made on several draws of terms. This one, from 0, gave the worst result. */
  worstDraw: z.number(),
});
export type GrowthPoint = z.infer<typeof growthPointSchema>;

const growthReportSchema = z.object({
  origin: originSchema,
  total: z.number(),
  lengths: z.array(growthPointSchema),
  /** One rounding to the output's dtype typically gives this relative error. It is 0 for integers. */
  roundingError: z.number(),
  elapsedMs: z.number(),
});
export type GrowthReport = z.infer<typeof growthReportSchema>;

/** A fingerprint has nothing to choose, and is about no one operator. */
const fingerprintRequestSchema = z.object({ operator: z.undefined().optional() });

export const JOB_SCHEMAS = {
  sweep: { request: sweepRequestSchema, report: sweepReportSchema },
  bench: { request: benchRequestSchema, report: benchReportSchema },
  probe: { request: probeRequestSchema, report: probeReportSchema },
  growth: { request: growthRequestSchema, report: growthReportSchema },
  fingerprint: { request: fingerprintRequestSchema, report: fingerprintReportSchema },
};

export type JobName = keyof typeof JOB_SCHEMAS;
/** This type is a request as a client writes it, so fields with a default are optional. */
export type RequestOf<Name extends JobName> = z.input<(typeof JOB_SCHEMAS)[Name]['request']>;
export type ReportOf<Name extends JobName> = z.infer<(typeof JOB_SCHEMAS)[Name]['report']>;

/** Returns the finished fraction of a job, from 0 to 1. */
export function fractionDone(report: ReportOf<JobName>): number {
  if ('summary' in report) return report.summary.count / report.total;
  if ('rows' in report) return report.rows.length / report.total;
  if ('traits' in report) return report.traits.length / report.total;
  if ('lengths' in report) return report.lengths.length / report.total;
  return (report.points.length + report.skipped.length) / report.total;
}

export const secondsLeft = (report: ReportOf<JobName>): number =>
  Math.ceil(((1 / fractionDone(report) - 1) * report.elapsedMs) / 1000);
