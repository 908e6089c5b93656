import { JOB_SCHEMAS, type SweepReport } from '@aclnn-playground/shared/jobs/schemas';
import { CLIENT_MESSAGES_V1, REPORTS_V1 } from '@aclnn-playground/shared/protocol/v1';
import { deviceProductWith950, dtypeWith950 } from '@aclnn-playground/shared/released/ascend950';
import {
  DIAGNOSES_V1,
  deviceProductV1,
  dtypeV1,
  failureV1,
  phraseV1,
} from '@aclnn-playground/shared/released/v1';
import * as z from 'zod';
import { determinism, failureWithStep, operatorWithSums, widenRequest, widerOperator } from './job-call.ts';
import { answerV3, answerV4 } from './sweep-answer.ts';
import { originV2, originWith950 } from './talk.ts';

// Each list has a batch's schemas from version 1 on.

const ENVELOPE = { type: true, id: true, device: true } as const;
const place = z.object({ agent: z.string().optional(), device: z.string(), product: deviceProductV1 });

function firstBatch<Request extends z.ZodType, Report extends z.ZodType>(request: Request, report: Report) {
  const task = z.object({ place, request, failure: failureV1.optional(), report: report.optional() });
  return z.object({ tasks: z.array(task) });
}

/** Version 2 adds the host, `launchBound`, what became of each task, and the displaced tasks. */
function laterBatch<Request extends z.ZodType, Report extends z.ZodType>(
  request: Request,
  report: Report,
  failure = failureV1,
) {
  const tasks = z.array(
    firstBatch(request, report).shape.tasks.element.extend({
      failure: failure.optional(),
      asked: originV2.optional(),
      isEarlier: z.boolean().optional(),
      // A reload has stopped the task that was running.
      pending: z
        .enum(['waiting', 'running', 'stopped'])
        .transform((pending) => (pending === 'running' ? 'stopped' : pending))
        .optional(),
    }),
  );
  return z.object({ tasks, displaced: tasks.optional() });
}

/** The newest version of each batch adds the Ascend 950 and the minifloats. */
function batchWith950<Request extends z.ZodType, Report extends z.ZodType>(request: Request, report: Report) {
  const tasks = z.array(
    laterBatch(request, report, failureWithStep).shape.tasks.element.extend({
      place: place.extend({ product: deviceProductWith950 }),
      asked: originWith950.optional(),
    }),
  );
  return z.object({ tasks, displaced: tasks.optional() });
}

const { sweep, bench, probe } = REPORTS_V1;

/** Today's schema adds a count of 0 for each diagnosis and kind that the stored version lacks. */
const completed = <Report extends z.ZodType>(report: Report) =>
  report.transform((stored): SweepReport => JOB_SCHEMAS.sweep.report.parse(stored));

const sweepRequest = CLIENT_MESSAGES_V1.sweep.omit(ENVELOPE);
const sweepV2 = sweep.extend({ origin: originV2 });
export const diagnosisV4 = z.enum([
  ...DIAGNOSES_V1,
  'scalarRounded',
  'integerWrapped',
  'cancellation',
  'absorbed',
]);
const summaryV4 = sweep.shape.summary.extend({
  undecided: z.number(),
  diagnoses: z.record(diagnosisV4, z.number()),
});
const reportV4 = sweepV2.extend({ summary: summaryV4, answer: answerV4.optional() });
/** Version 3 adds each report's answer. Version 4 adds the element-wise operators and formulas. */
export const SWEEPS = [
  firstBatch(sweepRequest, completed(sweep)),
  laterBatch(sweepRequest, completed(sweepV2)),
  laterBatch(sweepRequest, completed(sweepV2.extend({ answer: answerV3.optional() }))),
  laterBatch(widenRequest(sweepRequest, widerOperator, dtypeV1), completed(reportV4), failureWithStep),
  batchWith950(
    widenRequest(sweepRequest, widerOperator, dtypeWith950),
    completed(reportV4.extend({ origin: originWith950 })),
  ),
] as const;

