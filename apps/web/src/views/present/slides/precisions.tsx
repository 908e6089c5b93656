import { PRECISIONS } from '@aclnn-playground/shared/model/precisions';
import { printBytes } from '@aclnn-playground/shared/numbers/print';
import { printCount, t } from '../../../locales/i18n.ts';
import type { ModelFigures } from '../../../state/formats/talk-versions.ts';
import { namePrecision } from '../names.ts';
import { describeTrade, listRoundings, printAccuracy, printImageRate } from '../sentences.ts';
import { Meter, type PropsWith, Slide } from './slide.tsx';

export function PrecisionsSlide({ talk, figures }: PropsWith<ModelFigures>) {
  const { precisions, parameters, images } = figures;
  const [widest] = precisions;
  const isTimed = precisions.some(({ speed }) => speed);
  const refused = PRECISIONS.filter((one) => precisions.every(({ precision }) => precision !== one));
  const notes = [
    ...listRoundings(figures),
    ...refused.map((precision) => t('talk.refused', { name: namePrecision(precision) })),
    isTimed && t('talk.imageRateKey', { images }),
    precisions.some(({ speed }) => speed?.launchBound) && t('bench.launchBound'),
  ];
  return (
    <Slide
      talk={talk}
      subject={t('talk.aboutPrecisions', { parameters })}
      title={describeTrade(figures)}
      isUndocumented={figures.undocumented}
      credit={t('talk.credit')}
    >
      <table className="slide-table">
        <thead>
          <tr>
            <th>{t('talk.precision')}</th>
            <th colSpan={2}>{t('talk.memory')}</th>
            <th>{t('talk.accuracyOf', { images })}</th>
            <th>{t('talk.changed')}</th>
            {isTimed && <th>{t(talk.origin.kind === 'npu' ? 'talk.imageRate' : 'talk.standInImageRate')}</th>}
          </tr>
        </thead>
        <tbody>
          {precisions.map((row) => (
            <tr key={row.precision}>
              <th scope="row">{namePrecision(row.precision)}</th>
              <td className="with-meter">
                <Meter share={row.bytes / widest.bytes} />
              </td>
              <td>{printBytes(row.bytes)}</td>
              <td>{printAccuracy(figures, row)}</td>
              <td>{row === widest ? '' : printCount(row.changed)}</td>
              {isTimed && <td>{printImageRate(figures, row)}</td>}
            </tr>
          ))}
        </tbody>
      </table>
      <p className="small-print">{notes.filter(Boolean).join(' ')}</p>
    </Slide>
  );
}
