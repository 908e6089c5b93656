import { NUMBER_FORMATS, type NumberFormat } from '@aclnn-playground/shared/catalog/number-formats';
import type { FieldsOf } from '../../state/address.ts';
import { useApp, useAppState } from '../../state/use-app.ts';

const USUAL_FORMATS = ['float32', 'bfloat16', 'float16', 'float8_e5m2', 'float8_e4m3fn'];

export const findFormat = (id: string | undefined): NumberFormat | undefined =>
  NUMBER_FORMATS.find((known) => known.id === id);

const FIRST_FORMAT = findFormat('float16') ?? NUMBER_FORMATS[0];

/** Gives the view's state, which the address holds. `selected` is the format that the sentences are about. */
export function useFormatsFields() {
  const { setViewFields } = useApp();
  const fields = useAppState(({ viewFields }) => viewFields.formats);
  const selected = findFormat(fields.format) ?? FIRST_FORMAT;
  const showsAll = fields.more === '1';
  return {
    fields,
    selected,
    showsAll,
    shown: NUMBER_FORMATS.filter(
      (entry) => showsAll || entry === selected || USUAL_FORMATS.includes(entry.id),
    ),
    change: (patch: FieldsOf<'formats'>): void => setViewFields('formats', patch),
  };
}
