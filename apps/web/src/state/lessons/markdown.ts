import { LESSON_VERSION, type Lesson } from '../formats/lesson.ts';
import type { Text } from '../formats/lesson-text.ts';

/** These characters have a meaning anywhere in a line of Markdown. */
const MARKS = /[\\`*_[\]<>~|&]/g;
/** These start a heading, a list or a rule, or underline a heading. */
const STARTS_OF_BLOCKS = /^(?:\d+(?=[.)](?:\s|$))|(?=[#=]|[-+](?:[-\s]|$)|:?-+:?$))/;

export const escapeStartOfBlock = (line: string): string => line.replace(STARTS_OF_BLOCKS, '$&\\');

/** Gives the Markdown that shows a plain text as it is. */
export const escapeMarkdown = (plain: string): string =>
  plain
    .split(/\r\n?|\n/)
    .map((line) => escapeStartOfBlock(line.trim().replace(MARKS, '\\$&')))
    .join('\n');

const escapeText = (text: Text | undefined): Text | undefined =>
  text && Object.fromEntries(Object.entries(text).map(([language, one]) => [language, escapeMarkdown(one)]));

/** Before version 5, a lesson's texts were plain, and `x*y*z` must not become italic. */
export function upgradeLesson(lesson: Lesson): Lesson {
  if (lesson.version >= 5) return lesson;
  const steps = lesson.steps.map((step) => ({
    ...step,
    question: escapeText(step.question),
    explanation: escapeText(step.explanation),
  }));
  return { ...lesson, version: LESSON_VERSION, steps, next: escapeText(lesson.next) };
}
