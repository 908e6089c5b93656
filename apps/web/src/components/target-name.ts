import type { Origin } from '@aclnn-playground/shared/catalog/origin';
import type { Target } from '@aclnn-playground/shared/experiment/experiment';
import { hostName } from '../connection/agents.ts';
import { isSimulated, type Place } from '../connection/routes.ts';
import { t } from '../locales/i18n.ts';
import { outDtypeOf } from '../state/out-dtype.ts';

/** `kind` is that of what answered, once something has. */
export function placeName(place: Place, kind?: Origin['kind']): string {
  const device = isSimulated(place)
    ? t('target.simulated')
    : kind === 'stand-in'
      ? `${place.device}, ${t('target.standIn')}`
      : place.device;
  return `${t(`product.${place.product}`)} (${[device, place.agent && hostName(place.agent)].filter(Boolean).join(', ')})`;
}

export function targetName(target: Target, kind?: Origin['kind']): string {
  const outDtype = outDtypeOf(target);
  const dtypes = outDtype === target.dtype ? outDtype : `${target.dtype} → ${outDtype}`;
  if (target.kind === 'imported') return `${dtypes}, ${t('target.imported', { name: target.output.name })}`;
  return [dtypes, target.inplace && t('form.inplace'), placeName(target, kind)].filter(Boolean).join(', ');
}
