import { Button } from '@mantine/core';
import { useEffect, useMemo, useRef } from 'react';
import { Chip, LinkButton } from '../../components/buttons.tsx';
import { Card, Fold } from '../../components/card.tsx';
import { t } from '../../locales/i18n.ts';
import { keyOf } from '../../state/content-key.ts';
import { type Lesson, viewOf } from '../../state/formats/lesson.ts';
import { inLanguage, type Text } from '../../state/formats/lesson-text.ts';
import { upgradeLesson } from '../../state/lessons/markdown.ts';
import { beginLesson } from '../../state/lessons/open-lesson.ts';
import { createDraft, findDraft, showDraft } from '../../state/lessons/write-lesson.ts';
import { useApp, useAppState, useLanguage } from '../../state/use-app.ts';
import { ExampleDumps } from './example-dumps.tsx';
import { Explanation, needsOutcome } from './explanation.tsx';
import { Guesses } from './guesses.tsx';
import { findFollowing, usualId } from './library.ts';
import { Picture } from './pictures.tsx';
import { Prose } from './prose.tsx';
import { Stage } from './stage.tsx';
import { useDrafts, useProgress } from './use-lesson.ts';
import { useStep } from './use-step.ts';

function Heading({ lesson, number }: { lesson: Lesson; number: number }) {
  const app = useApp();
  const content = useAppState(({ page }) => page.content);
  const { drafts } = useDrafts();
  const draft = useMemo(() => findDraft(drafts, content), [drafts, content]);
  const heading = useRef<HTMLHeadingElement>(null);
  // A new step is read from its top, also by a screen reader.
  useEffect(() => {
    heading.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, []);
  return (
    <div className="row spread">
      <h2 className="headline" ref={heading} tabIndex={-1}>
        {inLanguage(lesson.title, useLanguage())}
      </h2>
      <span className="note">
        {t('lesson.step', { step: number, steps: lesson.steps.length })} ·{' '}
        <LinkButton onClick={() => app.showPage({ view: 'lessons' })}>{t('lesson.all')}</LinkButton> ·{' '}
        <LinkButton onClick={() => showDraft(app, draft?.id ?? createDraft(app, lesson), number)}>
          {t(draft ? 'write.edit' : 'write.copy')}
        </LinkButton>
      </span>
    </div>
  );
}

/** The count is given only to a student who has guessed at every step that has a right answer. */
function Score({ lesson, keys }: { lesson: Lesson; keys: string[] }) {
  const { guesses } = useProgress();
  const asked = lesson.steps.flatMap(({ answer }, index) =>
    answer ? [{ answer, guess: guesses[keys[index]] }] : [],
  );
  if (asked.length < 2 || asked.some(({ guess }) => !guess)) return null;
  const right = asked.filter(({ answer, guess }) => answer === guess).length;
  return <span className="note">{t('lesson.score', { right, all: asked.length })}</span>;
}

function ShownStep({ lesson, number, keys }: { lesson: Lesson; number: number; keys: string[] }) {
  const app = useApp();
  const language = useLanguage();
  const following = useAppState(({ page }) => findFollowing(usualId(page.lesson ?? '')));
  const step = lesson.steps[number - 1];
  const { isRun, runs, outcome, isChanged, guess, pick, run } = useStep(step, keys[number - 1]);
  const view = viewOf(step);
  const isAnswered = isRun || !(view || step.guesses || step.explanation);
  const isWaiting = isRun && needsOutcome(step) && !outcome;
  const isLast = number === lesson.steps.length;
  const mustGuess = step.guesses !== undefined && guess === undefined;
  const read = (text: Text): string => inLanguage(text, language);
  const goTo = (next: number): Promise<void> => app.showPage({ ...app.store.getState().page, step: next });

  function chooseAction(): [label: string, act: () => unknown] {
    if (!isAnswered) return [t(view ? 'lesson.run' : 'lesson.reveal'), run];
    if (!isLast) return [t('lesson.nextStep'), () => goTo(number + 1)];
    if (following) return [t('lesson.nextLesson'), () => beginLesson(app, following)];
    return [t('lesson.finish'), () => app.showPage({ view: 'lessons' })];
  }
  const [label, act] = chooseAction();
  const text = step.text && <Prose>{read(step.text)}</Prose>;

  const panel = (
    <Card title={t('view.lessons')} untitled>
      <Heading lesson={lesson} number={number} />
      {text && isRun && view && step.question ? <Fold label={t('lesson.background')}>{text}</Fold> : text}
      {step.question && <Prose className="question">{read(step.question)}</Prose>}
      {!isRun && step.guesses && <Guesses step={step} picked={guess} onPick={pick} />}
      <div className="lesson-answer" aria-live="polite">
        {isWaiting && !isChanged && <p className="muted">{t('answer.running')}</p>}
        {isRun && !isWaiting && (
          <Explanation step={step} guess={guess} outcome={needsOutcome(step) ? outcome : undefined} />
        )}
        {isAnswered && !isWaiting && isLast && lesson.next && (
          <Prose>{`**${t('lesson.tryNext')}** ${read(lesson.next)}`}</Prose>
        )}
      </div>
      <div className="row lesson-actions">
        {number > 1 && <Chip onClick={() => goTo(number - 1)}>{t('lesson.back')}</Chip>}
        <Button
          disabled={!isAnswered && mustGuess}
          // The second click of a double click would skip the answer.
          onClick={({ detail }) => detail < 2 && act()}
        >
          {label}
        </Button>
        {!isAnswered && step.question && !guess && (
          <span className="note">{t(step.guesses ? 'lesson.pickFirst' : 'lesson.predict')}</span>
        )}
        {isChanged && <Chip onClick={run}>{t('lesson.restore')}</Chip>}
        {isAnswered && isLast && <Score lesson={lesson} keys={keys} />}
      </div>
    </Card>
  );
  return (
    <Stage panel={panel} opening={runs} view={isRun ? view : undefined}>
      {view === 'dumps' && <ExampleDumps />}
      {step.picture && outcome && <Picture name={step.picture} outcome={outcome} />}
    </Stage>
  );
}

/** Asks a step's question, and then shows the explanation beside the live view. */
export function Player({ lesson: given, number }: { lesson: Lesson; number: number }) {
  const lesson = useMemo(() => upgradeLesson(given), [given]);
  const keys = useMemo(() => lesson.steps.map((step, index) => keyOf([step, index])), [lesson]);
  return <ShownStep key={keys[number - 1]} lesson={lesson} number={number} keys={keys} />;
}
