import { symbolOf } from '@aclnn-playground/shared/catalog/operators';
import { STAGES, type Stage } from '@aclnn-playground/shared/device';
import { printBytes, printRounded } from '@aclnn-playground/shared/numbers/print';
import { Card, Dot, Fold, Pair } from '../../components/card.tsx';
import { isSimulated } from '../../connection/places.ts';
import { t } from '../../locales/i18n.ts';
import type { Progress } from '../../state/results.ts';
import { selectedTarget } from '../../state/setup.ts';
import { useAppState } from '../../state/use-app.ts';
import type { StepTiming } from '../../workers/result.ts';
import { useProgress, useSelectedResult, useShownAfterPlot } from './use-results.ts';

const colourOf = (stage: Stage): string =>
  stage === 'deviceMs' || stage === 'simulatorMs'
    ? 'var(--accent)'
    : `color-mix(in srgb, var(--muted) ${85 - 9 * STAGES.indexOf(stage)}%, transparent)`;

/** Says what a run is waiting for, or how far it has come. */
export function describeActivity(progress: Progress): string | undefined {
  const { analysed, step } = progress;
  if (analysed !== undefined) return t('timing.analysing', { percent: Math.floor(100 * analysed) });
  const ofCall = describeCall(progress);
  return step ? [t('calls.step', step), ofCall].filter(Boolean).join(t('headline.space')) : ofCall;
}

function describeCall({ ahead, simulated, timings }: Progress): string | undefined {
  if (simulated !== undefined && timings.simulatorMs === undefined)
    return t('timing.simulating', { percent: Math.floor(100 * simulated) });
  return ahead > 0 ? t('timing.ahead', { count: ahead }) : undefined;
}

/** A device's own time is what a reader wants of each call. The sums above have the other stages. */
function CallTimings({ steps }: { steps: readonly StepTiming[] }) {
  return (
    <Fold label={t('calls.timing')}>
      <p className="note">
        {t(`stage.${steps[0].timings.deviceMs === undefined ? 'simulatorMs' : 'deviceMs'}`)}
      </p>
      {steps.map(({ label, operator, timings, launchBound }, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: two steps can have one label.
        <Pair key={index} name={<span title={label}>{`${index + 1}. ${symbolOf(operator, false)}`}</span>}>
          {launchBound && '≤ '}
          {printRounded(timings.deviceMs ?? timings.simulatorMs ?? 0)} ms
        </Pair>
      ))}
    </Fold>
  );
}

/** Shows the last run's timings, or those of the next run as they arrive. */
export function Timing() {
  const report = useSelectedResult(useShownAfterPlot())?.report;
  const running = useAppState(({ setup }) => selectedTarget(setup));
  const progress = useProgress();
  const hasStarted = progress && (describeActivity(progress) || Object.keys(progress.timings).length > 0);
  const live = hasStarted ? progress : undefined;
  const timings = live?.timings ?? report?.timings ?? {};
  const stages = STAGES.filter((stage) => timings[stage] !== undefined);
  if (stages.length === 0 && !live) return null;

  const activity = live && describeActivity(live);
  const isLaunchBound = !live && report?.launchBound;
  const liveKind = running.kind === 'device' && isSimulated(running) ? 'simulated' : 'live';
  const kind = live || !report ? liveKind : report.origin.kind;
  const title = t(`timing.${kind === 'imported' ? 'live' : kind}`);
  return (
    <Card title={!live && report?.origin.recorded ? `${title} · ${t('badge.recorded')}` : title}>
      {/* On a narrow screen, a floating note covers the end of this card. */}
      {activity && <p className="note">{activity}</p>}
      <div className="bar tall">
        {stages.map((stage) => (
          <div
            key={stage}
            style={{ flex: `${(timings[stage] ?? 0) * 1e6} 0 0`, background: colourOf(stage) }}
          />
        ))}
      </div>
      <div className="stack">
        {stages.map((stage) => (
          <Pair
            key={stage}
            name={
              <>
                <Dot colour={colourOf(stage)} />
                {t(`stage.${stage}`)}
              </>
            }
          >
            {stage === 'deviceMs' && isLaunchBound && '≤ '}
            {printRounded(timings[stage] ?? 0)} ms
          </Pair>
        ))}
        {!live && report?.workspaceBytes !== undefined && (
          <Pair name={t('timing.workspace')}>{printBytes(report.workspaceBytes)}</Pair>
        )}
        {isLaunchBound && <p className="note">{t('bench.launchBound')}</p>}
        {!live && report?.firstCall && <p className="note">{t('timing.firstCall')}</p>}
        {report?.stepTimings && <CallTimings steps={report.stepTimings} />}
      </div>
    </Card>
  );
}
