import { printDetails, printTitle } from '@aclnn-playground/shared/analysis/print-headline';
import { describeOrigin } from '@aclnn-playground/shared/catalog/origin';
import { Chip } from '../../components/buttons.tsx';
import { OriginBadge } from '../../components/origin-badge.tsx';
import { useScale } from '../../components/scale-switch.tsx';
import { shortenNames } from '../../components/target-name.ts';
import { hostName } from '../../connection/link.ts';
import { t, translate } from '../../locales/i18n.ts';
import { runLive } from '../../state/edits/open.ts';
import { addWiderTarget, findWiderTarget } from '../../state/edits/wider-target.ts';
import { leadingTarget, type ResultSet, reportOf, type TargetResult } from '../../state/results.ts';
import { useApp } from '../../state/use-app.ts';
import type { Report } from '../../workers/result.ts';
import { useDetails } from './use-details.ts';
import { hasUlp } from './use-results.ts';

/** With several targets, a text starts with the name of the one that it is about, unless it names that itself. */
export function nameText(set: ResultSet, index: number, text: string): string {
  const name = shortenNames(set).names[index];
  return set.results.length > 1 && !text.split(' ').includes(name) ? t('answer.of', { name, text }) : text;
}

function Origin({ result: { target, isRecorded }, report }: { result: TargetResult; report: Report }) {
  const { edit } = useApp();
  return (
    <div className="row">
      <OriginBadge
        origin={report.origin}
        host={target.kind === 'device' && target.agent ? hostName(target.agent) : undefined}
      />
      {isRecorded && (
        <Chip className="small" onClick={() => edit(runLive)}>
          {t('answer.runLive')}
        </Chip>
      )}
    </div>
  );
}

function NextStep({ set, index, report }: { set: ResultSet; index: number; report: Report }) {
  const { edit, setScale } = useApp();
  const scale = useScale();
  const { cause } = report.headline;
  if (cause === 'kernel' && scale !== 'ulp' && hasUlp(report)) {
    return (
      <Chip className="small" onClick={() => setScale('ulp')}>
        {t('answer.showKernel')}
      </Chip>
    );
  }
  const wider = cause === 'dtype' && findWiderTarget(set.experiment, set.results[index].target);
  return (
    wider && (
      <Chip className="small" onClick={() => edit(addWiderTarget(set.results[index].target))}>
        {t('answer.compareWith', { dtype: wider.dtype })}
      </Chip>
    )
  );
}

const hasSteps = (report: Report | undefined): boolean => (report?.formula?.steps.length ?? 0) > 1;

/** Says whether the answer is right. A wrong answer leads even while another target is selected. */
export function Headline({ set, selected, report }: { set: ResultSet; selected: number; report: Report }) {
  const lead = leadingTarget(set, selected);
  const leading = reportOf(set.results[lead]) ?? report;
  const details = useDetails();
  // The strip is of the selected target, unless that makes only one call.
  const stripped = [selected, lead].find((index) => hasSteps(reportOf(set.results[index])));
  const stripOf = (index: number) =>
    details && stripped === index && <details.StepStrip set={set} index={index} />;
  const isOriginShared =
    JSON.stringify(describeOrigin(report.origin)) === JSON.stringify(describeOrigin(leading.origin));
  return (
    <div className="stack">
      <div className="row spread">
        <h2 className={leading.headline.tone === 'wrong' ? 'headline bad' : 'headline'} aria-live="polite">
          {nameText(set, lead, printTitle(leading.headline, translate))}
        </h2>
        <Origin result={set.results[lead]} report={leading} />
      </div>
      <p>
        {printDetails(leading.headline, translate)} {details && <details.Rewrites set={set} index={lead} />}
        <NextStep set={set} index={lead} report={leading} />
      </p>
      {stripOf(lead)}
      {lead !== selected && (
        <div className="row spread">
          <p className="note">{nameText(set, selected, printTitle(report.headline, translate))}</p>
          {!isOriginShared && <Origin result={set.results[selected]} report={report} />}
        </div>
      )}
      {lead !== selected && stripOf(selected)}
    </div>
  );
}
