import { useWindowEvent } from '@mantine/hooks';
import { useState } from 'react';
import { later, t } from '../locales/i18n.ts';
import { openFile } from '../state/files.ts';
import { dismiss, report } from '../state/notice.ts';
import { bringIn } from '../state/tensor.ts';

const holdsFiles = ({ dataTransfer }: DragEvent): boolean => dataTransfer?.types.includes('Files') === true;

function openOne(files: FileList): void {
  if (files.length > 1) report({ phrase: later('file.oneAtATime') });
  else if (files.length === 1) openFile(files[0]).catch(report);
}

/** Takes what is dropped on the page, or pasted outside any field, as the input. */
export function Intake() {
  const [over, setOver] = useState(false);
  useWindowEvent('dragover', (event) => {
    if (!holdsFiles(event)) return;
    event.preventDefault();
    setOver(true);
  });
  useWindowEvent('dragleave', ({ relatedTarget }) => relatedTarget === null && setOver(false));
  useWindowEvent('drop', (event) => {
    setOver(false);
    if (!holdsFiles(event) || event.defaultPrevented) return;
    event.preventDefault();
    openOne(event.dataTransfer?.files as FileList);
  });
  useWindowEvent('paste', ({ target, clipboardData, defaultPrevented }) => {
    if (
      defaultPrevented ||
      !clipboardData ||
      (target instanceof Element && target.closest('input, textarea, [role=dialog]'))
    )
      return;
    // A spreadsheet also copies a picture of its cells.
    const text = clipboardData.getData('text/plain');
    if (text && clipboardData.files[0]?.name !== text.split(/[\\/]/).at(-1))
      bringIn({ kind: 'text', text }).then(dismiss, report);
    else openOne(clipboardData.files);
  });
  return over && <div className="drop">{t('file.drop')}</div>;
}
