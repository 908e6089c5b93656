import type { TensorSpec } from '@aclnn-playground/shared/experiment/experiment';
import type { Dtype } from '@aclnn-playground/shared/numbers/dtypes';
import { Textarea } from '@mantine/core';
import { ReadAs } from '../../../components/read-as.tsx';
import { useQuery } from '../../../components/use-query.ts';
import { useTypedField } from '../../../components/use-typed-field.ts';
import { t } from '../../../locales/i18n.ts';
import { importTensor } from '../../../state/edits/tensor.ts';
import { valuesField } from '../../../state/edits/tensor-fields.ts';
import { useApp, useAppState } from '../../../state/use-app.ts';
import type { InputInfo } from '../../../workers/input-tensor.ts';
import { useInputDtype } from './use-input-dtype.ts';

/** Typing is slow in a text area with more elements than this. */
const MAX_ELEMENTS = 20_000;
const MAX_CHARACTERS = 25 * MAX_ELEMENTS;

/** Gives the text as it was typed, if it still says what the tensor holds. */
const ownText = ({ source, edits }: TensorSpec): string | undefined =>
  'text' in source && Object.keys(edits).length === 0 ? source.text : undefined;

export function TextTab({ name, tensor, info }: { name: string; tensor: TensorSpec; info?: InputInfo }) {
  const { analyst, edit, type, finishTyping } = useApp();
  const draft = useAppState(({ drafts }) => drafts[valuesField(name).id]);
  const dtype = useInputDtype(name);
  const own = ownText(tensor);
  const printed = useQuery([info?.key, dtype, own === undefined], async () => ({
    text: info && own === undefined ? await analyst.printText(info.key, dtype, MAX_ELEMENTS) : '',
  }));
  const text = own ?? printed?.text;
  const isTooLong =
    own === undefined ? printed !== undefined && text === undefined : own.length > MAX_CHARACTERS;
  const { source } = tensor;
  const ownBits = own !== undefined && source.kind === 'text' ? source.bits : undefined;
  const bits = draft ? draft.field.bits : ownBits;

  function readAs(chosen: Dtype | undefined): void {
    finishTyping();
    if (!draft && own !== undefined && isTooLong) {
      void edit(importTensor(name, { kind: 'text', text: own, bits: chosen }));
      return;
    }
    type(valuesField(name, chosen), draft?.text ?? text ?? '', true);
    finishTyping();
  }
  return (
    <>
      <Textarea
        aria-label={t('text.values')}
        classNames={{ input: 'mono' }}
        rows={7}
        resize="vertical"
        disabled={own === undefined && !printed}
        placeholder={isTooLong ? t('text.tooLong') : '0.1, -0.5, pi/4, 2^-24'}
        description={t('text.about')}
        {...useTypedField(valuesField(name, bits), isTooLong ? '' : (text ?? ''))}
      />
      <ReadAs bits={bits} onChange={readAs} />
    </>
  );
}
