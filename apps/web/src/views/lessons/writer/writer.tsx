import './writer.css';
import { Button } from '@mantine/core';
import { useState } from 'react';
import { Chip, Choice, LinkButton } from '../../../components/buttons.tsx';
import { Callout } from '../../../components/callout.tsx';
import { Card, Fold } from '../../../components/card.tsx';
import { ConfirmLink } from '../../../components/confirm-link.tsx';
import { t, translate } from '../../../locales/i18n.ts';
import {
  type FileStep,
  type LessonFile,
  STEP_VIEWS,
  type StepView,
  viewOf,
} from '../../../state/formats/lesson.ts';
import type { Draft } from '../../../state/formats/lesson-drafts.ts';
import { draftsOf } from '../../../state/lessons/drafts.ts';
import { beginOwnLesson } from '../../../state/lessons/open-lesson.ts';
import { openStep } from '../../../state/lessons/open-step.ts';
import { addStep, isBlank, readSetup } from '../../../state/lessons/write-lesson.ts';
import { useApp, useAppState } from '../../../state/use-app.ts';
import { Share } from '../../header/share.tsx';
import { Stage } from '../stage.tsx';
import { useDrafts, useShownLesson } from '../use-lesson.ts';
import { StepList } from './step-list.tsx';
import { TextField } from './text-field.tsx';

/** The teacher sets an experiment up in the view on the right, and adds it to the draft on the left. */
export function Writer({ draft: { id, file } }: { draft: Draft }) {
  const app = useApp();
  const { isKept } = useDrafts();
  const { lesson, problem } = useShownLesson();
  const opened = useAppState(({ page }) => page.step);
  const [view, setView] = useState<StepView>(() => viewOf(file.steps[(opened ?? 0) - 1] ?? {}) ?? 'explore');
  const change = (edit: (now: LessonFile) => Partial<LessonFile>): void =>
    draftsOf(app).change(id, (now) => ({ ...now, ...edit(now) }));

  async function open(number: number | undefined, step?: FileStep): Promise<void> {
    const page = { ...app.store.getState().page, step: number };
    await app.edit((setup) => setup, { page, automatic: true });
    if (!step) return;
    await openStep(app, readSetup(step));
    setView(viewOf(step) ?? view);
  }

  const panel = (
    <Card title={t('write.title')} untitled>
      <div className="row spread">
        <h2 className="headline">{t('write.title')}</h2>
        <span className="note">
          <LinkButton onClick={() => app.showPage({ view: 'lessons' })}>{t('lesson.all')}</LinkButton>
        </span>
      </div>
      {!isKept && <Callout tone="bad">{t('write.notKept')}</Callout>}
      <TextField
        label={t('write.lessonTitle')}
        text={file.title}
        onChange={(title) => change(() => ({ title }))}
      />
      {file.steps.length === 0 && <p>{t('write.about')}</p>}
      <StepList
        steps={file.steps}
        opened={opened}
        view={view}
        onChange={(edit) => change(({ steps }) => ({ steps: edit(steps) }))}
        onOpen={(number, step) => open(number, step).catch(app.showError)}
      />
      <div className="row">
        <Chip onClick={() => addStep(app, id, view).catch(app.showError)}>{t('write.addStep')}</Chip>
        <Chip onClick={() => addStep(app, id).catch(app.showError)}>{t('write.addText')}</Chip>
      </div>
      <Fold label={t('write.next')} startsOpen={!isBlank(file.next)}>
        <TextField
          aria-label={t('write.next')}
          text={file.next}
          onChange={(next) => change(() => ({ next }))}
        />
      </Fold>
      <div className="note">
        {t('write.kept')}{' '}
        <ConfirmLink
          label={t('write.delete')}
          question={t('write.sure')}
          yes={t('write.yes')}
          no={t('write.no')}
          onConfirm={() => app.showPage({ view: 'lessons' }).then(() => draftsOf(app).remove(id))}
        />
      </div>
      <div className="row lesson-actions">
        {problem && file.steps.length > 0 && <Callout>{translate(problem)}</Callout>}
        <Button
          disabled={!lesson}
          onClick={() => lesson && beginOwnLesson(app, lesson, Math.min(opened ?? 1, file.steps.length))}
        >
          {t('write.try')}
        </Button>
        <Share label={t('write.share')} disabled={!lesson} />
      </div>
    </Card>
  );
  return (
    <Stage panel={panel} view={view}>
      <Choice<StepView>
        small
        options={STEP_VIEWS.map((value) => ({ value, label: t(`view.${value}`) }))}
        value={view}
        onChange={setView}
      />
      {view === 'dumps' && <Callout tone="quiet">{t('write.noDumps')}</Callout>}
    </Stage>
  );
}
