import { findGrowthRange } from '@aclnn-playground/shared/jobs/growth';
import { writeGrowthCsv, writeGrowthHeadline } from '@aclnn-playground/shared/jobs/growth-answer';
import { DEFAULT_LENGTHS } from '@aclnn-playground/shared/jobs/schemas';
import { nameWithArguments } from '@aclnn-playground/shared/jobs/signature';
import { Button } from '@mantine/core';
import { useMemo } from 'react';
import { Chip } from '../../components/buttons.tsx';
import { Callouts } from '../../components/callout.tsx';
import { Card } from '../../components/card.tsx';
import { useShownTasks } from '../../components/other-findings.tsx';
import { t } from '../../locales/i18n.ts';
import { useApp, useAppState } from '../../state/use-app.ts';
import { compareVariations, THREE_DTYPES } from '../compare-targets.ts';
import type { PickedCalls, SignedCall } from '../picked-calls.ts';
import { GrowthPlot, GrowthTable, Lengths } from './growth-details.tsx';
import { type GrowthTask, planGrowth, startGrowth } from './growths.ts';
import { RangeEnds } from './range-card.tsx';
import { SweepAnswer, useShownSweeps } from './sweep-answer.tsx';
import { useGrowthPreview } from './use-preview.ts';

export function TermsCard({ calls }: { calls: readonly SignedCall[] }) {
  const app = useApp();
  const range = useAppState(({ sweepFields }) => sweepFields.range);
  const { problem } = useMemo(() => planGrowth(calls, range), [calls, range]);
  const usual = findGrowthRange(calls[0].request);
  return (
    <Card title={t('growth.range')}>
      <RangeEnds usual={[usual.from, usual.to]} />
      <Callouts tone="bad" phrases={[problem]} />
      <Button disabled={problem !== undefined} onClick={() => startGrowth(app)}>
        {t('growth.start', { shortest: DEFAULT_LENGTHS[0], longest: Math.max(...DEFAULT_LENGTHS) })}
      </Button>
      <div className="row small">
        <Chip onClick={() => compareVariations(app, THREE_DTYPES).then(() => startGrowth(app))}>
          {t('speed.compareDtypes')}
        </Chip>
      </div>
    </Card>
  );
}

function describeTerms({ request, report }: GrowthTask): string {
  const { from, to } = findGrowthRange(request);
  const trust = report?.origin.trust;
  const sentences = [t('growth.terms', { from, to }), trust && t(`trust.${trust}`)];
  return `${nameWithArguments(request)} · ${sentences.filter(Boolean).join(t('headline.space'))}`;
}

/** Shows how the error grows with the length of a sum. */
export function Growth(picked: PickedCalls) {
  const found = useShownTasks(useAppState(({ batches }) => batches.growth));
  const preview = useGrowthPreview(picked.calls, found.length === 0);
  const shown = useShownSweeps(found, preview, ({ report }) => report && writeGrowthHeadline(report));
  const { tasks, active, setPicked, name, busy } = shown;
  const report = tasks[active]?.report;
  return (
    <>
      <div className="column">
        <SweepAnswer batch="growth" picked={picked} shown={shown} writeCsv={writeGrowthCsv}>
          {report && <GrowthTable tasks={tasks} active={active} onPick={setPicked} />}
          {report && <p className="note">{describeTerms(tasks[active])}</p>}
        </SweepAnswer>
        {report && <GrowthPlot tasks={tasks} busy={busy} />}
      </div>
      <div className="column">{report && <Lengths tasks={tasks} active={active} name={name} />}</div>
    </>
  );
}
