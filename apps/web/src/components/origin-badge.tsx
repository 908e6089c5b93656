import { describeOrigin, type Origin } from '@aclnn-playground/shared/catalog/origin';
import { Tooltip } from '@mantine/core';
import { t, translateAll } from '../locales/i18n.ts';

export function describeOriginInFull(origin: Origin): string {
  return [translateAll(describeOrigin(origin)), origin.trust && t(`trust.${origin.trust}`)]
    .filter(Boolean)
    .join(' ');
}

export function OriginBadge({ origin, host }: { origin: Origin; host?: string }) {
  const { kind, device, chip = '?', recorded, undocumented } = origin;
  const words = [
    recorded && t('badge.recorded'),
    t(`badge.${kind}`, { device, chip }),
    undocumented && t('target.undocumented'),
    host,
  ];
  return (
    <Tooltip label={describeOriginInFull(origin)}>
      <button
        type="button"
        className={kind === 'npu' && !recorded ? 'badge measured' : 'badge'}
        aria-description={describeOriginInFull(origin)}
      >
        {words.filter(Boolean).join(' · ')}
      </button>
    </Tooltip>
  );
}
