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

type DataFormat = 'csv' | 'json';

export function ExportChips({ onExport }: { onExport(format: DataFormat): void }) {
  return (
    <div className="row small">
      {(['csv', 'json'] as const).map((format) => (
        <Chip key={format} onClick={() => onExport(format)}>
          {t(`findings.${format}`)}
        </Chip>
      ))}
    </div>
  );
}

export function DataLinks<Task extends ListedTask>({ tasks, active, job, writeCsv }: DataLinksProps<Task>) {
  function save(format: DataFormat): void {
    const text = format === 'csv' ? writeCsv(tasks) : writeAttemptsJson(tasks, active);
    download(new Blob([text]), nameTasksFile(tasks, `-${job}.${format}`));
  }
  return tasks.length > 0 && <ExportChips onExport={save} />;
}
