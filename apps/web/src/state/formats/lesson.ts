import { ERROR_SCALES } from '@aclnn-playground/shared/analysis/scales';
import type { Experiment } from '@aclnn-playground/shared/experiment/experiment';
import { readExperiment, readLink } from '@aclnn-playground/shared/experiment/stored';
import { phraseOf } from '@aclnn-playground/shared/messages/phrase';
import * as z from 'zod';
import { ACCURACY_FIGURES } from '../../workers/figure-names.ts';
import { listFieldNames, parseAddress, readFields, TABS } from '../address.ts';
import { findVersionOfRecipe, recipe, typed } from './lesson-recipe.ts';
import { checkFigures, figuresIn, mistake, text } from './lesson-text.ts';

// A lesson is data, and docs/lessons.md describes it for teachers.

export const LESSON_FORMAT = 'aclnn-lesson';
export const LESSON_VERSION = 5;
export const MAX_STEPS = 50;
export const MAX_GUESSES = 6;

export const STEP_VIEWS = [
  ...TABS.explore,
  ...TABS.sweep,
  ...TABS.formats,
  ...TABS.dumps,
  ...TABS.device,
  ...TABS.present,
] as const;
export type StepView = (typeof STEP_VIEWS)[number];
/** These views show nothing but the Experiment. */
const VIEWS_OF_AN_EXPERIMENT: readonly StepView[] = ['explore', 'sweep', 'speed'];

const claim = z.strictObject({
  figure: z.string().superRefine((figure, context) => checkFigures([figure], context)),
  is: typed.optional(),
  above: z.number().optional(),
  below: z.number().optional(),
});
export type Claim = z.infer<typeof claim>;

const stepFields = z.strictObject({
  text: text.optional(),
  question: text.optional(),
  guesses: z.array(text).min(2).max(MAX_GUESSES).optional(),
  /** The right guess counts from 1. Without it, the guesses are a poll. */
  answer: z.int().min(1).optional(),
  experiment: recipe.optional(),
  view: z.enum(STEP_VIEWS).optional(),
  /** These are the view's fields, as an address has them. */
  fields: z.record(z.string(), typed).optional(),
  scale: z.enum(ERROR_SCALES).optional(),
  explanation: text.optional(),
  claims: z.array(claim).max(50).default([]),
  picture: z.enum(['numberLine', 'anatomy']).optional(),
});
export type Step = z.infer<typeof stepFields> & { link?: Experiment };
/** In a file, a step's link is text. */
export type FileStep = Omit<Step, 'link' | 'claims'> & { link?: string; claims?: Claim[] };

/** A link names an Experiment, and the view that it was shared from. */
type Linked = Pick<Step, 'link' | 'view' | 'fields'>;

export const hasExperiment = ({ experiment, link }: Step | FileStep): boolean => Boolean(experiment ?? link);

/** A step with neither a view nor an Experiment is text only. */
export const viewOf = (step: Step | FileStep): StepView | undefined =>
  step.view ?? (hasExperiment(step) ? 'explore' : undefined);

export function figuresOfStep({ explanation = {}, claims }: Step): string[] {
  return [
    ...new Set([...Object.values(explanation).flatMap(figuresIn), ...claims.map(({ figure }) => figure)]),
  ];
}

function findStepMistake(step: Step) {
  const { question, guesses, answer, view, fields = {}, picture } = step;
  if (!question && !step.text) return mistake('silentStep');
  if (step.experiment && step.link) return mistake('either', { one: 'experiment', other: 'link' });
  if (guesses && !question) return mistake('guessesAlone');
  if (answer && answer > (guesses?.length ?? 0)) return mistake('answer', {}, ['answer']);
  const usesResult =
    figuresOfStep(step).length > 0 || picture || VIEWS_OF_AN_EXPERIMENT.some((one) => one === view);
  if (usesResult && !hasExperiment(step)) return mistake('noExperiment');
  const allowed = listFieldNames(view ?? 'explore');
  const given = Object.keys(fields).find((name) => !allowed.includes(name));
  return given === undefined
    ? undefined
    : mistake('oneOf', { given, allowed: allowed.join(', ') }, ['fields']);
}

/** A released page calls a lesson damaged if it needs a newer version than it names. */
function findNeededVersion(step: Step): number {
  const { guesses, view, fields, scale, experiment, explanation } = step;
  const hasNewFigure = figuresOfStep(step).some((figure) =>
    ACCURACY_FIGURES.some((name) => name === figure.split(' ')[0]),
  );
  if (step.text || guesses || view || fields || scale || hasNewFigure) return 5;
  if (!explanation || !hasExperiment(step)) return 5;
  return experiment ? findVersionOfRecipe(experiment) : 1;
}

/** `read` throws for a link that cannot be read, and its reason becomes the schema's. */
function createLessonSchema<Given>(givenLink: z.ZodType<Given>, read: (given: Given) => Linked) {
  const link = givenLink.transform((value, context) => {
    try {
      return read(value);
    } catch (error) {
      context.addIssue({ code: 'custom', params: { phrase: phraseOf(error) } });
      return z.NEVER;
    }
  });
  return z
    .strictObject({
      format: z.literal(LESSON_FORMAT),
      version: z.literal([1, 2, 3, 4, LESSON_VERSION]),
      title: text,
      steps: z
        .array(stepFields.extend({ link: link.optional() }))
        .min(1)
        .max(MAX_STEPS),
      next: text.optional(),
    })
    .transform(({ steps: givenSteps, ...lesson }, context) => {
      // Before version 5, every link opened in Explore.
      const steps = givenSteps.map(({ link: linked, ...step }): Step => {
        const followsLink = lesson.version >= 5 && !step.view;
        return { ...(followsLink ? linked : linked && { link: linked.link }), ...step };
      });
      for (const [index, step] of steps.entries()) {
        const found = findStepMistake(step);
        if (found) context.addIssue({ ...found, path: ['steps', index, ...found.path] });
      }
      const version = Math.max(...steps.map(findNeededVersion));
      if (lesson.version < version) context.addIssue(mistake('version', { version }, ['version']));
      return { ...lesson, steps };
    });
}

function readStepLink(link: string): Linked {
  const fragment = link.split('#')[1] ?? '';
  const { link: packed, page } = parseAddress(fragment);
  const view = STEP_VIEWS.find((known) => known === page.view) ?? 'explore';
  // An untouched page has an address without an Experiment.
  const isWhole = packed === undefined && !VIEWS_OF_AN_EXPERIMENT.includes(view);
  return { link: isWhole ? undefined : readLink(packed ?? ''), view, fields: readFields(view, fragment) };
}

export const lessonSchema = createLessonSchema(z.string(), readStepLink);
/** A tab keeps a lesson with its links already read. */
export const keptLessonSchema = createLessonSchema(z.unknown(), (kept) => ({ link: readExperiment(kept) }));

export type Lesson = z.infer<typeof lessonSchema>;
export type LessonFile = Omit<Lesson, 'steps'> & { steps: FileStep[] };
