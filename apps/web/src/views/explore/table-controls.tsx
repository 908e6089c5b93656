import type { FaultGroup } from '@aclnn-playground/shared/analysis/faults';
import type { Mark } from '@aclnn-playground/shared/analysis/flags';
import { markCounts } from '@aclnn-playground/shared/analysis/summary';
import { Choice, LinkButton } from '../../components/buttons.tsx';
import { TypedInput } from '../../components/typed-input.tsx';
import { createError, printCount, t } from '../../locales/i18n.ts';
import { sameContent } from '../../state/content-key.ts';
import { selectElement, setFilter } from '../../state/edits/selection.ts';
import type { TypedField } from '../../state/typing.ts';
import { useApp, useAppState } from '../../state/use-app.ts';
import type { Report } from '../../workers/result.ts';
import type { Order } from '../../workers/table.ts';
import { countGroup, GROUPS } from './comparison-columns.ts';
import { hasUlp, useScaleFor } from './use-results.ts';

/** These marks are about the reference, so they go with the ULP scale. */
const OF_REFERENCE: readonly Mark[] = ['notCorrectlyRounded', 'nonFiniteMismatch'];

/** Each chip lists the elements with one fault or one mark. */
function FilterChips({ report }: { report: Report }) {
  const { edit } = useApp();
  const isUlp = useScaleFor(report) === 'ulp';
  const chosen = useAppState(({ setup }) => setup.filter);
  const faults = GROUPS.map((fault) => ({ filter: { fault }, count: isUlp ? 0 : countGroup(report, fault) }));
  // An integer has no ULP scale, and is simply right or wrong.
  const marks = markCounts(report.summary)
    .filter(([mark]) => isUlp || !hasUlp(report) || !OF_REFERENCE.includes(mark))
    .map(([mark, count]) => ({ filter: { mark }, count }));
  const chips = [...faults, ...marks].filter(({ count }) => count > 0);
  const pressed = chips.findIndex(({ filter }) => sameContent(filter, chosen));
  return (
    chips.length > 0 && (
      <Choice
        small
        options={chips.map(({ filter, count }, value) => ({
          value,
          label: `${nameFilter(filter)} · ${printCount(count)}`,
        }))}
        value={pressed}
        onChange={(index) => edit(setFilter(index === pressed ? undefined : chips[index].filter))}
      />
    )
  );
}

const nameFilter = (filter: { mark: Mark } | { fault: FaultGroup }): string =>
  'mark' in filter ? t(`mark.${filter.mark}`) : t(`compare.${filter.fault}`);

function describeFilter(filter: NonNullable<Order['filter']>, count: number, other = ''): string {
  if ('differsFrom' in filter) return t('table.differing', { count, other });
  return t('table.filtered', { count, mark: nameFilter(filter) });
}

const goToField = (count: number): TypedField => ({
  id: 'goTo',
  subject: ({ experiment, element }) => [experiment, element],
  edit({ text }) {
    if (text.trim() === '') return (setup) => setup;
    const element = Number(text.replace(/[\s,]/g, ''));
    if (!Number.isInteger(element) || element < 0 || element >= count)
      throw createError('table.noSuch', { last: count - 1 });
    return selectElement(element);
  },
});

interface TableControlsProps {
  report: Report;
  filter: Order['filter'];
  /** The filter compares with the target of this name. */
  otherName?: string;
  /** This many elements pass the filter. */
  total: number;
}

export function TableControls({ report, filter, otherName, total }: TableControlsProps) {
  const { edit } = useApp();
  return (
    <>
      <div className="row spread note">
        <span>
          {filter ? (
            <>
              {describeFilter(filter, total, otherName)}{' '}
              <LinkButton onClick={() => edit(setFilter(undefined))}>{t('table.showAll')}</LinkButton>
            </>
          ) : (
            t('tensor.elements', { count: report.summary.count })
          )}
        </span>
        <TypedInput
          field={goToField(report.summary.count)}
          aria-label={t('table.goTo')}
          placeholder={t('table.goTo')}
          size="xs"
          w={150}
          value=""
        />
      </div>
      <FilterChips report={report} />
    </>
  );
}
