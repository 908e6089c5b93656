import { useFileDrop } from '../../components/use-file-drop.ts';
import { createError, t } from '../../locales/i18n.ts';
import { deviceReportsOf } from '../../state/device-reports.ts';
import { useApp } from '../../state/use-app.ts';
import type { End } from './sides.ts';

/** A saved report is usually of the device that the user moves from. */
const findEnd = (target: EventTarget | null): End =>
  target instanceof Element && target.closest('[data-end=to]') ? 'to' : 'from';

/** One dropped report goes to the side under the pointer. Two become the two sides, the older one first. */
export function DropReports() {
  const app = useApp();

  async function open(files: File[], end: End): Promise<void> {
    if (files.length > 2) throw createError('changes.twoAtMost');
    const reports = deviceReportsOf(app);
    const ids = await Promise.all(files.map(reports.open));
    if (ids.length === 1) return app.setViewFields('compare', { [end]: ids[0] });
    const timeOf = (id: string): number => Date.parse(reports.store.getState()[id]?.report?.savedAt ?? '');
    const [from, to] = ids.sort((a, b) => timeOf(a) - timeOf(b));
    app.setViewFields('compare', { from, to });
  }

  const over = useFileDrop(
    findEnd,
    (files, end) => files.length > 0 && open(files, end).catch(app.showError),
  );
  if (!over) return null;
  return (
    <div className="drop see-through">
      <p className="card">{t('changes.drop', { side: t(`changes.${over}`) })}</p>
    </div>
  );
}
