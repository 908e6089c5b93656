import { Chip } from '../../components/buttons.tsx';
import { Callout, FailureText } from '../../components/callout.tsx';
import { Dialog } from '../../components/dialog.tsx';
import { Notices } from '../../components/notices.tsx';
import { t } from '../../locales/i18n.ts';
import { keyOf } from '../../state/content-key.ts';
import { useAppState } from '../../state/use-app.ts';
import type { Problem } from './use-live-talk.ts';

/** Says whether the page has a notice, which the slides keep out of sight. */
export const useHasNotices = (): boolean =>
  useAppState(
    ({ notice, links, home }) => notice !== undefined || ['offline', 'refused'].includes(links[home].state),
  );

export function ProblemList({ problems }: { problems: readonly Problem[] }) {
  const distinct = new Map(problems.map((problem) => [keyOf(problem), problem]));
  return [...distinct].map(([key, { slide, failure }]) => (
    <Callout key={key} tone="bad">
      <p>{t(`talk.slide.${slide}`)}</p>
      <FailureText failure={failure} />
    </Callout>
  ));
}

interface ProblemsProps {
  problems: readonly Problem[];
  onRetry(): void;
  onClose(): void;
}

export function ProblemsDialog({ problems, onRetry, onClose }: ProblemsProps) {
  const hasNotices = useHasNotices();
  return (
    <Dialog title={t('talk.problems')} onClose={onClose}>
      <Notices />
      <ProblemList problems={problems} />
      {problems.length === 0 && !hasNotices && <p>{t('talk.noProblems')}</p>}
      {problems.length > 0 && (
        <div>
          <Chip
            onClick={() => {
              onRetry();
              onClose();
            }}
          >
            {t('action.retry')}
          </Chip>
        </div>
      )}
    </Dialog>
  );
}
