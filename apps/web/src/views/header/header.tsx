import './header.css';
import { Chip } from '../../components/buttons.tsx';
import { Connections } from '../../components/connections.tsx';
import { t } from '../../locales/i18n.ts';
import { BATCH_NAMES } from '../../state/formats/kept-finding.ts';
import { useApp, useAppState, useLanguage } from '../../state/use-app.ts';
import { useScheme } from '../../theme.ts';
import { KeptButton } from '../kept/kept-button.tsx';
import { ExportMenu } from './export-menu.tsx';
import { PAGE_ABOUT_VIEW } from './help-topics.ts';
import { Share } from './share.tsx';
import { Tabs, useLastViews } from './tabs.tsx';

export function Header() {
  const { store, setLanguage, setScheme, showPage } = useApp();
  const otherScheme = useScheme() === 'dark' ? 'light' : 'dark';
  const otherLanguage = useLanguage() === 'en' ? 'zh-CN' : 'en';
  const view = useAppState(({ page }) => page.view);
  const lastViews = useLastViews(view);
  const showHelp = (): Promise<void> =>
    showPage({ ...store.getState().page, view: 'help', section: undefined, ...PAGE_ABOUT_VIEW[view] });
  if (view === 'present') return null;
  return (
    <header className="page-header" data-view={view}>
      <h1>aclnn playground</h1>
      <Tabs view={view} lastViews={lastViews} />
      <div className="header-experiment">
        <Connections />
        <Share />
        {(view === 'explore' || view === 'lessons') && <ExportMenu />}
        {BATCH_NAMES.some((name) => name === view) && <KeptButton />}
      </div>
      <div className="header-page">
        <Chip lang={otherLanguage} onClick={() => setLanguage(otherLanguage)}>
          {otherLanguage === 'en' ? 'English' : '中文'}
        </Chip>
        <Chip
          aria-label={t(`scheme.${otherScheme}`)}
          title={t(`scheme.${otherScheme}`)}
          onClick={() => setScheme(otherScheme)}
        >
          ◐
        </Chip>
        <Chip aria-current={view === 'help'} onClick={showHelp}>
          {t('view.help')}
        </Chip>
      </div>
    </header>
  );
}
