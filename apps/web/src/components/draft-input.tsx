import { TextInput, type TextInputProps } from '@mantine/core';
import { useDraft } from './use-draft.ts';

interface DraftInputProps extends Omit<TextInputProps, 'value' | 'onChange'> {
  value: string;
  /** Throws or rejects to refuse the text. */
  onCommit(text: string): unknown;
}

export function DraftInput({ value, onCommit, ...props }: DraftInputProps) {
  return <TextInput classNames={{ input: 'mono' }} {...props} {...useDraft(value, onCommit)} />;
}
