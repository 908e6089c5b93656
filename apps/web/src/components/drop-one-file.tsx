import { createError } from '../locales/i18n.ts';
import { useFileDrop } from './use-file-drop.ts';

interface DropOneFileProps {
  /** This text covers the page while a file is dragged over it. */
  label: string;
  open(file: File): Promise<unknown>;
  onError(error: unknown): void;
}

/** Opens a file that is dropped anywhere on the page. */
export function DropOneFile({ label, open, onError }: DropOneFileProps) {
  const isOver = useFileDrop(
    () => true,
    ([file, ...others]) => {
      if (others.length > 0) onError(createError('file.oneAtATime'));
      else if (file) open(file).catch(onError);
    },
  );
  return isOver && <div className="drop">{label}</div>;
}
