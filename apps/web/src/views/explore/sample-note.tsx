import { countChecked, type Summary } from '@aclnn-playground/shared/analysis/summary';
import { t } from '../../locales/i18n.ts';
/** Says that the figures beside it are of a sample, if they are. */
export function SampleNote({ summary }: { summary?: Summary }) {
  if (!summary?.unsampled) return null;
  return (
    <p className="note">{t('answer.sampled', { checked: countChecked(summary), total: summary.count })}</p>
  );
}
