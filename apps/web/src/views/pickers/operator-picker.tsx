import {
  OPERATOR_IDS,
  OPERATORS,
  type OperatorId,
  symbolOf,
} from '@aclnn-playground/shared/catalog/operators';
import { type ComboboxItem, type OptionsFilter, Select } from '@mantine/core';
import { Pair } from '../../components/card.tsx';
import { t } from '../../locales/i18n.ts';
import { useExperiment } from '../../state/experiment.ts';
import { setOperator } from '../../state/targets.ts';

const filter: OptionsFilter<OperatorId> = ({ options, search }) => {
  const matches = ({ value }: ComboboxItem<OperatorId>): boolean =>
    [false, true].some((inplace) =>
      symbolOf(value, inplace).toLowerCase().includes(search.trim().toLowerCase()),
    );
  return (options as ComboboxItem<OperatorId>[]).filter(matches);
};

export function OperatorPicker({ inplace }: { inplace: boolean }) {
  const operator = useExperiment(({ experiment }) => experiment.operator);
  return (
    <Select<OperatorId>
      label={t('pickers.operator')}
      description={OPERATORS[operator].formula}
      data={OPERATOR_IDS}
      value={operator}
      onChange={(next) => next && setOperator(next)}
      allowDeselect={false}
      searchable
      selectFirstOptionOnChange
      filter={filter}
      nothingFoundMessage={t('pickers.noOperator')}
      onFocus={(event) => event.currentTarget.select()}
      maxDropdownHeight={420}
      rightSection={<span className="note">{symbolOf(operator, inplace)} ▾</span>}
      rightSectionWidth={170}
      rightSectionPointerEvents="none"
      styles={{ input: { fontWeight: 600 }, section: { justifyContent: 'flex-end', paddingRight: 10 } }}
      renderOption={({ option }) => (
        <div style={{ flex: 1 }}>
          <Pair name={option.value}>{symbolOf(option.value, inplace)}</Pair>
        </div>
      )}
    />
  );
}
