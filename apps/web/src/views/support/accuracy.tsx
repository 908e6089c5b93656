import type { OperatorId } from '@aclnn-playground/shared/catalog/operators';
import { PRODUCT_IDS } from '@aclnn-playground/shared/catalog/products';
import { nameWithArguments } from '@aclnn-playground/shared/jobs/signature';
import {
  findSurveyReach,
  listSurveyDtypes,
  SURVEYED,
  surveyRequest,
} from '@aclnn-playground/shared/jobs/survey';
import { writeSurvey } from '@aclnn-playground/shared/jobs/survey-csv';
import { usualSignature } from '@aclnn-playground/shared/jobs/usual-call';
import type { Dtype } from '@aclnn-playground/shared/numbers/dtypes';
import { Button } from '@mantine/core';
import { useMemo } from 'react';
import { BatchProgress } from '../../components/batch-progress.tsx';
import { Chip } from '../../components/buttons.tsx';
import { Card } from '../../components/card.tsx';
import { nameTasksFile } from '../../components/data-links.tsx';
import { download } from '../../components/download.ts';
import { ScaleSwitch, useScale } from '../../components/scale-switch.tsx';
import { placeName } from '../../components/target-name.ts';
import { type Place, simulatorOf } from '../../connection/places.ts';
import { t } from '../../locales/i18n.ts';
import type { App } from '../../state/app.ts';
import { useApp, useAppState, useLanguage } from '../../state/use-app.ts';
import { isAt, keyOfPlace, kindAt, listNpuPlaces } from '../listed-places.ts';
import type { SweepTask } from '../sweep/sweeps.ts';
import { useQuickJobs } from '../use-quick-jobs.ts';
import { createCellBuilder, listMarks } from './accuracy-cells.ts';
import { AccuracyHeadline } from './accuracy-headline.tsx';
import { Matrix, type MatrixCell } from './matrix.tsx';
import { nameExamples, nameUsualDtypes } from './usual-names.ts';

const FLOAT32_SAMPLES = 2 ** 18;
const PREVIEW_SAMPLES = 2 ** 10;
const SIMULATED = PRODUCT_IDS.map(simulatorOf);

const dtypesOf = ({ product }: Place): Dtype[] => listSurveyDtypes(product);

const taskOf = (place: Place, operator: OperatorId, dtype: Dtype, samples = FLOAT32_SAMPLES): SweepTask => ({
  place,
  request: surveyRequest(operator, dtype, findSurveyReach(place.product, operator, dtype), samples),
});

/** Every device is asked, also where the catalog says no, so that each cell holds a device's answer. */
const planSurvey = (places: Place[], samples?: number): SweepTask[] =>
  SURVEYED.flatMap((operator) =>
    places.flatMap((place) => dtypesOf(place).map((dtype) => taskOf(place, operator, dtype, samples))),
  );

function survey({ startBatch }: App, places: Place[]): void {
  void startBatch('accuracy', planSurvey(places), (task) => !places.some((place) => isAt(place)(task)));
}

const PREVIEW = planSurvey(SIMULATED, PREVIEW_SAMPLES);
const NO_PREVIEW: SweepTask[] = [];

export function Accuracy() {
  const app = useApp();
  const npus = useAppState((state) => state.npus);
  const { tasks } = useAppState(({ batches }) => batches.accuracy);
  const scale = useScale();
  const language = useLanguage();
  // biome-ignore lint/correctness/useExhaustiveDependencies: the cells' texts depend on the language.
  const cellOfTask = useMemo(() => createCellBuilder(app, scale), [app, scale, language]);
  const isPreview = tasks.length === 0;
  const preview = useQuickJobs('sweep', isPreview ? PREVIEW : NO_PREVIEW);
  const shown = isPreview ? preview : tasks;
  const places = [...listNpuPlaces(tasks), ...SIMULATED];
  const columns = places.flatMap((place) => dtypesOf(place).map((dtype) => ({ place, dtype })));
  const keyOf = ({ place, request }: SweepTask): string =>
    [keyOfPlace(place), request.operator, request.dtype].join();
  const byKey = new Map(shown.map((task) => [keyOf(task), task]));
  const nameOf = (place: Place): string => placeName(place, kindAt(place, npus, tasks));

  function cellOf(operator: OperatorId, column: number): MatrixCell {
    const { place, dtype } = columns[column];
    const blank = taskOf(place, operator, dtype);
    const cell = cellOfTask(byKey.get(keyOf(blank)) ?? blank);
    const call = usualSignature(operator, dtype);
    return {
      ...cell,
      about: `${nameWithArguments(call, operator)}, ${nameUsualDtypes(call)}: ${cell.about}`,
    };
  }

  const cells = SURVEYED.map((operator) => columns.map((_, column) => cellOf(operator, column)));

  return (
    <Card title={t('view.accuracy')} untitled>
      <AccuracyHeadline tasks={shown} />
      <p className="note">
        {isPreview
          ? t('accuracy.preview', { samples: PREVIEW_SAMPLES })
          : t('accuracy.about', { samples: FLOAT32_SAMPLES })}
      </p>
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
      <div className="row spread">
        <p>{t(`accuracy.cells.${scale}`)}</p>
        <ScaleSwitch />
      </div>
      <Matrix
        label={t('accuracy.title')}
        hint={t('accuracy.hint')}
        marks={listMarks(scale, cells.flat())}
        operators={SURVEYED}
        noteOf={nameExamples}
        columns={columns.length}
        cellOf={(operator, column) => cells[SURVEYED.indexOf(operator)][column]}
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
      <p className="note">{t('accuracy.calls')}</p>
    </Card>
  );
}
