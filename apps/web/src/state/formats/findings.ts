import { markUndocumented } from '@aclnn-playground/shared/catalog/check';
import { EXPERIMENT_VERSION } from '@aclnn-playground/shared/experiment/experiment';
import { toOldestExperiment } from '@aclnn-playground/shared/experiment/versions';
import type { Attempt } from '@aclnn-playground/shared/jobs/attempt';
import type { SweptErrors } from '@aclnn-playground/shared/jobs/sweep-answer-schema';
import { CLIENT_MESSAGES_V1, REPORTS_V1 } from '@aclnn-playground/shared/protocol/v1';
import { deviceProductV1, failureV1 } from '@aclnn-playground/shared/released/v1';
import * as z from 'zod';
import type { SweepRange } from '../address.ts';
import type { Batch, Batches, Task } from '../batches.ts';
import type { TextStorage } from '../ports.ts';
import { keptLessonSchema, type Lesson } from './lesson.ts';
import { readEntry, removeEntry, stringifyEntry, writeEntry } from './storage-entry.ts';
import { answerV3 } from './sweep-answer.ts';
import { originV2, type Talk, talkSchema } from './talk.ts';

/** A tab keeps these across a reload. docs/formats.md lists their entries. */
export interface Findings {
  batches: Batches;
  /** `zoomedFrom` holds the wider ranges that Zoom out goes back to. */
  sweepFields: { range: SweepRange; isSampled: boolean; zoomedFrom: SweepRange[] };
  /** A teacher opened this lesson from a file. */
  ownLesson?: Lesson;
  /** `opened` is a saved talk, and `number` is the slide on show. */
  talk: { opened?: Talk; number: number };
}

const ENVELOPE = { type: true, id: true, device: true } as const;
const place = z.object({ agent: z.string().optional(), device: z.string(), product: deviceProductV1 });

/** Version 2 adds the host, `launchBound`, what became of each task, and the displaced tasks. */
function batchVersions<Request extends z.ZodType, ReportV1 extends z.ZodType, ReportV2 extends z.ZodType>(
  request: Request,
  reportV1: ReportV1,
  reportV2: ReportV2,
) {
  const common = { place, request, failure: failureV1.optional() };
  const tasks = z.array(
    z.object({
      ...common,
      report: reportV2.optional(),
      asked: originV2.optional(),
      isEarlier: z.boolean().optional(),
      // A reload has stopped the task that was running.
      pending: z
        .enum(['waiting', 'running', 'stopped'])
        .transform((pending) => (pending === 'running' ? 'stopped' : pending))
        .optional(),
    }),
  );
  return [
    z.object({ tasks: z.array(z.object({ ...common, report: reportV1.optional() })) }),
    z.object({ tasks, displaced: tasks.optional() }),
  ] as const;
}

const { sweep, bench, probe } = REPORTS_V1;
const sweepRequest = CLIENT_MESSAGES_V1.sweep.omit(ENVELOPE);
const sweepV2 = sweep.extend({ origin: originV2 });
/** Version 3 adds each report's answer. */
const SWEEPS = [
  ...batchVersions(sweepRequest, sweep, sweepV2),
  batchVersions(sweepRequest, sweep, sweepV2.extend({ answer: answerV3.optional() }))[1],
] as const;
const BENCHES = batchVersions(
  CLIENT_MESSAGES_V1.bench.omit(ENVELOPE),
  bench,
  bench.extend({
    origin: originV2,
    points: z.array(bench.shape.points.element.extend({ launchBound: z.boolean().optional() })),
  }),
);
const PROBES = batchVersions(
  CLIENT_MESSAGES_V1.probe.omit(ENVELOPE),
  probe,
  probe.extend({ origin: originV2.optional() }),
);
const range = z.object({
  from: z.string().optional(),
  to: z.string().optional(),
  log: z.boolean().optional(),
});
const spanV1 = z.object({ span: range, quick: z.boolean(), earlier: z.array(range) });
const talkEntry = z.object({ opened: talkSchema.optional(), number: z.int().nonnegative() });
const lessonEntry = z.object({ lesson: keptLessonSchema.optional() });

const keyOfEntry = (name: string): string => `aclnn-playground/${name}`;

/** The mark of an undocumented operator follows from the request, so no version needs to hold it. */
function markBatch<Name extends 'sweep' | 'bench'>(batch: Batch<Name> = { tasks: [] }): Batch<Name> {
  const mark = ({ report, ...task }: Task<Name>): Task<Name> => ({
    ...task,
    ...(report && { report: { ...report, origin: markUndocumented(report.origin, task.request.operator) } }),
  });
  return { tasks: batch.tasks.map(mark), ...(batch.displaced && { displaced: batch.displaced.map(mark) }) };
}

