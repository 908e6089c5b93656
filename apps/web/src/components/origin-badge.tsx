import { describeOrigin, type Origin } from '@aclnn-playground/shared/catalog/origin';
import { Tooltip } from '@mantine/core';
import { sayAll, t } from '../locales/i18n.ts';

export function originInFull(origin: Origin): string {
  return [sayAll(describeOrigin(origin)), origin.trust && t(`trust.${origin.trust}`)]
    .filter(Boolean)
    .join(' ');
}

export function OriginBadge({ origin, host }: { origin: Origin; host?: string }) {
  const { kind, device, chip = '?', recorded } = origin;
  const words = [recorded && t('badge.recorded'), t(`badge.${kind}`, { device, chip }), host];
  return (
    <Tooltip label={originInFull(origin)}>
      <button
        type="button"
        className={kind === 'npu' && !recorded ? 'badge measured' : 'badge'}
        aria-description={originInFull(origin)}
      >
        {words.filter(Boolean).join(' · ')}
      </button>
    </Tooltip>
  );
}
