import { errataFor, outDtypeOf, predictChoice } from '@aclnn-playground/shared/catalog/check';
import { type OperatorId, symbolOf } from '@aclnn-playground/shared/catalog/operators';
import type { DeviceTarget } from '@aclnn-playground/shared/experiment/experiment';
import { type Phrase, phrase } from '@aclnn-playground/shared/messages/phrase';
import { DTYPES, type Dtype } from '@aclnn-playground/shared/numbers/dtypes';
import { Select } from '@mantine/core';
import { Choice, OptionText } from '../../components/buttons.tsx';
import { Callouts } from '../../components/callout.tsx';
import { Fold } from '../../components/card.tsx';
import { t, translate } from '../../locales/i18n.ts';
import { choiceOf } from '../../state/calls.ts';
import { changeTarget, patchTarget, type TargetPatch } from '../../state/edits/targets.ts';
import { useApp } from '../../state/use-app.ts';
import { DtypePicker } from './dtype-picker.tsx';
import { ProductPicker } from './product-picker.tsx';
import { useMissingSymbols } from './use-missing-symbols.ts';

interface DevicePickersProps {
  operator: OperatorId;
  target: DeviceTarget;
}

interface OutputPickersProps extends DevicePickersProps {
  reasonFor(patch: TargetPatch): string | undefined;
}

function OutputPickers({ operator, target, reasonFor }: OutputPickersProps) {
  const { edit } = useApp();
  const choice = choiceOf(operator, target);
  const usual = outDtypeOf({ ...choice, outDtype: null });
  return (
    <>
      <Choice
        small
        options={[false, true].map((inplace) => ({
          value: inplace,
          label: t(inplace ? 'form.inplace' : 'form.new'),
          reason: reasonFor({ inplace }),
        }))}
        value={target.inplace}
        onChange={(inplace) => edit(changeTarget({ inplace }))}
      />
      {target.inplace ? (
        <p className="note">{t('pickers.aboutInplace', { symbol: symbolOf(operator, true) })}</p>
      ) : (
        <Select<Dtype>
          label={t('pickers.outDtype')}
          data={[usual, ...DTYPES.filter((dtype) => dtype !== usual)].map((value) => ({
            value,
            label: value === usual ? t('pickers.default', { dtype: value }) : value,
          }))}
          value={outDtypeOf(choice)}
          onChange={(dtype) => edit(changeTarget({ outDtype: dtype === usual ? null : dtype }))}
          allowDeselect={false}
          maxDropdownHeight={400}
          renderOption={({ option: { value, label } }) => (
            <OptionText label={label} reason={reasonFor({ outDtype: value })} />
          )}
        />
      )}
    </>
  );
}

/** Picks the product, the dtypes and the form of one target, and says what is expected to fail. */
export function DevicePickers({ operator, target }: DevicePickersProps) {
  const missing = useMissingSymbols();
  function refusal(patch: TargetPatch): Phrase | undefined {
    const choice = choiceOf(operator, patchTarget(target, patch));
    const symbol = symbolOf(operator, choice.inplace);
    if (!patch.product && missing.includes(symbol)) return phrase('cann.symbol', { symbol });
    const prediction = predictChoice(choice, patch.product ?? target.product);
    return prediction.outcome === 'refused' ? prediction.reason : undefined;
  }
  function reasonFor(patch: TargetPatch): string | undefined {
    const why = refusal(patch);
    return why && translate(why);
  }
  const choice = choiceOf(operator, target);
  const prediction = predictChoice(choice, target.product);
  const errata = errataFor(choice);

  return (
    <>
      <ProductPicker target={target} reasonFor={(product) => reasonFor({ product })} />
      <DtypePicker
        label={t('pickers.dtype')}
        unlabelled
        value={target.dtype}
        reasonFor={(dtype) => reasonFor({ dtype })}
      />
      <Fold
        label={t('pickers.output')}
        summary={target.inplace ? t('form.inplace') : (target.outDtype ?? undefined)}
        isChosen
      >
        <OutputPickers operator={operator} target={target} reasonFor={reasonFor} />
      </Fold>
      <Callouts
        phrases={[refusal({}) ?? (prediction.outcome === 'unknown' ? prediction.reason : undefined)]}
      />
      {errata.length > 0 && (
        <Fold label={t('pickers.errata')}>
          <Callouts tone="quiet" phrases={errata} />
        </Fold>
      )}
    </>
  );
}
