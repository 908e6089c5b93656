import { PasswordInput, Popover, UnstyledButton } from '@mantine/core';
import { type FormEvent, useState } from 'react';
import { connectAgent, HOME, hostName, useAgents } from '../connection/agents.ts';
import type { LinkState } from '../connection/link.ts';
import { say, t } from '../locales/i18n.ts';
import { Chip } from './buttons.tsx';
import { Dot } from './card.tsx';

const COLOURS: Record<LinkState['state'], string> = {
  online: '#16b364',
  connecting: '#98a2b3',
  absent: '#98a2b3',
  offline: '#f79009',
  refused: '#f04438',
};

function stateOf(link: LinkState): string {
  if (link.state !== 'online') return t(`connection.${link.state}`);
  const { npu, devices } = link.inventory;
  if (npu.state !== 'found') return t(`connection.npu.${npu.state}`);
  return t(devices[0].kind === 'npu' ? 'connection.npus' : 'connection.standIns', {
    count: devices.filter(({ kind }) => kind !== 'simulated').length,
  });
}

/** Takes the token alone, or the whole link that the agent printed. */
export function TokenForm({ address }: { address: string }) {
  const [text, setText] = useState('');
  function onSubmit(event: FormEvent): void {
    event.preventDefault();
    connectAgent(address, new URLSearchParams(text.trim().split('#')[1]).get('token') ?? text.trim());
  }
  return (
    <form className="row" onSubmit={onSubmit}>
      <PasswordInput
        aria-label={t('connection.token')}
        placeholder={t('connection.token')}
        size="xs"
        w={220}
        autoComplete="off"
        value={text}
        onChange={(event) => setText(event.currentTarget.value)}
      />
      <Chip type="submit">{t('connection.connect')}</Chip>
    </form>
  );
}

export function Connections() {
  const link = useAgents((agents) => agents[HOME]);
  return (
    <Popover position="bottom-end" width={340} shadow="md" trapFocus returnFocus>
      <Popover.Target>
        <UnstyledButton className="note" mr={10} aria-live="polite">
          <Dot colour={COLOURS[link.state]} />
          {link.state === 'absent' ? stateOf(link) : `${hostName(HOME)} · ${stateOf(link)}`}
        </UnstyledButton>
      </Popover.Target>
      <Popover.Dropdown className="stack">
        <p>
          {link.state === 'online'
            ? t('connection.via', { host: hostName(HOME) })
            : t('connection.inBrowser')}
        </p>
        {link.state === 'online' && link.inventory.npu.state === 'absent' && (
          <p className="note">{say(link.inventory.npu.reason)}</p>
        )}
      </Popover.Dropdown>
    </Popover>
  );
}
