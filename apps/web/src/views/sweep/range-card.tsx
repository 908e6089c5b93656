import { sweepInputs } from '@aclnn-playground/shared/jobs/sweep-inputs';
import type { Phrase } from '@aclnn-playground/shared/messages/phrase';
import { isComplex } from '@aclnn-playground/shared/numbers/dtypes';
import { Button, TextInput } from '@mantine/core';
import { Chip, Choice } from '../../components/buttons.tsx';
import { Callouts } from '../../components/callout.tsx';
import { Card } from '../../components/card.tsx';
import { t } from '../../locales/i18n.ts';
import { problemOf } from '../../locales/phrase-error.ts';
import type { SweepRange } from '../../state/address.ts';
import { useApp, useAppState } from '../../state/use-app.ts';
import type { SignedCall } from '../picked-calls.ts';
import { planSweeps, QUICK_SAMPLES, startSweep, sweepWholeDtype } from './sweeps.ts';

function countInputs(
  calls: readonly SignedCall[],
  range: SweepRange,
  isSampled: boolean,
): { count: number; problem?: Phrase } {
  try {
    const tasks = planSweeps(calls, range, isSampled);
    return { count: tasks.reduce((sum, { request }) => sum + sweepInputs(request).count, 0) };
  } catch (error) {
    return { count: 0, problem: problemOf(error) };
  }
}

function usualEnds(complex: boolean, { log }: SweepRange): string[] {
  if (!complex) return [t('sweep.lowest'), t('sweep.highest')];
  return log ? ['1e-3', '1e3'] : ['-2-2j', '2+2j'];
}

/** An empty field stands for its end in `usual`. */
export function RangeEnds({ usual }: { usual: readonly string[] }) {
  const app = useApp();
  const range = useAppState(({ sweepFields }) => sweepFields.range);
  const set = (patch: SweepRange): void => app.setSweepFields({ range: { ...range, ...patch } });
  return (
    <div className="row even">
      {(['from', 'to'] as const).map((end, i) => (
        <TextInput
          key={end}
          label={t(`generate.${end}`)}
          classNames={{ input: 'mono' }}
          placeholder={usual[i]}
          maxLength={200}
          value={range[end] ?? ''}
          onChange={(event) => set({ [end]: event.currentTarget.value || undefined })}
        />
      ))}
    </div>
  );
}

export function RangeCard({ calls }: { calls: readonly SignedCall[] }) {
  const app = useApp();
  const { range, isSampled } = useAppState(({ sweepFields }) => sweepFields);
  const complex = calls.some(({ request }) => isComplex(request.dtype));

  const { count, problem } = countInputs(calls, range, isSampled);

  return (
    <Card title={t('sweep.range')}>
      <RangeEnds usual={usualEnds(complex, range)} />
      {complex ? (
        <Choice
          options={[false, true].map((value) => ({
            value,
            label: t(value ? 'sweep.logPlane' : 'sweep.linearPlane'),
          }))}
          value={range.log === true}
          onChange={(log) => app.setSweepFields({ range: { log } })}
        />
      ) : (
        <Choice
          options={[false, true].map((value) => ({
            value,
            label: t(value ? 'sweep.quick' : 'sweep.every', { count: QUICK_SAMPLES }),
          }))}
          value={isSampled}
          onChange={(next) => app.setSweepFields({ isSampled: next })}
        />
      )}
      <Callouts tone="bad" phrases={[problem]} />
      <Button disabled={count === 0} onClick={() => startSweep(app, range)}>
        {count === 0 ? t('view.sweep') : t('sweep.start', { count })}
      </Button>
      <SweepShortcuts />
    </Card>
  );
}

function SweepShortcuts() {
  const app = useApp();
  return (
    <div className="row small">
      {(['float16', 'bfloat16', 'float32'] as const).map((dtype) => (
        <Chip key={dtype} onClick={() => sweepWholeDtype(app, dtype)}>
          {t(dtype === 'float32' ? 'sweep.all32' : 'sweep.all16', { dtype })}
        </Chip>
      ))}
    </div>
  );
}
