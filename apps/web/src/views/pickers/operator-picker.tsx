import { GROUPS } from '@aclnn-playground/shared/catalog/description';
import {
  OPERATOR_IDS,
  OPERATORS,
  type OperatorId,
  operatorNamed,
  symbolOf,
} from '@aclnn-playground/shared/catalog/operators';
import { operatorOf } from '@aclnn-playground/shared/experiment/experiment';
import { type ComboboxItem, type OptionsFilter, Select } from '@mantine/core';
import { useRef } from 'react';
import { Pair } from '../../components/card.tsx';
import { t } from '../../locales/i18n.ts';
import { setOperator } from '../../state/edits/targets.ts';
import { selectedTarget } from '../../state/setup.ts';
import { useApp, useAppState } from '../../state/use-app.ts';
import { useMissingSymbols } from './use-missing-symbols.ts';

const filter: OptionsFilter<OperatorId> = ({ options, search }) => {
  const matches = ({ value }: ComboboxItem<OperatorId>): boolean =>
    [false, true].some((inplace) =>
      symbolOf(value, inplace).toLowerCase().includes(search.trim().toLowerCase()),
    );
  return (options as { group: string; items: ComboboxItem<OperatorId>[] }[])
    .map(({ group, items }) => {
      // Enter takes the first option, so an exact match comes first: "sin" must find sin, not asin.
      const exact = ({ value }: ComboboxItem<OperatorId>): number =>
        Number(value === operatorNamed(search.trim())?.operator);
      return {
        group,
        items: items.filter(matches).sort((a, b) => exact(b) - exact(a)),
        exact: items.some(exact),
      };
    })
    .sort((a, b) => Number(b.exact) - Number(a.exact));
};

export function OperatorPicker() {
  const { edit } = useApp();
  const operator = useAppState(({ setup }) => operatorOf(setup.experiment));
  const inplace = useAppState(({ setup }) => {
    const target = selectedTarget(setup);
    return target.kind === 'device' && target.inplace;
  });
  const missing = useMissingSymbols();
  // Between searches the field shows the operator's name, and the first key of a new search must replace it.
  const isSearching = useRef(false);
  const endSearch = (): void => {
    isSearching.current = false;
  };
  function selectName({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    if (!isSearching.current) currentTarget.select();
  }
  const { formula, domain, derivative } = OPERATORS[operator];
  return (
    <Select<OperatorId>
      label={t('pickers.operator')}
      description={
        <>
          {operator}(x) = {formula}
          <br />
          {t('pickers.domain', { domain: domain ?? t('pickers.everyX') })} ·{' '}
          <span className="unbroken">{t('pickers.derivative', { derivative })}</span>
        </>
      }
      data={GROUPS.map((group) => ({
        group: t(`group.${group}`),
        items: OPERATOR_IDS.filter((id) => OPERATORS[id].group === group),
      }))}
      value={operator}
      onChange={(next) => {
        if (next) void edit(setOperator(next));
      }}
      allowDeselect={false}
      searchable
      selectFirstOptionOnChange
      filter={filter}
      nothingFoundMessage={t('pickers.noOperator')}
      onFocus={selectName}
      onClick={selectName}
      onKeyDown={selectName}
      onInput={() => {
        isSearching.current = true;
      }}
      onOptionSubmit={endSearch}
      onDropdownClose={endSearch}
      maxDropdownHeight={420}
      rightSection={<span className="note">{symbolOf(operator, inplace)} ▾</span>}
      rightSectionWidth={170}
      rightSectionPointerEvents="none"
      styles={{ input: { fontWeight: 600 }, section: { justifyContent: 'flex-end', paddingRight: 10 } }}
      renderOption={({ option }) => (
        <div style={{ flex: 1 }}>
          <Pair name={option.value}>{symbolOf(option.value, inplace)}</Pair>
          {missing.includes(symbolOf(option.value, inplace)) && (
            <p className="note">{t('cann.symbol', { symbol: symbolOf(option.value, inplace) })}</p>
          )}
        </div>
      )}
    />
  );
}
