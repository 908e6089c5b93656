import { findChipPeaks } from '@aclnn-playground/shared/catalog/chip-peaks';
import { lacksDtype } from '@aclnn-playground/shared/catalog/products';
import { PRECISIONS } from '@aclnn-playground/shared/model/precisions';
import { t } from '../../../locales/i18n.ts';
import type { Talk } from '../../../state/formats/talk-versions.ts';
import { kindOf, namePrecision, nameTitle } from '../names.ts';
import { Slide } from './slide.tsx';

export function DeviceSlide({ talk }: { talk: Talk }) {
  const { product, chip = '?', cann = '?' } = talk.origin;
  const kind = kindOf(talk);
  const peaks = kind === 'npu' ? findChipPeaks(chip) : undefined;
  return (
    <Slide talk={talk} title={nameTitle(talk)} className="opening">
      <p className="lead">
        <strong>{t(`talk.device.${kind}`, { product })}</strong>
      </p>
      <p className="details">
        {t(`talk.about.${kind}`, { chip, cann })}{' '}
        {peaks && t('talk.cores', { count: peaks.aiCores, megahertz: peaks.megahertz })}
      </p>
      {product !== 'unknown' && kind !== 'stand-in' && (
        <>
          <ul className="formats-of-chip">
            {PRECISIONS.map((precision) => (
              <li key={precision} data-supported={!lacksDtype(product, precision)}>
                {lacksDtype(product, precision) ? '–' : '✓'} {namePrecision(precision)}
              </li>
            ))}
          </ul>
          <p>{t('talk.formatsKey')}</p>
        </>
      )}
    </Slide>
  );
}
