import { CloseButton } from '@mantine/core';
import { HOME, hostName, useAgents } from '../connection/agents.ts';
import { say, t } from '../locales/i18n.ts';
import { dismiss, useNotice } from '../state/notice.ts';
import { Callout } from './callout.tsx';
import { AgentForm } from './connections.tsx';

export function Notices() {
  const problem = useNotice((notice) => notice.problem);
  const link = useAgents((agents) => agents[HOME]);
  return (
    <>
      {link.state === 'offline' && <Callout>{t('connection.lost', { host: hostName(HOME) })}</Callout>}
      {link.state === 'refused' && (
        <Callout>
          <p>
            {say(link.reason)} {t('connection.inBrowser')}
          </p>
          {link.about === 'token' && <AgentForm address={HOME} />}
        </Callout>
      )}
      {problem && (
        <Callout tone="bad">
          <div className="row spread" style={{ flexWrap: 'nowrap' }}>
            {say(problem)}
            <CloseButton size="sm" aria-label={t('action.dismiss')} onClick={dismiss} />
          </div>
        </Callout>
      )}
    </>
  );
}
