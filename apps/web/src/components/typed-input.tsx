import { TextInput, type TextInputProps } from '@mantine/core';
import type { TypedField } from '../state/typing.ts';
import { useTypedField } from './use-typed-field.ts';

interface TypedInputProps extends Omit<TextInputProps, 'value' | 'onChange'> {
  field: TypedField;
  value: string;
}

export function TypedInput({ field, value, ...props }: TypedInputProps) {
  return <TextInput classNames={{ input: 'mono' }} {...props} {...useTypedField(field, value)} />;
}
