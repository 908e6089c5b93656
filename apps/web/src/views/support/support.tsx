import { listForms } from '@aclnn-playground/shared/catalog/operator';
import { OPERATOR_IDS, OPERATORS, type OperatorId } from '@aclnn-playground/shared/catalog/operators';
import { PRODUCT_IDS } from '@aclnn-playground/shared/catalog/products';
import { defaultComputation } from '@aclnn-playground/shared/experiment/defaults';
import { nameFile } from '@aclnn-playground/shared/formats/file-name';
import { originOf } from '@aclnn-playground/shared/jobs/attempt-columns';
import { nameWithArguments } from '@aclnn-playground/shared/jobs/signature';
import {
  findProbeRow,
  listSupportCalls,
  writeSupportCsv,
  writeSupportJson,
} from '@aclnn-playground/shared/jobs/support-table';
import { usualSignature } from '@aclnn-playground/shared/jobs/usual-call';
import { DTYPES } from '@aclnn-playground/shared/numbers/dtypes';
import { Button } from '@mantine/core';
import { useState } from 'react';
import { BatchProgress } from '../../components/batch-progress.tsx';
import { Chip, Choice } from '../../components/buttons.tsx';
import { Card } from '../../components/card.tsx';
import { download } from '../../components/download.ts';
import { OriginBadge } from '../../components/origin-badge.tsx';
import { placeName, productName } from '../../components/target-name.ts';
import { TaskNote } from '../../components/task-notes.tsx';
import { isSimulated, type Place, simulatorOf } from '../../connection/places.ts';
import { t } from '../../locales/i18n.ts';
import type { Task } from '../../state/batches.ts';
import { callsOf } from '../../state/calls.ts';
import { useApp, useAppState } from '../../state/use-app.ts';
import { openInExplore } from '../open-in-explore.ts';
import { isAt, keyOfPlace, kindAt, listNpuPlaces } from './listed-places.ts';
import { Matrix, type MatrixCell } from './matrix.tsx';
import { listMarks, predictCell, probedCell } from './support-cells.ts';
import { summarisePrediction, summariseProbe } from './support-summary.ts';
import { nameUsualDtypes } from './usual-names.ts';

function exportTable({ product }: Place, probe: Task<'probe'> | undefined, format: 'csv' | 'json'): void {
  const origin = probe?.report && originOf(probe);
  // Every operator has both forms in the table, and the name counts operators.
  const subjects = listSupportCalls().map((call) => ({ ...call, inplace: false, product, origin }));
  const text = (format === 'csv' ? writeSupportCsv : writeSupportJson)(product, probe);
  download(new Blob([text]), nameFile(subjects, `-support.${format}`, 'predicted'));
}

export function Support() {
  const app = useApp();
  const npus = useAppState((state) => state.npus);
  const { tasks } = useAppState(({ batches }) => batches.support);
  const places = [...listNpuPlaces([...npus, ...tasks]), ...PRODUCT_IDS.map(simulatorOf)];
  const [chosen, setChosen] = useState(() => callsOf(app.store.getState().setup.experiment)[0]?.place);
  const place = places.find((one) => chosen && keyOfPlace(one) === keyOfPlace(chosen)) ?? places[0];
  const npu = npus.find(isAt(place));
  const [inplace, setInplace] = useState(false);
  const probe = tasks.find(isAt(place));
  const rows = probe?.report?.rows ?? [];
  const origin = probe?.report && originOf(probe);

  const missing = npu?.info.missing ?? [];
  const operators = OPERATOR_IDS.filter((operator) => listForms(OPERATORS[operator]).includes(inplace));
  const leftOut = OPERATOR_IDS.filter((operator) => !operators.includes(operator));
  const cells = operators.map((operator) =>
    DTYPES.map((dtype) => {
      const request = usualSignature(operator, dtype, inplace);
      const predicted = predictCell(request, place.product, missing);
      return {
        request,
        ...(rows.length > 0
          ? probedCell(findProbeRow(probe, request), predicted, request.outDtype)
          : predicted),
      };
    }),
  );

  function cellOf(operator: OperatorId, column: number): MatrixCell {
    const { request, mark, detail } = cells[operators.indexOf(operator)][column];
    const { dtype } = request;
    return {
      ...mark,
      about: `${nameWithArguments(request)}, ${nameUsualDtypes(request)}: ${detail}`,
      onOpen: () => openInExplore(app, defaultComputation(operator, dtype, request), [{ place, request }]),
    };
  }
  const startProbe = (): void =>
    void app.startBatch('support', [{ place, request: {} }], (task) => task !== probe);
  const nameOf = (one: Place): string =>
    isSimulated(one) && one.product !== 'unknown'
      ? productName(one.product)
      : placeName(one, kindAt(one, npus, tasks));
  const { headline, details } =
    rows.length > 0
      ? summariseProbe(nameOf(place), place.product, rows, probe?.report?.total)
      : summarisePrediction(place.product, missing);

  return (
    <Card title={t('view.support')} untitled>
      <div className="row spread">
        <h2 className="headline">{headline}</h2>
        {origin ? <OriginBadge origin={origin} /> : <span className="badge">{t('support.predicted')}</span>}
      </div>
      <p>{details.filter(Boolean).join(' ')}</p>
      <Choice
        options={places.map((one, value) => ({ value, label: nameOf(one) }))}
        value={places.indexOf(place)}
        onChange={(index) => setChosen(places[index])}
      />
      <div className="row spread">
        <Choice
          options={[false, true].map((value) => ({ value, label: t(value ? 'form.inplace' : 'form.new') }))}
          value={inplace}
          onChange={(next) => setInplace(next)}
        />
        {npu ? (
          <Button size="xs" onClick={startProbe}>
            {t('support.probe')}
          </Button>
        ) : (
          <span className="note">{t(npus.length > 0 ? 'support.pickNpu' : 'support.noNpu')}</span>
        )}
      </div>
      <BatchProgress name="support" />
      {probe && <TaskNote task={probe} name={nameOf(place)} />}
      <Matrix
        label={t('support.title')}
        hint={t('support.hint')}
        marks={listMarks(cells.flat())}
        operators={operators}
        columns={DTYPES.length}
        cellOf={cellOf}
        head={
          <tr>
            <th>{t('pickers.operator')}</th>
            {DTYPES.map((dtype) => (
              <th key={dtype}>{dtype}</th>
            ))}
          </tr>
        }
      />
      {leftOut.length > 0 && (
        <p className="note">{t('support.noInplace', { operators: leftOut.join(t('support.comma')) })}</p>
      )}
      <div className="row small">
        {(['csv', 'json'] as const).map((format) => (
          <Chip key={format} onClick={() => exportTable(place, probe, format)}>
            {t(`findings.${format}`)}
          </Chip>
        ))}
      </div>
    </Card>
  );
}
