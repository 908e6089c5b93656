import { Textarea, type TextareaProps } from '@mantine/core';
import type { Ref } from 'react';
import { inLanguage, type Text } from '../../../state/formats/lesson-text.ts';
import { withText } from '../../../state/lessons/write-lesson.ts';
import { useLanguage } from '../../../state/use-app.ts';

interface TextFieldProps extends Omit<TextareaProps, 'value' | 'onChange'> {
  ref?: Ref<HTMLTextAreaElement>;
  text: Text | undefined;
  onChange(text: Text): void;
}

/** Edits a text in the page's language. Until it has one, the field shows the text of another language in grey. */
export function TextField({ text = {}, onChange, placeholder, ...props }: TextFieldProps) {
  const language = useLanguage();
  return (
    <Textarea
      autosize
      value={text[language] ?? ''}
      placeholder={inLanguage(text, language) || placeholder}
      onChange={({ currentTarget }) => onChange(withText(text, language, currentTarget.value))}
      {...props}
    />
  );
}
