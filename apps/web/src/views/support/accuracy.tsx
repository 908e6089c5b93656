import { OPERATOR_IDS, OPERATORS, type OperatorId } from '@aclnn-playground/shared/catalog/operators';
import { PRODUCT_IDS, PRODUCTS } from '@aclnn-playground/shared/catalog/products';
import { outcomeOf } from '@aclnn-playground/shared/jobs/attempt';
import { fractionDone } from '@aclnn-playground/shared/jobs/schemas';
import { writeSurvey } from '@aclnn-playground/shared/jobs/survey-csv';
import { type Dtype, formatOf } from '@aclnn-playground/shared/numbers/dtypes';
import { printRounded } from '@aclnn-playground/shared/numbers/print';
import { Button } from '@mantine/core';
import { BatchProgress } from '../../components/batch-progress.tsx';
import { Chip, Term } from '../../components/buttons.tsx';
import { Card } from '../../components/card.tsx';
import { nameTasksFile } from '../../components/data-links.tsx';
import { download } from '../../components/download.ts';
import { describeOriginInFull } from '../../components/origin-badge.tsx';
import { placeName } from '../../components/target-name.ts';
import { describeTask } from '../../components/task-notes.tsx';
import { type Place, simulatorOf } from '../../connection/places.ts';
import { printCount, t } from '../../locales/i18n.ts';
import type { App } from '../../state/app.ts';
import { useApp, useAppState } from '../../state/use-app.ts';
import { inspectInput, type SweepTask } from '../sweep/sweeps.ts';
import { isAt, keyOfPlace, kindAt, listNpuPlaces } from './listed-places.ts';
import { markEarlier, markOf } from './marks.ts';
import { type Mark, Matrix, type MatrixCell } from './matrix.tsx';

const FLOAT32_SAMPLES = 2 ** 18;
const GOOD_ULP = 1;
const FAIR_ULP = 16;
const SIMULATED = PRODUCT_IDS.map(simulatorOf);

const dtypesOf = ({ product }: Place): Dtype[] =>
  product === 'unknown' || PRODUCTS[product].bfloat16
    ? ['float16', 'bfloat16', 'float32']
    : ['float16', 'float32'];

/** The sweep covers all finite inputs, or only those for which Huawei promises accuracy, since others can have any error. */
function taskOf(place: Place, operator: OperatorId, dtype: Dtype): SweepTask {
  const limit = place.product === 'unknown' ? undefined : OPERATORS[operator].accurateUpTo?.[place.product];
  const reach = Math.min(limit ?? Infinity, formatOf(dtype).max);
  const range = { from: String(-reach), to: String(reach) };
  return {
    place,
    request: { operator, dtype, outDtype: dtype, inplace: false, samples: FLOAT32_SAMPLES, ...range },
  };
}

/** Every device is asked, also where the catalog says no, so that each cell holds a device's answer. */
function survey({ startBatch }: App, places: Place[]): void {
  const tasks = OPERATOR_IDS.flatMap((operator) =>
    places.flatMap((place) => dtypesOf(place).map((dtype) => taskOf(place, operator, dtype))),
  );
  void startBatch('accuracy', tasks, (task) => !places.some((place) => isAt(place)(task)));
}

function toneOf(maxUlp: number): MatrixCell['tone'] {
  if (maxUlp <= GOOD_ULP) return 'good';
  return maxUlp <= FAIR_ULP ? 'fair' : 'poor';
}

const listMarks = (): Mark[] => [
  { text: '0.5', tone: 'good', about: t('matrix.upTo', { ulp: GOOD_ULP }) },
  { text: '4', tone: 'fair', about: t('matrix.upTo', { ulp: FAIR_ULP }) },
  { text: '900', tone: 'poor', about: t('matrix.over', { ulp: FAIR_ULP }) },
  ...(['refused', 'failed', 'lost', 'stopped', 'running', 'untried'] as const).map(markOf),
  markEarlier('0.5'),
];

