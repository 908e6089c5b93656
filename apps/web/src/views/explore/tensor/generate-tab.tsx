import type { TensorSpec } from '@aclnn-playground/shared/experiment/experiment';
import { isGenerator } from '@aclnn-playground/shared/experiment/experiment';
import { NativeSelect } from '@mantine/core';
import { TypedInput } from '../../../components/typed-input.tsx';
import { t } from '../../../locales/i18n.ts';
import {
  GENERATORS,
  type GeneratorKind,
  type GeneratorSource,
  generate,
} from '../../../state/edits/generate.ts';
import { endField, seedField } from '../../../state/edits/tensor-fields.ts';
import { useApp } from '../../../state/use-app.ts';

function Ends({ name, source }: { name: string; source: GeneratorSource }) {
  return (
    <div className="row even">
      {(['from', 'to'] as const).map((end) => (
        <TypedInput key={end} field={endField(name, end)} label={t(`generate.${end}`)} value={source[end]} />
      ))}
      {source.kind === 'random' && (
        <TypedInput field={seedField(name)} label={t('generate.seed')} value={String(source.seed)} />
      )}
    </div>
  );
}

export function GenerateTab({ name, tensor: { source, edits } }: { name: string; tensor: TensorSpec }) {
  const { edit } = useApp();
  const kind = GENERATORS.find((known) => known === source.kind);
  const edited = Object.keys(edits).length;
  return (
    <div className="stack">
      <NativeSelect
        aria-label={t('generate.kind')}
        data={[
          ...(kind ? [] : [{ value: '', label: t('generate.pick') }]),
          ...GENERATORS.map((value) => ({ value, label: t(`generate.${value}`) })),
        ]}
        value={kind ?? ''}
        onChange={(event) => edit(generate(name, event.currentTarget.value as GeneratorKind))}
      />
      {isGenerator(source) && <Ends name={name} source={source} />}
      {kind === 'edges' && <p className="note">{t('generate.aboutEdges')}</p>}
      {kind && edited > 0 && <p className="note">{t('generate.edited', { count: edited })}</p>}
    </div>
  );
}
