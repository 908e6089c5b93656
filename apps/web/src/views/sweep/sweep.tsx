import { markCounts } from '@aclnn-playground/shared/analysis/summary';
import { symbolOf } from '@aclnn-playground/shared/catalog/operators';
import type { SweepReport } from '@aclnn-playground/shared/jobs/schemas';
import { coverageOf, shortfallOf } from '@aclnn-playground/shared/jobs/sentences';
import { writeSweepCsv } from '@aclnn-playground/shared/jobs/survey-csv';
import { sweepInputs } from '@aclnn-playground/shared/jobs/sweep-inputs';
import type { Phrase } from '@aclnn-playground/shared/messages/phrase';
import { isComplex } from '@aclnn-playground/shared/numbers/dtypes';
import { printRounded } from '@aclnn-playground/shared/numbers/print';
import { Button, TextInput } from '@mantine/core';
import { BatchProgress } from '../../components/batch-progress.tsx';
import { Chip, Choice, LinkButton } from '../../components/buttons.tsx';
import { Callouts } from '../../components/callout.tsx';
import { Card, Pair } from '../../components/card.tsx';
import { DataLinks } from '../../components/data-links.tsx';
import { Histogram } from '../../components/histogram.tsx';
import { OriginBadge } from '../../components/origin-badge.tsx';
import { DisplacedNote, OtherFindingsNote, useTasksOfOperator } from '../../components/other-findings.tsx';
import { SummaryFigures } from '../../components/summary-figures.tsx';
import { TaskList, taskName, useActiveTask } from '../../components/task-list.tsx';
import { printCount, t, translate } from '../../locales/i18n.ts';
import { problemOf } from '../../locales/phrase-error.ts';
import type { SweepRange } from '../../state/address.ts';
import { callsOf, type PlacedCall } from '../../state/calls.ts';
import { changeTarget } from '../../state/edits/targets.ts';
import { useApp, useAppState } from '../../state/use-app.ts';
import { TargetPickers } from '../pickers/target-pickers.tsx';
import { SweepPlot } from './sweep-plot.tsx';
import { inspectInput, planSweeps, QUICK_SAMPLES, type SweepTask, startSweep } from './sweeps.ts';

function countInputs(
  calls: PlacedCall[],
  range: SweepRange,
  isSampled: boolean,
): { count: number; problem?: Phrase } {
  try {
    const tasks = planSweeps(calls, range, isSampled);
    return { count: tasks.reduce((sum, { request }) => sum + sweepInputs(request).count, 0) };
  } catch (error) {
    return { count: 0, problem: problemOf(error) };
  }
}

function usualEnds(complex: boolean, { log }: SweepRange): string[] {
  if (!complex) return [t('sweep.lowest'), t('sweep.highest')];
  return log ? ['1e-3', '1e3'] : ['-2-2j', '2+2j'];
}

function RangeCard() {
  const app = useApp();
  const calls = callsOf(useAppState(({ setup }) => setup.experiment));
  const { range, isSampled } = useAppState(({ sweepFields }) => sweepFields);
  const complex = calls.some(({ request }) => isComplex(request.dtype));
  const set = (patch: SweepRange): void => app.setSweepFields({ range: { ...range, ...patch } });
  const { count, problem } = countInputs(calls, range, isSampled);
  const usual = usualEnds(complex, range);
  return (
    <Card title={t('sweep.range')}>
      <div className="row even">
        {(['from', 'to'] as const).map((end, i) => (
          <TextInput
            key={end}
            label={t(`generate.${end}`)}
            classNames={{ input: 'mono' }}
            placeholder={usual[i]}
            maxLength={200}
            value={range[end] ?? ''}
            onChange={(event) => set({ [end]: event.currentTarget.value || undefined })}
          />
        ))}
      </div>
      {complex ? (
        <Choice
          options={[false, true].map((value) => ({
            value,
            label: t(value ? 'sweep.logPlane' : 'sweep.linearPlane'),
          }))}
          value={range.log === true}
          onChange={(log) => app.setSweepFields({ range: { log } })}
        />
      ) : (
        <Choice
          options={[false, true].map((value) => ({
            value,
            label: t(value ? 'sweep.quick' : 'sweep.every', { count: QUICK_SAMPLES }),
          }))}
          value={isSampled}
          onChange={(next) => app.setSweepFields({ isSampled: next })}
        />
      )}
      <Callouts tone="bad" phrases={[problem]} />
      <Button disabled={count === 0} onClick={() => startSweep(app, range)}>
        {t('sweep.start', { count })}
      </Button>
    </Card>
  );
}

