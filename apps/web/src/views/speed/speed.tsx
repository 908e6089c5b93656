import { listForms } from '@aclnn-playground/shared/catalog/operator';
import { OPERATORS } from '@aclnn-playground/shared/catalog/operators';
import type { Experiment } from '@aclnn-playground/shared/experiment/experiment';
import { FORMULA } from '@aclnn-playground/shared/formula/formula';
import { writeBenchCsv } from '@aclnn-playground/shared/jobs/bench-csv';
import { Button } from '@mantine/core';
import { useMemo } from 'react';
import { BatchProgress } from '../../components/batch-progress.tsx';
import { Chip } from '../../components/buttons.tsx';
import { Callouts } from '../../components/callout.tsx';
import { Card } from '../../components/card.tsx';
import { DataLinks } from '../../components/data-links.tsx';
import { DisplacedNote, OtherFindingsNote, useShownTasks } from '../../components/other-findings.tsx';
import { TaskList, useActiveTask } from '../../components/task-list.tsx';
import { t } from '../../locales/i18n.ts';
import type { App } from '../../state/app.ts';
import type { TargetPatch } from '../../state/edits/targets.ts';
import { useApp, useAppState } from '../../state/use-app.ts';
import { compareVariations, THREE_DTYPES } from '../compare-targets.ts';
import { pickCalls, type SignedCall } from '../picked-calls.ts';
import { TargetPickers } from '../pickers/target-pickers.tsx';
import { SizeTable } from './size-table.tsx';
import { SpeedFindings } from './speed-findings.tsx';
import { SpeedPlot } from './speed-plot.tsx';
import { useExample } from './use-example.ts';

const experimentOf = ({ store }: App): Experiment => store.getState().setup.experiment;

const measure = (app: App): Promise<void> => app.startBatch('speed', pickCalls(experimentOf(app)).calls);

const BOTH_FORMS = [{ inplace: false }, { inplace: true }];

const compare = (app: App, variations: TargetPatch[]): Promise<void> =>
  compareVariations(app, variations).then(() => measure(app));

const hasBothForms = ({ request }: SignedCall): boolean =>
  request.operator !== FORMULA && listForms(OPERATORS[request.operator]).length > 1;

export function Speed() {
  const app = useApp();
  const batch = useAppState(({ batches }) => batches.speed);
  const experiment = useAppState(({ setup }) => setup.experiment);
  const { calls, problem } = useMemo(() => pickCalls(experiment), [experiment]);
  const measured = useShownTasks(batch);
  const isExample = measured.length === 0;
  const example = useExample(experiment, isExample);
  const tasks = isExample ? example : measured;
  const [active, setPicked] = useActiveTask(tasks);
  const report = tasks[active]?.report?.points.length ? tasks[active].report : undefined;
  return (
    <div className="columns two">
      <div className="column">
        <Card title={t('pickers.title')} untitled>
          <TargetPickers />
          <Button disabled={calls.length === 0} onClick={() => measure(app)}>
            {t('speed.start')}
          </Button>
        </Card>
      </div>
      <div className="column">
        <Card title={t('answer.title')} untitled>
          {tasks.length === 0 && !problem && <h2 className="headline">{t('speed.title')}</h2>}
          <OtherFindingsNote batch={batch} picked={calls} />
          <Callouts tone="bad" phrases={[problem]} />
          <DisplacedNote name="speed" />
          {report && <SpeedFindings task={tasks[active]} />}
          {isExample && tasks.length > 0 && <p>{t('speed.example')}</p>}
          <TaskList tasks={tasks} active={active} onPick={setPicked} />
          <BatchProgress name="speed" canResume={measured.length > 1} />
          <DataLinks tasks={measured} active={active} job="speed" writeCsv={writeBenchCsv} />
          {batch.progress === undefined && (
            <div className="row">
              <Chip onClick={() => compare(app, THREE_DTYPES)}>{t('speed.compareDtypes')}</Chip>
              {calls.slice(0, 1).some(hasBothForms) && (
                <Chip onClick={() => compare(app, BOTH_FORMS)}>{t('speed.compareForms')}</Chip>
              )}
            </div>
          )}
        </Card>
        {report && <SpeedPlot tasks={tasks} active={active} />}
        {report && <SizeTable report={report} />}
      </div>
    </div>
  );
}
