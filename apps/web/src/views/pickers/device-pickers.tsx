import { type CallChoice, errataFor, outDtypeOf } from '@aclnn-playground/shared/catalog/check';
import { listForms } from '@aclnn-playground/shared/catalog/operator';
import { isAccumulating, OPERATORS, symbolOf } from '@aclnn-playground/shared/catalog/operators';
import type { DeviceTarget } from '@aclnn-playground/shared/experiment/experiment';
import { FORMULA } from '@aclnn-playground/shared/formula/formula';
import { DTYPES, type Dtype } from '@aclnn-playground/shared/numbers/dtypes';
import { Choice, OptionText } from '../../components/buttons.tsx';
import { Callout, Callouts } from '../../components/callout.tsx';
import { Fold } from '../../components/card.tsx';
import { useRareControls } from '../../components/use-rare-controls.ts';
import { t, translate } from '../../locales/i18n.ts';
import { choiceOf } from '../../state/calls.ts';
import { casts } from '../../state/edits/cast-dtype.ts';
import { changeTarget, patchTarget, type TargetPatch } from '../../state/edits/targets.ts';
import { predictTarget } from '../../state/predict-target.ts';
import { useApp } from '../../state/use-app.ts';
import { DtypePicker } from './dtype-picker.tsx';
import { ProductPicker } from './product-picker.tsx';
import { useComputation } from './use-computation.ts';
import { useRefusals } from './use-refusals.ts';

interface OutputPickerProps {
  choice: CallChoice;
  reasonFor(patch: TargetPatch): string | undefined;
}

/** A cast has no default, since its output's dtype is an argument. */
function OutDtypePicker({ choice, reasonFor, isCast }: OutputPickerProps & { isCast?: boolean }) {
  const { edit } = useApp();
  const usual = isCast ? undefined : outDtypeOf({ ...choice, outDtype: null });
  const controls = useRareControls();
  if (!controls) return null;
  return (
    <controls.Select<Dtype>
      label={t(isCast ? 'pickers.castTo' : 'pickers.outDtype')}
      data={[...new Set([usual ?? [], DTYPES].flat())].map((value) => ({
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
  );
}

function OutputFold({ choice, reasonFor }: OutputPickerProps) {
  const { edit } = useApp();
  const { operator, inplace, outDtype } = choice;
  const forms = listForms(OPERATORS[operator]);
  const hasInplace = forms.length > 1;
  return (
    <Fold
      label={t(hasInplace ? 'pickers.output' : 'pickers.outDtype')}
      summary={inplace ? t('form.inplace') : (outDtype ?? undefined)}
      isChosen
    >
      {hasInplace && (
        <Choice
          small
          options={forms.map((value) => ({
            value,
            label: t(value ? 'form.inplace' : 'form.new'),
            reason: reasonFor({ inplace: value }),
          }))}
          value={inplace}
          onChange={(value) => edit(changeTarget({ inplace: value }))}
        />
      )}
      {inplace ? (
        <p className="note">{t('pickers.aboutInplace', { symbol: symbolOf(operator, true) })}</p>
      ) : (
        <OutDtypePicker choice={choice} reasonFor={reasonFor} />
      )}
    </Fold>
  );
}

function DeterminismFold({ deterministic }: { deterministic: boolean }) {
  const { edit } = useApp();
  return (
    <Fold label={t('pickers.determinism')} summary={deterministic ? t('pickers.on') : undefined} isChosen>
      <Choice
        small
        options={[false, true].map((value) => ({ value, label: t(value ? 'pickers.on' : 'pickers.off') }))}
        value={deterministic}
        onChange={(isOn) => edit(changeTarget({ deterministic: isOn || undefined }))}
      />
      <p className="note">{t('pickers.aboutDeterminism')}</p>
    </Fold>
  );
}

/** Picks the product, the dtypes and the form of one target, and says what is expected to fail. */
export function DevicePickers({ target }: { target: DeviceTarget }) {
  const computation = useComputation();
  const refusalOf = useRefusals(computation, target);
  const reasonFor = (patch: TargetPatch): string | undefined =>
    refusalOf(patchTarget(computation, target, patch));
  const choice = choiceOf(computation, target);
  const { operators, prediction } = predictTarget(computation, target);
  const warning = refusalOf(target) ?? (prediction?.outcome === 'unknown' && translate(prediction.reason));
  const isOperator = choice.operator !== FORMULA && prediction !== undefined;
  const errata = isOperator ? errataFor(choice, target.product) : [];
  const isCast = casts(computation);

  return (
    <>
      <ProductPicker target={target} operators={operators} reasonFor={(product) => reasonFor({ product })} />
      <DtypePicker
        label={t('pickers.dtype')}
        unlabelled={!(isOperator && isCast)}
        value={target.dtype}
        reasonFor={(dtype) => reasonFor({ dtype })}
      />
      {isOperator && isCast && <OutDtypePicker choice={choice} reasonFor={reasonFor} isCast />}
      {isOperator && !isCast && <OutputFold choice={choice} reasonFor={reasonFor} />}
      {operators.some(isAccumulating) && <DeterminismFold deterministic={target.deterministic === true} />}
      {warning && <Callout>{warning}</Callout>}
      {errata.length > 0 && (
        <Fold label={t('pickers.errata')}>
          <Callouts tone="quiet" phrases={errata} />
        </Fold>
      )}
    </>
  );
}
