import * as z from 'zod';
import { summarySchema } from '../analysis/summary.ts';
import { failureSchema } from '../catalog/failure.ts';
import { OPERATOR_IDS } from '../catalog/operators.ts';
import { originSchema } from '../catalog/origin.ts';
import { MAX_ELEMENTS } from '../limits.ts';
import { DTYPES } from '../numbers/dtypes.ts';

// What each long job is asked and what it reports. A client needs these, and none of the jobs' code.

export const MAX_SAMPLES = 2 ** 32;
export const DEFAULT_SIZES = [8, 10, 12, 14, 16, 18, 20, 22].map((power) => 2 ** power);
export const DEFAULT_BUDGET_MS = 500;

const signature = {
  operator: z.enum(OPERATOR_IDS),
  dtype: z.enum(DTYPES),
  outDtype: z.enum(DTYPES),
  inplace: z.boolean(),
};

const end = z.string().max(200).optional();

export const sweepRequestSchema = z.object({
  ...signature,
  /** Typed numbers, both included. Without either, every bit pattern is tried, NaNs too. For complex, two corners. */
  from: end,
  to: end,
  /** Try this many, spread evenly, where there are more. */
  samples: z.int().min(1).max(MAX_SAMPLES).optional(),
  /** For complex: both axes run from -|to| through -|from|, 0 and |from| to |to|, in even ratios. */
  log: z.boolean().optional(),
});
export type SweepRequest = z.infer<typeof sweepRequestSchema>;

const worstSchema = z.object({
  index: z.number(),
  bits: z.array(z.string()),
  input: z.string(),
  output: z.string(),
  reference: z.string(),
  ulp: z.number(),
});
export type WorstInput = z.infer<typeof worstSchema>;

const perColumn = z.array(z.number().nullable());

const sweepReportSchema = z.object({
  origin: originSchema,
  /** How many inputs the whole sweep has. `summary.count` says how many have been tried. */
  total: z.number(),
  exhaustive: z.boolean(),
  elapsedMs: z.number(),
  summary: summarySchema,
  worst: z.array(worstSchema),
  /** Equal runs of inputs. The indexes count inputs, and null stands where there is nothing (yet). */
  columns: z.object({ max: perColumn, mean: perColumn, worstIndex: perColumn, mismatchIndex: perColumn }),
});
export type SweepReport = z.infer<typeof sweepReportSchema>;

const statisticsSchema = z.object({
  samples: z.number(),
  medianMs: z.number(),
  /** Half the distance between the quartiles, as a share of the median. */
  spread: z.number(),
  /** The least, the 5th percentile, and so on in steps of 5 to the most. */
  quantilesMs: z.array(z.number()),
});
export type Statistics = z.infer<typeof statisticsSchema>;

export const benchRequestSchema = z.object({
  ...signature,
  sizes: z.array(z.int().min(1).max(MAX_ELEMENTS)).min(1).max(32).default(DEFAULT_SIZES),
  /** For each size's device time. */
  budgetMs: z.number().min(1).max(60_000).default(DEFAULT_BUDGET_MS),
});
export type BenchRequest = z.infer<typeof benchRequestSchema>;

const pointSchema = z.object({
  count: z.number(),
  /** Read and written by one call. */
  bytes: z.number(),
  batch: z.number(),
  /** From events; for a simulator, its own CPU time. */
  device: statisticsSchema,
  stoppedBy: z.enum(['noise', 'budget']),
  /** With allocation and both transfers. A simulator has neither this nor `cpu`. */
  endToEnd: statisticsSchema.optional(),
  /** One core of JavaScript `Math` on the agent's host. */
  cpu: statisticsSchema.optional(),
});
export type BenchPoint = z.infer<typeof pointSchema>;

const benchReportSchema = z.object({
  origin: originSchema,
  /** End to end, at the smallest size. `cold` is whether it was the first since the device was opened. */
  firstCall: z.object({ ms: z.number(), cold: z.boolean() }),
  points: z.array(pointSchema),
  /** How many sizes were asked for, and those left out because one call would take too long. */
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
  /** Whether the device did otherwise than the catalog predicts. */
  departs: z.boolean(),
  failure: failureSchema.optional(),
  /** Of a call that ran: its elements, and how they compare with the reference and the simulator. */
  ran: z
    .object({
      count: z.number(),
      maxUlp: z.number(),
      notCorrectlyRounded: z.number(),
      nonFiniteMismatch: z.number(),
      unlikeSimulator: z.number().nullable(),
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

export const JOB_SCHEMAS = {
  sweep: { request: sweepRequestSchema, report: sweepReportSchema },
  bench: { request: benchRequestSchema, report: benchReportSchema },
  probe: { request: probeRequestSchema, report: probeReportSchema },
};

export type JobName = keyof typeof JOB_SCHEMAS;
/** As a client writes it, which may leave out what has a default. */
export type RequestOf<Name extends JobName> = z.input<(typeof JOB_SCHEMAS)[Name]['request']>;
export type ReportOf<Name extends JobName> = z.infer<(typeof JOB_SCHEMAS)[Name]['report']>;

/** The share that is done, from 0 to 1. */
export function shareDone(report: ReportOf<JobName>): number {
  if ('summary' in report) return report.summary.count / report.total;
  if ('rows' in report) return report.rows.length / report.total;
  return (report.points.length + report.skipped.length) / report.total;
}

export const secondsLeft = (report: ReportOf<JobName>): number =>
  Math.ceil(((1 / shareDone(report) - 1) * report.elapsedMs) / 1000);
