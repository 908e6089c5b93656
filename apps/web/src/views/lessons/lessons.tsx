import './lessons.css';
import { fromFile } from '@aclnn-playground/shared/formats/byte-source';
import { readJsonFile } from '@aclnn-playground/shared/formats/json-file';
import { Button } from '@mantine/core';
import { Chip, LinkButton } from '../../components/buttons.tsx';
import { Callout } from '../../components/callout.tsx';
import { Card } from '../../components/card.tsx';
import { FileChip } from '../../components/file-chip.tsx';
import { t } from '../../locales/i18n.ts';
import { LESSON_FROM_FILE } from '../../state/address.ts';
import type { App } from '../../state/app.ts';
import { inLanguage, LESSON_FORMAT, LESSON_VERSION, lessonSchema } from '../../state/formats/lesson.ts';
import { useApp, useAppState, useLanguage } from '../../state/use-app.ts';
import { LESSONS } from './library.ts';
import { NumberLine } from './pictures.tsx';
import { StepCard } from './step-card.tsx';

const begin = ({ showPage }: App, lesson: string): Promise<void> =>
  showPage({ view: 'lessons', lesson, step: 1 });

async function open(app: App, file: File): Promise<void> {
  const lesson = await readJsonFile(fromFile(file), LESSON_FORMAT, LESSON_VERSION, lessonSchema);
  app.setOwnLesson(lesson);
  app.keepFinding({ name: 'lesson', lesson });
  await begin(app, LESSON_FROM_FILE);
}

function Contents({ missing }: { missing: boolean }) {
  const app = useApp();
  const language = useLanguage();
  const own = useAppState(({ ownLesson }) => ownLesson);
  return (
    <Card title={t('view.lessons')} untitled>
      <h2 className="headline">{t('lesson.title')}</h2>
      <p>{t('lesson.about')}</p>
      {missing && <Callout>{t('lesson.missing')}</Callout>}
      <p>{t('lesson.example')}</p>
      <NumberLine value={Math.PI} dtypes={['bfloat16', 'float16', 'float32']} />
      <ol className="plain lessons">
        {[...LESSONS].map(([id, { title, steps }], i) => (
          <li key={id}>
            <button type="button" className="chip" onClick={() => begin(app, id)}>
              <strong>
                {i + 1}. {inLanguage(title, language)}
              </strong>
              <span className="note">{inLanguage(steps[0].question, language)}</span>
            </button>
          </li>
        ))}
      </ol>
      <div className="row">
        <FileChip label={t('lesson.open')} onFile={(file) => open(app, file).catch(app.showError)} />
        {own && <Chip onClick={() => begin(app, LESSON_FROM_FILE)}>{inLanguage(own.title, language)}</Chip>}
        <LinkButton onClick={() => app.showPage({ view: 'help', topic: 'lessons' })}>
          {t('lesson.write')}
        </LinkButton>
      </div>
    </Card>
  );
}

export function Lessons() {
  const app = useApp();
  const { lesson: id, step = 1 } = useAppState(({ page }) => page);
  const own = useAppState(({ ownLesson }) => ownLesson);
  const lesson = id === LESSON_FROM_FILE ? own : LESSONS.get(id ?? '');
  if (!lesson) return <Contents missing={id !== undefined} />;
  const ids = [...LESSONS.keys()];
  const following = id === LESSON_FROM_FILE ? undefined : ids[ids.indexOf(id as string) + 1];
  const number = Math.max(1, Math.min(Math.floor(step), lesson.steps.length));
  return (
    <StepCard
      key={`${id} ${number}`}
      lesson={lesson}
      number={number}
      onward={following && <Button onClick={() => begin(app, following)}>{t('lesson.nextLesson')}</Button>}
    />
  );
}
