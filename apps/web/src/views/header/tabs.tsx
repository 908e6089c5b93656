import { useState } from 'react';
import { t } from '../../locales/i18n.ts';
import { TAB_NAMES, TABS, type Tab, tabOf, type View } from '../../state/address.ts';
import { useApp, useAppState } from '../../state/use-app.ts';

/** The lesson and its step stay in the page, so that the Lessons tab returns to them. */
function useShowView(): (view: View) => void {
  const { store, showPage } = useApp();
  return (view) => void showPage({ ...store.getState().page, view });
}

export type LastViews = Partial<Record<Tab, View>>;

/** Remembers the view that each tab showed last, however the user came to it. */
export function useLastViews(view: View): LastViews {
  const [lastViews, setLastViews] = useState<LastViews>({});
  const tab = tabOf(view);
  if (tab && lastViews[tab] !== view) setLastViews({ ...lastViews, [tab]: view });
  return lastViews;
}

export function Tabs({ view, lastViews }: { view: View; lastViews: LastViews }) {
  const showView = useShowView();
  return (
    <nav className="tabs" aria-label={t('view.title')}>
      {TAB_NAMES.map((tab) => (
        <button
          type="button"
          key={tab}
          aria-current={tab === tabOf(view) ? 'page' : undefined}
          onClick={() => showView(lastViews[tab] ?? TABS[tab][0])}
        >
          {t(`view.${tab}`)}
        </button>
      ))}
    </nav>
  );
}

/** Offers the views of a tab that has several. */
export function ViewsOfTab() {
  const showView = useShowView();
  const shown = useAppState(({ page }) => page.view);
  const tab = tabOf(shown);
  if (!tab || TABS[tab].length === 1) return null;
  return (
    <nav className="views-of-tab" aria-label={t(`view.${tab}`)}>
      {TABS[tab].map((view) => (
        <button
          type="button"
          key={view}
          aria-current={view === shown ? 'page' : undefined}
          onClick={() => showView(view)}
        >
          {t(`view.${view}`)}
        </button>
      ))}
    </nav>
  );
}
