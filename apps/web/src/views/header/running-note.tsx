import { t } from '../../locales/i18n.ts';
import { useAppState } from '../../state/use-app.ts';

/** Says why some exports are missing, before the user picks one. */
export function RunningNote() {
  return useAppState(({ isSlow }) => isSlow) && <p className="note">{t('export.running')}</p>;
}
