import { OPERATORS } from '@aclnn-playground/shared/catalog/operators';
import { Combobox } from '@mantine/core';
import { Pair } from '../../../components/card.tsx';
import { t } from '../../../locales/i18n.ts';
import { selectedTarget } from '../../../state/setup.ts';
import { useAppState } from '../../../state/use-app.ts';
import { useMissingSymbols } from '../use-missing-symbols.ts';
import type { Suggestion } from './suggestions.ts';

interface SuggestionListProps {
  id: string;
  suggestions: readonly Suggestion[];
  /** Enter takes the suggestion of this index. */
  active: number;
}

const groupOf = (suggestion: Suggestion) =>
  'operator' in suggestion && suggestion.isGrouped ? OPERATORS[suggestion.operator].group : undefined;

function reveal(element: HTMLElement | null): void {
  const list = element?.closest('.suggestions');
  if (!element || !list) return;
  // scrollIntoView would move the page too, since the list is placed only after it is drawn.
  const lowest = element.offsetTop + element.offsetHeight - list.clientHeight + 8;
  list.scrollTop = Math.max(lowest, Math.min(list.scrollTop, element.offsetTop - 32));
}

export function SuggestionList({ id, suggestions, active }: SuggestionListProps) {
  const missing = useMissingSymbols();
  const inplace = useAppState(({ setup }) => {
    const target = selectedTarget(setup);
    return target.kind === 'device' && target.inplace;
  });

  function describe(suggestion: Suggestion): string {
    if (!('operator' in suggestion)) return suggestion.detail;
    const { symbol, inplaceSymbol = symbol } = OPERATORS[suggestion.operator].names;
    return inplace ? inplaceSymbol : symbol;
  }

  const options = suggestions.map((suggestion, index) => {
    const detail = describe(suggestion);
    return (
      <Combobox.Option
        key={suggestion.name}
        id={`${id}-${index}`}
        value={String(index)}
        selected={index === active}
        aria-selected={index === active}
        ref={index === active ? reveal : undefined}
      >
        <Pair name={suggestion.name}>{detail}</Pair>
        {missing.includes(detail) && <p className="note">{t('cann.symbol', { symbol: detail })}</p>}
      </Combobox.Option>
    );
  });

  return (
    <Combobox.Options id={id} className="suggestions" aria-label={t('formulaField.suggestions')}>
      {[...new Set(suggestions.map(groupOf))].map((group) => {
        const members = options.filter((_, index) => groupOf(suggestions[index]) === group);
        if (!group) return members;
        return (
          <Combobox.Group key={group} label={t(`group.${group}`)}>
            {members}
          </Combobox.Group>
        );
      })}
    </Combobox.Options>
  );
}
