import { Menu } from '@mantine/core';
import { useState } from 'react';
import { Chip } from '../../components/buttons.tsx';
import { useQuery } from '../../components/use-query.ts';
import { t, withLaterTexts } from '../../locales/i18n.ts';
import { usePalette } from '../../plots/palette.ts';
import { currentResults, reportOf } from '../../state/results.ts';
import { useApp, useAppState } from '../../state/use-app.ts';
import type { DataFormat } from '../../workers/exports.ts';
import type { CodeLanguage } from './code-dialog.tsx';
import { saveData, saveFile, saveInput } from './exports.ts';
import { RunningNote } from './running-note.tsx';

/** Drawing a picture needs the code of the plot, which is not part of the first paint. */
export const loadPictures = () => withLaterTexts(import('./save-picture.ts'));

export const loadCodeDialog = () => import('./code-dialog.tsx');

/** The items exist only while the menu is open, so a closed menu is not drawn again for every result. */
function Items({ onCode }: { onCode(language: CodeLanguage): void }) {
  const app = useApp();
  const palette = usePalette();
  const state = useAppState((all) => all);
  const reports = state.pendingEdits === 0 ? currentResults(state).results.map(reportOf) : [];
  const hasData = reports[state.setup.target] !== undefined;
  const hasPlot = reports.some((report) => report?.summary.count);
  const inputNames =
    reports[state.setup.target]?.inputNames.filter(Boolean) ?? Object.keys(state.setup.experiment.inputs);
  const dataItem = (format: DataFormat) => (
    <Menu.Item disabled={!hasData} onClick={() => saveData(app, format).catch(app.showError)}>
      {t(`export.${format}`)}
    </Menu.Item>
  );
  return (
    <>
      <Menu.Item onClick={() => saveFile(app)}>{t('export.saved')}</Menu.Item>
      <Menu.Divider />
      {dataItem('npy')}
      {dataItem('safetensors')}
      {inputNames.map((name, index) => (
        <Menu.Item
          key={name}
          disabled={!hasData}
          onClick={() => saveInput(app, inputNames, index).catch(app.showError)}
        >
          {inputNames.length > 1 ? t('export.namedInputNpy', { name }) : t('export.inputNpy')}
        </Menu.Item>
      ))}
      {dataItem('csv')}
      {dataItem('json')}
      <Menu.Divider />
      {(['png', 'svg'] as const).map((format) => (
        <Menu.Item
          key={format}
          disabled={!hasPlot}
          onClick={() =>
            loadPictures()
              .then(({ savePicture }) => savePicture(app, format, palette))
              .catch(app.showError)
          }
        >
          {t(`export.${format}`)}
        </Menu.Item>
      ))}
      <Menu.Divider />
      {(['cpp', 'torch'] as const).map((language) => (
        <Menu.Item
          key={language}
          disabled={Object.values(state.inputs).includes(undefined)}
          onClick={() => onCode(language)}
        >
          {t(`export.${language}`)}
        </Menu.Item>
      ))}
      {state.isSlow && (
        <Menu.Label maw={240}>
          <RunningNote />
        </Menu.Label>
      )}
    </>
  );
}

export function ExportMenu() {
  const { finishTyping } = useApp();
  const [language, setLanguage] = useState<CodeLanguage>();
  const loaded = useQuery(language, () => language && loadCodeDialog());
  return (
    <>
      <Menu position="bottom-end" shadow="md" withInitialFocusPlaceholder={false} onOpen={finishTyping}>
        <Menu.Target>
          <Chip>{t('export.title')} ▾</Chip>
        </Menu.Target>
        <Menu.Dropdown>
          <Items onCode={setLanguage} />
        </Menu.Dropdown>
      </Menu>
      {language && loaded && <loaded.CodeDialog language={language} onClose={() => setLanguage(undefined)} />}
    </>
  );
}
