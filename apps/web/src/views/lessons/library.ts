import { type Lesson, lessonSchema } from '../../state/formats/lesson.ts';

const files = import.meta.glob('./content/*.json', { eager: true, import: 'default' });

/** The keys are the lessons' ids, in the order of their files' numbers. */
export const LESSONS = new Map<string, Lesson>(
  Object.entries(files).map(([path, json]) => [
    path.replace(/^.*\d+-|\.json$/g, ''),
    lessonSchema.parse(json),
  ]),
);
