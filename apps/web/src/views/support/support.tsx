import { listForms } from '@aclnn-playground/shared/catalog/operator';
import { OPERATOR_IDS, OPERATORS, type OperatorId } from '@aclnn-playground/shared/catalog/operators';
import { lacksDtype } from '@aclnn-playground/shared/catalog/products';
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
import { DTYPES, isMinifloat } from '@aclnn-playground/shared/numbers/dtypes';
import { Button } from '@mantine/core';
import { useState } from 'react';
import { BatchProgress } from '../../components/batch-progress.tsx';
import { Choice } from '../../components/buttons.tsx';
import { Card } from '../../components/card.tsx';
import { ExportChips } from '../../components/data-links.tsx';
import { download } from '../../components/download.ts';
import { OriginBadge } from '../../components/origin-badge.tsx';
import { TaskNote } from '../../components/task-notes.tsx';
import type { Place } from '../../connection/places.ts';
import { t } from '../../locales/i18n.ts';
import type { Task } from '../../state/batches.ts';
import { useApp, useAppState } from '../../state/use-app.ts';
import { isAt } from '../listed-places.ts';
import { openInExplore } from '../open-in-explore.ts';
import { usePlaceChoice } from '../use-place-choice.tsx';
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
  const { tasks } = useAppState(({ batches }) => batches.support);
  const { place, npu, hasNpus, name, picker } = usePlaceChoice(tasks);
  const [inplace, setInplace] = useState(false);
  const probe = tasks.find(isAt(place));
  const rows = probe?.report?.rows ?? [];
  const origin = probe?.report && originOf(probe);

  const missing = npu?.info.missing ?? [];
  const operators = OPERATOR_IDS.filter((operator) => listForms(OPERATORS[operator]).includes(inplace));
  const leftOut = OPERATOR_IDS.filter((operator) => !operators.includes(operator));
  const { product } = place;
  // On a product without minifloats, their columns would only repeat one refusal, and push the table off the screen.
  const dtypes = DTYPES.filter(
    (dtype) =>
      !isMinifloat(dtype) ||
      product === 'unknown' ||
      !lacksDtype(product, dtype) ||
      rows.some((row) => row.dtype === dtype && row.departs),
  );
  const cells = operators.map((operator) =>
    dtypes.map((dtype) => {
      const request = usualSignature(operator, dtype, inplace);
      const predicted = predictCell(request, product, missing);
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
  const { headline, details } =
    rows.length > 0
      ? summariseProbe(name, product, rows, probe?.report?.total)
      : summarisePrediction(product, missing);

  return (
    <Card title={t('view.support')} untitled>
      <div className="row spread">
        <h2 className="headline">{headline}</h2>
        {origin ? <OriginBadge origin={origin} /> : <span className="badge">{t('support.predicted')}</span>}
      </div>
      <p>{details.filter(Boolean).join(' ')}</p>
      {picker}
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
          <span className="note">{t(hasNpus ? 'support.pickNpu' : 'support.noNpu')}</span>
        )}
      </div>
      <BatchProgress name="support" />
      {probe && <TaskNote task={probe} name={name} />}
      <Matrix
        label={t('support.title')}
        hint={t('support.hint')}
        marks={listMarks(cells.flat())}
        operators={operators}
        columns={dtypes.length}
        cellOf={cellOf}
        head={
          <tr>
            <th>{t('pickers.operator')}</th>
            {dtypes.map((dtype) => (
              <th key={dtype}>{dtype}</th>
            ))}
          </tr>
        }
      />
      {leftOut.length > 0 && (
        <p className="note">{t('support.noInplace', { operators: leftOut.join(t('support.comma')) })}</p>
      )}
      <ExportChips onExport={(format) => exportTable(place, probe, format)} />
    </Card>
  );
}
