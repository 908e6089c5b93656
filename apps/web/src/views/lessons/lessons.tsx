import { fromFile } from '@aclnn-playground/shared/formats/byte-source';
import { readJsonFile } from '@aclnn-playground/shared/formats/json-file';
import { Button } from '@mantine/core';
import { Callout } from '../../components/callout.tsx';
import { Card } from '../../components/card.tsx';
import { FileChip } from '../../components/file-chip.tsx';
import { t, useLanguage } from '../../locales/i18n.ts';
import { createKept } from '../../state/kept.ts';
import { dismiss, report } from '../../state/notice.ts';
import { useView } from '../../state/view.ts';
import { inLanguage, LESSON_FORMAT, LESSON_VERSION, type Lesson, lessonSchema } from './lesson.ts';
import { LESSONS } from './library.ts';
import { StepCard } from './step-card.tsx';

const FROM_FILE = 'file';

const useOwn = createKept<{ lesson?: Lesson }>('lesson', {});

const begin = (lesson: string): void => useView.setState({ lesson, step: 1 });

async function open(file: File): Promise<void> {
  useOwn.setState({
    lesson: await readJsonFile(fromFile(file), LESSON_FORMAT, LESSON_VERSION, lessonSchema),
  });
  dismiss();
  begin(FROM_FILE);
}

function Contents({ missing }: { missing: boolean }) {
  const language = useLanguage();
  return (
    <Card title={t('view.lessons')} untitled>
      <h2 className="headline">{t('lesson.title')}</h2>
      <p>{t('lesson.about')}</p>
      {missing && <Callout>{t('lesson.missing')}</Callout>}
      <ol className="plain lessons">
        {[...LESSONS].map(([id, { title, steps }], i) => (
          <li key={id}>
            <button type="button" className="chip" onClick={() => begin(id)}>
              <strong>
                {i + 1}. {inLanguage(title, language)}
              </strong>
              <span className="note">{inLanguage(steps[0].question, language)}</span>
            </button>
          </li>
        ))}
      </ol>
      <div className="row">
        <FileChip label={t('lesson.open')} onFile={(file) => open(file).catch(report)} />
        <span className="note">{t('lesson.write')}</span>
      </div>
    </Card>
  );
}

export function Lessons() {
  const { lesson: id, step = 1 } = useView();
  const own = useOwn(({ lesson }) => lesson);
  const lesson = id === FROM_FILE ? own : LESSONS.get(id ?? '');
  if (!lesson) return <Contents missing={id !== undefined} />;
  const ids = [...LESSONS.keys()];
  const following = id === FROM_FILE ? undefined : ids[ids.indexOf(id as string) + 1];
  const number = Math.max(1, Math.min(Math.floor(step), lesson.steps.length));
  return (
    <StepCard
      key={`${id} ${number}`}
      lesson={lesson}
      number={number}
      onward={following && <Button onClick={() => begin(following)}>{t('lesson.nextLesson')}</Button>}
    />
  );
}
