import { checkCall } from '@aclnn-playground/shared/catalog/check';
import { OPERATOR_IDS, OPERATORS, type OperatorId } from '@aclnn-playground/shared/catalog/operators';
import { PRODUCT_IDS, PRODUCTS } from '@aclnn-playground/shared/catalog/products';
import { writeSurvey } from '@aclnn-playground/shared/formats/survey-csv';
import { coverageOf } from '@aclnn-playground/shared/jobs/sentences';
import { type Dtype, formatOf } from '@aclnn-playground/shared/numbers/dtypes';
import { printRounded } from '@aclnn-playground/shared/numbers/print';
import { Button } from '@mantine/core';
import { BatchProgress } from '../../components/batch-progress.tsx';
import { Chip, Term } from '../../components/buttons.tsx';
import { Card } from '../../components/card.tsx';
import { download } from '../../components/download.ts';
import { originInFull } from '../../components/origin-badge.tsx';
import { placeName } from '../../components/target-name.ts';
import { useAgents } from '../../connection/agents.ts';
import { isSimulated, npusOf, type Place, samePlace, simulatorOf } from '../../connection/routes.ts';
import { say, t } from '../../locales/i18n.ts';
import { createBatch } from '../../state/batch.ts';
import { inspectInput, type SweepTask } from '../sweep/sweeps.ts';
import { Matrix, type MatrixCell } from './matrix.tsx';

const FLOAT32_SAMPLES = 2 ** 18;
const SIMULATED = PRODUCT_IDS.map(simulatorOf);

/** The table has no plots, whose columns would fill the browser's storage. */
const surveys = createBatch('accuracy', 'sweep', ({ report, ...task }) => ({
  ...task,
  report: report && { ...report, columns: { max: [], mean: [], worstIndex: [], mismatchIndex: [] } },
}));

const dtypesOf = ({ product }: Place): Dtype[] =>
  product === 'unknown' || PRODUCTS[product].bfloat16
    ? ['float16', 'bfloat16', 'float32']
    : ['float16', 'float32'];

/** Over all finite inputs, or those for which Huawei promises accuracy: beyond them any error is to be expected. */
function taskOf(place: Place, operator: OperatorId, dtype: Dtype): SweepTask {
  const limit = place.product === 'unknown' ? undefined : OPERATORS[operator].accurateUpTo?.[place.product];
  const reach = Math.min(limit ?? Infinity, formatOf(dtype).max);
  const range = { from: String(-reach), to: String(reach) };
  return {
    place,
    request: { operator, dtype, outDtype: dtype, inplace: false, samples: FLOAT32_SAMPLES, ...range },
  };
}

function survey(places: Place[]): void {
  const tasks = OPERATOR_IDS.flatMap((operator) =>
    places.flatMap((place) => dtypesOf(place).map((dtype) => taskOf(place, operator, dtype))),
  );
  // An NPU is asked even where the catalog says no.
  const worthAsking = tasks.filter(
    ({ place, request }) => !isSimulated(place) || checkCall(request, place.product, 1).outcome !== 'refused',
  );
  void surveys.start(
    worthAsking,
    surveys.useBatch.getState().tasks.filter((task) => !places.some((place) => samePlace(place, task.place))),
  );
}

function cellOfTask(task: SweepTask): MatrixCell {
  const { place, request, report, failure } = task;
  if (failure) return { text: '–', about: say(failure.reason) };
  if (!report) {
    const prediction = checkCall(request, place.product, 1);
    return prediction.outcome === 'refused'
      ? { text: '–', about: say(prediction.reason) }
      : { text: '·', about: t('accuracy.notYet') };
  }
  const { summary, worst, exhaustive, origin } = report;
  const about = [
    worst[0] && t('accuracy.worst', { ulp: printRounded(summary.maxUlp, 4), x: worst[0].input }),
    say(coverageOf(report)),
    Number(request.to) < formatOf(request.dtype).max && t('accuracy.limited', { limit: Number(request.to) }),
    summary.nonFiniteMismatch > 0 && t('accuracy.mismatches', { count: summary.nonFiniteMismatch }),
    originInFull(origin),
  ];
  return {
    text: `${exhaustive ? '' : '≥ '}${printRounded(summary.maxUlp, 2)}${summary.nonFiniteMismatch > 0 ? ' *' : ''}`,
    tone: summary.maxUlp <= 1 ? 'good' : summary.maxUlp <= 16 ? 'fair' : 'poor',
    about: about.filter(Boolean).join(' '),
    onOpen: worst[0] && (() => inspectInput([task], 0, worst[0].index)),
  };
}

export function Accuracy() {
  const npus = npusOf(useAgents());
  const batch = surveys.useBatch();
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
      npus.find((npu) => samePlace(npu.place, place))?.info.kind ??
        batch.tasks.find((task) => task.report && samePlace(task.place, place))?.report?.origin.kind,
    );

  function cellOf(operator: OperatorId, column: number): MatrixCell {
    const { place, dtype } = columns[column];
    const blank = taskOf(place, operator, dtype);
    const cell = cellOfTask(byKey.get(keyOf(blank)) ?? blank);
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
          <Button key={`${place.agent} ${place.device}`} size="xs" onClick={() => survey([place])}>
            {t('accuracy.surveyNpu', { name: nameOf(place) })}
          </Button>
        ))}
        <Button size="xs" variant={npus.length > 0 ? 'default' : 'filled'} onClick={() => survey(SIMULATED)}>
          {t('accuracy.surveySimulators')}
        </Button>
        <Chip
          disabled={done.length === 0}
          onClick={() => download(new Blob([writeSurvey(done)]), 'accuracy.csv')}
        >
          {t('accuracy.export')}
        </Chip>
      </div>
      <BatchProgress batch={batch} onCancel={surveys.cancel} />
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
