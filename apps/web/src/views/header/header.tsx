import { Chip } from '../../components/buttons.tsx';
import { Connections } from '../../components/connections.tsx';
import { t } from '../../locales/i18n.ts';
import { VIEWS } from '../../state/address.ts';
import { useApp, useAppState, useLanguage } from '../../state/use-app.ts';
import { useScheme } from '../../theme.ts';
import { ExportMenu } from './export-menu.tsx';
import { Share } from './share.tsx';

export function Header() {
  const { showPage, setLanguage, setScheme } = useApp();
  const otherScheme = useScheme() === 'dark' ? 'light' : 'dark';
  const otherLanguage = useLanguage() === 'en' ? 'zh-CN' : 'en';
  const page = useAppState((state) => state.page);
  return (
    <header className="header">
      <h1>aclnn playground</h1>
      <nav aria-label={t('view.title')}>
        {VIEWS.map((view) => (
          <button
            type="button"
            key={view}
            aria-current={view === page.view ? 'page' : undefined}
            onClick={() => showPage({ ...page, view })}
          >
            {t(`view.${view}`)}
          </button>
        ))}
      </nav>
      <div className="row">
        <Connections />
        <Share />
        {(page.view === 'explore' || page.view === 'lessons') && <ExportMenu />}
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
      </div>
    </header>
  );
}
