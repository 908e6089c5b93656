import { MAX_LINK_LENGTH } from '@aclnn-playground/shared/limits';
import { useMemo, useState } from 'react';
import { Chip, Choice } from '../../components/buttons.tsx';
import { download } from '../../components/download.ts';
import { LinkField } from '../../components/link-field.tsx';
import { t, translate } from '../../locales/i18n.ts';
import { OWN_LESSON, printAddress, type View } from '../../state/address.ts';
import { type Lesson, STEP_VIEWS } from '../../state/formats/lesson.ts';
import { inLanguage } from '../../state/formats/lesson-text.ts';
import { isDraftId } from '../../state/lessons/drafts.ts';
import { packLesson, writeLesson } from '../../state/lessons/lesson-file.ts';
import { addStep } from '../../state/lessons/write-lesson.ts';
import { useApp, useAppState, useLanguage } from '../../state/use-app.ts';
import { useDrafts, useShownLesson } from './use-lesson.ts';

const MAX_NAME_LENGTH = 48;

function saveLesson(lesson: Lesson, language: string): void {
  const words = inLanguage(lesson.title, language).match(/[\p{L}\p{N}]+/gu) ?? [];
  const name = [...words.join('-')].slice(0, MAX_NAME_LENGTH).join('');
  download(new Blob([`${JSON.stringify(writeLesson(lesson), null, 2)}\n`]), `${name || 'my'}-lesson.json`);
}

/** A draft is shared as the lesson that it stands for. */
export function ShareLesson() {
  const language = useLanguage();
  const { lesson: id, step = 1 } = useAppState(({ page }) => page);
  const { lesson, problem } = useShownLesson();
  const [first, setFirst] = useState(1);
  const isOwn = id === OWN_LESSON || isDraftId(id);
  const content = useMemo(() => (lesson && isOwn ? packLesson(lesson) : undefined), [lesson, isOwn]);
  if (!lesson) return <p>{problem && translate(problem)}</p>;
  const hasLink = !isOwn || content !== undefined;
  const page = { view: 'lessons', lesson: isOwn ? OWN_LESSON : id, step: first, content } as const;
  const starts = [
    { value: 1, label: t('lesson.fromStart') },
    { value: step, label: t('lesson.fromStep', { step }) },
  ];
  return (
    <>
      <p>{t(hasLink ? 'lesson.shareAbout' : 'lesson.tooLarge')}</p>
      {hasLink && step > 1 && <Choice<number> small options={starts} value={first} onChange={setFirst} />}
      <LinkField fragment={hasLink ? printAddress({ page, target: 0 }) : undefined}>
        <Chip onClick={() => saveLesson(lesson, language)}>{t('lesson.save')}</Chip>
      </LinkField>
      {content && content.length > MAX_LINK_LENGTH && <p className="note">{t('lesson.longLink')}</p>}
    </>
  );
}

/** Adds what the page shows to the draft that was changed last, or to a new one. */
export function AddAsStep({ view, onAdded }: { view: View; onAdded(): void }) {
  const app = useApp();
  const language = useLanguage();
  const draft = useDrafts().drafts.at(0);
  const stepView = STEP_VIEWS.find((known) => known === view);
  if (!stepView) return null;
  return (
    <div className="row add-as-step">
      <Chip onClick={() => addStep(app, draft?.id, stepView).catch(app.showError).then(onAdded)}>
        {t('write.addStep')}
      </Chip>
      <span className="note">
        {draft ? t('write.toDraft', { title: inLanguage(draft.file.title, language) }) : t('write.toNew')}
      </span>
    </div>
  );
}
