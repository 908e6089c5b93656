import { useState } from 'react';
import { Field, Fold } from '../../../components/card.tsx';
import { t } from '../../../locales/i18n.ts';
import { type FileStep, hasExperiment, MAX_GUESSES, viewOf } from '../../../state/formats/lesson.ts';
import { isBlank } from '../../../state/lessons/write-lesson.ts';
import { letterOf } from '../guesses.tsx';
import { TextField } from './text-field.tsx';

interface StepFormProps {
  step: FileStep;
  onChange(patch: Partial<FileStep>): void;
}

/** There is always one empty row for a further guess. */
function GuessRows({ step: { guesses = [], answer }, onChange }: StepFormProps) {
  const used = guesses.findLastIndex((guess) => !isBlank(guess)) + 1;
  const count = Math.min(MAX_GUESSES, Math.max(2, used + 1));
  const rows = Array.from({ length: count }, (_, index) => ({
    number: index + 1,
    text: guesses[index] ?? {},
  }));
  return (
    <Field label={t('write.guesses')}>
      {rows.map(({ number, text }) => (
        <div className="guess-row" key={number}>
          <input
            type="checkbox"
            aria-label={t('write.isRight', { letter: letterOf(number) })}
            checked={number === answer}
            disabled={isBlank(text)}
            onChange={() => onChange({ answer: number === answer ? undefined : number })}
          />
          <TextField
            aria-label={t('write.guess', { letter: letterOf(number) })}
            placeholder={letterOf(number)}
            text={text}
            onChange={(typed) =>
              onChange({ guesses: rows.map((row) => (row.number === number ? typed : row.text)) })
            }
          />
        </div>
      ))}
    </Field>
  );
}

/** These are parameters, because double braces in a translation would be filled in. */
const FIGURE_EXAMPLES = { output: '{{output}}', truth: '{{intended}}', digits: '{{worstDigits 2}}' };

/** What the teacher types then takes the place of the suggested question. */
function selectAll(field: HTMLTextAreaElement | null): void {
  field?.focus();
  field?.select();
}

/** The form of a step that `isNew` takes the focus. */
export function StepForm({ step, onChange, isNew }: StepFormProps & { isNew: boolean }) {
  const [takesFocus] = useState(isNew);
  const isTextOnly = viewOf(step) === undefined;
  const text = (
    <TextField
      label={isTextOnly && t('write.text')}
      aria-label={t('write.text')}
      autoFocus={takesFocus && isTextOnly}
      minRows={3}
      text={step.text}
      onChange={(typed) => onChange({ text: typed })}
    />
  );
  const question = (
    <>
      <TextField
        label={t('write.question')}
        ref={takesFocus && !isTextOnly ? selectAll : undefined}
        text={step.question}
        onChange={(typed) => onChange({ question: typed })}
      />
      <GuessRows step={step} onChange={onChange} />
      <TextField
        label={t('write.explanation')}
        description={hasExperiment(step) && t('write.figures', FIGURE_EXAMPLES)}
        inputWrapperOrder={['label', 'input', 'description']}
        minRows={3}
        text={step.explanation}
        onChange={(typed) => onChange({ explanation: typed })}
      />
    </>
  );
  return isTextOnly ? (
    <>
      {text}
      <Fold label={t('write.askToo')} startsOpen={!isBlank(step.question)}>
        {question}
      </Fold>
    </>
  ) : (
    <>
      <Fold label={t('write.textBefore')} startsOpen={!isBlank(step.text)}>
        {text}
      </Fold>
      {question}
    </>
  );
}
