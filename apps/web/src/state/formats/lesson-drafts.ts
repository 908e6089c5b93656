import * as z from 'zod';
import type { TextStorage } from '../ports.ts';
import type { LessonFile } from './lesson.ts';
import { readEntry, writeEntry } from './storage-entry.ts';

const KEY = 'aclnn-playground/drafts';

const text = z.record(z.string(), z.string());

/** A draft is a lesson's file that may still have mistakes, so only what the form edits is checked. */
const editedFields = z.object({
  title: text,
  next: text.optional(),
  steps: z.array(
    z.object({ text, question: text, guesses: z.array(text), answer: z.int(), explanation: text }).partial(),
  ),
});

const draft = z.object({
  id: z.string(),
  file: z.custom<LessonFile>((file) => editedFields.safeParse(file).success),
});
export type Draft = z.infer<typeof draft>;

/** The draft that was changed last comes first. */
export const readDrafts = (storage: TextStorage): Draft[] | undefined =>
  readEntry(storage, KEY, [z.object({ drafts: z.array(draft) })])?.drafts;

/** Returns false when the storage is full or forbidden. */
export const writeDrafts = (storage: TextStorage, drafts: readonly Draft[]): boolean =>
  writeEntry(storage, KEY, 1, { drafts });
