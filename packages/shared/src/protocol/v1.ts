import * as z from 'zod';
import {
  DIAGNOSES_V1,
  deviceProductV1,
  dtypeV1,
  failureV1,
  OPERATORS_V1,
  operatorV1,
  originV1,
  phraseV1,
  stageV1,
} from '../released/v1.ts';

// A peer that names no features sends and parses exactly these messages. They never change, so this file
// takes no list and no limit from the current code.

/** The one tensor of a `run` or of its `result` has no padding. */
export const ALIGNMENT_V1 = 1;

const id = z.uint32();
const device = z.string().max(32);
const whole = z.int().nonnegative();

export const tensorHeaderV1 = z.object({
  dtype: dtypeV1,
  shape: z.array(whole).max(16),
  strides: z.array(whole).max(16),
  offset: whole,
  byteLength: whole,
});

const signature = {
  id,
  device,
  operator: operatorV1,
  dtype: dtypeV1,
  outDtype: dtypeV1,
  inplace: z.boolean(),
};
const rangeEnd = z.string().max(200).optional();

export const CLIENT_MESSAGES_V1 = {
  hello: z.object({ type: z.literal('hello'), protocol: z.int() }),
  run: z.object({
    type: z.literal('run'),
    id,
    device,
    operator: operatorV1,
    inplace: z.boolean(),
    outDtype: dtypeV1,
    input: tensorHeaderV1,
  }),
  sweep: z.object({
    type: z.literal('sweep'),
    ...signature,
    from: rangeEnd,
    to: rangeEnd,
    samples: z
      .int()
      .min(1)
      .max(2 ** 32)
      .optional(),
    log: z.boolean().optional(),
  }),
  bench: z.object({
    type: z.literal('bench'),
    ...signature,
    sizes: z
      .array(
        z
          .int()
          .min(1)
          .max(2 ** 24),
      )
      .min(1)
      .max(32)
      .optional(),
    budgetMs: z.number().min(1).max(60_000).optional(),
  }),
  probe: z.object({
    type: z.literal('probe'),
    id,
    device,
    operators: z.array(operatorV1).min(1).max(OPERATORS_V1.length).optional(),
  }),
  cancel: z.object({ type: z.literal('cancel'), id }),
  ping: z.object({ type: z.literal('ping') }),
};

export const deviceInfoV1 = z.object({
  id: z.string(),
  kind: z.enum(['npu', 'simulated', 'stand-in']),
  product: deviceProductV1,
  chip: z.string().optional(),
  cann: z.string().optional(),
  missing: z.array(z.string()),
});

const check = z.object({
  name: z.string(),
  state: z.enum(['ok', 'warning', 'failed']),
  finding: phraseV1,
  detail: z.string().optional(),
  fix: phraseV1.optional(),
});

const activity = z.object({
  id: z.string(),
  open: z.boolean(),
  jobs: z.number(),
  memory: z.object({ free: z.number(), total: z.number() }).optional(),
});

export const AGENT_MESSAGES_V1 = {
  welcome: z.object({
    type: z.literal('welcome'),
    protocol: z.int(),
    heartbeatMs: z.number().optional(),
    devices: z.array(deviceInfoV1),
    npu: z.discriminatedUnion('state', [
      z.object({ state: z.literal('found') }),
      z.object({ state: z.literal('absent'), reason: phraseV1, checks: z.array(check).optional() }),
      z.object({ state: z.literal('failed'), failure: failureV1, checks: z.array(check).optional() }),
    ]),
  }),
  pong: z.object({ type: z.literal('pong'), activity: z.array(activity) }),
  /** The form of a report depends on its job. */
  progress: z.object({ type: z.literal('progress'), id, report: z.unknown() }),
  finished: z.object({ type: z.literal('finished'), id, report: z.unknown() }),
  queued: z.object({ type: z.literal('queued'), id, ahead: whole }),
  timing: z.object({ type: z.literal('timing'), id, stage: stageV1, ms: z.number() }),
  result: z.object({
    type: z.literal('result'),
    id,
    output: tensorHeaderV1,
    origin: originV1,
    workspaceBytes: z.number().optional(),
    firstCall: z.boolean().optional(),
  }),
  /** `agentMs` is the time from the last byte of the inputs to the first byte of the result. */
  done: z.object({ type: z.literal('done'), id, agentMs: z.number() }),
  failed: z.object({ type: z.literal('failed'), id, failure: failureV1 }),
  /** An error is about a message that belongs to no job. */
  error: z.object({ type: z.literal('error'), reason: phraseV1 }),
};

const summary = z.object({
  count: z.number(),
  compared: z.number(),
  maxUlp: z.number(),
  meanUlp: z.number(),
  worstIndex: z.number().nullable(),
  notCorrectlyRounded: z.number(),
  nonFiniteMismatch: z.number(),
  notPrediction: z.number(),
  nonFinite: z.record(
    z.enum(['bothNan', 'bothInf', 'deviceNan', 'deviceInf', 'missingNan', 'missingInf']),
    z.number(),
  ),
  diagnoses: z.record(z.enum(DIAGNOSES_V1), z.number()),
  histogram: z.array(z.number()),
});

const worstInput = z.object({
  index: z.number(),
  bits: z.array(z.string()),
  input: z.string(),
  output: z.string(),
  reference: z.string(),
  ulp: z.number(),
});

const perColumn = z.array(z.number().nullable());

const statistics = z.object({
  samples: z.number(),
  medianMs: z.number(),
  spread: z.number(),
  quantilesMs: z.array(z.number()),
});

const benchPoint = z.object({
  count: z.number(),
  bytes: z.number(),
  batch: z.number(),
  device: statistics,
  stoppedBy: z.enum(['noise', 'budget']),
  endToEnd: statistics.optional(),
  cpu: statistics.optional(),
});

const probeRow = z.object({
  operator: operatorV1,
  dtype: dtypeV1,
  inplace: z.boolean(),
  predicted: z.enum(['accepted', 'refused', 'unknown']),
  departs: z.boolean(),
  failure: failureV1.optional(),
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

export const REPORTS_V1 = {
  sweep: z.object({
    origin: originV1,
    total: z.number(),
    exhaustive: z.boolean(),
    elapsedMs: z.number(),
    summary,
    worst: z.array(worstInput),
    columns: z.object({ max: perColumn, mean: perColumn, worstIndex: perColumn, mismatchIndex: perColumn }),
  }),
  bench: z.object({
    origin: originV1,
    firstCall: z.object({ ms: z.number(), cold: z.boolean() }),
    points: z.array(benchPoint),
    total: z.number(),
    skipped: z.array(z.number()),
    elapsedMs: z.number(),
  }),
  probe: z.object({
    origin: originV1.optional(),
    total: z.number(),
    rows: z.array(probeRow),
    elapsedMs: z.number(),
  }),
};
