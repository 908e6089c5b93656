import { toOldestExperiment } from '@aclnn-playground/shared/experiment/versions';
import { CLIENT_MESSAGES_V1, REPORTS_V1 } from '@aclnn-playground/shared/protocol/v1';
import { deviceProductV1, failureV1 } from '@aclnn-playground/shared/released/v1';
import * as z from 'zod';
import type { SweepRange } from '../address.ts';
import type { Batches, Task } from '../batches.ts';
import type { TextStorage } from '../ports.ts';
import { keptLessonSchema, type Lesson } from './lesson.ts';
import { readEntry, writeEntry } from './storage-entry.ts';
import { type Talk, talkSchema } from './talk.ts';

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

const batchOf = <Request extends z.ZodType, Report extends z.ZodType>(request: Request, report: Report) =>
  z.object({
    tasks: z.array(z.object({ place, request, report: report.optional(), failure: failureV1.optional() })),
  });

const sweepsV1 = batchOf(CLIENT_MESSAGES_V1.sweep.omit(ENVELOPE), REPORTS_V1.sweep);
const benchesV1 = batchOf(CLIENT_MESSAGES_V1.bench.omit(ENVELOPE), REPORTS_V1.bench);
const probesV1 = batchOf(CLIENT_MESSAGES_V1.probe.omit(ENVELOPE), REPORTS_V1.probe);
const range = z.object({
  from: z.string().optional(),
  to: z.string().optional(),
  log: z.boolean().optional(),
});
const spanV1 = z.object({ span: range, quick: z.boolean(), earlier: z.array(range) });
const talkV1 = z.object({ opened: talkSchema.optional(), number: z.int().nonnegative() });
const lessonEntry = z.object({ lesson: keptLessonSchema.optional() });

const keyOfEntry = (name: string): string => `aclnn-playground/${name}`;

export function readFindings(storage: TextStorage): Findings {
  const read = <State>(name: string, ...readers: z.ZodType<State>[]): State | undefined =>
    readEntry(storage, keyOfEntry(name), readers);
  const span = read('span', spanV1);
  return {
    batches: {
      sweep: read('sweep', sweepsV1) ?? { tasks: [] },
      speed: read('speed', benchesV1) ?? { tasks: [] },
      support: read('support', probesV1) ?? { tasks: [] },
      accuracy: read('accuracy', sweepsV1) ?? { tasks: [] },
    },
    sweepFields: {
      range: span?.span ?? {},
      isSampled: span?.quick ?? false,
      zoomedFrom: span?.earlier ?? [],
    },
    // Version 2 differs only in that a step can hold an Experiment of version 2.
    ownLesson: read('lesson', lessonEntry, lessonEntry)?.lesson,
    talk: read('talk', talkV1) ?? { number: 0 },
  };
}

/** The Accuracy table has no plots, and their columns would fill the storage. */
function withoutColumns({ report, ...task }: Task<'sweep'>): Task<'sweep'> {
  return {
    ...task,
    report: report && { ...report, columns: { max: [], mean: [], worstIndex: [], mismatchIndex: [] } },
  };
}

type Entry = [version: number, state: object];

/** The compiler refuses a state that version 1 cannot hold, so a new name in the catalog needs a decision here. */
const asV1 = <Schema extends z.ZodType<object, object>>(_: Schema, state: z.input<Schema>): Entry => [
  1,
  state,
];

function lessonToEntry(lesson: Lesson | undefined): Entry {
  if (!lesson) return [1, {}];
  const steps = lesson.steps.map((step) => ({ ...step, link: step.link && toOldestExperiment(step.link) }));
  return [Math.max(...steps.map(({ link }) => link?.version ?? 1)), { lesson: { ...lesson, steps } }];
}

/** `part` picks what an entry is made of, so that the entry is written only when that changes. */
const ENTRIES: Record<string, { part(findings: Findings): unknown; encode(findings: Findings): Entry }> = {
  sweep: {
    part: ({ batches }) => batches.sweep.tasks,
    encode: ({ batches }) => asV1(sweepsV1, { tasks: batches.sweep.tasks }),
  },
  speed: {
    part: ({ batches }) => batches.speed.tasks,
    encode: ({ batches }) => asV1(benchesV1, { tasks: batches.speed.tasks }),
  },
  support: {
    part: ({ batches }) => batches.support.tasks,
    encode: ({ batches }) => asV1(probesV1, { tasks: batches.support.tasks }),
  },
  accuracy: {
    part: ({ batches }) => batches.accuracy.tasks,
    encode: ({ batches }) => asV1(sweepsV1, { tasks: batches.accuracy.tasks.map(withoutColumns) }),
  },
  span: {
    part: ({ sweepFields }) => sweepFields,
    encode: ({ sweepFields }) =>
      asV1(spanV1, {
        span: sweepFields.range,
        quick: sweepFields.isSampled,
        earlier: sweepFields.zoomedFrom,
      }),
  },
  lesson: { part: ({ ownLesson }) => ownLesson, encode: ({ ownLesson }) => lessonToEntry(ownLesson) },
  talk: { part: ({ talk }) => talk, encode: ({ talk }) => asV1(talkV1, talk) },
};

/** Returns false when an entry had no room. Its older content is then removed, so that a reload does not show it. */
export function writeChangedFindings(storage: TextStorage, before: Findings, now: Findings): boolean {
  let isComplete = true;
  for (const [name, { part, encode }] of Object.entries(ENTRIES)) {
    if (part(before) === part(now) || writeEntry(storage, keyOfEntry(name), ...encode(now))) continue;
    storage.removeItem(keyOfEntry(name));
    isComplete = false;
  }
  return isComplete;
}