function SweepShortcuts() {
  const app = useApp();
  async function sweepAll(dtype: 'float16' | 'bfloat16' | 'float32'): Promise<void> {
    await app.edit(changeTarget({ dtype, outDtype: null }));
    app.setSweepFields({ isSampled: false });
    startSweep(app, {});
  }
  return (
    <div className="row">
      {(['float16', 'bfloat16', 'float32'] as const).map((dtype) => (
        <Chip key={dtype} onClick={() => sweepAll(dtype)}>
          {t(dtype === 'float32' ? 'sweep.all32' : 'sweep.all16', { dtype })}
        </Chip>
      ))}
    </div>
  );
}

function WorstInputs({ report, onPick }: { report: SweepReport; onPick(index: number): void }) {
  return (
    <Card title={t('sweep.worst')}>
      <div className="wide">
        <table className="table mono">
          <thead>
            <tr>
              {(['input', 'output', 'reference', 'ulp'] as const).map((column) => (
                <th key={column}>{t(`table.${column}`)}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {report.worst.map(({ index, input, output, reference, ulp }) => (
              <tr key={index}>
                <td>
                  <LinkButton onClick={() => onPick(index)}>{input}</LinkButton>
                </td>
                <td>{output}</td>
                <td>{reference}</td>
                <td>{printRounded(ulp, 5)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </Card>
  );
}

function Findings({ task }: { task: SweepTask }) {
  const { report, request } = task;
  if (!report) return null;
  const [worst] = report.worst;
  const { count, notPrediction } = report.summary;
  const withoutErrors =
    count > 0 && notPrediction === count ? t('headline.noPrediction', { count }) : t('sweep.noFinite');
  return (
    <>
      <div className="row spread">
        <h2 className="headline">
          {worst ? t('headline.worstAt', { ulp: printRounded(worst.ulp, 4), x: worst.input }) : withoutErrors}
        </h2>
        <OriginBadge origin={report.origin} />
      </div>
      <SummaryFigures summary={report.summary} />
      <p className="note">
        {symbolOf(request.operator, request.inplace)}, {taskName(task)}.{' '}
        {!shortfallOf(report) && translate(coverageOf(report))}{' '}
        {report.origin.trust && t(`trust.${report.origin.trust}`)}
      </p>
    </>
  );
}

export function Sweep() {
  const app = useApp();
  const batch = useAppState(({ batches }) => batches.sweep);
  const tasks = useTasksOfOperator(batch.tasks);
  const [active, setPicked] = useActiveTask(tasks);
  const report = tasks[active]?.report;
  return (
    <div className="columns">
      <div className="column">
        <Card title={t('pickers.title')} untitled>
          <TargetPickers />
        </Card>
        <RangeCard />
      </div>
      <div className="column">
        <Card title={t('answer.title')} untitled>
          {tasks.length === 0 && <h2 className="headline">{t('sweep.title')}</h2>}
          {tasks.length === 0 && <p>{t('sweep.about')}</p>}
          <OtherFindingsNote tasks={batch.tasks} />
          <DisplacedNote name="sweep" />
          <TaskList tasks={tasks} active={active} onPick={setPicked} />
          {tasks.length > 0 && <Findings task={tasks[active]} />}
          <BatchProgress name="sweep" canResume={tasks.length > 1} />
          <DataLinks tasks={tasks} active={active} job="sweep" writeCsv={writeSweepCsv} />
          {batch.progress === undefined && <SweepShortcuts />}
        </Card>
        {tasks.some((task) => task.report) && <SweepPlot tasks={tasks} active={active} />}
        {report && report.worst.length > 0 && (
          <WorstInputs report={report} onPick={(index) => inspectInput(app, tasks, active, index)} />
        )}
      </div>
      {report && (
        <div className="column">
          <Card title={t('sweep.counts')}>
            <div className="stack">
              <Pair name={t('sweep.tried')}>{printCount(report.summary.count)}</Pair>
              {markCounts(report.summary).map(([mark, count]) => (
                <Pair key={mark} name={t(`mark.${mark}`)}>
                  {printCount(count)}
                </Pair>
              ))}
            </div>
          </Card>
          <Histogram bins={report.summary.histogram} />
        </div>
      )}
    </div>
  );
}
