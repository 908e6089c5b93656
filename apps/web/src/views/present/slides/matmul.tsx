import { printRounded } from '@aclnn-playground/shared/numbers/print';
import { t } from '../../../locales/i18n.ts';
import type { MatmulFigures } from '../../../state/formats/talk-versions.ts';
import { describeMatmul, printShareOfPeak } from '../sentences.ts';
import { Meter, type PropsWith, Slide } from './slide.tsx';

export function MatmulSlide({ talk, figures }: PropsWith<MatmulFigures[]>) {
  const { kind, chip = '?' } = talk.origin;
  const hasPeaks = figures.some(({ peak }) => peak);
  const longest = Math.max(...figures.flatMap(({ teraflops, peak = 0 }) => [teraflops, peak]));
  const notes = [
    t('talk.teraflopsKey'),
    t(hasPeaks ? 'talk.peakKey' : 'talk.noPeak', { chip }),
    kind !== 'npu' && t('talk.standInPeak'),
    figures.some(({ launchBound }) => launchBound) && t('bench.launchBound'),
  ];
  return (
    <Slide talk={talk} subject={t('talk.aboutMatmul')} title={describeMatmul(talk, figures)}>
      <table className="slide-table">
        <thead>
          <tr>
            <th>{t('talk.precision')}</th>
            <th colSpan={2}>TFLOPS</th>
            {hasPeaks && <th>{t('talk.ofPeak')}</th>}
            <th>{t('talk.matrices')}</th>
          </tr>
        </thead>
        <tbody>
          {figures.map(({ dtype, side, teraflops, peak }) => (
            <tr key={dtype}>
              <th scope="row">{dtype}</th>
              <td className="with-meter">
                <Meter share={teraflops / longest} track={peak && peak / longest} />
              </td>
              <td>{printRounded(teraflops)}</td>
              {hasPeaks && (
                <td>
                  {peak &&
                    t('talk.shareOfPeak', {
                      percent: printShareOfPeak(teraflops, peak),
                      peak: printRounded(peak),
                    })}
                </td>
              )}
              <td>
                {side} × {side}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <p className="small-print">{notes.filter(Boolean).join(' ')}</p>
    </Slide>
  );
}
