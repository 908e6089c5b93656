import { CloseButton } from '@mantine/core';
import { hostName } from '../connection/link.ts';
import { t, translate } from '../locales/i18n.ts';
import { useApp, useAppState } from '../state/use-app.ts';
import { AgentForm } from './agent-form.tsx';
import { LinkButton } from './buttons.tsx';
import { Callout } from './callout.tsx';

export function Notices() {
  const { clearError, reconnect } = useApp();
  const notice = useAppState((state) => state.notice);
  const home = useAppState((state) => state.home);
  const link = useAppState(({ links }) => links[home]);
  return (
    <>
      {link.state === 'offline' && <Callout>{t('connection.lost', { host: hostName(home) })}</Callout>}
      {link.state === 'refused' && (
        <Callout>
          <p>
            {translate(link.reason)} {t('connection.inBrowser')}{' '}
            <LinkButton onClick={reconnect}>{t('connection.again')}</LinkButton>
          </p>
          {link.about === 'token' && <AgentForm address={home} />}
        </Callout>
      )}
      {notice && (
        <Callout tone="bad" className="notice">
          <div className="row spread" style={{ flexWrap: 'nowrap' }}>
            {translate(notice)}
            <CloseButton size="sm" aria-label={t('action.dismiss')} onClick={clearError} />
          </div>
        </Callout>
      )}
    </>
  );
}
