import { type CallSignature, outDtypeOf, predictChoice } from '@aclnn-playground/shared/catalog/check';
import { type OperatorId, symbolOf } from '@aclnn-playground/shared/catalog/operators';
import { PRODUCT_IDS } from '@aclnn-playground/shared/catalog/products';
import { defaultTensor } from '@aclnn-playground/shared/experiment/defaults';
import { unaryComputation } from '@aclnn-playground/shared/experiment/experiment';
import { nameFile } from '@aclnn-playground/shared/formats/file-name';
import { originOf } from '@aclnn-playground/shared/jobs/attempt-columns';
import type { ProbeRow } from '@aclnn-playground/shared/jobs/schemas';
import {
  contradictsCatalog,
  findProbeRow,
  listSupportCalls,
  outcomeOfRow,
  writeSupportCsv,
  writeSupportJson,
} from '@aclnn-playground/shared/jobs/support-table';
import { DTYPES } from '@aclnn-playground/shared/numbers/dtypes';
import { printRounded } from '@aclnn-playground/shared/numbers/print';
import { Button } from '@mantine/core';
import { useState } from 'react';
import { BatchProgress } from '../../components/batch-progress.tsx';
import { Chip, Choice } from '../../components/buttons.tsx';
import { Card } from '../../components/card.tsx';
import { download } from '../../components/download.ts';
import { OriginBadge } from '../../components/origin-badge.tsx';
import { placeName } from '../../components/target-name.ts';
import { describeFailure, TaskNote } from '../../components/task-notes.tsx';
import { isSimulated, type Npu, type Place, simulatorOf } from '../../connection/places.ts';
import { t, translate } from '../../locales/i18n.ts';
import type { Task } from '../../state/batches.ts';
import { callsOf } from '../../state/calls.ts';
import { useApp, useAppState } from '../../state/use-app.ts';
import { openInExplore } from '../open-in-explore.ts';
import { isAt, keyOfPlace, kindAt, listNpuPlaces } from './listed-places.ts';
import { markOf } from './marks.ts';
import { type Mark, Matrix, type MatrixCell } from './matrix.tsx';

const SHORT_REASONS = {
  'refusal.product': 'support.product',
  'refusal.bfloat16': 'support.bfloat16',
  'refusal.integersInPlace': 'support.inplace',
} as const;

function predicted(call: CallSignature, place: Place, npu?: Npu): MatrixCell {
  const symbol = symbolOf(call.operator, call.inplace);
  if (npu?.info.missing.includes(symbol))
    return { text: t('support.missing'), about: t('cann.symbol', { symbol }) };
  const prediction = predictChoice(call, place.product);
  if (prediction.outcome === 'accepted') return { text: '✓', tone: 'good', about: t('support.accepted') };
  if (prediction.outcome === 'unknown')
    return { text: '?', tone: 'fair', about: translate(prediction.reason) };
  return {
    text: t(SHORT_REASONS[prediction.reason.key as keyof typeof SHORT_REASONS] ?? 'support.dtype'),
    about: translate(prediction.reason),
  };
}

function answered(row: ProbeRow, prediction: MatrixCell): MatrixCell {
  const { ran, failure } = row;
  const outcome = outcomeOfRow(row);
  const mark: Omit<Mark, 'about'> =
    outcome === 'finished' ? { text: t('support.runs'), tone: 'good' } : markOf(outcome);
  const answer = [
    ran && t('support.ran', { ulp: printRounded(ran.maxUlp), count: ran.count }),
    ran?.unlikeSimulator && t('support.unlike', { count: ran.unlikeSimulator }),
    failure && describeFailure(failure),
  ]
    .filter(Boolean)
    .join(' ');
  if (!contradictsCatalog(row)) return { ...mark, about: answer };
  return {
    text: `≠ ${t(ran ? 'support.runs' : 'outcome.refused')}`,
    tone: 'poor',
    marked: true,
    about: `${answer} ${t('support.expected', { prediction: prediction.about })}`,
  };
}

/** Beside a device's answers, a prediction would pass for one. */
function probed(row: ProbeRow | undefined, prediction: MatrixCell): MatrixCell {
  if (row) return answered(row, prediction);
  return { ...markOf('untried'), about: `${t('outcome.notYet')} ${prediction.about}` };
}

function listMarks(isProbed: boolean): Mark[] {
  if (!isProbed) {
    return [
      { text: '✓', tone: 'good', about: t('matrix.accepted') },
      { text: '?', tone: 'fair', about: t('matrix.unknown') },
    ];
  }
  return [
    { text: t('support.runs'), tone: 'good', about: t('matrix.ran') },
    ...(['refused', 'failed', 'untried'] as const).map(markOf),
    { text: '≠', tone: 'poor', marked: true, about: t('matrix.departs') },
  ];
}

function Summary({ rows }: { rows: readonly ProbeRow[] }) {
  const faults = rows.filter((row) => outcomeOfRow(row) === 'failed').length;
  return (
    <p>
      {t('support.summary', {
        departing: rows.filter(contradictsCatalog).length,
        count: rows.length - faults,
      })}{' '}
      {faults > 0 && t('support.faults', { count: faults })}
    </p>
  );
}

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

  function cellOf(operator: OperatorId, column: number): MatrixCell {
    const dtype = DTYPES[column];
    const request = {
      operator,
      dtype,
      inplace,
      outDtype: outDtypeOf({ operator, dtype, inplace, outDtype: null }),
    };
    const prediction = predicted(request, place, npu);
    const cell = rows.length > 0 ? probed(findProbeRow(probe, request), prediction) : prediction;
    return {
      ...cell,
      about: `${symbolOf(operator, inplace)}, ${dtype}: ${cell.about}`,
      onOpen: () =>
        openInExplore(app, unaryComputation(operator, defaultTensor(operator, dtype)), [{ place, request }]),
    };
  }
  const startProbe = (): void =>
    void app.startBatch('support', [{ place, request: {} }], (task) => task !== probe);
  const nameOf = (one: Place): string =>
    isSimulated(one) ? t(`product.${one.product}`) : placeName(one, kindAt(one, npus, tasks));

  return (
    <Card title={t('view.support')} untitled>
      <div className="row spread">
        <h2 className="headline">{t('support.title')}</h2>
        {origin ? <OriginBadge origin={origin} /> : <span className="badge">{t('support.predicted')}</span>}
      </div>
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
      {rows.length > 0 && <Summary rows={rows} />}
      <div className="row small">
        {(['csv', 'json'] as const).map((format) => (
          <Chip key={format} onClick={() => exportTable(place, probe, format)}>
            {t(`findings.${format}`)}
          </Chip>
        ))}
      </div>
      <Matrix
        label={t('support.title')}
        hint={t('support.hint')}
        marks={listMarks(rows.length > 0)}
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
    </Card>
  );
}
