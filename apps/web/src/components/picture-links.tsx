import { describeAsked } from '@aclnn-playground/shared/catalog/origin';
import { nameWithArguments } from '@aclnn-playground/shared/jobs/signature';
import { t, translateAll } from '../locales/i18n.ts';
import { drawPicture } from '../plots/picture.ts';
import type { Figure } from '../plots/plot.tsx';
import { useApp } from '../state/use-app.ts';
import { Chip } from './buttons.tsx';
import { nameTasksFile } from './data-links.tsx';
import { download } from './download.ts';
import { describeOriginInFull } from './origin-badge.tsx';
import { type ListedTask, taskName } from './task-list.tsx';
import { describeTask } from './task-notes.tsx';

interface PictureLinksProps {
  figure: Figure;
  /** The figure is about these tasks. Under it, the picture says what became of each. */
  tasks: readonly ListedTask[];
  job: 'sweep' | 'speed';
  /** The notes are printed last. */
  notes?: string[];
}

function describeSource({ report, asked }: ListedTask): string {
  if (report) return describeOriginInFull(report.origin);
  return asked ? translateAll(describeAsked(asked)) : '';
}

export function PictureLinks({ figure, tasks, job, notes = [] }: PictureLinksProps) {
  const { showError } = useApp();
  const names = new Set(tasks.map(({ request }) => nameWithArguments(request)));
  const title = `${[...names].join(', ')}: ${t(`view.${job}`)}`;
  const lines = tasks.flatMap((task) => [
    `${taskName(task, tasks)}: ${describeSource(task)}`,
    describeTask(task),
  ]);
  return (
    <div className="row small">
      {(['png', 'svg'] as const).map((format) => (
        <Chip
          key={format}
          onClick={() =>
            drawPicture(figure, title, [...lines, ...notes], format).then(
              (blob) => download(blob, nameTasksFile(tasks, `-${job}.${format}`)),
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
