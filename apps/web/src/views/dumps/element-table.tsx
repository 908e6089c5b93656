import { printDistance } from '@aclnn-playground/shared/dumps/diff/cells';
import { LISTED_WORST } from '@aclnn-playground/shared/dumps/diff/elements';
import type { DumpTensor } from '@aclnn-playground/shared/dumps/read/dump-call';
import type { Sides } from '@aclnn-playground/shared/dumps/read/parts';
import { printCoordinates, sizeOf } from '@aclnn-playground/shared/tensor/shape';
import { type KeyboardEvent, useState } from 'react';
import { Choice } from '../../components/buttons.tsx';
import { clampFirst, listKeySteps, ROW_HEIGHT, Scroller } from '../../components/scroller.tsx';
import { useQuery } from '../../components/use-query.ts';
import { t } from '../../locales/i18n.ts';
import { useApp } from '../../state/use-app.ts';

const VISIBLE = 8;
const STEPS = listKeySteps(VISIBLE);

interface ElementTableProps {
  dumps: Sides<number>;
  tensors: Sides<DumpTensor>;
  /** Tensors that do not differ have no worst elements. */
  differs: boolean;
}

/** Give it a key for each pair of tensors. */
export function ElementTable({ dumps, tensors, differs }: ElementTableProps) {
  const { analyst } = useApp();
  const [isWorstFirst, setWorstFirst] = useState(differs);
  const [scrolled, setFirst] = useState(0);
  const { shape = [] } = tensors.got;
  const worst = useQuery(differs, () =>
    differs ? analyst.listWorstDumpedElements(dumps, tensors) : undefined,
  );
  const count = isWorstFirst ? (worst?.length ?? 0) : sizeOf(shape);
  const first = clampFirst(scrolled, count, VISIBLE);
  const inOrder = useQuery([isWorstFirst, first], () =>
    isWorstFirst ? undefined : analyst.listDumpedElements(dumps, tensors, first, VISIBLE),
  );
  const rows = (isWorstFirst ? worst?.slice(first, first + VISIBLE) : inOrder) ?? [];

  function onKeyDown(event: KeyboardEvent): void {
    if (!(event.key in STEPS)) return;
    event.preventDefault();
    setFirst(clampFirst(first + STEPS[event.key], count, VISIBLE));
  }

  return (
    <>
      <div className="row spread">
        <h3 className="label">{t('dumps.elementsOf', { name: tensors.got.name })}</h3>
        {differs && (
          <Choice
            small
            options={[
              {
                value: true,
                label: t(worst?.length === LISTED_WORST ? 'dumps.worstOnly' : 'dumps.worstFirst', {
                  most: LISTED_WORST,
                }),
              },
              { value: false, label: t('dumps.inOrder') },
            ]}
            value={isWorstFirst}
            onChange={(value) => {
              setWorstFirst(value);
              setFirst(0);
            }}
          />
        )}
      </div>
      {/* The height stays while the elements are read, so that the page does not jump. */}
      <div style={{ minHeight: (Math.min(VISIBLE, sizeOf(shape)) + 1) * ROW_HEIGHT }}>
        <Scroller rows={{ count, visible: VISIBLE, size: ROW_HEIGHT, first, onScroll: setFirst }}>
          <table
            className="table fixed mono"
            // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it.
            tabIndex={0}
            aria-label={t('dumps.elements')}
            onKeyDown={onKeyDown}
          >
            <thead>
              <tr>
                {(['element', 'got', 'expected', 'absolute', 'relative'] as const).map((column) => (
                  <th key={column}>{t(`dumps.column.${column}`)}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {rows.map(({ element, got, expected, error, relative }) => (
                <tr key={element}>
                  <td title={String(element)}>{printCoordinates(shape, element)}</td>
                  <td title={got} className={error === Infinity ? 'bad' : undefined}>
                    {got}
                  </td>
                  <td title={expected}>{expected}</td>
                  <td>{printDistance(error === Infinity ? null : error)}</td>
                  <td>{printDistance(Number.isNaN(relative) ? null : relative)}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </Scroller>
      </div>
    </>
  );
}
