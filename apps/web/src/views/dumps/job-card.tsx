import type { Headline } from '@aclnn-playground/shared/analysis/headline';
import { printDetails, printTitle } from '@aclnn-playground/shared/analysis/print-headline';
import type { Origin } from '@aclnn-playground/shared/catalog/origin';
import { Progress } from '@mantine/core';
import type { ReactNode } from 'react';
import { Chip } from '../../components/buttons.tsx';
import { Callout } from '../../components/callout.tsx';
import { Card } from '../../components/card.tsx';
import { ExportChips } from '../../components/data-links.tsx';
import { download } from '../../components/download.ts';
import { OriginBadge } from '../../components/origin-badge.tsx';
import { printCount, t, translate } from '../../locales/i18n.ts';
import type { DumpJob, JobName } from '../../state/dumps.ts';
import { useApp } from '../../state/use-app.ts';
import { useDumps } from './use-dumps.ts';

interface JobCardProps {
  name: JobName;
  job: DumpJob<unknown, { headline: Headline; first?: number }>;
  origin?: Origin;
  /** The exported files start with this name. */
  fileName: string;
  onRestart(): void;
  children: ReactNode;
}

/** Says whether anything is wrong. Until the job is whole, it does not say that nothing is. */
export function JobCard({ name, job, origin, fileName, onRestart, children }: JobCardProps) {
  const { analyst, showError } = useApp();
  const dumps = useDumps();
  const { id, rows, summary, progress, isStopped, problem } = job;
  const isWhole = progress === undefined && !isStopped && !problem;
  const headline = isWhole || summary?.first !== undefined ? summary?.headline : undefined;
  const unfinished = rows.length > 0 ? t('dumps.soFar', { count: rows.length }) : t(`dumps.question.${name}`);
  const save = (format: 'csv' | 'json'): Promise<void> =>
    analyst
      .exportDumpJob(id, format)
      .then(
        (blob) => download(blob, `${fileName.replace(/[^\p{L}\p{N}.-]+/gu, '_')}-${name}.${format}`),
        showError,
      );
  return (
    <Card title={t(`dumps.title.${name}`)} untitled>
      <div className="row spread">
        <h2
          className={headline?.tone === 'wrong' ? 'headline bad' : 'headline'}
          aria-live={isWhole ? 'polite' : 'off'}
        >
          {headline ? printTitle(headline, translate) : unfinished}
        </h2>
        {origin && <OriginBadge origin={origin} />}
      </div>
      {headline && headline.details.length > 0 && <p>{printDetails(headline, translate)}</p>}
      {problem && <Callout tone="bad">{translate(problem)}</Callout>}
      {progress !== undefined && (
        <div className="row">
          <Progress value={100 * progress} flex={1} miw={100} aria-label={t('progress.title')} />
          <span className="note">{Math.floor(100 * progress)}%</span>
          <Chip onClick={() => dumps.stop(name)}>{t('action.stop')}</Chip>
        </div>
      )}
      {(isStopped || (problem && rows.length > 0)) && (
        <div className="row">
          <span className="note">{t('dumps.stopped', { rows: printCount(rows.length) })}</span>
          <Chip onClick={onRestart}>{t('dumps.restart')}</Chip>
        </div>
      )}
      {rows.length > 0 && children}
      {rows.length > 0 && progress === undefined && <ExportChips onExport={save} />}
    </Card>
  );
}
