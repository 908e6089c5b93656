import type { Outline } from '@aclnn-playground/shared/formats/outline';
import type { Params, Phrase } from '@aclnn-playground/shared/messages/phrase';
import { DTYPES } from '@aclnn-playground/shared/numbers/dtypes';
import { Button, TextInput } from '@mantine/core';
import { useEffect, useEffectEvent, useState } from 'react';
import { t, translate } from '../locales/i18n.ts';
import type { FileQuestion } from '../state/files.ts';
import { useApp } from '../state/use-app.ts';
import type { TensorChoices } from '../workers/errors.ts';
import { Chip, Choice } from './buttons.tsx';
import { Pair } from './card.tsx';
import { Dialog } from './dialog.tsx';

const LISTED = 50;

/** The worker reads the listed tensors one after another, and stops when the list changes or closes. */
function useOutlines(listed: TensorChoices): ReadonlyMap<string, Outline> {
  const { analyst } = useApp();
  const [outlines, setOutlines] = useState(new Map<string, Outline>());
  const listMissing = useEffectEvent(() => listed.filter(({ name }) => !outlines.has(name)));
  const key = JSON.stringify(listed);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the key says when the list has changed.
  useEffect(() => {
    let isWanted = true;
    async function outlineAll(): Promise<void> {
      for (const { name } of listMissing()) {
        const outline = await analyst.outlineChoice(name);
        if (!isWanted || !outline) return;
        setOutlines((earlier) => new Map(earlier).set(name, outline));
      }
    }
    void outlineAll();
    return () => {
      isWanted = false;
      void analyst.stopOutline();
    };
  }, [key, analyst]);
  return outlines;
}

function TensorList({ choices, onPick }: { choices: TensorChoices; onPick(name: string): void }) {
  const [search, setSearch] = useState('');
  const found = choices.filter(({ name }) => name.toLowerCase().includes(search.toLowerCase()));
  const listed = found.slice(0, LISTED);
  const outlines = useOutlines(listed);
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
      {listed.map(({ name, about }) => {
        const outline = outlines.get(name);
        return (
          <Chip key={name} className="tensor-choice" onClick={() => onPick(name)}>
            <Pair name={name}>{outline?.about ?? about}</Pair>
            <span className={outline?.isFaulty ? 'note bad' : 'note'}>
              {outline ? outline.values && translate(outline.values) : '…'}
            </span>
          </Chip>
        );
      })}
      {found.length > LISTED && <p className="note">{t('file.more', { count: found.length - LISTED })}</p>}
    </>
  );
}

interface ViewFormProps {
  problem: Phrase;
  tried?: string;
  onPick(view: string): void;
}

function ViewForm({ problem, tried, onPick }: ViewFormProps) {
  const [view, setView] = useState(tried ?? String(problem.params.view));
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        onPick(view);
      }}
    >
      <p className={tried === undefined ? undefined : 'bad'}>{translate(problem)}</p>
      <div className="row">
        <TextInput
          data-autofocus
          className="mono"
          flex={1}
          aria-label={t('file.view')}
          value={view}
          onChange={(event) => setView(event.currentTarget.value)}
        />
        <Button type="submit">{t('file.openPart')}</Button>
      </div>
    </form>
  );
}

function Answers({ question }: { question: FileQuestion }) {
  const { answer } = question;
  if (question.about === 'tensor')
    return <TensorList choices={question.choices} onPick={(tensor) => answer({ tensor })} />;
  if (question.about === 'view')
    return <ViewForm problem={question.problem} tried={question.tried} onPick={(view) => answer({ view })} />;
  const dtypes = question.about === 'dtype' ? question.dtypes : DTYPES;
  return (
    <Choice
      options={dtypes.map((value) => ({ value, label: value }))}
      value={undefined}
      onChange={(dtype) => answer({ dtype })}
    />
  );
}

export function FileDialog({ question }: { question: FileQuestion }) {
  const { about, answer } = question;
  const subject: Params = about === 'bits' ? { word: question.word } : { file: question.file };
  return (
    <Dialog title={t(`file.ask.${about}`, subject)} onClose={() => answer(undefined)}>
      <Answers question={question} />
    </Dialog>
  );
}
