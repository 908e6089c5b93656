import { STAGES, type Stage } from '@aclnn-playground/shared/device';
import { printBytes, printRounded } from '@aclnn-playground/shared/numbers/print';
import { Card, Dot, Pair } from '../../components/card.tsx';
import { isSimulated } from '../../connection/places.ts';
import { t } from '../../locales/i18n.ts';
import { resultKey, selectedTarget } from '../../state/setup.ts';
import { useAppState } from '../../state/use-app.ts';
import { useSelectedResult, useShownAfterPlot } from './use-results.ts';

const colourOf = (stage: Stage): string =>
  stage === 'deviceMs' || stage === 'simulatorMs'
    ? 'var(--accent)'
    : `color-mix(in srgb, var(--muted) ${85 - 9 * STAGES.indexOf(stage)}%, transparent)`;

/** Shows the last run's timings, or those of the next run as they arrive. */
export function Timing() {
  const report = useSelectedResult(useShownAfterPlot())?.report;
  const running = useAppState(({ setup }) => selectedTarget(setup));
  const progress = useAppState((state) => state.progress[resultKey(state.setup, running)]);
  const hasStarted =
    progress &&
    (progress.ahead > 0 || progress.simulated !== undefined || Object.keys(progress.timings).length > 0);
  const live = hasStarted ? progress : undefined;
  const timings = live?.timings ?? report?.timings ?? {};
  const stages = STAGES.filter((stage) => timings[stage] !== undefined);
  if (stages.length === 0 && !live) return null;

  const liveKind = running.kind === 'device' && isSimulated(running) ? 'simulated' : 'live';
  const kind = live || !report ? liveKind : report.origin.kind;
  const title = t(`timing.${kind === 'imported' ? 'live' : kind}`);
  return (
    <Card title={!live && report?.origin.recorded ? `${title} · ${t('badge.recorded')}` : title}>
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
            {printRounded(timings[stage] ?? 0)} ms
          </Pair>
        ))}
        {!live && report?.workspaceBytes !== undefined && (
          <Pair name={t('timing.workspace')}>{printBytes(report.workspaceBytes)}</Pair>
        )}
        {!live && report?.firstCall && <p className="note">{t('timing.firstCall')}</p>}
        {live && live.ahead > 0 && <p className="note">{t('timing.ahead', { count: live.ahead })}</p>}
        {live?.simulated !== undefined && live.timings.simulatorMs === undefined && (
          <p className="note">{t('timing.simulating', { percent: Math.floor(100 * live.simulated) })}</p>
        )}
        {live?.analysed !== undefined && (
          <p className="note">{t('timing.analysing', { percent: Math.floor(100 * live.analysed) })}</p>
        )}
      </div>
    </Card>
  );
}
