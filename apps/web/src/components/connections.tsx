import { needsAttention, StatusDot, stateOf } from './link-status.tsx';
import { useQuery } from './use-query.ts';
import './connections.css';
import { VisuallyHidden } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { hostName } from '../connection/link.ts';
import { t } from '../locales/i18n.ts';
import { useAppState } from '../state/use-app.ts';

export const loadConnectionsDialog = () => import('./connections-dialog.tsx');

export function Connections() {
  const agents = useAppState(({ links }) => links);
  const home = useAppState((state) => state.home);
  const npuCount = useAppState(({ npus }) => npus.length);
  const [opened, setOpened] = useState(false);
  const loaded = useQuery(opened, () => (opened ? loadConnectionsDialog() : undefined));
  const listed = Object.entries(agents).filter(
    ([address, { state }]) => address !== home || state !== 'absent',
  );

  function summarise(): ReactNode {
    if (listed.length === 0) return t('connection.none');
    const unwell = listed.find(([, link]) => link.state !== 'online' || needsAttention(link));
    if (!unwell && listed.length > 1)
      return t('connection.agents', { agents: listed.length, count: npuCount });
    const [address, link] = unwell ?? listed[0];
    const inFull = `${hostName(address)} · ${stateOf(link)}`;
    if (unwell || npuCount > 0) return inFull;
    return (
      <>
        {t('connection.simulating')}
        <VisuallyHidden>({inFull})</VisuallyHidden>
      </>
    );
  }
  return (
    <>
      <button type="button" className="note status" aria-haspopup="dialog" onClick={() => setOpened(true)}>
        <StatusDot links={listed.map(([, link]) => link)} />
        {summarise()} ▾
      </button>
      {opened && loaded && <loaded.ConnectionsDialog onClose={() => setOpened(false)} />}
    </>
  );
}
