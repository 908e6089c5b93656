import { useState } from 'react';
import { withLaterTexts } from '../locales/i18n.ts';
import { useApp } from '../state/use-app.ts';
import { useWindowEvent } from './use-window-event.ts';

const holdsFiles = ({ dataTransfer }: DragEvent): boolean => dataTransfer?.types.includes('Files') === true;

/**
 * Takes the files that are dropped anywhere on the page. `findReceiver` says what gets them, from the element
 * under the pointer. The hook returns that receiver while files are being dragged. A lesson opens
 * wherever it is dropped. `onDrop` gets no event for a file that had to be read first.
 */
export function useFileDrop<Receiver>(
  findReceiver: (target: EventTarget | null) => Receiver,
  onDrop: (files: File[], receiver: Receiver, event?: DragEvent) => void,
): Receiver | undefined {
  const app = useApp();
  const [over, setOver] = useState<Receiver>();
  useWindowEvent('dragover', (event) => {
    if (!holdsFiles(event)) return;
    event.preventDefault();
    setOver(findReceiver(event.target));
  });
  useWindowEvent('dragleave', ({ relatedTarget }) => {
    if (relatedTarget === null) setOver(undefined);
  });
  useWindowEvent('drop', (event) => {
    setOver(undefined);
    if (!holdsFiles(event) || event.defaultPrevented) return;
    event.preventDefault();
    const files = [...(event.dataTransfer?.files ?? [])];
    const receiver = findReceiver(event.target);
    if (files.length !== 1 || !/\.json$/i.test(files[0].name)) return onDrop(files, receiver, event);
    withLaterTexts(import('../state/lessons/open-lesson.ts'))
      .then(({ openIfLesson }) => openIfLesson(app, files[0]))
      .then((isLesson) => isLesson || onDrop(files, receiver), app.showError);
  });
  return over;
}
