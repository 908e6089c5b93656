import { listForms } from '@aclnn-playground/shared/catalog/operator';
import { OPERATORS } from '@aclnn-playground/shared/catalog/operators';
import type { Experiment } from '@aclnn-playground/shared/experiment/experiment';
import { FORMULA } from '@aclnn-playground/shared/formula/formula';
import { writeBenchCsv } from '@aclnn-playground/shared/jobs/bench-csv';
import { describeThroughput, findThroughput, rateIn } from '@aclnn-playground/shared/jobs/peak';
import type { BenchReport, Statistics } from '@aclnn-playground/shared/jobs/schemas';
import { timingNotes } from '@aclnn-playground/shared/jobs/sentences';
import { nameWithArguments } from '@aclnn-playground/shared/jobs/signature';
import { listOtherTimes, ratesOf } from '@aclnn-playground/shared/jobs/statistics';
import { printRounded } from '@aclnn-playground/shared/numbers/print';
import { Button } from '@mantine/core';
import { useElementSize } from '@mantine/hooks';
import { useMemo, useState } from 'react';
import { BatchProgress } from '../../components/batch-progress.tsx';
import { Chip, Choice } from '../../components/buttons.tsx';
import { Callout, Callouts } from '../../components/callout.tsx';
import { Card, SidewaysScroll } from '../../components/card.tsx';
import { DataLinks } from '../../components/data-links.tsx';
import { OriginBadge } from '../../components/origin-badge.tsx';
import { DisplacedNote, OtherFindingsNote, useShownTasks } from '../../components/other-findings.tsx';
import { PictureLinks } from '../../components/picture-links.tsx';
import { TaskList, taskName, useActiveTask } from '../../components/task-list.tsx';
import { printCount, t, translate } from '../../locales/i18n.ts';
import { usePalette } from '../../plots/palette.ts';
import { Plot } from '../../plots/plot.tsx';
import type { App } from '../../state/app.ts';
import type { Task } from '../../state/batches.ts';
import type { TargetPatch } from '../../state/edits/targets.ts';
import { useApp, useAppState } from '../../state/use-app.ts';
import { compareVariations, THREE_DTYPES } from '../compare-targets.ts';
import { pickCalls, type SignedCall } from '../picked-calls.ts';
import { TargetPickers } from '../pickers/target-pickers.tsx';
import { listMeasures, type Measure, speedFigure } from './figure.ts';
import { useExample } from './use-example.ts';

const experimentOf = ({ store }: App): Experiment => store.getState().setup.experiment;

const measure = (app: App): Promise<void> => app.startBatch('speed', pickCalls(experimentOf(app)).calls);

const BOTH_FORMS = [{ inplace: false }, { inplace: true }];

const compare = (app: App, variations: TargetPatch[]): Promise<void> =>
  compareVariations(app, variations).then(() => measure(app));

const hasBothForms = ({ request }: SignedCall): boolean =>
  request.operator !== FORMULA && listForms(OPERATORS[request.operator]).length > 1;

/** Draws the 5th to the 95th percentile, with the middle half solid. The axis runs from half to twice the median. */
function Distribution({ statistics: { quantilesMs, medianMs } }: { statistics: Statistics }) {
  const at = (step: number): number =>
    Math.max(0, Math.min(100, 50 + 50 * Math.log2(quantilesMs[step] / medianMs || 1)));
  const label = t(
    'speed.percentiles',
    Object.fromEntries(
      [0, 1, 5, 15, 19, 20].map((step) => [`p${5 * step}`, printRounded(quantilesMs[step])]),
    ),
  );
  return (
    <svg
      width="120"
      height="12"
      viewBox="0 0 100 12"
      preserveAspectRatio="none"
      role="img"
      aria-label={label}
    >
      <title>{label}</title>
      <path d={`M${at(0)} 6H${at(20)}`} stroke="var(--muted)" />
      <rect x={at(1)} width={at(19) - at(1)} y="3" height="6" fill="var(--accent)" opacity="0.35" />
      <rect x={at(5) - 0.5} width={at(15) - at(5) + 1} y="0" height="12" fill="var(--accent)" />
    </svg>
  );
}

