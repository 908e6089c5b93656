import { predictChoice } from '@aclnn-playground/shared/catalog/check';
import { OPERATOR_IDS, OPERATORS, type OperatorId } from '@aclnn-playground/shared/catalog/operators';
import { PRODUCT_IDS, PRODUCTS } from '@aclnn-playground/shared/catalog/products';
import { coverageOf } from '@aclnn-playground/shared/jobs/sentences';
import { writeSurvey } from '@aclnn-playground/shared/jobs/survey-csv';
import { type Dtype, formatOf } from '@aclnn-playground/shared/numbers/dtypes';
import { printRounded } from '@aclnn-playground/shared/numbers/print';
import { Button } from '@mantine/core';
import { BatchProgress } from '../../components/batch-progress.tsx';
import { Chip, Term } from '../../components/buttons.tsx';
import { Card } from '../../components/card.tsx';
import { download } from '../../components/download.ts';
import { describeOriginInFull } from '../../components/origin-badge.tsx';
import { placeName } from '../../components/target-name.ts';
import { isSimulated, npuAt, type Place, samePlace, simulatorOf } from '../../connection/places.ts';
import { t, translate } from '../../locales/i18n.ts';
import type { App } from '../../state/app.ts';
import { useApp, useAppState } from '../../state/use-app.ts';
import { inspectInput, type SweepTask } from '../sweep/sweeps.ts';
import { Matrix, type MatrixCell } from './matrix.tsx';

const FLOAT32_SAMPLES = 2 ** 18;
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

function survey({ store, startBatch }: App, places: Place[]): void {
  const tasks = OPERATOR_IDS.flatMap((operator) =>
    places.flatMap((place) => dtypesOf(place).map((dtype) => taskOf(place, operator, dtype))),
  );
  // An NPU is asked even where the catalog says no.
  const worthAsking = tasks.filter(
    ({ place, request }) =>
      !isSimulated(place) || predictChoice(request, place.product).outcome !== 'refused',
  );
  void startBatch(
    'accuracy',
    worthAsking,
    store
      .getState()
      .batches.accuracy.tasks.filter((task) => !places.some((place) => samePlace(place, task.place))),
  );
}

function toneOf(maxUlp: number): MatrixCell['tone'] {
  if (maxUlp <= 1) return 'good';
  return maxUlp <= 16 ? 'fair' : 'poor';
}

function cellOfTask(app: App, task: SweepTask): MatrixCell {
  const { place, request, report, failure } = task;
  if (failure) return { text: '–', about: translate(failure.reason) };
  if (!report) {
    const prediction = predictChoice(request, place.product);
    return prediction.outcome === 'refused'
      ? { text: '–', about: translate(prediction.reason) }
      : { text: '·', about: t('accuracy.notYet') };
  }
  const { summary, worst, exhaustive, origin } = report;
  const about = [
    worst[0] && t('accuracy.worst', { ulp: printRounded(summary.maxUlp, 4), x: worst[0].input }),
    translate(coverageOf(report)),
    Number(request.to) < formatOf(request.dtype).max && t('accuracy.limited', { limit: Number(request.to) }),
    summary.nonFiniteMismatch > 0 && t('accuracy.mismatches', { count: summary.nonFiniteMismatch }),
    describeOriginInFull(origin),
  ];
  return {
    text: `${exhaustive ? '' : '≥ '}${printRounded(summary.maxUlp, 2)}${summary.nonFiniteMismatch > 0 ? ' *' : ''}`,
    tone: toneOf(summary.maxUlp),
    about: about.filter(Boolean).join(' '),
    onOpen: worst[0] && (() => inspectInput(app, [task], 0, worst[0].index)),
  };
}

export function Accuracy() {
  const app = useApp();
  const npus = useAppState((state) => state.npus);
  const batch = useAppState(({ batches }) => batches.accuracy);
  const surveyed = batch.tasks
    .map(({ place }) => place)
    .filter((place, i, all) => !isSimulated(place) && all.findIndex((one) => samePlace(one, place)) === i);
  const places = [...surveyed, ...SIMULATED];
  const columns = places.flatMap((place) => dtypesOf(place).map((dtype) => ({ place, dtype })));
  const keyOf = ({ place, request }: SweepTask): string =>
    [place.agent, place.device, request.operator, request.dtype].join();
  const byKey = new Map(batch.tasks.map((task) => [keyOf(task), task]));
  const done = batch.tasks.flatMap(({ request, report }) => (report ? [{ request, report }] : []));
  const nameOf = (place: Place): string =>
    placeName(
      place,
      npuAt(npus, place)?.info.kind ??
        batch.tasks.find((task) => task.report && samePlace(task.place, place))?.report?.origin.kind,
    );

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
          <Button key={`${place.agent} ${place.device}`} size="xs" onClick={() => survey(app, [place])}>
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
          disabled={done.length === 0}
          onClick={() => download(new Blob([writeSurvey(done)]), 'accuracy.csv')}
        >
          {t('accuracy.export')}
        </Chip>
      </div>
      <BatchProgress batch={batch} onCancel={() => app.stopBatch('accuracy')} />
      <Matrix
        label={t('accuracy.title')}
        hint={t('accuracy.hint')}
        columns={columns.length}
        cellOf={cellOf}
        head={
          <>
            <tr>
              <th rowSpan={2}>{t('pickers.operator')}</th>
              {places.map((place) => (
                <th key={`${place.agent} ${place.device}`} colSpan={dtypesOf(place).length} className="group">
                  {nameOf(place)}
                </th>
              ))}
            </tr>
            <tr>
              {columns.map(({ place, dtype }) => (
                <th key={`${place.agent} ${place.device} ${dtype}`}>{dtype}</th>
              ))}
            </tr>
          </>
        }
      />
    </Card>
  );
}
