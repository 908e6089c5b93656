import './tensor-card.css';
import {
  entryFor,
  firstInputOf,
  isGenerator,
  isRange,
  type Source,
  type TensorSpec,
} from '@aclnn-playground/shared/experiment/experiment';
import { bytesOf } from '@aclnn-playground/shared/numbers/dtypes';
import { printBytes } from '@aclnn-playground/shared/numbers/print';
import { printShape, type Shape, sizeOf } from '@aclnn-playground/shared/tensor/shape';
import { isContiguous, type Layout } from '@aclnn-playground/shared/tensor/tensor';
import { useState } from 'react';
import { Chip, Choice } from '../../../components/buttons.tsx';
import { Callouts } from '../../../components/callout.tsx';
import { Card, Fold } from '../../../components/card.tsx';
import { TypedInput } from '../../../components/typed-input.tsx';
import { useQuery } from '../../../components/use-query.ts';
import { t, translateAll } from '../../../locales/i18n.ts';
import { shapeField, valuesField, viewField } from '../../../state/edits/tensor-fields.ts';
import { useApp, useAppState } from '../../../state/use-app.ts';
import type { InputInfo } from '../../../workers/input-tensor.ts';
import { FileTab } from './file-tab.tsx';
import { GenerateTab } from './generate-tab.tsx';
import { InputDtypeMenu } from './input-dtype-menu.tsx';
import { TextTab } from './text-tab.tsx';
import { useInputDtype } from './use-input-dtype.ts';

const TABS = ['generate', 'grid', 'text', 'file'] as const;
type Tab = (typeof TABS)[number];

export const loadGridTab = () => import('./grid-tab.tsx');

function tabOf(source: Source): Tab {
  if (isGenerator(source) || source.kind === 'edges') return 'generate';
  return source.name === undefined ? 'text' : 'file';
}

function describeView(text: string, view: Layout | undefined): string {
  if (!view || (isContiguous(view) && !text)) return t('tensor.contiguous');
  return t(isContiguous(view) ? 'tensor.contiguousView' : 'tensor.strided', {
    shape: printShape(view.shape),
    strides: printShape(view.strides),
    offset: String(view.offset),
  });
}

const describeShape = (shape: Shape): string =>
  shape.length > 1 ? shape.join(' × ') : t('tensor.elements', { count: sizeOf(shape) });

function LayoutFields({ name, tensor, info }: { name: string; tensor: TensorSpec; info?: InputInfo }) {
  const dtype = useInputDtype(name);
  const isRefused = useAppState(({ drafts }) =>
    [shapeField(name), viewField(name)].some(({ id }) => drafts[id]?.problem),
  );
  const shape = tensor.shape ?? info?.shape ?? [];
  const elements = t('tensor.elements', { count: sizeOf(shape) });
  const summary = [describeShape(shape), tensor.view].filter(Boolean).join(', ');
  return (
    <Fold
      label={t('tensor.layout')}
      summary={(tensor.shape || info) && summary}
      isChosen={tensor.view !== ''}
      mustOpen={isRefused}
    >
      <TypedInput
        field={shapeField(name)}
        label={t('tensor.shape')}
        value={shape.length ? shape.join(', ') : '[]'}
        description={`${elements} · ${printBytes(sizeOf(shape) * bytesOf(dtype))}`}
      />
      <TypedInput
        field={viewField(name)}
        label={t('tensor.view')}
        placeholder={shape.length > 1 ? t('tensor.viewExample2') : t('tensor.viewExample')}
        value={tensor.view}
        description={describeView(tensor.view, info?.view)}
      />
    </Fold>
  );
}

function UndoButtons() {
  const { undo, redo } = useApp();
  const canUndo = useAppState(({ past }) => past.length > 0);
  const canRedo = useAppState(({ future }) => future.length > 0);
  return (
    <div className="row small">
      <Chip disabled={!canUndo} onClick={undo}>
        {t('action.undo')}
      </Chip>
      <Chip disabled={!canRedo} onClick={redo}>
        {t('action.redo')}
      </Chip>
    </div>
  );
}

/** The tab follows where the values came from. The grid stays, and a text that the tensor does not hold is shown. */
function useTab(name: string, source: Source): [Tab, (tab: Tab) => void] {
  const hasDraft = useAppState(({ drafts }) => valuesField(name).id in drafts);
  const sourceTab = hasDraft ? 'text' : tabOf(source);
  const [picked, setPicked] = useState({ tab: sourceTab, sourceTab });
  if (picked.sourceTab !== sourceTab)
    setPicked({ tab: picked.tab === 'grid' ? 'grid' : sourceTab, sourceTab });
  return [picked.tab, (tab) => setPicked({ tab, sourceTab })];
}

function InputFields({ name, tensor, info }: { name: string; tensor: TensorSpec; info?: InputInfo }) {
  const [tab, setTab] = useTab(name, tensor.source);
  const grid = useQuery('grid', loadGridTab);
  return (
    <>
      <Choice
        options={TABS.map((value) => ({ value, label: t(`tab.${value}`) }))}
        value={tab}
        onChange={setTab}
      />
      {tab === 'generate' && <GenerateTab name={name} tensor={tensor} />}
      {tab === 'grid' && info && grid && <grid.GridTab name={name} info={info} />}
      {tab === 'text' && <TextTab name={name} tensor={tensor} info={info} />}
      {tab === 'file' && <FileTab name={name} source={tensor.source} />}
      <Callouts phrases={info?.warnings ?? []} />
      {info && info.notes.length > 0 && <p className="note">{translateAll(info.notes)}</p>}
      <LayoutFields name={name} tensor={tensor} info={info} />
    </>
  );
}

/** Says in a few words where the values come from. */
function describeSource(source: Source): string {
  if (isRange(source)) return t('tensor.range', { from: source.from, to: source.to });
  if (source.kind === 'text' || source.kind === 'data') return source.name ?? t('tab.text');
  return t(`generate.${source.kind}`);
}

/** With more inputs than this, each card is folded, so that the targets stay in sight. */
const MAX_UNFOLDED = 2;

export function TensorCard({ name }: { name: string }) {
  const tensor = useAppState(({ setup }) => entryFor(setup.experiment.inputs, name));
  const info = useAppState(({ inputs }) => entryFor(inputs, name));
  const count = useAppState(({ setup }) => Object.keys(setup.experiment.inputs).length);
  const isFirst = useAppState(({ setup }) => firstInputOf(setup.experiment) === name);
  const isRefused = useAppState(({ drafts }) =>
    Object.entries(drafts).some(([id, { problem }]) => problem && id.startsWith(`${name}.`)),
  );
  if (!tensor) return null;
  const fields = <InputFields name={name} tensor={tensor} info={info} />;
  return (
    <Card title={count > 1 ? `${t('tensor.title')} ${name}` : t('tensor.title')} untitled>
      <div className="input-head" data-input={name}>
        <h2 className="label">
          {t('tensor.title')} <span className="mono input-name">{name}</span>
        </h2>
        {count > 1 && <InputDtypeMenu name={name} />}
        {isFirst && <UndoButtons />}
      </div>
      {count > MAX_UNFOLDED ? (
        <Fold
          label={describeShape(info?.view.shape ?? tensor.shape ?? [])}
          summary={describeSource(tensor.source)}
          mustOpen={isRefused || Boolean(info?.warnings.length)}
        >
          {fields}
        </Fold>
      ) : (
        fields
      )}
    </Card>
  );
}