export function readFindings(storage: Pick<TextStorage, 'getItem'>): Findings {
  const read = <State>(name: string, ...readers: z.ZodType<State>[]): State | undefined =>
    readEntry(storage, keyOfEntry(name), readers);
  const span = read('span', spanV1);
  return {
    batches: {
      sweep: markBatch(read<Batches['sweep']>('sweep', ...SWEEPS)),
      speed: markBatch(read<Batches['speed']>('speed', ...BENCHES)),
      support: read<Batches['support']>('support', ...PROBES) ?? { tasks: [] },
      accuracy: markBatch(read<Batches['accuracy']>('accuracy', ...SWEEPS)),
    },
    sweepFields: {
      range: span?.span ?? {},
      isSampled: span?.quick ?? false,
      zoomedFrom: span?.earlier ?? [],
    },
    // The entry has the newest version of the Experiments in its steps.
    ownLesson: read('lesson', ...Array.from({ length: EXPERIMENT_VERSION }, () => lessonEntry))?.lesson,
    // The entry has the version of the talk that it holds.
    talk: read('talk', talkEntry, talkEntry, talkEntry) ?? { number: 0 },
  };
}

/** The Accuracy table has no plots, and their columns would fill the storage. */
function withoutColumns({ report, ...task }: Task<'sweep'>): Task<'sweep'> {
  if (!report) return task;
  const { answer } = report;
  const trim = ({ worst }: SweptErrors): SweptErrors => ({
    worst: worst.slice(0, 1),
    columns: { max: [], worstIndex: [] },
  });
  return {
    ...task,
    report: {
      ...report,
      columns: { max: [], mean: [], worstIndex: [], mismatchIndex: [] },
      answer: answer && { ...answer, relative: trim(answer.relative), absolute: trim(answer.absolute) },
    },
  };
}

type Entry = [version: number, state: object];

/** The compiler refuses a state that version 1 cannot hold, so a new name in the catalog needs a decision here. */
const asV1 = <Schema extends z.ZodType<object, object>>(_: Schema, state: z.input<Schema>): Entry => [
  1,
  state,
];

/** Every start notes the device that it asks, so only tasks that were read from version 1 still fit it. */
function batchToEntry<
  Schema extends z.ZodType<object, { tasks: Pick<Attempt, 'asked' | 'pending'>[]; displaced?: unknown }>,
>(_: Schema, state: z.input<Schema>): Entry {
  return [state.displaced || state.tasks.some(({ asked, pending }) => asked || pending) ? 2 : 1, state];
}

function sweepsToEntry(tasks: Task<'sweep'>[], displaced?: Task<'sweep'>[]): Entry {
  const [version, state] = batchToEntry(SWEEPS[2], { tasks, displaced });
  const hasAnswer = [...tasks, ...(displaced ?? [])].some(({ report }) => report?.answer);
  return [hasAnswer ? 3 : version, state];
}

function lessonToEntry(lesson: Lesson | undefined): Entry {
  if (!lesson) return [1, {}];
  const steps = lesson.steps.map((step) => ({ ...step, link: step.link && toOldestExperiment(step.link) }));
  return [Math.max(...steps.map(({ link }) => link?.version ?? 1)), { lesson: { ...lesson, steps } }];
}

/** `parts` picks what an entry is made of, so that the entry is written only when that changes. */
const ENTRIES: Record<string, { parts(findings: Findings): unknown[]; encode(findings: Findings): Entry }> = {
  sweep: {
    parts: ({ batches: { sweep } }) => [sweep.tasks, sweep.displaced],
    encode: ({ batches: { sweep } }) => sweepsToEntry(sweep.tasks, sweep.displaced),
  },
  speed: {
    parts: ({ batches: { speed } }) => [speed.tasks, speed.displaced],
    encode: ({ batches: { speed } }) =>
      batchToEntry(BENCHES[1], { tasks: speed.tasks, displaced: speed.displaced }),
  },
  support: {
    parts: ({ batches }) => [batches.support.tasks],
    encode: ({ batches }) => batchToEntry(PROBES[1], { tasks: batches.support.tasks }),
  },
  accuracy: {
    parts: ({ batches }) => [batches.accuracy.tasks],
    encode: ({ batches }) => sweepsToEntry(batches.accuracy.tasks.map(withoutColumns)),
  },
  span: {
    parts: ({ sweepFields }) => [sweepFields],
    encode: ({ sweepFields }) =>
      asV1(spanV1, {
        span: sweepFields.range,
        quick: sweepFields.isSampled,
        earlier: sweepFields.zoomedFrom,
      }),
  },
  lesson: { parts: ({ ownLesson }) => [ownLesson], encode: ({ ownLesson }) => lessonToEntry(ownLesson) },
  talk: { parts: ({ talk }) => [talk], encode: ({ talk }) => [talk.opened?.version ?? 1, talk] },
};

/** The older content of an entry that has no room is removed, so that a reload does not show it. */
export function writeChangedFindings(storage: TextStorage, before: Findings, now: Findings): void {
  for (const [name, { parts, encode }] of Object.entries(ENTRIES)) {
    const isSame = parts(before).every((part, i) => part === parts(now)[i]);
    if (!isSame && !writeEntry(storage, keyOfEntry(name), ...encode(now)))
      removeEntry(storage, keyOfEntry(name));
  }
}

export const printEntry = (name: string, findings: Findings): string =>
  stringifyEntry(...ENTRIES[name].encode(findings));

/** Gives the findings of a storage that holds only this entry. */
export const readOneEntry = (name: string, text: string): Findings =>
  readFindings({ getItem: (key) => (key === keyOfEntry(name) ? text : null) });
