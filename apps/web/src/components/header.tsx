import { t } from '../locales/i18n.ts';
import { usePreferences } from '../state/preferences.ts';
import { useScheme } from '../theme.ts';
import { ExportMenu } from '../views/explore/export-menu.tsx';
import { Chip } from './buttons.tsx';
import { Connections } from './connections.tsx';
import { Share } from './share.tsx';

export function Header() {
  const other = useScheme() === 'dark' ? 'light' : 'dark';
  return (
    <header className="header">
      <h1>aclnn playground</h1>
      <div className="row">
        <Connections />
        <Share />
        <ExportMenu />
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
