import type { Origin } from '@aclnn-playground/shared/catalog/origin';
import { fractionDone, type JobName } from '@aclnn-playground/shared/jobs/schemas';
import * as z from 'zod';
import type { BatchName, Task } from '../batches.ts';
import { keyOf } from '../content-key.ts';
import { encodeEntry, type Findings, readOneEntry } from './findings.ts';
import type { Lesson } from './lesson.ts';
import { stringifyEntry } from './storage-entry.ts';
import { markRecorded, type StoredTalk } from './talk.ts';

export const BATCH_NAMES = [
  'sweep',
  'growth',
  'accuracy',
  'support',
  'speed',
  'arithmetic',
] as const satisfies BatchName[];

/** A finding is a batch's tasks, a talk, or a lesson from a file. */
export type Finding =
  | { name: BatchName; tasks: Task<JobName>[] }
  | { name: 'talk'; talk: StoredTalk }
  | { name: 'lesson'; lesson: Lesson };

/** The database that all tabs share holds these records. */
const recordSchema = z.object({
  version: z.literal([1, 2, 3, 4, 5]),
  name: z.enum([...BATCH_NAMES, 'talk', 'lesson']),
  savedAt: z.iso.datetime(),
  /** A record gives way only to one of the same key that has done as much. */
  done: z.number(),
  costMs: z.number(),
  /** The entry is the text that a tab's own storage holds for the finding, with a version of its own. */
  entry: z.string(),
});
export type KeptRecord = z.infer<typeof recordSchema>;

/**
 * Records of versions 1 to 4 hold entries up to these versions. A newer entry gets a newer record,
 * which an older release leaves alone. It would otherwise take that for its newest finding, and show nothing.
 */
const NEWEST_ENTRIES: Record<Finding['name'], [number, number, number, number]> = {
  sweep: [3, 4, 4, 5],
  growth: [0, 0, 1, 2],
  accuracy: [3, 4, 4, 5],
  support: [2, 3, 4, 5],
  speed: [2, 3, 4, 5],
  arithmetic: [0, 0, 1, 2],
  talk: [3, 4, 5, 6],
  lesson: [4, 5, 6, 7],
};

export const parseRecord = (stored: unknown): KeptRecord | undefined => recordSchema.safeParse(stored).data;

/** The same jobs on the same hosts have the same key in every tab, however far they came. */
export function keyOfFinding(finding: Finding): string {
  if (finding.name === 'lesson') return keyOf(finding);
  if (finding.name === 'talk') {
    const { operator, formula, dtype, origin, curve, speed, title, figures } = finding.talk;
    // Only version 7 has a title and `figures`, and only the older ones have the rest.
    return keyOf([
      formula ?? operator ?? title,
      dtype,
      { ...origin, recorded: undefined },
      curve ?? figures,
      speed,
    ]);
  }
  const jobs = finding.tasks.map(({ place, request, report, asked }) => [
    place,
    request,
    (asked ?? report?.origin)?.host,
  ]);
  return keyOf([finding.name, jobs]);
}

const sum = (numbers: number[]): number => numbers.reduce((total, one) => total + one, 0);

function measure(finding: Finding): Pick<KeptRecord, 'done' | 'costMs'> {
  if (!('tasks' in finding)) return { done: 1, costMs: 0 };
  const reports = finding.tasks.flatMap(({ report, isEarlier }) => (report && !isEarlier ? [report] : []));
  return { done: sum(reports.map(fractionDone)), costMs: sum(reports.map(({ elapsedMs }) => elapsedMs)) };
}

/** Gives the findings with this one in the place of its kind. */
export function withFinding(findings: Findings, finding: Finding): Partial<Findings> {
  if (finding.name === 'lesson') return { ownLesson: finding.lesson };
  if (finding.name === 'talk') return { talk: { opened: finding.talk, number: 0 } };
  return { batches: { ...findings.batches, [finding.name]: { tasks: finding.tasks } } };
}

export function writeRecord(finding: Finding, now: Date): KeptRecord {
  const { name } = finding;
  const nothing = readOneEntry(name, '');
  const [entryVersion, state] = encodeEntry(name, { ...nothing, ...withFinding(nothing, finding) });
  const version =
    ([1, 2, 3, 4] as const).find((older) => entryVersion <= NEWEST_ENTRIES[name][older - 1]) ?? 5;
  const entry = stringifyEntry(entryVersion, state);
  return { version, name, savedAt: now.toISOString(), ...measure(finding), entry };
}

/** No figure of a record was measured just now, so each origin gets the record's date. */
export function readRecord({ name, entry, savedAt }: KeptRecord): Finding | undefined {
  const { batches, talk, ownLesson } = readOneEntry(name, entry);
  if (name === 'lesson') return ownLesson && { name, lesson: ownLesson };
  if (name === 'talk') return talk.opened && { name, talk: markRecorded(talk.opened, savedAt) };
  const tasks: Task<JobName>[] = batches[name].tasks;
  const mark = <Report extends { origin?: Origin }>(report: Report): Report =>
    report.origin ? { ...report, origin: { recorded: savedAt, ...report.origin } } : report;
  const marked = tasks.map((task) => ({ ...task, report: task.report && mark(task.report) }));
  return marked.length > 0 ? { name, tasks: marked } : undefined;
}
