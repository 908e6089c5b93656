import { DTYPES, type Dtype } from '@aclnn-playground/shared/numbers/dtypes';
import { Choice, ChoiceMenu } from '../../components/buttons.tsx';
import { Field } from '../../components/card.tsx';
import { t } from '../../locales/i18n.ts';
import { pickDtype } from '../../state/edits/targets.ts';
import { useApp } from '../../state/use-app.ts';

const COMMON_DTYPES: readonly Dtype[] = ['float32', 'float16', 'bfloat16'];

/** The edit that adds a target has this name, so that the next pick is known to be about the new target. */
export const ADDED_TARGET = 'added target';

interface DtypePickerProps {
  label: string;
  /** The names of the dtypes speak for themselves, so the label can be left to screen readers. */
  unlabelled?: boolean;
  value: Dtype;
  /** Returns why the call is expected to fail in a dtype. */
  reasonFor?(dtype: Dtype): string | undefined;
}

export function DtypePicker({ label, unlabelled, value, reasonFor }: DtypePickerProps) {
  const { edit, store } = useApp();
  const options = DTYPES.map((dtype) => ({ value: dtype, label: dtype, reason: reasonFor?.(dtype) }));
  const shown = [...new Set([...COMMON_DTYPES, value])];
  const pick = (dtype: Dtype) => edit(pickDtype(dtype, () => store.getState().editedBy === ADDED_TARGET));
  return (
    <Field label={label} unlabelled={unlabelled}>
      <Choice
        options={shown.map((dtype) => options[DTYPES.indexOf(dtype)])}
        value={value}
        onChange={pick}
        small
      >
        <ChoiceMenu
          label={t('pickers.more')}
          name={t('pickers.moreDtypes')}
          options={options.filter((option) => !shown.includes(option.value))}
          onChange={pick}
        />
      </Choice>
    </Field>
  );
}
