import { OPERATORS } from '@aclnn-playground/shared/catalog/operators';
import { DEFAULT_SHAPE, defaultTensor, edgeCases } from '@aclnn-playground/shared/experiment/defaults';
import { type Source, specOf, type TensorSpec } from '@aclnn-playground/shared/experiment/experiment';
import { isGenerator } from '@aclnn-playground/shared/experiment/values';
import { readValue } from '@aclnn-playground/shared/formats/text/read-text';
import { toComplex } from '@aclnn-playground/shared/numbers/value';
import { NativeSelect } from '@mantine/core';
import { useRef } from 'react';
import { DraftInput } from '../../../components/draft-input.tsx';
import { later, t } from '../../../locales/i18n.ts';
import { activeTarget, change, useExperiment } from '../../../state/experiment.ts';
import { changeTensor } from '../../../state/tensor.ts';

const KINDS = ['linspace', 'logspace', 'random', 'edges'] as const;
type Generator = Extract<Source, { from: string }>;

/** A tensor from this generator, over the present range where it can be, and with a new seed each time. */
export function generated(kind: (typeof KINDS)[number]): TensorSpec {
  const state = useExperiment.getState();
  const { operator, tensor } = state.experiment;
  const { dtype } = activeTarget(state);
  if (kind === 'edges') return edgeCases(operator, dtype);
  const own = isGenerator(tensor.source);
  const present = (own ? tensor : defaultTensor(operator, dtype)).source as Generator;
  const sameSign = toComplex(readValue(present.from)).re * toComplex(readValue(present.to)).re > 0;
  const { from, to } =
    kind !== 'logspace' || sameSign
      ? present
      : (OPERATORS[operator].ranges.find(({ spacing }) => spacing === kind) ?? { from: '1e-6', to: '1' });
  const source =
    kind === 'random'
      ? { kind, from, to, seed: ('seed' in present ? present.seed + 1 : 1) | 0 }
      : { kind, from, to };
  return { ...specOf(source, own ? tensor.shape : DEFAULT_SHAPE), view: own ? tensor.view : '' };
}

function Ends({ source }: { source: Generator }) {
  // Going from one sign to the other passes through ends that do not fit each other.
  const refused = useRef<Partial<Generator>>({});
  async function set(patch: Partial<Generator>, field: string): Promise<void> {
    const attempt = (ends: Partial<Generator>): Promise<void> =>
      changeTensor(
        (tensor) => ({ ...tensor, source: { ...tensor.source, ...ends } as Source, edits: {} }),
        field,
      );
    const earlier = refused.current;
    refused.current = patch;
    await attempt(patch).catch((error) =>
      attempt({ ...earlier, ...patch }).catch(() => Promise.reject(error)),
    );
    refused.current = {};
  }
  function setSeed(text: string): Promise<void> {
    if (!/^\s*\d{1,9}\s*$/.test(text)) throw { phrase: later('generate.badSeed') };
    return set({ seed: Number(text) }, 'seed');
  }
  return (
    <div className="row even">
      {(['from', 'to'] as const).map((end) => (
        <DraftInput
          key={end}
          label={t(`generate.${end}`)}
          value={source[end]}
          onCommit={(text) => set({ [end]: text }, end)}
        />
      ))}
      {source.kind === 'random' && (
        <DraftInput label={t('generate.seed')} value={String(source.seed)} onCommit={setSeed} />
      )}
    </div>
  );
}

export function GenerateTab({ tensor: { source, edits } }: { tensor: TensorSpec }) {
  const kind = KINDS.find((known) => known === source.kind);
  const edited = Object.keys(edits).length;
  return (
    <div className="stack">
      <NativeSelect
        aria-label={t('generate.kind')}
        data={[
          ...(kind ? [] : [{ value: '', label: t('generate.pick') }]),
          ...KINDS.map((value) => ({ value, label: t(`generate.${value}`) })),
        ]}
        value={kind ?? ''}
        onChange={(event) =>
          change({ tensor: generated(event.currentTarget.value as (typeof KINDS)[number]) })
        }
      />
      {isGenerator(source) && <Ends source={source} />}
      {kind === 'edges' && <p className="note">{t('generate.aboutEdges')}</p>}
      {kind && edited > 0 && <p className="note">{t('generate.edited', { count: edited })}</p>}
    </div>
  );
}
