import type { Activity, DeviceInfo } from '@aclnn-playground/shared/catalog/devices';
import { printBytes } from '@aclnn-playground/shared/numbers/print';
import { useInterval } from '@mantine/hooks';
import { hostName, type LinkState, type Online } from '../connection/link.ts';
import { t, translate } from '../locales/i18n.ts';
import { useApp, useAppState } from '../state/use-app.ts';
import { AgentForm } from './agent-form.tsx';
import { LinkButton } from './buttons.tsx';
import { Checks } from './checks.tsx';
import { Dialog } from './dialog.tsx';
import { StatusDot, stateOf } from './link-status.tsx';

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

export function ConnectionsDialog({ onClose }: { onClose(): void }) {
  const agents = useAppState(({ links }) => links);
  return (
    <Dialog title={t('connection.title')} onClose={onClose}>
      <p className="note">{t('connection.about')}</p>
      {Object.entries(agents).map(([known, state]) => (
        <Agent key={known} address={known} link={state} />
      ))}
      <h3 className="label">{t('connection.add')}</h3>
      <p className="note">{t('connection.howToAdd', { origin: location.origin })}</p>
      <AgentForm />
    </Dialog>
  );
}
