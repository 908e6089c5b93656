import { setLanguage, t, useLanguage } from '../locales/i18n.ts';
import { report } from '../state/notice.ts';
import { usePreferences } from '../state/preferences.ts';
import { showView, useView, VIEWS } from '../state/view.ts';
import { useScheme } from '../theme.ts';
import { ExportMenu } from '../views/explore/export-menu.tsx';
import { Chip } from './buttons.tsx';
import { Connections } from './connections.tsx';
import { Share } from './share.tsx';

export function Header() {
  const other = useScheme() === 'dark' ? 'light' : 'dark';
  const language = useLanguage() === 'en' ? 'zh-CN' : 'en';
  const { view } = useView();
  return (
    <header className="header">
      <h1>aclnn playground</h1>
      <nav aria-label={t('view.title')}>
        {VIEWS.map((name) => (
          <button
            type="button"
            key={name}
            aria-current={name === view ? 'page' : undefined}
            onClick={() => showView(name)}
          >
            {t(`view.${name}`)}
          </button>
        ))}
      </nav>
      <div className="row">
        <Connections />
        <Share />
        {(view === 'explore' || view === 'lessons') && <ExportMenu />}
        <Chip
          lang={language}
          onClick={() => setLanguage(language).then(() => usePreferences.setState({ language }), report)}
        >
          {language === 'en' ? 'English' : '中文'}
        </Chip>
        <Chip
          aria-label={t(`scheme.${other}`)}
          title={t(`scheme.${other}`)}
          onClick={() => usePreferences.setState({ scheme: other })}
        >
          ◐
        </Chip>
      </div>
    </header>
  );
}
