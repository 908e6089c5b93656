import { countChecked, type Summary } from '@aclnn-playground/shared/analysis/summary';
import { printRounded } from '@aclnn-playground/shared/numbers/print';
import { printCount } from '../locales/i18n.ts';

/** The text is never 100% while one element is wrong, and never 0% while one is right. */
function printShare(part: number, whole: number): string {
  const percent = (100 * part) / whole;
  if (percent > 99.9 && part < whole) return '>99.9%';
  if (percent < 0.1 && part > 0) return '<0.1%';
  return `${Number(percent.toFixed(percent > 99 || percent < 1 ? 1 : 0))}%`;
}

export function figuresOf(summary: Summary): Record<'max' | 'mean' | 'correct' | 'mismatches', string> {
  const { compared, maxUlp, meanUlp, notCorrectlyRounded, nonFiniteMismatch } = summary;
  const count = countChecked(summary);
  return {
    max: compared ? printRounded(maxUlp) : '–',
    mean: compared ? printRounded(meanUlp) : '–',
    correct: count ? printShare(count - notCorrectlyRounded, count) : '–',
    mismatches: printCount(nonFiniteMismatch),
  };
}
