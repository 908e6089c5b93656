import { printDetails, printTitle } from '@aclnn-playground/shared/analysis/print-headline';
import { NARROW_FLOATS } from '@aclnn-playground/shared/catalog/unary/rules';
import { nameFile } from '@aclnn-playground/shared/formats/file-name';
import {
  listSections,
  writeFingerprintCsv,
  writeFingerprintHeadline,
} from '@aclnn-playground/shared/jobs/fingerprint/describe';
import type { Trait } from '@aclnn-playground/shared/jobs/fingerprint/schema';
import { writeAttemptsJson } from '@aclnn-playground/shared/jobs/job-json';
import { Button } from '@mantine/core';
import { useMemo } from 'react';
import { BatchProgress } from '../../components/batch-progress.tsx';
import { Callout } from '../../components/callout.tsx';
import { Card } from '../../components/card.tsx';
import { ExportChips } from '../../components/data-links.tsx';
import { download } from '../../components/download.ts';
import { OriginBadge } from '../../components/origin-badge.tsx';
import { placeName } from '../../components/target-name.ts';
import { TaskNote } from '../../components/task-notes.tsx';
import { simulatorOf } from '../../connection/places.ts';
import { t, translate } from '../../locales/i18n.ts';
import type { Task } from '../../state/batches.ts';
import { useApp, useAppState } from '../../state/use-app.ts';
import { isAt } from '../listed-places.ts';
import { usePlaceChoice } from '../use-place-choice.tsx';
import { useQuickJobs } from '../use-quick-jobs.ts';
import { TreePicture } from './tree-picture.tsx';
import './arithmetic.css';

type FingerprintTask = Task<'fingerprint'>;

const TRIED = (['sum', 'cumsum', 'rms_norm', 'matmul'] as const).flatMap((operator) =>
  NARROW_FLOATS.map((dtype) => ({ operator, dtype })),
);

function exportFindings(task: FingerprintTask, format: 'csv' | 'json'): void {
  const subjects = TRIED.map((call) => ({
    ...call,
    product: task.place.product,
    origin: task.report?.origin,
  }));
  const text = format === 'csv' ? writeFingerprintCsv([task]) : writeAttemptsJson([task], 0);
  download(new Blob([text]), nameFile(subjects, `-arithmetic.${format}`));
}

/** `simulated` is the simulator's answer to the same question. Where an NPU's differs, that is news. */
function Finding({ trait, simulated }: { trait: Trait; simulated?: Trait }) {
  const { question, answer, value, tree } = trait;
  const differs =
    value !== null && simulated && simulated.value !== null && simulated.answer.text !== answer.text;
  return (
    <div>
      <dt>{translate(question)}</dt>
      <dd>
        <strong className={value === null ? 'muted' : undefined}>
          {value === null ? t('inconclusive.title') : translate(answer)}
        </strong>
      </dd>
      {value === null && <dd className="whole note">{translate(answer)}</dd>}
      {differs && (
        <dd className="whole note">
          ≠ {t('arithmetic.simulatorHas', { answer: translate(simulated.answer) })}
        </dd>
      )}
      {tree && (
        <dd className="whole">
          <TreePicture tree={tree} label={t('arithmetic.tree', { question: translate(question) })} />
        </dd>
      )}
    </div>
  );
}

export function Arithmetic() {
  const { startBatch } = useApp();
  const { tasks } = useAppState(({ batches }) => batches.arithmetic);
  const { place, npu, hasNpus, name, picker } = usePlaceChoice(tasks);
  const { product } = place;
  const planned = useMemo(() => [{ place: simulatorOf(product), request: {} }], [product]);
  const [simulated] = useQuickJobs('fingerprint', planned);
  const own = tasks.find(isAt(place));
  const task = own ?? simulated;
  const { report } = task;
  const headline = report && writeFingerprintHeadline(report);
  const findSimulated = ({ id }: Trait): Trait | undefined =>
    product === 'unknown' ? undefined : simulated.report?.traits.find((other) => other.id === id);
  const start = (): void => void startBatch('arithmetic', [{ place, request: {} }], (other) => other !== own);

  return (
    <div className="stack">
      <Card title={t('view.arithmetic')} untitled>
        <div className="row spread">
          <h2 className="headline">{headline ? printTitle(headline, translate) : t('arithmetic.title')}</h2>
          {report?.origin && <OriginBadge origin={report.origin} />}
        </div>
        <p>{headline ? printDetails(headline, translate) : t('arithmetic.about')}</p>
        {picker}
        <div className="row spread">
          {npu ? (
            <Button size="xs" onClick={start}>
              {t('arithmetic.start')}
            </Button>
          ) : (
            <span className="note">{t(hasNpus ? 'arithmetic.pickNpu' : 'arithmetic.noNpu')}</span>
          )}
          {report && <ExportChips onExport={(format) => exportFindings(task, format)} />}
        </div>
        {npu && !own && <Callout tone="quiet">{t('arithmetic.preview')}</Callout>}
        <BatchProgress name="arithmetic" />
        <TaskNote task={task} name={own ? name : placeName(simulated.place)} />
        {task === simulated && simulated.pending && <p className="note">{t('answer.running')}</p>}
      </Card>
      {report && (
        <div className="sections">
          {listSections(report).map(({ title, traits }) => (
            <Card key={title.key} title={translate(title)}>
              <dl className="traits">
                {traits.map((trait) => (
                  <Finding key={trait.id} trait={trait} simulated={findSimulated(trait)} />
                ))}
              </dl>
            </Card>
          ))}
        </div>
      )}
      {report && <p className="note">{t('fingerprint.scope')}</p>}
    </div>
  );
}
