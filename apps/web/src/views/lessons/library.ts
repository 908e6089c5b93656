import { type Lesson, lessonSchema } from '../../state/formats/lesson.ts';

/** Links hold these ids, which are also the names of the files. */
export const COURSES = {
  course: [
    'what-a-dtype-holds',
    'float16-and-bfloat16',
    'it-was-the-input',
    'cancellation',
    'sum-stops-at-2048',
    'order-of-additions',
    'softmax-maximum',
    'norm-overflow',
    'loss-scaling',
    'float8-and-scales',
    'mixed-precision-matmul',
    'fault-in-a-dump',
  ],
  tour: [
    'anatomy-of-a-call',
    'more-bits',
    'different-chip',
    'overflow-or-saturation',
    'hidden-casts',
    'branch-cuts',
    'which-tolerance',
  ],
};

/** Released links name a lesson by this id too. */
const OTHER_IDS = new Map([['and-bfloat16', 'float16-and-bfloat16']]);
export const usualId = (id: string): string => OTHER_IDS.get(id) ?? id;

const files = import.meta.glob('./content/*.json', { eager: true, import: 'default' });

export const LESSONS = new Map<string, Lesson>(
  Object.entries(files).map(([path, json]) => [
    path.slice('./content/'.length, -'.json'.length),
    lessonSchema.parse(json),
  ]),
);

/** The last lesson of a course has none that follows. */
export function findFollowing(id: string): string | undefined {
  const course = Object.values(COURSES).find((ids) => ids.includes(id));
  return course?.[course.indexOf(id) + 1];
}

/** This allows two minutes for each question, and one for each text and for what the lesson says to try next. */
export const estimateMinutes = ({ steps, next }: Lesson): number =>
  steps.reduce((sum, { question }) => sum + (question ? 2 : 1), next ? 1 : 0);
