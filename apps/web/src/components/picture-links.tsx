import { symbolOf } from '@aclnn-playground/shared/catalog/operators';
import { t } from '../locales/i18n.ts';
import { drawPicture } from '../plots/picture.ts';
import type { Figure } from '../plots/plot.tsx';
import { useApp } from '../state/use-app.ts';
import { Chip } from './buttons.tsx';
import { download } from './download.ts';
import { describeOriginInFull } from './origin-badge.tsx';
import { type ListedTask, taskName } from './task-list.tsx';

interface PictureLinksProps {
  figure: Figure;
  /** The figure shows these tasks. */
  tasks: readonly ListedTask[];
  job: 'sweep' | 'speed';
  /** The notes are printed under the picture, after the origins. */
  notes: string[];
}

export function PictureLinks({ figure, tasks, job, notes }: PictureLinksProps) {
  const { showError } = useApp();
  const { operator } = tasks[0].request;
  const title = `${symbolOf(operator, false)}: ${t(`view.${job}`)}`;
  const origins = tasks.flatMap((task) =>
    task.report ? `${taskName(task)}: ${describeOriginInFull(task.report.origin)}` : [],
  );
  return (
    <div className="row small">
      {(['png', 'svg'] as const).map((format) => (
        <Chip
          key={format}
          onClick={() =>
            drawPicture(figure, title, [...origins, ...notes], format).then(
              (blob) => download(blob, `${operator}-${job}.${format}`),
              showError,
            )
          }
        >
          {t(`export.${format}`)}
        </Chip>
      ))}
    </div>
  );
}
