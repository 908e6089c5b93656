import { fromFile } from '@aclnn-playground/shared/formats/byte-source';
import { MAX_JSON_BYTES, readJsonText } from '@aclnn-playground/shared/formats/json-file';
import { OWN_LESSON } from '../address.ts';
import type { App } from '../app.ts';
import { LESSON_FORMAT, type Lesson } from '../formats/lesson.ts';
import { packLesson, readLessonText } from './lesson-file.ts';
import { progressOf } from './progress.ts';

/** Starts a lesson afresh. One that does not ship with the page has its `content` in the address. */
export function beginLesson(app: App, lesson: string, content?: string, step = 1): Promise<void> {
  progressOf(app).setState({ guesses: {}, shown: undefined });
  return app.showPage({ view: 'lessons', lesson, content, step });
}

/** Keeps a lesson from a file or a link, so that the list of lessons offers it again. */
export function keepLesson(app: App, lesson: Lesson): void {
  app.store.setState({ ownLesson: lesson });
  app.keepFinding({ name: 'lesson', lesson });
}

export function beginOwnLesson(app: App, lesson: Lesson, step = 1): Promise<void> {
  const content = packLesson(lesson);
  // A lesson that is too large for the address can only be found in the tab's storage.
  if (content === undefined) keepLesson(app, lesson);
  return beginLesson(app, OWN_LESSON, content, step);
}

async function openText(app: App, name: string, text: string): Promise<void> {
  const lesson = readLessonText(text, name);
  app.clearError();
  keepLesson(app, lesson);
  await beginOwnLesson(app, lesson);
}

export const openLessonFile = async (app: App, file: File): Promise<void> =>
  openText(app, file.name, await readJsonText(fromFile(file)));

/** Returns false for a file of another kind. A lesson is known by its format's name, even if it has mistakes. */
export async function openIfLesson(app: App, file: File): Promise<boolean> {
  const text = file.size > MAX_JSON_BYTES ? '' : await readJsonText(fromFile(file));
  if (!text.includes(LESSON_FORMAT)) return false;
  await openText(app, file.name, text);
  return true;
}
