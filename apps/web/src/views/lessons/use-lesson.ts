import type { Phrase } from '@aclnn-playground/shared/messages/phrase';
import { useMemo } from 'react';
import { useStore } from 'zustand';
import { createPhrase } from '../../locales/i18n.ts';
import { problemOf } from '../../locales/phrase-error.ts';
import { OWN_LESSON } from '../../state/address.ts';
import type { Lesson } from '../../state/formats/lesson.ts';
import { draftsOf, isDraftId } from '../../state/lessons/drafts.ts';
import { unpackLesson } from '../../state/lessons/lesson-file.ts';
import { progressOf } from '../../state/lessons/progress.ts';
import { finishDraft } from '../../state/lessons/write-lesson.ts';
import { useApp, useAppState } from '../../state/use-app.ts';
import { LESSONS, usualId } from './library.ts';

export const useDrafts = () => useStore(draftsOf(useApp()).store);

export const useProgress = () => useStore(progressOf(useApp()));

/** Gives the lesson or the draft that the address names, or says why there is none. */
export function useShownLesson(): { lesson?: Lesson; problem?: Phrase } {
  const { lesson: id, content } = useAppState(({ page }) => page);
  const stored = useAppState(({ ownLesson }) => (content === undefined ? ownLesson : undefined));
  const draft = useDrafts().drafts.find((one) => one.id === id)?.file;
  return useMemo(() => {
    if (id === undefined) return {};
    if (isDraftId(id)) return draft ? finishDraft(draft) : { problem: createPhrase('write.missing') };
    try {
      const own = content === undefined ? stored : unpackLesson(content);
      const lesson = id === OWN_LESSON ? own : LESSONS.get(usualId(id));
      return lesson ? { lesson } : { problem: createPhrase('lesson.missing') };
    } catch (error) {
      return { problem: problemOf(error) };
    }
  }, [id, content, stored, draft]);
}
