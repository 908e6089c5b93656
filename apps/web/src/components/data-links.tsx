import { nameFile } from '@aclnn-playground/shared/formats/file-name';
import { writeAttemptsJson } from '@aclnn-playground/shared/jobs/job-json';
import { t } from '../locales/i18n.ts';
import { Chip } from './buttons.tsx';
import { download } from './download.ts';
import type { ListedTask } from './task-list.tsx';

export const nameTasksFile = (tasks: readonly ListedTask[], ending: string): string =>
  nameFile(
    tasks.map(({ place, request, report }) => ({
      ...request,
      product: place.product,
      origin: report?.origin,
    })),
    ending,
  );

interface DataLinksProps<Task> {
  tasks: readonly Task[];
  active: number;
  job: 'sweep' | 'speed';
  writeCsv(tasks: readonly NoInfer<Task>[]): string;
}

export function DataLinks<Task extends ListedTask>({ tasks, active, job, writeCsv }: DataLinksProps<Task>) {
  if (tasks.length === 0) return null;
  const writers = { csv: () => writeCsv(tasks), json: () => writeAttemptsJson(tasks, active) };
  return (
    <div className="row small">
      {(['csv', 'json'] as const).map((format) => (
        <Chip
          key={format}
          onClick={() => download(new Blob([writers[format]()]), nameTasksFile(tasks, `-${job}.${format}`))}
        >
          {t(`findings.${format}`)}
        </Chip>
      ))}
    </div>
  );
}
