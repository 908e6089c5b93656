import { Popover, TextInput } from '@mantine/core';
import { Chip } from '../../components/buttons.tsx';
import { CopyButton } from '../../components/copy-button.tsx';
import { t } from '../../locales/i18n.ts';
import { shareFragment } from '../../state/follow-address.ts';
import { useApp, useAppState } from '../../state/use-app.ts';
import { saveFile } from './exports.ts';
import { RunningNote } from './running-note.tsx';

function ShareOptions() {
  const app = useApp();
  const state = useAppState((all) => all);
  // The link is held back while an edit is on its way, so it never lacks the last thing that was typed.
  const isReady = state.pendingEdits === 0;
  const fragment = shareFragment(state);
  const link = isReady ? `${location.origin}${location.pathname}#${fragment}` : '';
  return (
    <>
      <p>{t(fragment ? 'share.about' : 'share.tooLarge')}</p>
      {fragment && (
        <TextInput
          // A new link is a new field, so that the focus selects all of it.
          key={link}
          aria-label={isReady ? t('share.link') : t('view.loading')}
          className="mono"
          autoFocus
          readOnly
          value={link}
          onFocus={(event) => event.currentTarget.select()}
        />
      )}
      <div className="row">
        {fragment && <CopyButton text={link} label={t('share.copy')} />}
        <Chip onClick={() => saveFile(app)}>{t('export.saved')}</Chip>
      </div>
      <RunningNote />
    </>
  );
}

export function Share() {
  const { finishTyping } = useApp();
  return (
    <Popover position="bottom-end" width={340} shadow="md" trapFocus returnFocus onOpen={finishTyping}>
      <Popover.Target>
        <Chip>{t('share.title')}</Chip>
      </Popover.Target>
      <Popover.Dropdown className="stack">
        <ShareOptions />
      </Popover.Dropdown>
    </Popover>
  );
}
