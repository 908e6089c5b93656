import { createError } from '../locales/i18n.ts';
import { useFileDrop } from './use-file-drop.ts';

interface FileOpener {
  open(file: File): Promise<unknown>;
  onError(error: unknown): void;
}

interface DropOneFileProps extends FileOpener {
  /** This text covers the page while a file is dragged over it. */
  label: string;
}

/** Opens the only one of `files`, and refuses several. */
export function openOneFile(files: ArrayLike<File>, { open, onError }: FileOpener): void {
  if (files.length > 1) onError(createError('file.oneAtATime'));
  else if (files.length === 1) open(files[0]).catch(onError);
}

/** Opens a file that is dropped anywhere on the page. */
export function DropOneFile({ label, ...opener }: DropOneFileProps) {
  const isOver = useFileDrop(
    () => true,
    (files) => openOneFile(files, opener),
  );
  return isOver && <div className="drop">{label}</div>;
}