function Points({ report: { points, origin } }: { report: BenchReport }) {
  const simulated = origin.kind === 'simulated';
  const otherTimes = listOtherTimes(points);
  const hasShapes = points.some(({ shape }) => shape);
  const hasFlops = !simulated && points.some(({ flops }) => flops);
  const columns = [
    hasShapes ? 'shape' : 'count',
    simulated ? 'simulator' : 'device',
    'spread',
    'distribution',
    'samples',
    hasFlops ? 'teraflops' : 'elements',
    'bandwidth',
    ...otherTimes,
  ] as const;
  const ms = (statistics?: Statistics): string =>
    statistics ? `${printRounded(statistics.medianMs)} ms` : '–';
  return (
    <Card title={t('speed.table')}>
      <SidewaysScroll label={t('speed.table')}>
        <table className="table mono">
          <thead>
            <tr>
              {columns.map((column) => (
                <th key={column}>{t(`speed.${column}`)}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {points.map((point) => (
              <tr key={point.count}>
                <td>{point.shape?.join(' × ') ?? printCount(point.count)}</td>
                <td>
                  {point.launchBound && '≤ '}
                  {ms(point.device)}
                </td>
                <td>±{(100 * point.device.spread).toFixed(1)}%</td>
                <td>
                  <Distribution statistics={point.device} />
                </td>
                <td>
                  {point.device.samples} × {point.batch}
                </td>
                <td>{printRounded(hasFlops ? rateIn('TFLOPS', point) : ratesOf(point).elementsPerSecond)}</td>
                <td>{printRounded(ratesOf(point).gigabytesPerSecond)}</td>
                {otherTimes.map((time) => (
                  <td key={time}>{ms(point[time])}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </SidewaysScroll>
      <p className="note">{t('speed.method')}</p>
    </Card>
  );
}

function listNotes({ request, report }: Task<'bench'>): string[] {
  if (!report) return [];
  const throughput = findThroughput(request, report);
  const ofPeak = throughput ? describeThroughput(throughput, report.origin) : [];
  return [...ofPeak, ...timingNotes(report)].map(translate);
}

function SpeedPlot({ tasks, active }: { tasks: Task<'bench'>[]; active: number }) {
  const { ref, width } = useElementSize();
  const [picked, setShown] = useState<Measure>();
  const measures = listMeasures(tasks);
  const shown = picked && measures.includes(picked) ? picked : measures[0];
  const figure = speedFigure(tasks, active, shown, usePalette(), width);
  const notes = listNotes(tasks[active]);
  return (
    <Card title={t('plot.title')} untitled>
      <div ref={ref} style={{ minHeight: 420 }}>
        {width > 0 && <Plot figure={figure} label={t('speed.description')} />}
      </div>
      <p className="note">{t('speed.key')}</p>
      <div className="row spread">
        <Choice
          small
          options={measures.map((value) => ({
            value,
            label: t(`speed.${value}`),
          }))}
          value={shown}
          onChange={(next) => setShown(next)}
        />
        <PictureLinks figure={figure} tasks={tasks} job="speed" notes={notes} />
      </div>
    </Card>
  );
}

/** A sum leads with the rate that its peak is given in, and any other call with its elements. */
function printBestRate({ request }: Task<'bench'>, report: BenchReport): string {
  const throughput = report.points[0].shape && findThroughput(request, report);
  if (throughput) return `${printRounded(throughput.best)} ${throughput.unit}`;
  const best = Math.max(...report.points.map((point) => ratesOf(point).elementsPerSecond));
  return t('speed.millions', { millions: printRounded(best / 1e6) });
}

function Findings({ task }: { task: Task<'bench'> }) {
  const { report, request } = task;
  if (!report?.points.length) return null;
  const [first, ...rest] = listNotes(task);
  return (
    <>
      <div className="row spread">
        <h2 className="headline">
          {t(`speed.headline.${report.origin.kind === 'npu' ? 'npu' : 'other'}`, {
            rate: printBestRate(task, report),
          })}
        </h2>
        <OriginBadge origin={report.origin} />
      </div>
      <p className="note">
        {request.operator !== FORMULA && `${nameWithArguments({ ...request, deterministic: false })}, `}
        {taskName(task)}
      </p>
      {report.origin.kind === 'simulated' ? <Callout>{first}</Callout> : <p>{first}</p>}
      {rest.length > 0 && <p>{rest.join(' ')}</p>}
    </>
  );
}

export function Speed() {
  const app = useApp();
  const batch = useAppState(({ batches }) => batches.speed);
  const experiment = useAppState(({ setup }) => setup.experiment);
  const { calls, problem } = useMemo(() => pickCalls(experiment), [experiment]);
  const measured = useShownTasks(batch.tasks);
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
          <OtherFindingsNote tasks={batch.tasks} picked={calls} />
          <Callouts tone="bad" phrases={[problem]} />
          <DisplacedNote name="speed" />
          {report && <Findings task={tasks[active]} />}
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
        {report && <Points report={report} />}
      </div>
    </div>
  );
}
