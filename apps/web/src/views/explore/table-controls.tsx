import { markCounts } from '@aclnn-playground/shared/analysis/summary';
import { Choice, LinkButton } from '../../components/buttons.tsx';
import { useScale } from '../../components/scale-switch.tsx';
import { TypedInput } from '../../components/typed-input.tsx';
import { createError, printCount, t } from '../../locales/i18n.ts';
import { selectElement, setFilter } from '../../state/edits/selection.ts';
import type { TypedField } from '../../state/typing.ts';
import { useApp, useAppState } from '../../state/use-app.ts';
import type { Report } from '../../workers/result.ts';
import type { Order } from '../../workers/table.ts';

/** Each chip lists the elements with one mark. Two marks are about the reference, so they go with the ULP scale. */
function MarkChips({ report: { summary } }: { report: Report }) {
  const { edit } = useApp();
  const scale = useScale();
  const filter = useAppState(({ setup }) => setup.filter);
  const chosen = filter && 'mark' in filter ? filter.mark : undefined;
  const options = markCounts(summary)
    .filter(([mark]) => scale === 'ulp' || !['notCorrectlyRounded', 'nonFiniteMismatch'].includes(mark))
    .map(([value, count]) => ({ value, label: `${t(`mark.${value}`)} · ${printCount(count)}` }));
  return (
    options.length > 0 && (
      <Choice
        small
        options={options}
        value={chosen}
        onChange={(mark) => edit(setFilter(mark === chosen ? undefined : { mark }))}
      />
    )
  );
}

function describeFilter(filter: NonNullable<Order['filter']>, count: number, other = ''): string {
  if ('differsFrom' in filter) return t('table.differing', { count, other });
  return t('table.filtered', {
    count,
    mark: 'mark' in filter ? t(`mark.${filter.mark}`) : t(`compare.${filter.fault}`),
  });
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
      <MarkChips report={report} />
    </>
  );
}
