import './formula-field.css';
import { Combobox, useCombobox } from '@mantine/core';
import { useMergedRef } from '@mantine/hooks';
import { type ReactNode, useId, useRef, useState } from 'react';
import { useTypedField } from '../../../components/use-typed-field.ts';
import { t, translate } from '../../../locales/i18n.ts';
import type { TypedField } from '../../../state/typing.ts';
import { useAppState } from '../../../state/use-app.ts';
import { Highlighted } from './highlighted.tsx';
import { SuggestionList } from './suggestion-list.tsx';
import { readOperatorName } from './suggestions.ts';
import { useCompletion } from './use-completion.ts';
import { useMarkedStep, useReading } from './use-reading.ts';

interface FormulaFieldProps {
  label: string;
  field: TypedField;
  /** The value is the formula or the operator's name that the setup holds. */
  value: string;
  /** The field also takes an operator's name, and has a list of them. Its edit must then accept such a name. */
  picksOperators?: boolean;
  /** The note stands under the field. For a formula, the field counts its calls there. */
  note?: ReactNode;
  /** The aclnn name of a picked operator stands at the field's end, as it does in the list. */
  symbol?: string;
}

/** This is a text area with colours, completion, and a line under a mistake or under the step that is to blame. */
export function FormulaField({
  label,
  field,
  value,
  picksOperators = false,
  note,
  symbol,
}: FormulaFieldProps) {
  const id = useId();
  const area = useRef<HTMLTextAreaElement>(null);
  const { ref, error: _, ...typed } = useTypedField(field, value);
  const text = typed.value;
  const completion = useCompletion(field, area, picksOperators);
  const [isComposing, setComposing] = useState(false);
  const isOpen = completion.suggestions.length > 0 && !isComposing;
  const combobox = useCombobox({ opened: isOpen });

  const isName = picksOperators && readOperatorName(text) !== undefined;
  const reading = useReading(isName ? null : text);
  const draft = useAppState(({ drafts }) => drafts[field.id]);
  // A draft's problem is that of the text at the last pause, so the present text's own mistake comes first.
  const isMended = draft?.problem?.key.startsWith('formula.') && (isName || reading.calls !== undefined);
  const isRefused = draft ? draft.problem !== undefined && !isMended : reading.error !== undefined;
  // A word that the list is about to complete is not a mistake yet.
  const problem = isRefused && !isOpen ? (reading.error?.phrase ?? draft?.problem) : undefined;
  const step = useMarkedStep(text);
  const mistake = problem && reading.error && { ...reading.error.span, tone: 'bad' as const };

  return (
    <div className="formula-field">
      <div className="row spread">
        <label className="label" htmlFor={id}>
          {label}
        </label>
        {picksOperators && (
          <button
            type="button"
            className="note"
            aria-haspopup="listbox"
            aria-expanded={isOpen}
            // The field keeps the focus, since losing it would close the list.
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => {
              area.current?.focus();
              if (isOpen) completion.close();
              else completion.browse();
            }}
          >
            {t('formulaField.browse')} <span aria-hidden>▾</span>
          </button>
        )}
      </div>
      <Combobox
        store={combobox}
        onOptionSubmit={(index) => completion.take(Number(index))}
        keepMounted={false}
        offset={4}
        shadow="md"
      >
        <Combobox.DropdownTarget>
          <div
            className="formula-frame"
            data-invalid={problem && ''}
            data-name={isName || undefined}
            data-composing={isComposing || undefined}
          >
            <Highlighted text={text} underline={mistake ?? step?.underline} />
            {symbol && text === value && <span className="symbol">{symbol}</span>}
            <textarea
              {...typed}
              id={id}
              ref={useMergedRef(ref, area)}
              rows={1}
              autoCapitalize="off"
              autoCorrect="off"
              role="combobox"
              aria-autocomplete="list"
              aria-expanded={isOpen}
              aria-controls={isOpen ? `${id}-list` : undefined}
              aria-activedescendant={
                isOpen && completion.active >= 0 ? `${id}-list-${completion.active}` : undefined
              }
              aria-invalid={problem !== undefined}
              aria-describedby={`${id}-note ${id}-step`}
              onChange={(event) => {
                typed.onChange(event);
                completion.suggest(event.currentTarget);
              }}
              onKeyDown={completion.onKeyDown}
              onMouseDown={completion.onMouseDown}
              onClick={completion.onClick}
              onFocus={completion.onFocus}
              onBlur={(event) => {
                typed.onBlur(event);
                completion.close();
              }}
              onCompositionStart={() => setComposing(true)}
              onCompositionEnd={() => setComposing(false)}
            />
          </div>
        </Combobox.DropdownTarget>
        <Combobox.Dropdown>
          {isOpen && (
            <SuggestionList
              id={`${id}-list`}
              suggestions={completion.suggestions}
              active={completion.active}
            />
          )}
          {isOpen && completion.suggestions.some((one) => 'isGrouped' in one && one.isGrouped) && (
            <Combobox.Footer className="note">{t('formulaField.invite')}</Combobox.Footer>
          )}
        </Combobox.Dropdown>
      </Combobox>
      <p id={`${id}-note`} className="note" data-invalid={problem && ''} aria-live="polite">
        {problem && translate(problem)}
        {!problem && (reading.calls ? t('formulaField.calls', { count: reading.calls }) : note)}
      </p>
      <p id={`${id}-step`} hidden>
        {step?.description}
      </p>
    </div>
  );
}
