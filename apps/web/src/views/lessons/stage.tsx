import type { ReactNode } from 'react';
import { DropAndPaste } from '../../components/drop-and-paste.tsx';
import { DropOneFile } from '../../components/drop-one-file.tsx';
import { t } from '../../locales/i18n.ts';
import type { StepView } from '../../state/formats/lesson.ts';
import { openLessonFile } from '../../state/lessons/open-lesson.ts';
import { useApp } from '../../state/use-app.ts';
import { VIEWS_WITH_DROP } from '../drop-for-explore.tsx';
import { Explore } from '../explore/explore.tsx';
import { ShownView } from '../views.tsx';

export function DropLesson() {
  const app = useApp();
  return (
    <DropOneFile
      label={t('lesson.drop')}
      open={(file) => openLessonFile(app, file)}
      onError={app.showError}
    />
  );
}

function Drop({ view }: { view?: StepView }) {
  if (view === 'explore') return <DropAndPaste />;
  return view && VIEWS_WITH_DROP.includes(view) ? null : <DropLesson />;
}

interface StageProps {
  panel: ReactNode;
  view?: StepView;
  /** The view opens anew when this number changes. */
  opening?: number;
  /** These stand above the view. */
  children?: ReactNode;
}

/** Keeps a panel in sight beside a view, so that a class sees the question, the controls and the plot together. */
export function Stage({ panel, view, opening, children }: StageProps) {
  return (
    <div className={view ? 'lesson with-view' : 'lesson'}>
      <div className="lesson-panel">{panel}</div>
      {view && (
        <div className="lesson-view" key={opening}>
          {children}
          {view === 'explore' ? <Explore hasExamples={false} /> : <ShownView view={view} />}
        </div>
      )}
      <Drop view={view} />
    </div>
  );
}
