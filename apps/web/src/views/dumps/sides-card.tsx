import type { CheckRow } from '@aclnn-playground/shared/dumps/check/check';
import type { DiffCall } from '@aclnn-playground/shared/dumps/diff/diff';
import { dtypeOf } from '@aclnn-playground/shared/dumps/diff/diff-row';
import { SIDES, type Side } from '@aclnn-playground/shared/dumps/read/parts';
import { DTYPES, type Dtype } from '@aclnn-playground/shared/numbers/dtypes';
import { Menu } from '@mantine/core';
import { type FileWithPath, fromEvent } from 'file-selector';
import { type ChangeEvent, useMemo, useRef } from 'react';
import { Chip, ChoiceMenu, LinkButton, MENU_PROPS } from '../../components/buttons.tsx';
import { Card } from '../../components/card.tsx';
import { useFileDrop } from '../../components/use-file-drop.ts';
import { t } from '../../locales/i18n.ts';
import type { DumpJob, OpenedDump } from '../../state/dumps.ts';
import { chooseAsOne, chooseDropped } from './chosen-files.ts';
import { openExample } from './example.ts';
import { useDumps, useDumpsState } from './use-dumps.ts';

const listFiles = (event: object) => fromEvent(event as Event) as Promise<FileWithPath[]>;
const AS_SAVED = 'saved';

/** Returns the rows of a job that has run to its end. */
function finishedRowsOf<Row>(job?: DumpJob<Row, unknown>): readonly Row[] | undefined {
  return job && job.progress === undefined && !job.isStopped ? job.rows : undefined;
}

/** Counts a side's calls, and finds the dtype that most of their outputs have. */
function countCalls(side: Side, compared?: readonly DiffCall[], checked?: readonly CheckRow[]) {
  if (!(compared ?? checked)?.length) return undefined;
  const dtypes =
    compared?.flatMap(({ rows }) =>
      rows.some((row) => row[side]) ? [dtypeOf(rows.findLast((row) => row[side])?.[side])] : [],
    ) ??
    checked?.map(({ dtype }) => dtype) ??
    [];
  const countOf = (dtype: Dtype): number => dtypes.filter((one) => one === dtype).length;
  const [usual] = [...new Set(dtypes)]
    .filter((one) => one !== undefined)
    .sort((a, b) => countOf(b) - countOf(a));
  return { count: dtypes.length, usual };
}

function useCallSummary(side: Side): string {
  const compared = useDumpsState(({ diff }) => finishedRowsOf(diff));
  const checked = useDumpsState(({ diff, check }) =>
    !diff && side === 'got' ? finishedRowsOf(check) : undefined,
  );
  const calls = useMemo(() => countCalls(side, compared, checked), [side, compared, checked]);
  if (!calls) return '';
  const noun = compared?.[0].kind === 'tensor' ? 'dumps.tensorCount' : 'dumps.callCount';
  return [t(noun, { count: calls.count }), calls.usual].filter(Boolean).join(' · ');
}

function nameDump({ chosen: { name, isOneFile } }: OpenedDump, about: string): string {
  return [isOneFile ? name : `${name}/`, about].filter(Boolean).join(' · ');
}

