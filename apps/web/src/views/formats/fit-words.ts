import type { RangeFit } from '@aclnn-playground/shared/analysis/range-fit';
import { powerOfTwo } from '@aclnn-playground/shared/numbers/float-format';
import { printRounded } from '@aclnn-playground/shared/numbers/print';
import { t } from '../../locales/i18n.ts';

/** People know loss scales by their digits up to this exponent. */
const LONGEST_WRITTEN_OUT = 24;

export function printScale(scale: number): string {
  if (Math.abs(scale) > LONGEST_WRITTEN_OUT) return `2^${scale}`;
  return scale < 0 ? `1/${powerOfTwo(-scale)}` : String(powerOfTwo(scale));
}

/** A share reads as 0 or as 100% only if it is that. */
export function printShare(part: number, count: number): string {
  const percent = (100 * part) / count;
  if (part === 0) return '0';
  if (part === count) return '100%';
  if (percent < 0.05) return '< 0.1%';
  return percent >= 99.95 ? '> 99.9%' : `${percent.toFixed(1)}%`;
}

export const printError = ({ relativeL2 }: RangeFit): string =>
  relativeL2 === undefined ? '–' : printRounded(relativeL2, 2);

/** A few tiny values are often lost without harm. */
export const isHarmfulLoss = ({ lostToZero }: RangeFit, count: number): boolean => lostToZero >= 0.05 * count;

/** Answers whether the tensor fits one format at one scale. */
export function describeFit(fit: RangeFit, count: number, name: string, scale: number): string {
  const { lostToZero, overflowed, subnormal } = fit;
  const params = {
    where: scale === 0 ? t('fit.unscaled', { name }) : t('fit.scaled', { name, scale: printScale(scale) }),
    lost: printShare(lostToZero, count),
    overflowed: printShare(overflowed, count),
    subnormal: printShare(subnormal, count),
  };
  if (overflowed > 0) return t(lostToZero > 0 ? 'fit.both' : 'fit.overflows', params);
  if (lostToZero > 0) return t(isHarmfulLoss(fit, count) ? 'fit.loses' : 'fit.nearly', params);
  return t(subnormal > 0 ? 'fit.subnormal' : 'fit.fits', params);
}
