import type { JobOutcome } from '@aclnn-playground/shared/jobs/attempt';
import { t } from '../../locales/i18n.ts';
import type { Mark } from './matrix.tsx';

const SIGNS = { refused: '–', untried: '·', running: '…' };

/** Both matrices show a task or a call that has not finished in this way. */
export function markOf(outcome: Exclude<JobOutcome, 'finished'>): Mark {
  if (outcome === 'untried' || outcome === 'running')
    return { text: SIGNS[outcome], about: t(`outcome.${outcome}`) };
  const about = t(`matrix.${outcome}`);
  return outcome === 'refused'
    ? { text: SIGNS.refused, about }
    : { text: t(`outcome.${outcome}`), tone: 'open', about };
}

export const markEarlier = (text: string): Mark => ({ text, isEarlier: true, about: t('matrix.earlier') });
