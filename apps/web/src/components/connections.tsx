import './connections.css';
import type { Activity, DeviceInfo } from '@aclnn-playground/shared/catalog/devices';
import { printBytes } from '@aclnn-playground/shared/numbers/print';
import { VisuallyHidden } from '@mantine/core';
import { useInterval } from '@mantine/hooks';
import { type FormEvent, type ReactNode, useState } from 'react';
import { hostName, type LinkState, type Online } from '../connection/link.ts';
import { t, translate } from '../locales/i18n.ts';
import { useApp, useAppState } from '../state/use-app.ts';
import { Chip, LinkButton } from './buttons.tsx';
import { Dot } from './card.tsx';
import { Checks } from './checks.tsx';
import { Dialog } from './dialog.tsx';
import { useRareControls } from './use-rare-controls.ts';

const needsAttention = (link: LinkState): boolean =>
  link.state === 'online'
    ? link.inventory.npu.state === 'failed'
    : link.state === 'offline' || link.state === 'refused';

const hasRealNpu = (link: LinkState): boolean =>
  link.state === 'online' && link.inventory.devices.some(({ kind }) => kind === 'npu');

/** The dot is green only for a real NPU that can be used. */
function StatusDot({ links }: { links: readonly LinkState[] }) {
  if (links.some(needsAttention)) return <Dot colour="#f79009" />;
  return links.some(hasRealNpu) ? <Dot colour="#16b364" /> : <span className="dot hollow" />;
}

function stateOf(link: LinkState): string {
  if (link.state !== 'online') return t(`connection.${link.state}`);
  const { npu, devices } = link.inventory;
  if (npu.state !== 'found') return t(`connection.npu.${npu.state}`);
  return t(devices[0].kind === 'npu' ? 'connection.npus' : 'connection.standIns', {
    count: devices.filter(({ kind }) => kind !== 'simulated').length,
  });
}

/** Takes the link that an agent printed. For a known `address`, the token alone is enough. */
export function AgentForm({ address }: { address?: string }) {
  const { connectAgent } = useApp();
  const [text, setText] = useState('');
  const [problem, setProblem] = useState('');
  const controls = useRareControls();
  if (!controls) return null;
  function onSubmit(event: FormEvent): void {
    event.preventDefault();
    const given = text.trim();
    const url = /^https?:\/\//i.test(given) && URL.canParse(given) ? new URL(given) : undefined;
    const token = url ? new URLSearchParams(url.hash.slice(1)).get('token') : address && given;
    setProblem(token ? '' : t('connection.notALink'));
    if (!token) return;
    connectAgent(address ?? new URL('.', url).href, token);
    setText('');
  }
  const label = t(address ? 'connection.token' : 'connection.link');
  return (
    <form className="row" style={{ alignItems: 'start' }} onSubmit={onSubmit}>
      <controls.PasswordInput
        aria-label={label}
        placeholder={label}
        size="xs"
        flex={1}
        maw={380}
        autoComplete="off"
        value={text}
        error={problem}
        onChange={(event) => {
          setText(event.currentTarget.value);
          setProblem('');
        }}
      />
      <Chip type="submit">{t('connection.connect')}</Chip>
    </form>
  );
}

function DeviceRow({
  info: { id, kind, product, chip = '?', cann = '?' },
  activity,
}: {
  info: DeviceInfo;
  activity?: Activity;
}) {
  const { memory, open = false, jobs = 0 } = activity ?? {};
  const room = memory
    ? t(open ? 'connection.memory' : 'connection.lastMemory', {
        free: printBytes(memory.free),
        total: printBytes(memory.total),
      })
    : t('connection.noMemory');
  return (
    <li>
      <strong>{id}</strong>{' '}
      {[kind === 'stand-in' && t('badge.stand-in'), t(`product.${product}`), chip, `CANN ${cann}`]
        .filter(Boolean)
        .join(' · ')}
      <p className="note">
        {[
          t(open ? 'connection.open' : 'connection.closed'),
          room,
          t('connection.jobs', { count: jobs }),
        ].join(' · ')}
      </p>
    </li>
  );
}

function Devices({ address, link: { client, inventory } }: { address: string; link: Online }) {
  const activity = useAppState((state) => state.activity[address]);
  useInterval(() => client.ping(), 500, { autoInvoke: true });
  if (inventory.npu.state !== 'found') return <Checks checks={inventory.npu.checks ?? []} />;
  return (
    <ul className="stack plain">
      {inventory.devices.map(
        (info) =>
          info.kind !== 'simulated' && (
            <DeviceRow key={info.id} info={info} activity={activity?.find(({ id }) => id === info.id)} />
          ),
      )}
    </ul>
  );
}

function Agent({ address, link }: { address: string; link: LinkState }) {
  const { forgetAgent, reconnect } = useApp();
  const home = useAppState((state) => state.home);
  if (address === home && link.state === 'absent') return <p>{t('connection.static')}</p>;
  return (
    <section className="card" aria-label={hostName(address)}>
      <div className="row spread">
        <h3 className="label">
          <StatusDot links={[link]} />
          {hostName(address)} · {stateOf(link)}
        </h3>
        {address !== home && (
          <LinkButton onClick={() => forgetAgent(address)}>{t('connection.forget')}</LinkButton>
        )}
      </div>
      {link.state === 'online' && <Devices address={address} link={link} />}
      {link.state === 'refused' && (
        <p>
          {translate(link.reason)} <LinkButton onClick={reconnect}>{t('connection.again')}</LinkButton>
        </p>
      )}
      {link.state === 'refused' && link.about !== 'protocol' && <AgentForm address={address} />}
      {link.state === 'offline' && location.protocol === 'https:' && address.startsWith('http:') && (
        <p>{t('connection.mixed')}</p>
      )}
    </section>
  );
}

export function Connections() {
  const agents = useAppState(({ links }) => links);
  const home = useAppState((state) => state.home);
  const npuCount = useAppState(({ npus }) => npus.length);
  const [opened, setOpened] = useState(false);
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
      {opened && (
        <Dialog title={t('connection.title')} onClose={() => setOpened(false)}>
          <p className="note">{t('connection.about')}</p>
          {Object.entries(agents).map(([known, state]) => (
            <Agent key={known} address={known} link={state} />
          ))}
          <h3 className="label">{t('connection.add')}</h3>
          <p className="note">{t('connection.howToAdd', { origin: location.origin })}</p>
          <AgentForm />
        </Dialog>
      )}
    </>
  );
}
