import { readLinkData, writeLink, writeLinkData } from '@aclnn-playground/shared/experiment/stored';
import { checkVersion, parseJson } from '@aclnn-playground/shared/formats/json-file';
import { findMistake } from '@aclnn-playground/shared/formats/json-mistake';
import { inputError } from '@aclnn-playground/shared/messages/any-phrase';
import * as z from 'zod';
import {
  type FileStep,
  LESSON_FORMAT,
  LESSON_VERSION,
  type Lesson,
  type LessonFile,
  lessonSchema,
  type Step,
} from '../formats/lesson.ts';

// A lesson's file and its link hold the same data.

/** Every browser opens an address of this length, though some mail and chat programs cut it. */
const MAX_LESSON_LINK_LENGTH = 60_000;

function describeMistake(error: z.ZodError, name: string | undefined) {
  const { path, params } = findMistake(error);
  const [list, index, ...inner] = path;
  const inStep = list === 'steps' && typeof index === 'number';
  const place = z.core.toDotPath(inStep ? inner : path);
  const where = `mistake.in${inStep ? 'Step' : 'Lesson'}${place ? 'At' : ''}` as const;
  const all = { ...params, where, place, step: Number(index) + 1 || 0 };
  return name === undefined
    ? inputError('mistake.ofLesson', all)
    : inputError('mistake.ofFile', { ...all, name });
}

/** The error says which step is wrong, and why. Only a file has a `name`. */
export function readLesson(json: unknown, name?: string): Lesson {
  checkVersion(name ?? '', json, LESSON_FORMAT, LESSON_VERSION);
  const { data, error } = lessonSchema.safeParse(json, { reportInput: true });
  if (error) throw describeMistake(error, name);
  return data;
}

/** Decoding leaves this character for bytes that are not UTF-8, as in a Chinese file from an old editor. */
const UNREADABLE = '\ufffd';

export function readLessonText(text: string, name: string): Lesson {
  if (text.includes(UNREADABLE)) throw inputError('json.encoding', { name });
  return readLesson(parseJson(name, text), name);
}

export function writeLesson({ steps, ...lesson }: Lesson): LessonFile {
  const writeStep = ({ link, claims, ...step }: Step): FileStep => ({
    ...step,
    ...(claims.length > 0 && { claims }),
    ...(link && { link: `#e=${writeLink(link, Infinity)}` }),
  });
  return { ...lesson, steps: steps.map(writeStep) };
}

/** Returns undefined when the lesson is too large for a link. */
export const packLesson = (lesson: Lesson): string | undefined =>
  writeLinkData(writeLesson(lesson), MAX_LESSON_LINK_LENGTH);

export function unpackLesson(content: string): Lesson {
  const json = readLinkData(content);
  if (!z.object({ format: z.literal(LESSON_FORMAT) }).safeParse(json).success)
    throw inputError('stored.linkDamaged');
  return readLesson(json);
}
