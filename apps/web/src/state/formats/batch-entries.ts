import type { Attempt } from '@aclnn-playground/shared/jobs/attempt';
import type { JobName } from '@aclnn-playground/shared/jobs/schemas';
import { FIRST_RANGE_KINDS } from '@aclnn-playground/shared/jobs/sweep-kinds';
import { names950 } from '@aclnn-playground/shared/released/ascend950';
import { DIAGNOSES_V1 } from '@aclnn-playground/shared/released/v1';
import type { z } from 'zod';
import type { Batch, Task } from '../batches.ts';
import { BENCHES, diagnosisV4, FINGERPRINTS, GROWTHS, PROBES } from './batch-versions.ts';
import { hasSums, isOperatorV1 } from './job-call.ts';
import type { Entry } from './storage-entry.ts';

// A batch is written in the oldest version that holds it.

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

/** A version refuses the name of a newer count, even if that count is 0. */
function withoutNewCounts({ report, ...task }: Task<'sweep'>, version: number): object {
  if (!report) return task;
  const { summary, answer } = report;
  const diagnoses = pickCounts(version >= 4 ? diagnosisV4.options : DIAGNOSES_V1, summary.diagnoses);
  if (version >= 4) return { ...task, report: { ...report, summary: { ...summary, diagnoses } } };
  return {
    ...task,
    report: {
      ...report,
      summary: { ...summary, undecided: undefined, diagnoses },
      answer: answer && { ...answer, counts: pickCounts(FIRST_RANGE_KINDS, answer.counts) },
    },
  };
}

/** Only a sum can pass its bound, and no sweep has one, so no version needs that diagnosis. */
export function sweepsToEntry({ tasks, displaced }: Stored<'sweep'>): Entry {
  const all = listTasks({ tasks, displaced });
  const oldest = all.some(({ report }) => report?.answer) ? 3 : firstOrSecond({ tasks, displaced });
  const before950 = all.every(fitsVersion3) ? oldest : 4;
  const version = names950(all) ? 5 : before950;
  const trim = (task: Task<'sweep'>): object => withoutNewCounts(task, version);
  return [version, { tasks: tasks.map(trim), displaced: displaced?.map(trim) }];
}

/** Benches and probes got their operators in the same versions. */
function chooseVersion(state: { tasks: Attempt[] }, calls: { operator: string; formula?: string }[]): number {
  if (names950(state)) return 5;
  if (calls.some(hasSums)) return 4;
  return calls.every(({ operator }) => isOperatorV1(operator)) ? firstOrSecond(state) : 3;
}

export function benchesToEntry({ tasks, displaced }: Stored<'bench'>): Entry {
  const state = { tasks, displaced };
  const calls = listTasks(state).map(({ request }) => request);
  return toEntry(chooseVersion(state, calls), BENCHES[4], state);
}

export function probesToEntry({ tasks }: Stored<'probe'>): Entry {
  const calls = tasks.flatMap(({ request: { operators = [] }, report }) => [
    ...operators.map((operator) => ({ operator })),
    ...(report?.rows ?? []),
  ]);
  return toEntry(chooseVersion({ tasks }, calls), PROBES[4], { tasks });
}

export function growthsToEntry({ tasks, displaced }: Stored<'growth'>): Entry {
  return toEntry(names950([tasks, displaced]) ? 2 : 1, GROWTHS[1], { tasks, displaced });
}

export const fingerprintsToEntry = ({ tasks }: Stored<'fingerprint'>): Entry =>
  toEntry(names950(tasks) ? 2 : 1, FINGERPRINTS[1], { tasks });
