import type { Headline } from '@aclnn-playground/shared/analysis/headline';
import { printDetails, printTitle } from '@aclnn-playground/shared/analysis/print-headline';
import type { Origin } from '@aclnn-playground/shared/catalog/origin';
import { useState } from 'react';
import { OriginBadge } from '../../components/origin-badge.tsx';
import { t, translate } from '../../locales/i18n.ts';

/** Until the user picks a target, the details are about the first whose answer is wrong, if there is one. */
export function useLeadingTask(
  headlines: readonly (Headline | undefined)[],
): [number, (index: number) => void] {
  const [picked, setPicked] = useState(-1);
  const wrong = headlines.findIndex((headline) => headline?.tone === 'wrong');
  return [[picked, wrong, headlines.findIndex(Boolean)].find((index) => headlines[index]) ?? 0, setPicked];
}

/** The name is that of the target, where there are several. */
export function SweepHeadline({
  headline,
  origin,
  name,
}: {
  headline: Headline;
  origin: Origin;
  name?: string;
}) {
  const text = printTitle(headline, translate);
  return (
    <div className="stack">
      <div className="row spread">
        <h2 className={headline.tone === 'wrong' ? 'headline bad' : 'headline'}>
          {name && !text.split(' ').includes(name) ? t('answer.of', { name, text }) : text}
        </h2>
        <OriginBadge origin={origin} />
      </div>
      <p>{printDetails(headline, translate)}</p>
    </div>
  );
}
