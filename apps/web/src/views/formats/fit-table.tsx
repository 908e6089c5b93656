import { fitRange } from '@aclnn-playground/shared/analysis/range-fit';
import type { SizeProfile } from '@aclnn-playground/shared/analysis/size-profile';
import { findLimits, type NumberFormat } from '@aclnn-playground/shared/catalog/number-formats';
import { printRounded } from '@aclnn-playground/shared/numbers/print';
import { LinkButton, Term } from '../../components/buttons.tsx';
import { printCount, t } from '../../locales/i18n.ts';
import { isHarmfulLoss, printError, printScale, printShare } from './fit-words.ts';
import { FormatName } from './format-name.tsx';
import { countOnAxis, listDecades, placeOn, type SizeAxis } from './size-axis.ts';

interface FitTableProps {
  profile: SizeProfile;
  axis: SizeAxis;
  scale: number;
  /** Each format comes with its best scale. */
  formats: readonly (readonly [NumberFormat, number])[];
  onBest(entry: NumberFormat, scale: number): void;
}

function Histogram({ profile, axis, scale }: Pick<FitTableProps, 'profile' | 'axis' | 'scale'>) {
  const most = Math.max(1, ...profile.binades.map(({ count }) => count));
  // A bar of one value stays visible, because one overflow is enough to spoil a step of training.
  const draw = (counts: number[]): string =>
    counts
      .map((count, at) =>
        count > 0 ? `M${at + 0.06} 100v${-Math.max(2, Math.min(100, (100 * count) / most))}h0.88V100z` : '',
      )
      .join('');
  return (
    <svg
      className="size-histogram"
      viewBox={`0 0 ${axis.to - axis.from} 100`}
      preserveAspectRatio="none"
      role="img"
      aria-label={t('fit.histogram')}
    >
      {scale !== 0 && <path className="unscaled" d={draw(countOnAxis(profile, axis, 0))} />}
      <path className="scaled" d={draw(countOnAxis(profile, axis, scale))} />
    </svg>
  );
}

function RangeBar({ entry, axis }: { entry: NumberFormat; axis: SizeAxis }) {
  const { smallestSubnormal, smallestNormal, largest } = findLimits(entry.format);
  const between = (from: number, to: number) => ({
    left: `${placeOn(axis, Math.log2(from))}%`,
    right: `${100 - placeOn(axis, Math.log2(to))}%`,
  });
  const label = t('fit.range', { from: printRounded(smallestSubnormal), to: printRounded(largest, 5) });
  return (
    <div className="range-bar" role="img" aria-label={label} title={label}>
      <span className="subnormal" style={between(smallestSubnormal, smallestNormal)} />
      <span className="normal" style={between(smallestNormal, largest)} />
    </div>
  );
}

export function FitTable({ profile, axis, scale, formats, onBest }: FitTableProps) {
  const drawShare = (part: number, label: string, isHarmful: boolean) => (
    <td
      className={isHarmful ? 'bad' : undefined}
      data-label={label}
      title={t('fit.values', { part: printCount(part), all: printCount(profile.count) })}
    >
      {printShare(part, profile.count)}
    </td>
  );
  return (
    <table className="table stacked fits">
      <thead>
        <tr>
          <td />
          <td className="on-axis">
            <Histogram profile={profile} axis={axis} scale={scale} />
          </td>
          <th>{t('fit.lost')}</th>
          <th>{t('fit.overflow')}</th>
          <th>
            <Term name="relativeL2">{t('fit.error')}</Term>
          </th>
          <th>
            <Term name="bestScale">{t('fit.best')}</Term>
          </th>
        </tr>
      </thead>
      <tbody>
        {formats.map(([entry, best]) => {
          const fit = fitRange(profile, entry, scale);
          return (
            <tr key={entry.id}>
              <th scope="row">
                <FormatName entry={entry} />
              </th>
              <td className="on-axis">
                <RangeBar entry={entry} axis={axis} />
              </td>
              {drawShare(fit.lostToZero, t('fit.lost'), isHarmfulLoss(fit, profile.count))}
              {drawShare(fit.overflowed, t('fit.overflow'), fit.overflowed > 0)}
              <td data-label={t('fit.error')}>{printError(fit)}</td>
              <td data-label={t('fit.best')}>
                <LinkButton onClick={() => onBest(entry, best)}>{printScale(best)}</LinkButton>
              </td>
            </tr>
          );
        })}
      </tbody>
      <tfoot>
        <tr>
          <td />
          <td className="on-axis">
            <div className="decades note">
              {listDecades(axis).map((decade) => (
                <span key={decade} style={{ left: `${placeOn(axis, decade * Math.log2(10))}%` }}>
                  {decade === 0 ? 1 : `1e${decade}`}
                </span>
              ))}
            </div>
          </td>
        </tr>
      </tfoot>
    </table>
  );
}
