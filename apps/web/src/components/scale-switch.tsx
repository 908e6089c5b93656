import { ERROR_SCALES, type ErrorScale } from '@aclnn-playground/shared/analysis/scales';
import { t } from '../locales/i18n.ts';
import { useApp, useAppState } from '../state/use-app.ts';
import { Choice } from './buttons.tsx';
import { Field } from './card.tsx';

/** Every view shows its errors on the one scale that the user has chosen. */
export const useScale = (): ErrorScale => useAppState(({ scale }) => scale);

export function ScaleSwitch() {
  const { setScale } = useApp();
  return (
    <Field label={t('scale.title')} unlabelled>
      <Choice
        small
        options={ERROR_SCALES.map((value) => ({ value, label: t(`scale.${value}`) }))}
        value={useScale()}
        onChange={setScale}
      />
    </Field>
  );
}
