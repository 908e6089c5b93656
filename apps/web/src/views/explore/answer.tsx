import { markCounts, type NonFinite, type Summary } from '@aclnn-playground/shared/analysis/summary';
import type { Failure } from '@aclnn-playground/shared/catalog/failure';
import type { Target } from '@aclnn-playground/shared/experiment/experiment';
import { Chip, Choice } from '../../components/buttons.tsx';
import { Callout, Callouts, FailureText } from '../../components/callout.tsx';
import { Card } from '../../components/card.tsx';
import { Checks } from '../../components/checks.tsx';
import { OriginBadge } from '../../components/origin-badge.tsx';
import { SummaryFigures } from '../../components/summary-figures.tsx';
import { targetName } from '../../components/target-name.ts';
import { HOME, hostName, useAgents } from '../../connection/agents.ts';
import { isSimulated, simulatorOf } from '../../connection/routes.ts';
import { printCount, say, t } from '../../locales/i18n.ts';
import { dropRecording, recordingOf, useExperiment } from '../../state/experiment.ts';
import { useResults, useShownIndex } from '../../state/results.ts';
import { rerun } from '../../state/runner.ts';
import { setFilter, useSelection } from '../../state/selection.ts';
import { changeTarget } from '../../state/targets.ts';
import type { Report } from '../../workers/run.ts';

function Marks({ summary }: { summary: Summary }) {
  const filter = useSelection((selection) => selection.filter);
  const chosen = filter && 'mark' in filter ? filter.mark : undefined;
  const options = markCounts(summary).map(([value, count]) => ({
    value,
    label: `${t(`mark.${value}`)} · ${printCount(count)}`,
  }));
  return (
    options.length > 0 && (
      <Choice
        small
        options={options}
        value={chosen}
        onChange={(mark) => setFilter(mark === chosen ? undefined : { mark })}
      />
    )
  );
}

function Done({ report, target }: { report: Report; target: Target }) {
  const { summary, origin, storage } = report;
  const recorded = useExperiment(recordingOf) !== undefined;
  const odd = Object.entries(summary.nonFinite).filter(([, count]) => count > 0) as [
    keyof NonFinite,
    number,
  ][];
  return (
    <>
      <div className="row spread">
        <h2 className="headline" aria-live="polite">
          {say(report.headline)}
        </h2>
        <div className="row">
          <OriginBadge
            origin={origin}
            host={target.kind === 'device' && target.agent ? hostName(target.agent) : undefined}
          />
          {recorded && (
            <Chip className="small" onClick={dropRecording}>
              {t('answer.runLive')}
            </Chip>
          )}
        </div>
      </div>
      {summary.count > 0 && <SummaryFigures summary={summary} />}
      <Marks summary={summary} />
      {odd.length > 0 && (
        <p className="note">
          {t('answer.nonFinite', {
            kinds: odd.map(([kind, count]) => t(`nonFinite.${kind}`, { count })).join(' · '),
          })}
        </p>
      )}
      {storage && (
        <Callout tone={storage.changed ? 'bad' : 'quiet'}>
          {t(storage.changed ? 'answer.touched' : 'answer.untouched', {
            count: storage.outside,
            changed: storage.changed,
          })}
        </Callout>
      )}
      {origin.trust && (
        <p className="note">
          {[report.kernelNote && t(report.kernelNote), t(`trust.${origin.trust}`)].filter(Boolean).join(' ')}
        </p>
      )}
      <Callouts phrases={report.warnings} />
      {target.kind === 'imported' && target.printed && <Callout>{t('answer.printed')}</Callout>}
    </>
  );
}

function Failed({ failure, target }: { failure: Failure; target: Target }) {
  const recorded = useExperiment(recordingOf) !== undefined;
  const onNpu = target.kind === 'device' && !isSimulated(target) && failure.kind !== 'invalid';
  const link = useAgents((agents) => agents[(target.kind === 'device' && target.agent) || HOME]);
  const passing = !['refused', 'invalid'].includes(failure.kind);
  return (
    <>
      <div className="row spread">
        <h2 className="headline">{t(`failure.${failure.kind}`)}</h2>
        <span className="note">
          {[recorded && t('badge.recorded'), targetName(target)].filter(Boolean).join(' · ')}
        </span>
      </div>
      <Callout tone="bad">
        <FailureText failure={failure} />
      </Callout>
      {onNpu && link?.state === 'online' && link.inventory.npu.state !== 'found' && (
        <Checks checks={link.inventory.npu.checks ?? []} />
      )}
      <div className="row">
        {recorded ? (
          <Chip onClick={dropRecording}>{t('answer.runLive')}</Chip>
        ) : (
          passing && <Chip onClick={rerun}>{t('action.retry')}</Chip>
        )}
        {onNpu && (
          <Chip onClick={() => changeTarget(simulatorOf(target.product))}>{t('answer.simulate')}</Chip>
        )}
        {!passing && <p className="note">{t('answer.change')}</p>}
      </div>
    </>
  );
}

function Waiting() {
  const ahead = useResults(({ progress }) => progress?.ahead ?? 0);
  return (
    <h2 className="headline muted">
      {ahead > 0 ? t('timing.ahead', { count: ahead }) : t('answer.running')}
    </h2>
  );
}

/** The result in a sentence and a few figures, or why there is none. */
export function Answer({ busy }: { busy: boolean }) {
  const shown = useResults((results) => results.shown);
  const problem = useResults((results) => results.problem);
  const index = useShownIndex(shown);
  const [outcome, target] = [shown?.outcomes[index], shown?.experiment.targets[index] as Target];
  return (
    <Card title={t('answer.title')} untitled busy={busy && outcome !== undefined}>
      {outcome?.state === 'done' && <Done report={outcome.report} target={target} />}
      {outcome?.state === 'failed' && <Failed failure={outcome.failure} target={target} />}
      {problem ? (
        <Callouts tone="bad" phrases={[problem]} />
      ) : (
        (outcome?.state ?? 'pending') === 'pending' && <Waiting />
      )}
    </Card>
  );
}
