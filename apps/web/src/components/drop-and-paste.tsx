import { entryFor, firstInputOf } from '@aclnn-playground/shared/experiment/experiment';
import { useRef } from 'react';
import { t } from '../locales/i18n.ts';
import { useApp, useAppState } from '../state/use-app.ts';
import { openOneFile } from './drop-one-file.tsx';
import { useFileDrop } from './use-file-drop.ts';
import { useWindowEvent } from './use-window-event.ts';

const takesOwnPaste = (target: EventTarget | null): boolean =>
  target instanceof Element && target.closest('input, textarea, [role=dialog]') !== null;

/** Returns the name of the input whose card holds `target`. */
function findCard(target: EventTarget | null): string | undefined {
  const card = target instanceof Element ? target.closest('.card') : null;
  return card?.querySelector<HTMLElement>('[data-input]')?.dataset.input;
}

/**
 * Takes what is dropped on the page, or pasted outside any field, as an input. That is the one whose card is
 * under the pointer, or for a paste the one that was last used, or else the first.
 */
export function DropAndPaste({ onOpened }: { onOpened?(input: string): void }) {
  const { openFile, openSource, showError, store } = useApp();
  const hasSeveral = useAppState(({ setup }) => Object.keys(setup.experiment.inputs).length > 1);
  const lastUsed = useRef<string>(undefined);

  function chooseInput(name: string | undefined): string {
    const { experiment } = store.getState().setup;
    return name !== undefined && entryFor(experiment.inputs, name) ? name : firstInputOf(experiment);
  }
  function noteCard({ target }: Event): void {
    lastUsed.current = findCard(target) ?? lastUsed.current;
  }

  async function follow(opening: Promise<boolean>, input: string): Promise<void> {
    if (await opening) onOpened?.(input);
  }

  function openOne(files: ArrayLike<File>, input: string): void {
    openOneFile(files, { open: (file) => follow(openFile(file, input), input), onError: showError });
  }

  useWindowEvent('pointerdown', noteCard);
  useWindowEvent('focusin', noteCard);
  const over = useFileDrop((target) => chooseInput(findCard(target)), openOne);
  useWindowEvent('paste', ({ target, clipboardData, defaultPrevented }) => {
    if (defaultPrevented || !clipboardData || takesOwnPaste(target)) return;
    // A spreadsheet copies a picture beside its text, and a file manager copies a path beside its file.
    const text = clipboardData.getData('text/plain');
    const isFilePath = clipboardData.files[0]?.name === text.split(/[\\/]/).at(-1);
    const input = chooseInput(lastUsed.current);
    if (text && !isFilePath) follow(openSource({ kind: 'text', text }, input), input).catch(showError);
    else openOne(clipboardData.files, input);
  });
  if (over === undefined) return null;
  if (!hasSeveral) return <div className="drop">{t('file.drop')}</div>;
  return (
    <div className="drop see-through">
      <p className="card">{t('file.dropFor', { name: over })}</p>
    </div>
  );
}