function SidePicker({ side }: { side: Side }) {
  const dumps = useDumps();
  const opened = useDumpsState(({ sides }) => sides[side]);
  const isExample = useDumpsState((state) => state.isExample);
  const about = useCallSummary(side);
  const folderInput = useRef<HTMLInputElement>(null);
  const fileInput = useRef<HTMLInputElement>(null);
  const label = t(`dumps.${side}`);

  function onChange({ nativeEvent, currentTarget }: ChangeEvent<HTMLInputElement>): void {
    if (!currentTarget.files?.length) return;
    void dumps.choose(listFiles(nativeEvent).then((files) => ({ [side]: { chosen: chooseAsOne(files) } })));
    // The same folder can then be chosen again, after a new run.
    currentTarget.value = '';
  }

  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset cannot be laid out as a row everywhere.
    <div className="row dump-side" role="group" aria-label={label} data-side={side}>
      <span className="label">{label}</span>
      <Menu {...MENU_PROPS}>
        <Menu.Target>
          <Chip className={opened ? 'mono' : ''}>
            {opened ? nameDump(opened, about) : t('dumps.choose')} ▾
          </Chip>
        </Menu.Target>
        <Menu.Dropdown>
          <Menu.Item onClick={() => folderInput.current?.click()}>{t('dumps.chooseFolder')}</Menu.Item>
          <Menu.Item onClick={() => fileInput.current?.click()}>{t('dumps.chooseFile')}</Menu.Item>
          {opened && !isExample && (
            <Menu.Item onClick={() => dumps.choose({ [side]: null })}>{t('dumps.remove')}</Menu.Item>
          )}
        </Menu.Dropdown>
      </Menu>
      {opened?.isMsprobe === false && (
        <ChoiceMenu<Dtype | typeof AS_SAVED>
          label={opened.dtype ?? t('dumps.dtypeAsSaved')}
          name={t('dumps.dtype', { side: label })}
          options={[
            { value: AS_SAVED, label: t('dumps.dtypeAsSaved') },
            ...DTYPES.map((value) => ({ value, label: value })),
          ]}
          onChange={(dtype) => dumps.setDtype(side, dtype === AS_SAVED ? undefined : dtype)}
        />
      )}
      <input ref={folderInput} type="file" hidden onChange={onChange} {...{ webkitdirectory: '' }} />
      <input ref={fileInput} type="file" hidden multiple onChange={onChange} />
    </div>
  );
}

/** Outside both pickers, a drop goes to the side that is still empty. */
function DropDumps() {
  const dumps = useDumps();
  const free = useDumpsState(
    ({ sides, isExample }): Side => (sides.got && !sides.expected && !isExample ? 'expected' : 'got'),
  );
  const findSide = (target: EventTarget | null): Side | 'anywhere' =>
    SIDES.find((side) => target instanceof Element && target.closest(`[data-side=${side}]`)) ?? 'anywhere';
  const over = useFileDrop(findSide, (dropped, aimed, event) => {
    void dumps.choose(
      listFiles(event ?? { target: { files: dropped } }).then((files) =>
        chooseDropped(files, aimed === 'anywhere' ? undefined : aimed, free),
      ),
    );
  });
  if (!over) return null;
  return (
    <div className="drop see-through">
      <p className="card">
        {over === 'anywhere'
          ? t('dumps.drop', { side: t(`dumps.${free}`) })
          : t('dumps.dropFor', { side: t(`dumps.${over}`) })}
      </p>
    </div>
  );
}

export function SidesCard() {
  const dumps = useDumps();
  const isExample = useDumpsState((state) => state.isExample);
  const isOpening = useDumpsState((state) => state.isOpening);
  const isEmpty = useDumpsState(({ sides }) => !sides.got && !sides.expected);
  return (
    <>
      <Card title={t('dumps.sides')} untitled>
        <div className="row spread">
          <div className="row">
            <SidePicker side="got" />
            <Chip
              aria-label={t('changes.swap')}
              title={t('changes.swap')}
              disabled={isEmpty}
              onClick={dumps.swap}
            >
              ⇄
            </Chip>
            <SidePicker side="expected" />
          </div>
          <p className="note" role="status">
            {t(isOpening ? 'dumps.opening' : 'dumps.private')}
          </p>
        </div>
        {isExample && <p className="note">{t('dumps.example')}</p>}
        {isEmpty && !isOpening && (
          <p className="note">
            <LinkButton onClick={() => openExample(dumps)}>{t('dumps.openExample')}</LinkButton>
          </p>
        )}
      </Card>
      <DropDumps />
    </>
  );
}
