import { type CallSignature, outDtypeOf, predictChoice } from '@aclnn-playground/shared/catalog/check';
import { type OperatorId, symbolOf } from '@aclnn-playground/shared/catalog/operators';
import { PRODUCT_IDS } from '@aclnn-playground/shared/catalog/products';
import { defaultTensor } from '@aclnn-playground/shared/experiment/defaults';
import { unaryComputation } from '@aclnn-playground/shared/experiment/experiment';
import type { ProbeRow } from '@aclnn-playground/shared/jobs/schemas';
import { DTYPES } from '@aclnn-playground/shared/numbers/dtypes';
import { printRounded } from '@aclnn-playground/shared/numbers/print';
import { Button } from '@mantine/core';
import { useState } from 'react';
import { BatchProgress } from '../../components/batch-progress.tsx';
import { Choice } from '../../components/buttons.tsx';
import { Callout, FailureText } from '../../components/callout.tsx';
import { Card } from '../../components/card.tsx';
import { OriginBadge } from '../../components/origin-badge.tsx';
import { placeName } from '../../components/target-name.ts';
import { type Npu, type Place, samePlace, simulatorOf } from '../../connection/places.ts';
import { t, translate } from '../../locales/i18n.ts';
import { callsOf } from '../../state/calls.ts';
import { useApp, useAppState } from '../../state/use-app.ts';
import { openInExplore } from '../open-in-explore.ts';
import { Matrix, type MatrixCell } from './matrix.tsx';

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

function answered({ ran, failure, departs }: ProbeRow, prediction: MatrixCell): MatrixCell {
  const answer = ran
    ? t('support.ran', { ulp: printRounded(ran.maxUlp), count: ran.count }) +
      (ran.unlikeSimulator ? ` ${t('support.unlike', { count: ran.unlikeSimulator })}` : '')
    : [failure && translate(failure.reason), failure?.statusName, failure?.detail?.split('\n')[0]]
        .filter(Boolean)
        .join(' ');
  const agreedTone = ran ? 'good' : 'none';
  return {
    text: `${departs ? '≠ ' : ''}${ran ? t('support.runs') : (failure?.status ?? t('support.fails'))}`,
    tone: departs ? 'poor' : agreedTone,
    marked: departs,
    about: departs ? `${answer} ${t('support.expected', { prediction: prediction.about })}` : answer,
  };
}

export function Support() {
  const app = useApp();
  const npus = useAppState((state) => state.npus);
  const places = [...npus.map(({ place }) => place), ...PRODUCT_IDS.map(simulatorOf)];
  const [chosen, setChosen] = useState(() => callsOf(app.store.getState().setup.experiment)[0]?.place);
  const place = places.find((one) => chosen && samePlace(one, chosen)) ?? places[0];
  const npu = npus.find((one) => one.place === place);
  const [inplace, setInplace] = useState(false);
  const batch = useAppState(({ batches }) => batches.support);
  const probe = batch.tasks.find((task) => samePlace(task.place, place));
  const rows = probe?.report?.rows ?? [];

  function cellOf(operator: OperatorId, column: number): MatrixCell {
    const dtype = DTYPES[column];
    const request = {
      operator,
      dtype,
      inplace,
      outDtype: outDtypeOf({ operator, dtype, inplace, outDtype: null }),
    };
    const prediction = predicted(request, place, npu);
    const row = rows.find(
      (one) => one.operator === operator && one.dtype === dtype && one.inplace === inplace,
    );
    const cell = row ? answered(row, prediction) : prediction;
    return {
      ...cell,
      about: `${symbolOf(operator, inplace)}, ${dtype}: ${cell.about}`,
      onOpen: () =>
        openInExplore(app, unaryComputation(operator, defaultTensor(operator, dtype)), [{ place, request }]),
    };
  }
  const startProbe = (): void =>
    void app.startBatch(
      'support',
      [{ place, request: {} }],
      batch.tasks.filter((task) => task !== probe),
    );
  const nameOf = (one: Place): string => {
    const kind = npus.find((known) => known.place === one)?.info.kind;
    return kind ? placeName(one, kind) : t(`product.${one.product}`);
  };

  return (
    <Card title={t('view.support')} untitled>
      <div className="row spread">
        <h2 className="headline">{t('support.title')}</h2>
        {probe?.report?.origin ? (
          <OriginBadge origin={probe.report.origin} />
        ) : (
          <span className="badge">{t('support.predicted')}</span>
        )}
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
      <BatchProgress batch={batch} onCancel={() => app.stopBatch('support')} />
      {probe?.failure && (
        <Callout tone="bad">
          <FailureText failure={probe.failure} />
        </Callout>
      )}
      {rows.length > 0 && (
        <p>
          {t('support.summary', { count: rows.filter(({ departs }) => departs).length, total: rows.length })}
        </p>
      )}
      <Matrix
        label={t('support.title')}
        hint={t('support.hint')}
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
