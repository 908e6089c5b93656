import { ERROR_SCALES, type ErrorScale } from '@aclnn-playground/shared/analysis/scales';
import { t } from '../locales/i18n.ts';
import { useApp, useAppState } from '../state/use-app.ts';
import { Choice } from './buttons.tsx';
import { Field } from './card.tsx';

/** Every view shows its errors on the one scale that the user has chosen. */
export const useScale = (): ErrorScale => useAppState(({ scale }) => scale);

/** `shown` takes the chosen scale's place where a result cannot have that one. */
export function ScaleSwitch({
  shown,
  scales = ERROR_SCALES,
}: {
  shown?: ErrorScale;
  scales?: readonly ErrorScale[];
}) {
  const { setScale } = useApp();
  const chosen = useScale();

  return (
    <Field label={t('scale.title')} unlabelled>
      <Choice
        small
        options={scales.map((value) => ({ value, label: t(`scale.${value}`) }))}
        value={shown ?? chosen}
        onChange={setScale}
      />
    </Field>
  );
}
