import { operatorOf } from '@aclnn-playground/shared/experiment/experiment';
import { readLink, writeLink } from '@aclnn-playground/shared/experiment/stored';
import { printOnOneLine } from '@aclnn-playground/shared/formula/formula';
import { excerpt, type Phrase } from '@aclnn-playground/shared/messages/phrase';
import { simulatorOf } from '../../connection/places.ts';
import { createError, t } from '../../locales/i18n.ts';
import { problemOf } from '../../locales/phrase-error.ts';
import { parseAddress, printAddress, readFields } from '../address.ts';
import type { App } from '../app.ts';
import { type AppState, until } from '../app-state.ts';
import { addressOf } from '../follow-address.ts';
import {
  type FileStep,
  LESSON_FORMAT,
  LESSON_VERSION,
  type Lesson,
  type LessonFile,
  MAX_STEPS,
  type Step,
  type StepView,
} from '../formats/lesson.ts';
import type { Draft } from '../formats/lesson-drafts.ts';
import type { Text } from '../formats/lesson-text.ts';
import { draftsOf } from './drafts.ts';
import { packLesson, readLesson, writeLesson } from './lesson-file.ts';
import { escapeMarkdown, upgradeLesson } from './markdown.ts';
import { placeTargets } from './open-step.ts';

export const isBlank = (text: Text | undefined): boolean =>
  Object.values(text ?? {}).every((one) => one.trim() === '');

const unlessBlank = (text: Text | undefined): Text | undefined => (isBlank(text) ? undefined : text);

/** Changes the text in one language, and keeps the others. */
export function withText(text: Text | undefined, language: string, typed: string): Text {
  const all = Object.entries({ ...text, [language]: typed });
  return Object.fromEntries(all.filter(([, one]) => one !== ''));
}

function dropBlanks({ guesses: rows = [], answer = 0, ...step }: FileStep): FileStep {
  const guesses = rows.filter((guess) => !isBlank(guess));
  return {
    ...step,
    text: unlessBlank(step.text),
    question: unlessBlank(step.question),
    guesses: guesses.length > 0 ? guesses : undefined,
    answer: guesses.indexOf(rows[answer - 1]) + 1 || undefined,
    explanation: unlessBlank(step.explanation),
  };
}

/** Gives the lesson that a draft stands for, or says what is still wrong with it. */
export function finishDraft({ steps, next, ...file }: LessonFile): { lesson?: Lesson; problem?: Phrase } {
  try {
    return { lesson: readLesson({ ...file, steps: steps.map(dropBlanks), next: unlessBlank(next) }) };
  } catch (error) {
    return { problem: problemOf(error) };
  }
}

/** Finds the draft that a link was made from, if this browser has it. */
export function findDraft(drafts: readonly Draft[], content: string | undefined): Draft | undefined {
  if (content === undefined) return undefined;
  return drafts.find(({ file }) => {
    const { lesson } = finishDraft(file);
    return lesson && packLesson(lesson) === content;
  });
}

export const showDraft = (app: App, id: string, step?: number): Promise<void> =>
  app.showPage({ view: 'lessons', lesson: id, step });

/** A draft that has no step yet serves again, so that empty ones do not pile up. */
export function createDraft(app: App, copied?: Lesson): string {
  const drafts = draftsOf(app);
  if (copied) return drafts.add(writeLesson(upgradeLesson(copied)));
  const title = { [app.store.getState().language]: t('write.firstTitle') };
  const empty = drafts.readLatest().find(({ file }) => file.steps.length === 0);
  return empty?.id ?? drafts.add({ format: LESSON_FORMAT, version: LESSON_VERSION, title, steps: [] });
}

type StepSetup = Pick<FileStep, 'experiment' | 'link' | 'view' | 'fields' | 'scale'>;

function needsExperiment({ viewFields }: AppState, view: StepView): boolean {
  if (view === 'formats') return viewFields.formats.tensor?.startsWith('input.') === true;
  return view !== 'dumps' && view !== 'compare';
}

/** A step holds what a link from Share would, without the teacher's own devices. */
export function captureSetup(state: AppState, view: StepView): StepSetup {
  const hasLink = needsExperiment(state, view);
  const link = hasLink ? writeLink(placeTargets(state.setup.experiment, simulatorOf)) : undefined;
  if (hasLink && !link) throw createError('write.tooLarge');
  const fields = readFields(view, printAddress(addressOf({ ...state, page: { view } }, {})));
  return {
    experiment: undefined,
    link: link && `#e=${link}`,
    view,
    fields: Object.keys(fields).length > 0 ? fields : undefined,
    scale: state.scale,
  };
}

/** The step need not be finished for its view to open. */
export const readSetup = ({ link, claims = [], ...step }: FileStep): Step => ({
  ...step,
  claims,
  link: link === undefined ? undefined : readLink(parseAddress(link.slice(1)).link ?? ''),
});

/** A step must have the last thing that was typed, so this waits for the edits that are on their way. */
export function whenSettled({ store, finishTyping }: App): Promise<AppState> {
  finishTyping();
  return until(store, ({ pendingEdits }) => pendingEdits === 0);
}

function suggestQuestion({ setup: { experiment } }: AppState, view: StepView): string {
  if (view !== 'explore') return t('write.questionOfView', { view: t(`view.${view}`) });
  const { formula } = experiment;
  const name = formula === undefined ? operatorOf(experiment) : excerpt(printOnOneLine(formula));
  return t('write.questionOfExperiment', { name: escapeMarkdown(name) });
}

/** Adds what `view` shows as the draft's last step, and opens its form. Without a view, the step is text only. */
export async function addStep(app: App, id: string | undefined, view?: StepView): Promise<void> {
  const state = await whenSettled(app);
  const step: FileStep = view
    ? { question: { [state.language]: suggestQuestion(state, view) }, ...captureSetup(state, view) }
    : {};
  const drafts = draftsOf(app);
  const draft = drafts.readLatest().find((one) => one.id === id);
  const number = (draft?.file.steps.length ?? 0) + 1;
  if (number > MAX_STEPS) throw createError('write.full', { max: MAX_STEPS });
  const target = draft?.id ?? createDraft(app);
  drafts.change(target, (file) => ({ ...file, steps: [...file.steps, step] }));
  await showDraft(app, target, number);
}
