import type { Phrase } from '@aclnn-playground/shared/messages/phrase';
import { Chip, LinkButton } from '../../components/buttons.tsx';
import { Callouts } from '../../components/callout.tsx';
import { Card } from '../../components/card.tsx';
import { FileChip } from '../../components/file-chip.tsx';
import { t } from '../../locales/i18n.ts';
import type { Lesson } from '../../state/formats/lesson.ts';
import { inLanguage } from '../../state/formats/lesson-text.ts';
import { beginLesson, beginOwnLesson, openLessonFile } from '../../state/lessons/open-lesson.ts';
import { createDraft, showDraft } from '../../state/lessons/write-lesson.ts';
import { useApp, useAppState, useLanguage } from '../../state/use-app.ts';
import { COURSES, estimateMinutes, LESSONS } from './library.ts';
import { InlineProse } from './prose.tsx';
import { DropLesson } from './stage.tsx';
import { useDrafts } from './use-lesson.ts';

/** A course's length is an estimate, and is rounded to this many minutes. */
const ROUGH_MINUTES = 5;

function Course({ name }: { name: keyof typeof COURSES }) {
  const app = useApp();
  const language = useLanguage();
  const lessons = COURSES[name].map((id) => ({ id, ...(LESSONS.get(id) as Lesson) }));
  const total = lessons.reduce((sum, lesson) => sum + estimateMinutes(lesson), 0);
  const minutes = ROUGH_MINUTES * Math.round(total / ROUGH_MINUTES);
  return (
    <Card title={t(`lesson.${name}.title`)} untitled>
      <div className="row spread">
        <h2 className="headline">{t(`lesson.${name}.title`)}</h2>
        <span className="note">{t('lesson.length', { lessons: lessons.length, minutes })}</span>
      </div>
      <p className="muted">{t(`lesson.${name}.about`)}</p>
      <ol className="plain lessons">
        {lessons.map((lesson, i) => (
          <li key={lesson.id}>
            <Chip onClick={() => beginLesson(app, lesson.id)}>
              <strong>
                {i + 1}. {inLanguage(lesson.title, language)}
              </strong>
              <span className="note">{t('lesson.minutes', { minutes: estimateMinutes(lesson) })}</span>
              <span className="note">
                <InlineProse>
                  {inLanguage(lesson.steps.find((step) => step.question)?.question ?? {}, language)}
                </InlineProse>
              </span>
            </Chip>
          </li>
        ))}
      </ol>
    </Card>
  );
}

function OwnLessons() {
  const app = useApp();
  const language = useLanguage();
  const opened = useAppState(({ ownLesson }) => ownLesson);
  const { drafts } = useDrafts();
  if (!opened && drafts.length === 0) return null;
  return (
    <div className="row">
      <span className="label">{t('lesson.own')}</span>
      {opened && (
        <Chip onClick={() => beginOwnLesson(app, opened)}>{inLanguage(opened.title, language)}</Chip>
      )}
      {drafts.map(({ id, file }) => (
        <Chip key={id} onClick={() => showDraft(app, id)}>
          {t('write.draft', { title: inLanguage(file.title, language) })}
        </Chip>
      ))}
    </div>
  );
}

/** `problem` says why the lesson that the address names is not on show. */
export function Contents({ problem }: { problem?: Phrase }) {
  const app = useApp();
  return (
    <>
      <Card title={t('view.lessons')} untitled>
        <Callouts tone="bad" phrases={[problem]} />
        <div className="row spread">
          <p>{t('lesson.about')}</p>
          <div className="row">
            <Chip onClick={() => showDraft(app, createDraft(app))}>{t('write.new')}</Chip>
            <FileChip
              label={t('lesson.open')}
              onFile={(file) => openLessonFile(app, file).catch(app.showError)}
            />
            <LinkButton onClick={() => app.showPage({ view: 'help', topic: 'lessons' })}>
              {t('lesson.forTeachers')}
            </LinkButton>
          </div>
        </div>
        <OwnLessons />
      </Card>
      <Course name="course" />
      <Course name="tour" />
      <DropLesson />
    </>
  );
}
