import type { Params } from '@aclnn-playground/shared/messages/phrase';
import { DTYPES } from '@aclnn-playground/shared/numbers/dtypes';
import { TextInput } from '@mantine/core';
import { useState } from 'react';
import { t } from '../locales/i18n.ts';
import { useAppState } from '../state/use-app.ts';
import { Chip, Choice } from './buttons.tsx';
import { Pair } from './card.tsx';
import { Dialog } from './dialog.tsx';

const LISTED = 50;

function TensorList({
  choices,
  onPick,
}: {
  choices: { name: string; about: string }[];
  onPick(name: string): void;
}) {
  const [search, setSearch] = useState('');
  const found = choices.filter(({ name }) => name.toLowerCase().includes(search.toLowerCase()));
  return (
    <>
      {choices.length > 8 && (
        <TextInput
          data-autofocus
          aria-label={t('file.search')}
          placeholder={t('file.search')}
          value={search}
          onChange={(event) => setSearch(event.currentTarget.value)}
        />
      )}
      {found.slice(0, LISTED).map(({ name, about }) => (
        <Chip key={name} onClick={() => onPick(name)}>
          <Pair name={name}>{about}</Pair>
        </Chip>
      ))}
      {found.length > LISTED && <p className="note">{t('file.more', { count: found.length - LISTED })}</p>}
    </>
  );
}

export function FileQuestion() {
  const question = useAppState(({ fileQuestion }) => fileQuestion);
  if (!question) return null;
  const { about, answer } = question;
  const subject: Params = about === 'bits' ? { word: question.word } : { file: question.file };
  return (
    <Dialog title={t(`file.ask.${about}`, subject)} onClose={() => answer(undefined)}>
      {question.about === 'tensor' ? (
        <TensorList choices={question.choices} onPick={(tensor) => answer({ tensor })} />
      ) : (
        <Choice
          options={('dtypes' in question ? question.dtypes : DTYPES).map((value) => ({
            value,
            label: value,
          }))}
          value={undefined}
          onChange={(dtype) => answer({ dtype })}
        />
      )}
    </Dialog>
  );
}
