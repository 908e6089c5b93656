import { useWindowEvent } from '@mantine/hooks';
import { useState } from 'react';

const holdsFiles = ({ dataTransfer }: DragEvent): boolean => dataTransfer?.types.includes('Files') === true;

/**
 * Takes the files that are dropped anywhere on the page. `findReceiver` says what gets them, from the element
 * under the pointer. The hook returns that receiver while files are being dragged.
 */
export function useFileDrop<Receiver>(
  findReceiver: (target: EventTarget | null) => Receiver,
  onDrop: (files: FileList, receiver: Receiver, event: DragEvent) => void,
): Receiver | undefined {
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
    onDrop(event.dataTransfer?.files as FileList, findReceiver(event.target), event);
  });
  return over;
}
