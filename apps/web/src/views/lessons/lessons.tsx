import './lessons.css';
import { useEffect } from 'react';
import { OWN_LESSON } from '../../state/address.ts';
import type { Lesson } from '../../state/formats/lesson.ts';
import { draftsOf } from '../../state/lessons/drafts.ts';
import { packLesson } from '../../state/lessons/lesson-file.ts';
import { keepLesson } from '../../state/lessons/open-lesson.ts';
import { findDraft } from '../../state/lessons/write-lesson.ts';
import { useApp, useAppState } from '../../state/use-app.ts';
import { Contents } from './contents.tsx';
import { Player } from './player.tsx';
import { useDrafts, useShownLesson } from './use-lesson.ts';
import { Writer } from './writer/writer.tsx';

/** A teacher's own lesson is both in the address and in the browser's storage, whichever it came from. */
function useKeeping(lesson: Lesson | undefined): void {
  const app = useApp();
  const { lesson: id, content } = useAppState(({ page }) => page);
  useEffect(() => {
    if (id !== OWN_LESSON || !lesson) return;
    if (content === undefined) {
      const page = { ...app.store.getState().page, content: packLesson(lesson) };
      if (page.content) void app.edit((setup) => setup, { page, automatic: true });
    } else if (!findDraft(draftsOf(app).store.getState().drafts, content)) keepLesson(app, lesson);
  }, [app, id, content, lesson]);
}

export function Lessons() {
  const { lesson: id, step } = useAppState(({ page }) => page);
  const draft = useDrafts().drafts.find((one) => one.id === id);
  const { lesson, problem } = useShownLesson();
  useKeeping(draft ? undefined : lesson);
  if (draft) return <Writer key={draft.id} draft={draft} />;
  if (!lesson) return <Contents problem={problem} />;
  return <Player lesson={lesson} number={Math.min(step ?? 1, lesson.steps.length)} />;
}
