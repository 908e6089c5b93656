import { firstInputOf } from '@aclnn-playground/shared/experiment/experiment';
import { useWindowEvent } from '@mantine/hooks';
import { useState } from 'react';
import { createError, t } from '../locales/i18n.ts';
import { useApp, useAppState } from '../state/use-app.ts';

const holdsFiles = ({ dataTransfer }: DragEvent): boolean => dataTransfer?.types.includes('Files') === true;

const takesOwnPaste = (target: EventTarget | null): boolean =>
  target instanceof Element && target.closest('input, textarea, [role=dialog]') !== null;

/** Takes what is dropped on the page, or pasted outside any field, as the input. */
export function DropAndPaste() {
  const { openFile, openSource, showError } = useApp();
  const input = useAppState(({ setup }) => firstInputOf(setup.experiment));
  const [isOver, setOver] = useState(false);

  function openOne(files: FileList): void {
    if (files.length > 1) showError(createError('file.oneAtATime'));
    else if (files.length === 1) openFile(files[0], input).catch(showError);
  }

  useWindowEvent('dragover', (event) => {
    if (!holdsFiles(event)) return;
    event.preventDefault();
    setOver(true);
  });
  useWindowEvent('dragleave', ({ relatedTarget }) => {
    if (relatedTarget === null) setOver(false);
  });
  useWindowEvent('drop', (event) => {
    setOver(false);
    if (!holdsFiles(event) || event.defaultPrevented) return;
    event.preventDefault();
    openOne(event.dataTransfer?.files as FileList);
  });
  useWindowEvent('paste', ({ target, clipboardData, defaultPrevented }) => {
    if (defaultPrevented || !clipboardData || takesOwnPaste(target)) return;
    // A spreadsheet copies a picture beside its text, and a file manager copies a path beside its file.
    const text = clipboardData.getData('text/plain');
    const isFilePath = clipboardData.files[0]?.name === text.split(/[\\/]/).at(-1);
    if (text && !isFilePath) openSource({ kind: 'text', text }, input).catch(showError);
    else openOne(clipboardData.files);
  });
  return isOver && <div className="drop">{t('file.drop')}</div>;
}
