import { Menu } from '@mantine/core';
import { useState } from 'react';
import { Chip } from '../../components/buttons.tsx';
import { t } from '../../locales/i18n.ts';
import { useFocus, useResults } from '../../state/results.ts';
import { CodeDialog, type Language } from './code-dialog.tsx';
import { saveData, saveFile, savePicture, useDrawn } from './exports.ts';

/** Apart from the menu, which would otherwise be drawn again for every result. */
function Items({ onCode: setCode }: { onCode(language: Language): void }) {
  const shown = useResults((results) => results.shown);
  const focus = useFocus(shown);
  const drawn = useDrawn(({ figure }) => figure !== undefined);
  return (
    <>
      <Menu.Item onClick={saveFile}>{t('export.saved')}</Menu.Item>
      <Menu.Divider />
      {(['npy', 'inputNpy', 'csv', 'json'] as const).map((format) => (
        <Menu.Item key={format} disabled={!focus} onClick={() => focus && saveData(focus, format)}>
          {t(`export.${format}`)}
        </Menu.Item>
      ))}
      <Menu.Divider />
      {(['png', 'svg'] as const).map((format) => (
        <Menu.Item key={format} disabled={!drawn} onClick={() => savePicture(format)}>
          {t(`export.${format}`)}
        </Menu.Item>
      ))}
      <Menu.Divider />
      {(['cpp', 'torch'] as const).map((language) => (
        <Menu.Item key={language} disabled={!shown} onClick={() => setCode(language)}>
          {t(`export.${language}`)}
        </Menu.Item>
      ))}
    </>
  );
}

export function ExportMenu() {
  const [code, setCode] = useState<Language>();
  const shown = useResults((results) => code && results.shown);
  return (
    <>
      <Menu position="bottom-end" shadow="md" withInitialFocusPlaceholder={false}>
        <Menu.Target>
          <Chip>{t('export.title')} ▾</Chip>
        </Menu.Target>
        <Menu.Dropdown>
          <Items onCode={setCode} />
        </Menu.Dropdown>
      </Menu>
      {code && shown && <CodeDialog shown={shown} language={code} onClose={() => setCode(undefined)} />}
    </>
  );
}
