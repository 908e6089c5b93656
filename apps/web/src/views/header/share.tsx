import { Popover } from '@mantine/core';
import { useState } from 'react';
import { Chip } from '../../components/buttons.tsx';
import { LinkField } from '../../components/link-field.tsx';
import { useQuery } from '../../components/use-query.ts';
import { t, withLaterTexts } from '../../locales/i18n.ts';
import { shareFragment } from '../../state/follow-address.ts';
import { useApp, useAppState } from '../../state/use-app.ts';
import { saveFile } from './exports.ts';
import { RunningNote } from './running-note.tsx';

export const loadLessonSharing = () => withLaterTexts(import('../lessons/share-lesson.tsx'));

function ShareOptions({ onDone }: { onDone(): void }) {
  const app = useApp();
  const state = useAppState((all) => all);
  const lessons = useQuery('lessons', loadLessonSharing);
  const { view, lesson } = state.page;
  if (view === 'lessons' && lesson !== undefined) return lessons && <lessons.ShareLesson />;
  const fragment = shareFragment(state);
  return (
    <>
      <p>{t(fragment ? 'share.about' : 'share.tooLarge')}</p>
      {/* The link is held back while an edit is on its way, so it never lacks the last thing that was typed. */}
      <LinkField fragment={fragment} isReady={state.pendingEdits === 0}>
        <Chip onClick={() => saveFile(app)}>{t('export.saved')}</Chip>
      </LinkField>
      <RunningNote />
      {lessons && <lessons.AddAsStep view={view} onAdded={onDone} />}
    </>
  );
}

export function Share({ label = t('share.title'), disabled }: { label?: string; disabled?: boolean }) {
  const { finishTyping } = useApp();
  const [isOpen, setOpen] = useState(false);
  return (
    <Popover
      opened={isOpen}
      onChange={setOpen}
      position="bottom-end"
      width={340}
      shadow="md"
      trapFocus
      returnFocus
      onOpen={finishTyping}
    >
      <Popover.Target>
        <Chip disabled={disabled} onClick={() => setOpen(!isOpen)}>
          {label}
        </Chip>
      </Popover.Target>
      <Popover.Dropdown className="stack">
        <ShareOptions onDone={() => setOpen(false)} />
      </Popover.Dropdown>
    </Popover>
  );
}
