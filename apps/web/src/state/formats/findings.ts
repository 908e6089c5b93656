import { markUndocumented } from '@aclnn-playground/shared/catalog/check';
import { toOldestExperiment } from '@aclnn-playground/shared/experiment/versions';
import { FORMULA } from '@aclnn-playground/shared/formula/formula';
import type { SweptErrors } from '@aclnn-playground/shared/jobs/sweep-answer-schema';
import * as z from 'zod';
import type { SweepRange } from '../address.ts';
import type { Batch, Batches, Task } from '../batches.ts';
import type { TextStorage } from '../ports.ts';
import {
  benchesToEntry,
  fingerprintsToEntry,
  growthsToEntry,
  probesToEntry,
  sweepsToEntry,
  toEntry,
} from './batch-entries.ts';
import { BENCHES, FINGERPRINTS, GROWTHS, PROBES, SWEEPS } from './batch-versions.ts';
import { keptLessonSchema, LESSON_VERSION, type Lesson } from './lesson.ts';
import { type Entry, readEntry, removeEntry, writeEntry } from './storage-entry.ts';
import { type StoredTalk, storedTalkSchema, TALK_VERSION } from './talk.ts';

/** A tab keeps these across a reload. docs/formats.md lists their entries. */
export interface Findings {
  batches: Batches;
  /** `zoomedFrom` holds the wider ranges that Zoom out goes back to. */
  sweepFields: { range: SweepRange; isSampled: boolean; zoomedFrom: SweepRange[] };
  /** A teacher opened this lesson from a file or a link. */
  ownLesson?: Lesson;
  /** `opened` is a saved talk, and `number` is the index of the slide on show. */
  talk: { opened?: StoredTalk; number: number };
}

const range = z.object({
  from: z.string().optional(),
  to: z.string().optional(),
  log: z.boolean().optional(),
});
const spanV1 = z.object({ span: range, quick: z.boolean(), earlier: z.array(range) });
const talkEntry = z.object({ opened: storedTalkSchema.optional(), number: z.int().nonnegative() });
const lessonEntry = z.object({ lesson: keptLessonSchema.optional() });

/** Each version of a lesson needs an entry of this version, or that of the newest Experiment in its steps. */
const ENTRY_OF_LESSON = { 1: 1, 2: 5, 3: 6, 4: 7, 5: 8 };

const keyOfEntry = (name: string): string => `aclnn-playground/${name}`;

/** The mark of an undocumented operator follows from the request, so no version needs to hold it. */
function markBatch<Name extends 'sweep' | 'bench' | 'growth'>(
  batch: Batch<Name> = { tasks: [] },
): Batch<Name> {
  function mark(task: Task<Name>): Task<Name> {
    const { request, report } = task;
    if (!report || request.operator === FORMULA) return task;
    return {
      ...task,
      report: { ...report, origin: markUndocumented(report.origin, request.operator, request.inplace) },
    };
  }
  return { tasks: batch.tasks.map(mark), ...(batch.displaced && { displaced: batch.displaced.map(mark) }) };
}

export function readFindings(storage: Pick<TextStorage, 'getItem'>): Findings {
  const read = <State>(name: string, ...readers: z.ZodType<State>[]): State | undefined =>
    readEntry(storage, keyOfEntry(name), readers);
  const span = read('span', spanV1);
  return {
    batches: {
      sweep: markBatch(read<Batches['sweep']>('sweep', ...SWEEPS)),
      growth: markBatch(read<Batches['growth']>('growth', ...GROWTHS)),
      speed: markBatch(read<Batches['speed']>('speed', ...BENCHES)),
      support: read<Batches['support']>('support', ...PROBES) ?? { tasks: [] },
      accuracy: markBatch(read<Batches['accuracy']>('accuracy', ...SWEEPS)),
      arithmetic: read<Batches['arithmetic']>('arithmetic', ...FINGERPRINTS) ?? { tasks: [] },
    },
    sweepFields: {
      range: span?.span ?? {},
      isSampled: span?.quick ?? false,
      zoomedFrom: span?.earlier ?? [],
    },
    ownLesson: read('lesson', ...Array.from({ length: ENTRY_OF_LESSON[LESSON_VERSION] }, () => lessonEntry))
      ?.lesson,
    // The entry has the version of the talk that it holds.
    talk: read('talk', ...Array.from({ length: TALK_VERSION }, () => talkEntry)) ?? { number: 0 },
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

function lessonToEntry(lesson: Lesson | undefined): Entry {
  if (!lesson) return [1, {}];
  const steps = lesson.steps.map((step) => ({ ...step, link: step.link && toOldestExperiment(step.link) }));
  const oldest = ENTRY_OF_LESSON[lesson.version];
  return [Math.max(oldest, ...steps.map(({ link }) => link?.version ?? 1)), { lesson: { ...lesson, steps } }];
}

/** `parts` picks what an entry is made of, so that the entry is written only when that changes. */
const ENTRIES: Record<string, { parts(findings: Findings): unknown[]; encode(findings: Findings): Entry }> = {
  sweep: {
    parts: ({ batches: { sweep } }) => [sweep.tasks, sweep.displaced],
    encode: ({ batches }) => sweepsToEntry(batches.sweep),
  },
  speed: {
    parts: ({ batches: { speed } }) => [speed.tasks, speed.displaced],
    encode: ({ batches }) => benchesToEntry(batches.speed),
  },
  support: {
    parts: ({ batches }) => [batches.support.tasks],
    encode: ({ batches }) => probesToEntry(batches.support),
  },
  accuracy: {
    parts: ({ batches }) => [batches.accuracy.tasks],
    encode: ({ batches }) => sweepsToEntry({ tasks: batches.accuracy.tasks.map(withoutColumns) }),
  },
  growth: {
    parts: ({ batches: { growth } }) => [growth.tasks, growth.displaced],
    encode: ({ batches }) => growthsToEntry(batches.growth),
  },
  arithmetic: {
    parts: ({ batches }) => [batches.arithmetic.tasks],
    encode: ({ batches }) => fingerprintsToEntry(batches.arithmetic),
  },
  span: {
    parts: ({ sweepFields }) => [sweepFields],
    encode: ({ sweepFields }) =>
      toEntry(1, spanV1, {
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

export const encodeEntry = (name: string, findings: Findings): Entry => ENTRIES[name].encode(findings);

/** Gives the findings of a storage that holds only this entry. */
export const readOneEntry = (name: string, text: string): Findings =>
  readFindings({ getItem: (key) => (key === keyOfEntry(name) ? text : null) });
