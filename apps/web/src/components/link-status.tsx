import type { LinkState } from '../connection/link.ts';
import { t } from '../locales/i18n.ts';
import { Dot } from './card.tsx';

export const needsAttention = (link: LinkState): boolean =>
  link.state === 'online'
    ? link.inventory.npu.state === 'failed'
    : link.state === 'offline' || link.state === 'refused';

const hasRealNpu = (link: LinkState): boolean =>
  link.state === 'online' && link.inventory.devices.some(({ kind }) => kind === 'npu');

/** The dot is green only for a real NPU that can be used. */
export function StatusDot({ links }: { links: readonly LinkState[] }) {
  if (links.some(needsAttention)) return <Dot colour="#f79009" />;
  return links.some(hasRealNpu) ? <Dot colour="#16b364" /> : <span className="dot hollow" />;
}

export function stateOf(link: LinkState): string {
  if (link.state !== 'online') return t(`connection.${link.state}`);
  const { npu, devices } = link.inventory;
  if (npu.state !== 'found') return t(`connection.npu.${npu.state}`);
  return t(devices[0].kind === 'npu' ? 'connection.npus' : 'connection.standIns', {
    count: devices.filter(({ kind }) => kind !== 'simulated').length,
  });
}
