import { OPERATORS } from '@aclnn-playground/shared/catalog/operators';
import { DEFAULT_SHAPE, edgeCases } from '@aclnn-playground/shared/experiment/defaults';
import { type Source, specOf, type TensorSpec } from '@aclnn-playground/shared/experiment/experiment';
import { isGenerator } from '@aclnn-playground/shared/experiment/values';
import { bytesOf, isInteger } from '@aclnn-playground/shared/numbers/dtypes';
import { printBytes } from '@aclnn-playground/shared/numbers/print';
import { printShape, sizeOf } from '@aclnn-playground/shared/tensor/shape';
import { isContiguous } from '@aclnn-playground/shared/tensor/tensor';
import { useState } from 'react';
import { Chip, Choice } from '../../../components/buttons.tsx';
import { Callouts } from '../../../components/callout.tsx';
import { Card, Field } from '../../../components/card.tsx';
import { DraftInput } from '../../../components/draft-input.tsx';
import { say, t } from '../../../locales/i18n.ts';
import { activeTarget, change, redo, undo, useExperiment } from '../../../state/experiment.ts';
import { useResults } from '../../../state/results.ts';
import { changeTensor, reshape } from '../../../state/tensor.ts';
import type { SheetInfo } from '../../../workers/sheet.ts';
import { FileTab } from './file-tab.tsx';
import { GenerateTab, generated } from './generate-tab.tsx';
import { GridTab } from './grid-tab.tsx';
import { TextTab } from './text-tab.tsx';

const TABS = ['generate', 'grid', 'text', 'file'] as const;
type Tab = (typeof TABS)[number];

function homeOf(source: Source): Tab {
  if (isGenerator(source) || source.kind === 'edges') return 'generate';
  return source.name === undefined ? 'text' : 'file';
}

function Layout({ tensor, sheet }: { tensor: TensorSpec; sheet?: SheetInfo }) {
  const { dtype } = useExperiment(activeTarget);
  const shape = tensor.shape ?? sheet?.shape ?? [];
  const count = sizeOf(shape);
  const view = sheet?.view;
  const whole = !view || (isContiguous(view) && !tensor.view);
  return (
    <>
      <DraftInput
        label={t('tensor.shape')}
        value={shape.length ? shape.join(', ') : '[]'}
        onCommit={(text) => text.trim() && reshape(text)}
        description={`${t('tensor.elements', { count })} · ${printBytes(count * bytesOf(dtype))}`}
      />
      <DraftInput
        label={t('tensor.view')}
        placeholder={shape.length > 1 ? t('tensor.viewExample2') : t('tensor.viewExample')}
        value={tensor.view}
        onCommit={(text) => changeTensor((now) => ({ ...now, view: text.trim() }), 'view')}
        description={
          whole
            ? t('tensor.contiguous')
            : t(isContiguous(view) ? 'tensor.contiguousView' : 'tensor.strided', {
                shape: printShape(view.shape),
                strides: printShape(view.strides),
                offset: String(view.offset),
              })
        }
      />
    </>
  );
}

function Suggestions() {
  const operator = useExperiment(({ experiment }) => experiment.operator);
  const { dtype } = useExperiment(activeTarget);
  const ranges = isInteger(dtype) ? [] : OPERATORS[operator].ranges;
  return (
    <Field label={t('tensor.try')}>
      <div className="row">
        <Chip onClick={() => change({ tensor: edgeCases(operator, dtype) })}>{t('tensor.edges')}</Chip>
        {ranges.map(({ label, spacing, from, to }) => (
          <Chip
            key={label}
            onClick={() => change({ tensor: specOf({ kind: spacing, from, to }, DEFAULT_SHAPE) })}
          >
            {t(label)}
          </Chip>
        ))}
        <Chip onClick={() => change({ tensor: generated('random') })}>{t('tensor.random')}</Chip>
      </div>
    </Field>
  );
}

export function TensorCard() {
  const tensor = useExperiment(({ experiment }) => experiment.tensor);
  const canUndo = useExperiment(({ past }) => past.length > 0);
  const canRedo = useExperiment(({ future }) => future.length > 0);
  const sheet = useResults((results) => results.sheet);
  const home = homeOf(tensor.source);
  // The grid shows any tensor. The other tabs follow where the values came from.
  const [picked, setPicked] = useState({ tab: home, home });
  if (picked.home !== home) setPicked({ tab: picked.tab === 'grid' ? 'grid' : home, home });
  const { tab } = picked;

  const history = (
    <div className="row small">
      <Chip disabled={!canUndo} onClick={undo}>
        {t('action.undo')}
      </Chip>
      <Chip disabled={!canRedo} onClick={redo}>
        {t('action.redo')}
      </Chip>
    </div>
  );
  return (
    <Card title={t('tensor.title')} aside={history}>
      <Choice
        options={TABS.map((value) => ({ value, label: t(`tab.${value}`) }))}
        value={tab}
        onChange={(next) => setPicked({ tab: next, home })}
      />
      {tab === 'generate' && <GenerateTab tensor={tensor} />}
      {tab === 'grid' && sheet && <GridTab sheet={sheet} />}
      {tab === 'text' && sheet && <TextTab sheet={sheet} />}
      {tab === 'file' && <FileTab source={tensor.source} />}
      <Callouts phrases={sheet?.warnings ?? []} />
      {sheet && sheet.notes.length > 0 && <p className="note">{sheet.notes.map(say).join(' ')}</p>}
      <Layout tensor={tensor} sheet={sheet} />
      <Suggestions />
    </Card>
  );
}
