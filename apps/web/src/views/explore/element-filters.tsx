import { markCounts } from '@aclnn-playground/shared/analysis/summary';
import { Choice } from '../../components/buttons.tsx';
import { useScale } from '../../components/scale-switch.tsx';
import { printCount, t } from '../../locales/i18n.ts';
import { setFilter } from '../../state/edits/selection.ts';
import { useApp, useAppState } from '../../state/use-app.ts';
import type { Report } from '../../workers/result.ts';

/** Each chip lists the elements with one mark. Two marks are about the reference, so they go with the ULP scale. */
export function ElementFilters({ report: { summary } }: { report: Report }) {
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
