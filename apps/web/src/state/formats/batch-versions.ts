import type { Attempt } from '@aclnn-playground/shared/jobs/attempt';
import { JOB_SCHEMAS, type JobName, type SweepReport } from '@aclnn-playground/shared/jobs/schemas';
import { FIRST_RANGE_KINDS } from '@aclnn-playground/shared/jobs/sweep-kinds';
import { CLIENT_MESSAGES_V1, REPORTS_V1 } from '@aclnn-playground/shared/protocol/v1';
import { DIAGNOSES_V1, deviceProductV1, failureV1 } from '@aclnn-playground/shared/released/v1';
import * as z from 'zod';
import type { Batch, Task } from '../batches.ts';
import { failureWithStep, isOperatorV1, widenRequest, widerOperator } from './job-call.ts';
import type { Entry } from './storage-entry.ts';
import { answerV3, answerV4 } from './sweep-answer.ts';
import { originV2 } from './talk.ts';

// Each list has a batch's schemas from version 1 on. A batch is written in the oldest version that holds it.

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

const { sweep, bench, probe } = REPORTS_V1;

/** Today's schema adds a count of 0 for each diagnosis and kind that the stored version lacks. */
const completed = <Report extends z.ZodType>(report: Report) =>
  report.transform((stored): SweepReport => JOB_SCHEMAS.sweep.report.parse(stored));

const sweepRequest = CLIENT_MESSAGES_V1.sweep.omit(ENVELOPE);
const sweepV2 = sweep.extend({ origin: originV2 });
const diagnosisV4 = z.enum([...DIAGNOSES_V1, 'scalarRounded', 'integerWrapped', 'cancellation', 'absorbed']);
const summaryV4 = sweep.shape.summary.extend({
  undecided: z.number(),
  diagnoses: z.record(diagnosisV4, z.number()),
});
/** Version 3 adds each report's answer. Version 4 adds the element-wise operators and formulas. */
export const SWEEPS = [
  firstBatch(sweepRequest, completed(sweep)),
  laterBatch(sweepRequest, completed(sweepV2)),
  laterBatch(sweepRequest, completed(sweepV2.extend({ answer: answerV3.optional() }))),
  laterBatch(
    widenRequest(sweepRequest),
    completed(sweepV2.extend({ summary: summaryV4, answer: answerV4.optional() })),
    failureWithStep,
  ),
] as const;

const benchRequest = CLIENT_MESSAGES_V1.bench.omit(ENVELOPE);
const benchV2 = bench.extend({
  origin: originV2,
  points: z.array(bench.shape.points.element.extend({ launchBound: z.boolean().optional() })),
});
/** Version 3 adds the element-wise operators and formulas. */
export const BENCHES = [
  firstBatch(benchRequest, bench),
  laterBatch(benchRequest, benchV2),
  laterBatch(widenRequest(benchRequest), benchV2.extend({ steps: z.number().optional() }), failureWithStep),
] as const;

const probeRequest = CLIENT_MESSAGES_V1.probe.omit(ENVELOPE);
const probeV2 = probe.extend({ origin: originV2.optional() });
/** Version 3 adds the element-wise operators. */
export const PROBES = [
  firstBatch(probeRequest, probe),
  laterBatch(probeRequest, probeV2),
  laterBatch(
    z.object({ operators: z.array(widerOperator).optional() }),
    probeV2.extend({ rows: z.array(probe.shape.rows.element.extend({ operator: widerOperator })) }),
  ),
] as const;

/** The compiler refuses a state that the schema cannot hold, so a new name in the catalog needs a decision here. */
export function toEntry<Schema extends z.ZodType<object, object>>(
  version: number,
  _: Schema,
  state: z.input<Schema>,
): Entry {
  return [version, state];
}

type Stored<Name extends JobName> = Pick<Batch<Name>, 'tasks' | 'displaced'>;

const listTasks = <Name extends JobName>({ tasks, displaced = [] }: Stored<Name>) => [...tasks, ...displaced];

/** Every start notes the device that it asks, so only tasks that were read from version 1 still fit it. */
function firstOrSecond({ tasks, displaced }: { tasks: Attempt[]; displaced?: unknown }): number {
  return displaced || tasks.some(({ asked, pending }) => asked || pending) ? 2 : 1;
}

type Counts = Record<string, number>;

const hasOnly = (names: readonly string[], counts: Counts = {}): boolean =>
  Object.entries(counts).every(([name, count]) => count === 0 || names.includes(name));

const pickCounts = (names: readonly string[], counts: Counts): Counts =>
  Object.fromEntries(names.map((name) => [name, counts[name]]));

const fitsVersion3 = ({ request, report }: Task<'sweep'>): boolean =>
  isOperatorV1(request.operator) &&
  !report?.summary.undecided &&
  hasOnly(DIAGNOSES_V1, report?.summary.diagnoses) &&
  hasOnly(FIRST_RANGE_KINDS, report?.answer?.counts);

/** The versions before 4 refuse the name of a newer count, even if that count is 0. */
function withoutNewCounts({ report, ...task }: Task<'sweep'>): object {
  if (!report) return task;
  const { summary, answer } = report;
  return {
    ...task,
    report: {
      ...report,
      summary: { ...summary, undecided: undefined, diagnoses: pickCounts(DIAGNOSES_V1, summary.diagnoses) },
      answer: answer && { ...answer, counts: pickCounts(FIRST_RANGE_KINDS, answer.counts) },
    },
  };
}

export function sweepsToEntry({ tasks, displaced }: Stored<'sweep'>): Entry {
  const state = { tasks, displaced };
  const all = listTasks(state);
  if (!all.every(fitsVersion3)) return toEntry(4, SWEEPS[3], state);
  const version = all.some(({ report }) => report?.answer) ? 3 : firstOrSecond(state);
  return [version, { tasks: tasks.map(withoutNewCounts), displaced: displaced?.map(withoutNewCounts) }];
}

export function benchesToEntry({ tasks, displaced }: Stored<'bench'>): Entry {
  const state = { tasks, displaced };
  const isOld = listTasks(state).every(({ request }) => isOperatorV1(request.operator));
  return toEntry(isOld ? firstOrSecond(state) : 3, BENCHES[2], state);
}

export function probesToEntry({ tasks }: Stored<'probe'>): Entry {
  const operators = tasks.flatMap(({ request, report }) => [
    ...(request.operators ?? []),
    ...(report?.rows.map(({ operator }) => operator) ?? []),
  ]);
  return toEntry(operators.every(isOperatorV1) ? firstOrSecond({ tasks }) : 3, PROBES[2], { tasks });
}
