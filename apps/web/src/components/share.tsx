import { Popover, TextInput } from '@mantine/core';
import { t } from '../locales/i18n.ts';
import { shareLink } from '../state/address.ts';
import { saveFile } from '../views/explore/exports.ts';
import { Chip } from './buttons.tsx';
import { CopyButton } from './copy-button.tsx';

function Offer() {
  const link = shareLink();
  return (
    <>
      <p>{t(link ? 'share.about' : 'share.tooLarge')}</p>
      {link && (
        <TextInput
          aria-label={t('share.link')}
          className="mono"
          readOnly
          value={link}
          onFocus={(event) => event.currentTarget.select()}
        />
      )}
      <div className="row">
        {link && <CopyButton text={link} label={t('share.copy')} />}
        <Chip onClick={saveFile}>{t('export.saved')}</Chip>
      </div>
    </>
  );
}

export function Share() {
  return (
    <Popover position="bottom-end" width={340} shadow="md" trapFocus returnFocus>
      <Popover.Target>
        <Chip>{t('share.title')}</Chip>
      </Popover.Target>
      <Popover.Dropdown className="stack">
        <Offer />
      </Popover.Dropdown>
    </Popover>
  );
}
