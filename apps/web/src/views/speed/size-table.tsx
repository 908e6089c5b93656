import { rateIn } from '@aclnn-playground/shared/jobs/peak';
import type { BenchReport, Statistics } from '@aclnn-playground/shared/jobs/schemas';
import { listOtherTimes, ratesOf } from '@aclnn-playground/shared/jobs/statistics';
import { printRounded } from '@aclnn-playground/shared/numbers/print';
import { Card, SidewaysScroll } from '../../components/card.tsx';
import { printCount, t } from '../../locales/i18n.ts';

/** Draws the 5th to the 95th percentile, with the middle half solid. The axis runs from half to twice the median. */
function Distribution({ statistics: { quantilesMs, medianMs } }: { statistics: Statistics }) {
  const at = (step: number): number =>
    Math.max(0, Math.min(100, 50 + 50 * Math.log2(quantilesMs[step] / medianMs || 1)));
  const label = t(
    'speed.percentiles',
    Object.fromEntries(
      [0, 1, 5, 15, 19, 20].map((step) => [`p${5 * step}`, printRounded(quantilesMs[step])]),
    ),
  );
  return (
    <svg
      width="120"
      height="12"
      viewBox="0 0 100 12"
      preserveAspectRatio="none"
      role="img"
      aria-label={label}
    >
      <title>{label}</title>
      <path d={`M${at(0)} 6H${at(20)}`} stroke="var(--muted)" />
      <rect x={at(1)} width={at(19) - at(1)} y="3" height="6" fill="var(--accent)" opacity="0.35" />
      <rect x={at(5) - 0.5} width={at(15) - at(5) + 1} y="0" height="12" fill="var(--accent)" />
    </svg>
  );
}

export function SizeTable({ report: { points, origin } }: { report: BenchReport }) {
  const simulated = origin.kind === 'simulated';
  const otherTimes = listOtherTimes(points);
  const hasShapes = points.some(({ shape }) => shape);
  const hasFlops = !simulated && points.some(({ flops }) => flops);
  const columns = [
    hasShapes ? 'shape' : 'count',
    simulated ? 'simulator' : 'device',
    'spread',
    'distribution',
    'samples',
    hasFlops ? 'teraflops' : 'elements',
    'bandwidth',
    ...otherTimes,
  ] as const;
  const ms = (statistics?: Statistics): string =>
    statistics ? `${printRounded(statistics.medianMs)} ms` : '–';
  return (
    <Card title={t('speed.table')}>
      <SidewaysScroll label={t('speed.table')}>
        <table className="table mono">
          <thead>
            <tr>
              {columns.map((column) => (
                <th key={column}>{t(`speed.${column}`)}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {points.map((point) => (
              <tr key={point.count}>
                <td>{point.shape?.join(' × ') ?? printCount(point.count)}</td>
                <td>
                  {point.launchBound && '≤ '}
                  {ms(point.device)}
                </td>
                <td>±{(100 * point.device.spread).toFixed(1)}%</td>
                <td>
                  <Distribution statistics={point.device} />
                </td>
                <td>
                  {point.device.samples} × {point.batch}
                </td>
                <td>{printRounded(hasFlops ? rateIn('TFLOPS', point) : ratesOf(point).elementsPerSecond)}</td>
                <td>{printRounded(ratesOf(point).gigabytesPerSecond)}</td>
                {otherTimes.map((time) => (
                  <td key={time}>{ms(point[time])}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </SidewaysScroll>
      <p className="note">{t('speed.method')}</p>
    </Card>
  );
}
