import { errataFor, outDtypeOf, predictChoice } from '@aclnn-playground/shared/catalog/check';
import { type OperatorId, symbolOf } from '@aclnn-playground/shared/catalog/operators';
import type { DeviceProduct } from '@aclnn-playground/shared/catalog/products';
import { type DeviceTarget, MAX_TARGETS, operatorOf } from '@aclnn-playground/shared/experiment/experiment';
import { type Phrase, phrase } from '@aclnn-playground/shared/messages/phrase';
import { DTYPES, type Dtype } from '@aclnn-playground/shared/numbers/dtypes';
import { CloseButton, Select } from '@mantine/core';
import { useState } from 'react';
import { Chip, Choice, LinkButton } from '../../components/buttons.tsx';
import { Callouts } from '../../components/callout.tsx';
import { Dot, Field } from '../../components/card.tsx';
import { targetName } from '../../components/target-name.ts';
import { npuAt } from '../../connection/places.ts';
import { t, translate } from '../../locales/i18n.ts';
import { usePalette } from '../../plots/palette.ts';
import { choiceOf } from '../../state/calls.ts';
import { selectTarget } from '../../state/edits/selection.ts';
import {
  addComparison,
  changeTarget,
  patchTarget,
  removeTarget,
  type TargetPatch,
} from '../../state/edits/targets.ts';
import { selectedTarget } from '../../state/setup.ts';
import { useApp, useAppState } from '../../state/use-app.ts';
import { ImportDialog } from './import-dialog.tsx';
import { OperatorPicker } from './operator-picker.tsx';
import { ProductPicker } from './product-picker.tsx';

function DevicePickers({
  operator,
  target,
  missing,
}: {
  operator: OperatorId;
  target: DeviceTarget;
  missing: readonly string[];
}) {
  const { edit } = useApp();
  function refusal(patch: TargetPatch): Phrase | undefined {
    const choice = choiceOf(operator, patchTarget(target, patch));
    const symbol = symbolOf(operator, choice.inplace);
    if (!patch.product && missing.includes(symbol)) return phrase('cann.symbol', { symbol });
    const prediction = predictChoice(choice, patch.product ?? target.product);
    return prediction.outcome === 'refused' ? prediction.reason : undefined;
  }
  const reason = (patch: TargetPatch): string | undefined => {
    const why = refusal(patch);
    return why && translate(why);
  };
  const choice = choiceOf(operator, target);
  const prediction = predictChoice(choice, target.product);
  const usual = outDtypeOf({ ...choice, outDtype: null });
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
        onChange={(inplace) => edit(changeTarget({ inplace }))}
      />
      <ProductPicker target={target} reasonFor={(product: DeviceProduct) => reason({ product })} />
      <Field label={t('pickers.dtype')}>
        <Choice
          options={DTYPES.map((dtype) => ({
            value: dtype,
            label: dtype,
            reason: reason({ dtype }),
          }))}
          value={target.dtype}
          onChange={(dtype) => edit(changeTarget({ dtype }))}
        />
      </Field>
      {!target.inplace && (
        <Select<Dtype>
          label={t('pickers.outDtype')}
          data={outDtypes.map((value) => ({
            value,
            label: value === usual ? t('pickers.default', { dtype: value }) : value,
          }))}
          value={outDtypeOf(choice)}
          onChange={(dtype) => edit(changeTarget({ outDtype: dtype === usual ? null : dtype }))}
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
      <Callouts tone="quiet" phrases={errataFor(choice)} />
    </>
  );
}

function TargetList({ operator }: { operator: OperatorId }) {
  const { edit } = useApp();
  const targets = useAppState(({ setup }) => setup.experiment.targets);
  const active = useAppState(({ setup }) => setup.target);
  const { targets: colours } = usePalette();
  return (
    <Field label={t('compare.targets')}>
      {targets.map((target, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: two targets can be equal, so only the index tells them apart.
        <div key={index} className="target">
          <Chip className="small" aria-current={index === active} onClick={() => edit(selectTarget(index))}>
            <Dot colour={colours[index]} />
            {targetName(operator, target)}
          </Chip>
          <CloseButton
            size="sm"
            aria-label={t('compare.remove', { name: targetName(operator, target) })}
            onClick={() => edit(removeTarget(index))}
          />
        </div>
      ))}
    </Field>
  );
}

/** Picks what to run, and where. With several targets, the pickers change the selected one. */
export function TargetPickers({ imports = false }: { imports?: boolean }) {
  const { edit } = useApp();
  const operator = useAppState(({ setup }) => operatorOf(setup.experiment));
  const count = useAppState(({ setup }) => setup.experiment.targets.length);
  const target = useAppState(({ setup }) => selectedTarget(setup));
  const npu = useAppState(({ npus }) => (target.kind === 'device' ? npuAt(npus, target) : undefined));
  const missing = npu?.info.missing ?? [];
  const [importing, setImporting] = useState(false);
  return (
    <>
      <OperatorPicker inplace={target.kind === 'device' && target.inplace} missing={missing} />
      {count > 1 && <TargetList operator={operator} />}
      {target.kind === 'device' ? (
        <DevicePickers operator={operator} target={target} missing={missing} />
      ) : (
        <Field label={t('import.dtype')}>
          <Choice
            options={DTYPES.map((value) => ({ value, label: value }))}
            value={target.dtype}
            onChange={(dtype) => edit(changeTarget({ dtype }))}
          />
        </Field>
      )}
      {count < MAX_TARGETS ? (
        <div className="stack">
          <LinkButton onClick={() => edit(addComparison)}>{t('compare.add')}</LinkButton>
          {imports && <LinkButton onClick={() => setImporting(true)}>{t('import.add')}</LinkButton>}
        </div>
      ) : (
        <p className="note">{t('compare.full', { max: MAX_TARGETS })}</p>
      )}
      {importing && <ImportDialog onClose={() => setImporting(false)} />}
    </>
  );
}
