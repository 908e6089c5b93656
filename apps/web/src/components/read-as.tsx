import { DTYPES, type Dtype, dtypeNamed } from '@aclnn-playground/shared/numbers/dtypes';
import { NativeSelect } from '@mantine/core';
import { t } from '../locales/i18n.ts';

/** Chooses whether a text holds numbers, or the bit patterns of a dtype. */
export function ReadAs({
  bits,
  dtypes = DTYPES,
  onChange,
}: {
  bits: Dtype | undefined;
  dtypes?: readonly Dtype[];
  onChange(bits: Dtype | undefined): void;
}) {
  return (
    <NativeSelect
      className="inline-field"
      size="xs"
      label={t('text.readAs')}
      data={[
        { value: '', label: t('text.asNumbers') },
        ...dtypes.map((dtype) => ({ value: dtype, label: t('text.asBits', { dtype }) })),
      ]}
      value={bits ?? ''}
      onChange={(event) => onChange(dtypeNamed(event.currentTarget.value))}
    />
  );
}
