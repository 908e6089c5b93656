import {
  drawAgain,
  GENERATORS,
  type GeneratorKind,
  generate,
  indexOfInput,
  tryRange,
} from '../../../state/edits/generate.ts';
import './generate-tab.css';
import { listRanges } from '@aclnn-playground/shared/experiment/defaults';
import {
  type GeneratorSource,
  isDistribution,
  isGenerator,
  operatorOf,
  type TensorSpec,
} from '@aclnn-playground/shared/experiment/experiment';
import { isInteger } from '@aclnn-playground/shared/numbers/dtypes';
import { NativeSelect } from '@mantine/core';
import { memo } from 'react';
import { ChoiceMenu } from '../../../components/buttons.tsx';
import { TypedInput } from '../../../components/typed-input.tsx';
import { t } from '../../../locales/i18n.ts';
import { distributionField, endField, seedField } from '../../../state/edits/tensor-fields.ts';
import { useApp, useAppState, useLanguage } from '../../../state/use-app.ts';
import { useInputDtype } from './use-input-dtype.ts';

const Parameters = memo(function Parameters({ name, source }: { name: string; source: GeneratorSource }) {
  useLanguage();
  return (
    <div className="parameters">
      {isDistribution(source)
        ? (['mean', 'deviation'] as const).map((key) => (
            <TypedInput
              key={key}
              field={distributionField(name, key)}
              label={t(`generate.${key}`)}
              value={source[key]}
            />
          ))
        : (['from', 'to'] as const).map((end) => (
            <TypedInput
              key={end}
              field={endField(name, end)}
              label={t(`generate.${end}`)}
              value={source[end]}
            />
          ))}
      {'seed' in source && (
        <TypedInput field={seedField(name)} label={t('generate.seed')} value={String(source.seed)} />
      )}
    </div>
  );
});

/** Offers the inputs that are worth a look for the present operator. */
function Suggestions({ name, hasSeed }: { name: string; hasSeed: boolean }) {
  const { edit } = useApp();
  const operator = useAppState(({ setup }) => operatorOf(setup.experiment));
  const hasIntegers = isInteger(useInputDtype(name));
  const index = useAppState(({ setup }) => indexOfInput(setup.experiment, name));
  const suggestions = [
    ...(hasIntegers ? [] : listRanges(operator, index)).map((range) => ({
      label: t(range.label),
      change: tryRange(name, range),
    })),
    { label: t('tensor.edges'), change: generate(name, 'edges') },
    { label: t(hasSeed ? 'tensor.nextSeed' : 'tensor.random'), change: drawAgain(name) },
  ];
  return (
    <ChoiceMenu
      label={t('tensor.try')}
      options={suggestions.map(({ label }, value) => ({ value, label }))}
      onChange={(picked) => edit(suggestions[picked].change)}
    />
  );
}

interface KindRowProps {
  name: string;
  kind?: GeneratorKind;
  hasSeed: boolean;
}

/** An edit of the parameters changes nothing in this row, and must reach the plot quickly. */
const KindRow = memo(function KindRow({ name, kind, hasSeed }: KindRowProps) {
  useLanguage();
  const { edit } = useApp();
  return (
    <div className="generator">
      <NativeSelect
        aria-label={t('generate.kind')}
        data={[
          ...(kind ? [] : [{ value: '', label: t('generate.pick') }]),
          ...GENERATORS.map((value) => ({ value, label: t(`generate.${value}`) })),
        ]}
        value={kind ?? ''}
        onChange={(event) => edit(generate(name, event.currentTarget.value as GeneratorKind))}
      />
      <Suggestions name={name} hasSeed={hasSeed} />
    </div>
  );
});

export function GenerateTab({ name, tensor: { source, edits } }: { name: string; tensor: TensorSpec }) {
  const kind = GENERATORS.find((known) => known === source.kind);
  const edited = Object.keys(edits).length;
  return (
    <div className="stack">
      <KindRow name={name} kind={kind} hasSeed={'seed' in source} />
      {isGenerator(source) && <Parameters name={name} source={source} />}
      {kind === 'edges' && <p className="note">{t('generate.aboutEdges')}</p>}
      {kind === 'lognormal' && <p className="note">{t('generate.aboutLognormal')}</p>}
      {kind && edited > 0 && <p className="note">{t('generate.edited', { count: edited })}</p>}
    </div>
  );
}
