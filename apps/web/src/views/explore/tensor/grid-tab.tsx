import { broadcastIndex } from '@aclnn-playground/shared/tensor/broadcast';
import { coordinatesOf, type Shape, sizeOf } from '@aclnn-playground/shared/tensor/shape';
import { type Layout, storageIndex } from '@aclnn-playground/shared/tensor/tensor';
import { TextInput } from '@mantine/core';
import { useState } from 'react';
import { LinkButton } from '../../../components/buttons.tsx';
import { Dialog } from '../../../components/dialog.tsx';
import { t } from '../../../locales/i18n.ts';
import { selectCell } from '../../../state/edits/selection.ts';
import { currentResults, reportOf } from '../../../state/results.ts';
import { useApp, useAppState } from '../../../state/use-app.ts';
import type { InputInfo } from '../../../workers/input-tensor.ts';
import { Grid } from './grid.tsx';
import { moveAlongAxis } from './grid-slice.ts';
import { gridId } from './use-cell-editor.ts';

/** Picks the plane that the grid shows, on the axes before the last two. */
function LeadingAxes({ shape, cell, onMove }: { shape: Shape; cell: number; onMove(cell: number): void }) {
  function moveAlong(axis: number, typed: number): void {
    const coordinate = Math.max(0, Math.min(shape[axis] - 1, Math.round(typed) || 0));
    onMove(moveAlongAxis(shape, cell, axis, coordinate));
  }
  return (
    <div className="row">
      {coordinatesOf(shape, cell)
        .slice(0, -2)
        .map((coordinate, axis) => (
          <TextInput
            // biome-ignore lint/suspicious/noArrayIndexKey: an axis has nothing but its index.
            key={axis}
            type="number"
            size="xs"
            w={64}
            label={t('grid.axis', { axis })}
            min={0}
            max={shape[axis] - 1}
            value={coordinate}
            onFocus={(event) => event.currentTarget.select()}
            onChange={(event) => moveAlong(axis, event.currentTarget.valueAsNumber)}
          />
        ))}
    </div>
  );
}

/** Returns the cell that an element of the result reads. An input that does not broadcast to the result has none. */
function findCell(view: Layout, resultShape: Shape, element: number): number | undefined {
  const added = resultShape.length - view.shape.length;
  const fits = view.shape.every((length, axis) => length === 1 || length === resultShape[axis + added]);
  if (!fits || element >= sizeOf(resultShape)) return undefined;
  return storageIndex(view, broadcastIndex(view.shape, resultShape, element));
}

/** The cursor follows a selection that is made elsewhere. It can also stand outside the view, where no element is. */
function useCursor(name: string, { shape, view }: InputInfo): [number, (cell: number) => void] {
  const { edit } = useApp();
  const element = useAppState(({ setup }) => setup.element);
  // The grid's own selections arrive late, and would pull a cursor that has moved on back.
  const isOwnSelection = useAppState(({ editedBy }) => editedBy === gridId(name));
  const report = useAppState((state) => reportOf(currentResults(state).results[state.setup.target]));
  const isAligned = !report || report.alignedNames.includes(name);
  const selected =
    element !== undefined && isAligned ? findCell(view, report?.shape ?? view.shape, element) : undefined;
  const [cursor, setCursor] = useState({ cell: selected ?? 0, element });
  if (cursor.element !== element)
    setCursor({ cell: isOwnSelection ? cursor.cell : (selected ?? cursor.cell), element });

  function moveTo(cell: number): void {
    setCursor((now) => ({ ...now, cell }));
    void edit(selectCell(name, cell), { by: gridId(name) });
  }
  return [Math.min(cursor.cell, sizeOf(shape) - 1), moveTo];
}

export function GridTab({ name, info }: { name: string; info: InputInfo }) {
  const { shape } = info;
  const [cell, moveTo] = useCursor(name, info);
  const [isLarge, setLarge] = useState(false);
  if (sizeOf(shape) === 0) return <p className="note">{t('grid.empty')}</p>;

  const editor = (visibleRows: number) => (
    <>
      {shape.length > 2 && <LeadingAxes shape={shape} cell={cell} onMove={moveTo} />}
      <Grid name={name} info={info} cell={cell} onMove={moveTo} visibleRows={visibleRows} />
    </>
  );
  return (
    <div className="stack">
      {isLarge ? (
        <Dialog title={`${t('tensor.title')} ${name}`} size="90%" onClose={() => setLarge(false)}>
          {editor(Math.max(8, Math.floor((innerHeight - 300) / 24)))}
        </Dialog>
      ) : (
        editor(8)
      )}
      <p className="note">
        {t('grid.about')} <LinkButton onClick={() => setLarge(true)}>{t('grid.enlarge')}</LinkButton>
      </p>
    </div>
  );
}