const benchRequest = CLIENT_MESSAGES_V1.bench.omit(ENVELOPE);
const benchV2 = bench.extend({
  origin: originV2,
  points: z.array(bench.shape.points.element.extend({ launchBound: z.boolean().optional() })),
});
const benchV3 = benchV2.extend({ steps: z.number().optional() });
const pointV4 = benchV2.shape.points.element.extend({
  shape: z.array(z.number()).readonly().optional(),
  flops: z.number().optional(),
});
const benchV4 = benchV3.extend({ points: z.array(pointV4) });
/** Version 3 adds the element-wise operators and formulas. Version 4 adds sums and determinism. */
export const BENCHES = [
  firstBatch(benchRequest, bench),
  laterBatch(benchRequest, benchV2),
  laterBatch(widenRequest(benchRequest, widerOperator, dtypeV1), benchV3, failureWithStep),
  laterBatch(
    widenRequest(benchRequest.extend(determinism), operatorWithSums, dtypeV1),
    benchV4,
    failureWithStep,
  ),
  batchWith950(
    widenRequest(benchRequest.extend(determinism), operatorWithSums, dtypeWith950),
    benchV4.extend({ origin: originWith950 }),
  ),
] as const;

const probeRequest = CLIENT_MESSAGES_V1.probe.omit(ENVELOPE);
const probeV2 = probe.extend({ origin: originV2.optional() });
const row = probe.shape.rows.element;
const probesOf = <Operator extends z.ZodEnum, Ran extends z.ZodType>(operator: Operator, ran: Ran) =>
  laterBatch(
    z.object({ operators: z.array(operator).optional() }),
    probeV2.extend({ rows: z.array(row.extend({ operator, ran })) }),
  );
const ranV4 = row.shape.ran.unwrap().extend({ beyondBound: z.number().optional() }).optional();
/** Version 3 adds the element-wise operators, and version 4 those that accumulate. */
export const PROBES = [
  firstBatch(probeRequest, probe),
  laterBatch(probeRequest, probeV2),
  probesOf(widerOperator, row.shape.ran),
  probesOf(operatorWithSums, ranV4),
  batchWith950(
    z.object({ operators: z.array(operatorWithSums).optional() }),
    probe.extend({
      origin: originWith950.optional(),
      rows: z.array(row.extend({ operator: operatorWithSums, dtype: dtypeWith950, ran: ranV4 })),
    }),
  ),
] as const;

const count = z.number();
const figure = z.number().nullable();

const growthRequest = sweepRequest
  .omit({ samples: true, log: true })
  .extend({ ...determinism, lengths: z.array(count).optional() });
const growthPoint = z.object({
  length: count,
  count: count,
  faults: count,
  notFinite: count,
  unjudged: count,
  beyondBound: count,
  worstDraw: count,
  typicalRelError: figure,
  maxRelError: figure,
  worstShare: figure,
  order: z.enum(['known', 'assumed']).nullable(),
});
const growthV1 = z.object({
  origin: originV2,
  total: count,
  lengths: z.array(growthPoint),
  roundingError: count,
  elapsedMs: count,
});
export const GROWTHS = [
  laterBatch(widenRequest(growthRequest, operatorWithSums, dtypeV1), growthV1, failureWithStep),
  batchWith950(
    widenRequest(growthRequest, operatorWithSums, dtypeWith950),
    growthV1.extend({ origin: originWith950 }),
  ),
] as const;

const trait = z.object({
  id: z.string(),
  section: z.string(),
  question: phraseV1,
  value: z.union([z.string(), z.number(), z.boolean(), z.null()]),
  atLeast: z.boolean().optional(),
  whenDeterministic: z.string().optional(),
  answer: phraseV1,
  tree: z.object({ terms: count, additions: z.array(z.array(count)) }).optional(),
});
const fingerprintRequest = z.object({ operator: z.undefined().optional() });
const fingerprintV1 = z.object({
  origin: originV2.optional(),
  total: count,
  traits: z.array(trait),
  elapsedMs: count,
});
export const FINGERPRINTS = [
  laterBatch(fingerprintRequest, fingerprintV1),
  batchWith950(fingerprintRequest, fingerprintV1.extend({ origin: originWith950.optional() })),
] as const;
