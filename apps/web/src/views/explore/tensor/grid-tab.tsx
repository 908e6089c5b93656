import { coordinatesOf, sizeOf } from '@aclnn-playground/shared/tensor/shape';
import { storageIndex } from '@aclnn-playground/shared/tensor/tensor';
import { TextInput } from '@mantine/core';
import { useState } from 'react';
import { LinkButton } from '../../../components/buttons.tsx';
import { Dialog } from '../../../components/dialog.tsx';
import { t } from '../../../locales/i18n.ts';
import { select, useSelection } from '../../../state/selection.ts';
import { analyst } from '../../../workers/analyst.ts';
import type { SheetInfo } from '../../../workers/sheet.ts';
import { Grid } from './grid.tsx';
import { moved } from './plane.ts';

export function GridTab({ sheet }: { sheet: SheetInfo }) {
  const { shape, view } = sheet;
  const count = sizeOf(shape);
  const element = useSelection((selection) => selection.element);
  const selected =
    element !== undefined && element < sizeOf(view.shape) ? storageIndex(view, element) : undefined;
  // The cursor follows the page's selection, and can also stand outside the view, where nothing is selected.
  const [cursor, setCursor] = useState({ cell: selected ?? 0, element });
  if (cursor.element !== element) setCursor({ cell: selected ?? cursor.cell, element });
  const cell = Math.min(cursor.cell, count - 1);
  const [large, setLarge] = useState(false);
  if (count === 0) return <p className="note">{t('grid.empty')}</p>;

  function moveTo(next: number): void {
    setCursor({ cell: next, element });
    const place = analyst.elementAt(sheet.id, next);
    place.then(
      (found) => found >= 0 && select(found),
      () => {},
    );
  }
  const coordinates = coordinatesOf(shape, cell);
  const editor = (visibleRows: number) => (
    <>
      {shape.length > 2 && (
        <div className="row">
          {coordinates.slice(0, -2).map((coordinate, axis) => (
            <TextInput
              // biome-ignore lint/suspicious/noArrayIndexKey: an axis is known by its place.
              key={axis}
              type="number"
              size="xs"
              w={64}
              label={t('grid.axis', { axis })}
              min={0}
              max={shape[axis] - 1}
              value={coordinate}
              onFocus={(event) => event.currentTarget.select()}
              onChange={(event) =>
                moveTo(
                  moved(
                    shape,
                    cell,
                    axis,
                    Math.max(
                      0,
                      Math.min(shape[axis] - 1, Math.round(event.currentTarget.valueAsNumber) || 0),
                    ),
                  ),
                )
              }
            />
          ))}
        </div>
      )}
      <Grid sheet={sheet} cell={cell} onMove={moveTo} visibleRows={visibleRows} />
    </>
  );
  return (
    <div className="stack">
      {large ? (
        <Dialog title={t('tensor.title')} size="90%" onClose={() => setLarge(false)}>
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