function cellOfTask(app: App, task: SweepTask): MatrixCell {
  const { request, report, isEarlier } = task;
  const outcome = outcomeOf(task);
  const mark = outcome === 'finished' ? undefined : markOf(outcome);
  if (!report) return { text: '', ...mark, about: describeTask(task) || t('outcome.running') };
  const { summary, worst, exhaustive } = report;
  const about = [
    worst[0] && t('accuracy.worst', { ulp: printRounded(summary.maxUlp, 4), x: worst[0].input }),
    Number(request.to) < formatOf(request.dtype).max && t('accuracy.limited', { limit: Number(request.to) }),
    summary.nonFiniteMismatch > 0 && t('accuracy.mismatches', { count: summary.nonFiniteMismatch }),
    summary.notPrediction > 0 && `${t('mark.notPrediction')}: ${printCount(summary.notPrediction)}.`,
    describeTask(task),
    describeOriginInFull(report.origin),
  ];
  const isLowerBound = !exhaustive || fractionDone(report) < 1;
  const parts = [
    isLowerBound && '≥',
    printRounded(summary.maxUlp, 2),
    summary.nonFiniteMismatch > 0 && '*',
    mark?.text,
  ];
  return {
    text: parts.filter(Boolean).join(' '),
    tone: mark?.tone ?? toneOf(summary.maxUlp),
    isEarlier,
    about: about.filter(Boolean).join(' '),
    onOpen: worst[0] && (() => inspectInput(app, [task], 0, worst[0].index)),
  };
}

export function Accuracy() {
  const app = useApp();
  const npus = useAppState((state) => state.npus);
  const { tasks } = useAppState(({ batches }) => batches.accuracy);
  const places = [...listNpuPlaces(tasks), ...SIMULATED];
  const columns = places.flatMap((place) => dtypesOf(place).map((dtype) => ({ place, dtype })));
  const keyOf = ({ place, request }: SweepTask): string =>
    [keyOfPlace(place), request.operator, request.dtype].join();
  const byKey = new Map(tasks.map((task) => [keyOf(task), task]));
  const nameOf = (place: Place): string => placeName(place, kindAt(place, npus, tasks));

  function cellOf(operator: OperatorId, column: number): MatrixCell {
    const { place, dtype } = columns[column];
    const blank = taskOf(place, operator, dtype);
    const cell = cellOfTask(app, byKey.get(keyOf(blank)) ?? blank);
    return { ...cell, about: `${operator}, ${dtype}: ${cell.about}` };
  }

  return (
    <Card title={t('view.accuracy')} untitled>
      <h2 className="headline">
        {t('accuracy.title')} (<Term name="ulp">ULP</Term>)
      </h2>
      <p>{t('accuracy.about', { count: FLOAT32_SAMPLES })}</p>
      <div className="row">
        {npus.map(({ place }) => (
          <Button key={keyOfPlace(place)} size="xs" onClick={() => survey(app, [place])}>
            {t('accuracy.surveyNpu', { name: nameOf(place) })}
          </Button>
        ))}
        <Button
          size="xs"
          variant={npus.length > 0 ? 'default' : 'filled'}
          onClick={() => survey(app, SIMULATED)}
        >
          {t('accuracy.surveySimulators')}
        </Button>
        <Chip
          disabled={tasks.length === 0}
          onClick={() => download(new Blob([writeSurvey(tasks)]), nameTasksFile(tasks, '-accuracy.csv'))}
        >
          {t('findings.csv')}
        </Chip>
      </div>
      <BatchProgress name="accuracy" canResume />
      <Matrix
        label={t('accuracy.title')}
        hint={t('accuracy.hint')}
        marks={listMarks()}
        columns={columns.length}
        cellOf={cellOf}
        head={
          <>
            <tr>
              <th rowSpan={2}>{t('pickers.operator')}</th>
              {places.map((place) => (
                <th key={keyOfPlace(place)} colSpan={dtypesOf(place).length} className="group">
                  {nameOf(place)}
                </th>
              ))}
            </tr>
            <tr>
              {columns.map(({ place, dtype }) => (
                <th key={`${keyOfPlace(place)} ${dtype}`}>{dtype}</th>
              ))}
            </tr>
          </>
        }
      />
    </Card>
  );
}
