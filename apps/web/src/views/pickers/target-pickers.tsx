import { type CallSignature, checkCall, errataFor } from '@aclnn-playground/shared/catalog/check';
import { type OperatorId, symbolOf } from '@aclnn-playground/shared/catalog/operators';
import type { DeviceProduct } from '@aclnn-playground/shared/catalog/products';
import { type DeviceTarget, MAX_TARGETS } from '@aclnn-playground/shared/experiment/experiment';
import { type Phrase, phrase } from '@aclnn-playground/shared/messages/phrase';
import { DTYPES, type Dtype, defaultOutDtype } from '@aclnn-playground/shared/numbers/dtypes';
import { CloseButton, Select } from '@mantine/core';
import { useState } from 'react';
import { Chip, Choice, LinkButton } from '../../components/buttons.tsx';
import { Callouts } from '../../components/callout.tsx';
import { Dot, Field } from '../../components/card.tsx';
import { targetName } from '../../components/target-name.ts';
import { useAgents } from '../../connection/agents.ts';
import { npusOf, samePlace } from '../../connection/routes.ts';
import { say, t } from '../../locales/i18n.ts';
import { usePalette } from '../../plots/palette.ts';
import { activate, activeIndex, activeTarget, useExperiment } from '../../state/experiment.ts';
import { outDtypeOf } from '../../state/out-dtype.ts';
import { addComparison, changeTarget, removeTarget } from '../../state/targets.ts';
import { ImportDialog } from './import-dialog.tsx';
import { OperatorPicker } from './operator-picker.tsx';
import { ProductPicker } from './product-picker.tsx';

const signatureOf = (operator: OperatorId, target: DeviceTarget): CallSignature => ({
  operator,
  dtype: target.dtype,
  outDtype: outDtypeOf(target),
  inplace: target.inplace,
});

function DevicePickers({
  operator,
  target,
  missing,
}: {
  operator: OperatorId;
  target: DeviceTarget;
  missing: readonly string[];
}) {
  function refusal(patch: Partial<DeviceTarget>): Phrase | undefined {
    const tried = { ...target, ...patch };
    const symbol = symbolOf(operator, tried.inplace);
    if (!patch.product && missing.includes(symbol)) return phrase('cann.symbol', { symbol });
    const prediction = checkCall(signatureOf(operator, tried), tried.product, 0);
    return prediction.outcome === 'refused' ? prediction.reason : undefined;
  }
  const reason = (patch: Partial<DeviceTarget>): string | undefined => {
    const why = refusal(patch);
    return why && say(why);
  };
  const prediction = checkCall(signatureOf(operator, target), target.product, 0);
  const usual = defaultOutDtype(target.dtype);
  const outDtypes = [usual, ...DTYPES.filter((dtype) => dtype !== usual)];

  return (
    <>
      <Choice
        options={[false, true].map((inplace) => ({
          value: inplace,
          label: t(inplace ? 'form.inplace' : 'form.new'),
          reason: reason({ inplace }),
        }))}
        value={target.inplace}
        onChange={(inplace) => changeTarget({ inplace })}
      />
      <ProductPicker target={target} reasonFor={(product: DeviceProduct) => reason({ product })} />
      <Field label={t('pickers.dtype')}>
        <Choice
          options={DTYPES.map((dtype) => ({
            value: dtype,
            label: dtype,
            reason: reason({ dtype, outDtype: null }),
          }))}
          value={target.dtype}
          onChange={(dtype) => changeTarget({ dtype })}
        />
      </Field>
      {!target.inplace && (
        <Select<Dtype>
          label={t('pickers.outDtype')}
          data={outDtypes.map((value) => ({
            value,
            label: value === usual ? t('pickers.default', { dtype: value }) : value,
          }))}
          value={outDtypeOf(target)}
          onChange={(dtype) => changeTarget({ outDtype: dtype === usual ? null : dtype })}
          allowDeselect={false}
          maxDropdownHeight={400}
          renderOption={({ option: { value, label } }) => (
            <div>
              <span className={reason({ outDtype: value }) && 'muted'}>{label}</span>
              <p className="note">{reason({ outDtype: value })}</p>
            </div>
          )}
        />
      )}
      <Callouts
        phrases={[refusal({}) ?? (prediction.outcome === 'unknown' ? prediction.reason : undefined)]}
      />
      <Callouts tone="quiet" phrases={errataFor(signatureOf(operator, target))} />
    </>
  );
}

function TargetList() {
  const targets = useExperiment(({ experiment }) => experiment.targets);
  const active = useExperiment(activeIndex);
  const { targets: colours } = usePalette();
  return (
    <Field label={t('compare.targets')}>
      {targets.map((target, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a target is known by its place.
        <div key={index} className="target">
          <Chip className="small" aria-current={index === active} onClick={() => activate(index)}>
            <Dot colour={colours[index]} />
            {targetName(target)}
          </Chip>
          <CloseButton
            size="sm"
            aria-label={t('compare.remove', { name: targetName(target) })}
            onClick={() => removeTarget(index)}
          />
        </div>
      ))}
    </Field>
  );
}

/** What to run, and where. With several targets, the pickers change the active one. */
export function TargetPickers({ imports = false }: { imports?: boolean }) {
  const operator = useExperiment(({ experiment }) => experiment.operator);
  const count = useExperiment(({ experiment }) => experiment.targets.length);
  const target = useExperiment(activeTarget);
  const missing =
    npusOf(useAgents()).find(({ place }) => target.kind === 'device' && samePlace(place, target))?.info
      .missing ?? [];
  const [importing, setImporting] = useState(false);
  return (
    <>
      <OperatorPicker inplace={target.kind === 'device' && target.inplace} missing={missing} />
      {count > 1 && <TargetList />}
      {target.kind === 'device' ? (
        <DevicePickers operator={operator} target={target} missing={missing} />
      ) : (
        <Field label={t('import.dtype')}>
          <Choice
            options={DTYPES.map((value) => ({ value, label: value }))}
            value={target.dtype}
            onChange={(dtype) => changeTarget({ dtype })}
          />
        </Field>
      )}
      {count < MAX_TARGETS ? (
        <div className="stack">
          <LinkButton onClick={addComparison}>{t('compare.add')}</LinkButton>
          {imports && <LinkButton onClick={() => setImporting(true)}>{t('import.add')}</LinkButton>}
        </div>
      ) : (
        <p className="note">{t('compare.full', { max: MAX_TARGETS })}</p>
      )}
      {importing && <ImportDialog onClose={() => setImporting(false)} />}
    </>
  );
}
