import { pickDigit } from '@aclnn-playground/shared/model/classify';
import { DIGITS } from '@aclnn-playground/shared/model/network';
import type { Precision } from '@aclnn-playground/shared/model/precisions';
import { printBytes } from '@aclnn-playground/shared/numbers/print';
import { t } from '../../../locales/i18n.ts';
import type { Choices } from '../../../state/formats/presenter.ts';
import type { ModelFigures, PrecisionFigures, Sample } from '../../../state/formats/talk-versions.ts';
import { namePrecision } from '../names.ts';
import { listRoundings, printAccuracy, printImageRate } from '../sentences.ts';
import { Pad, SeenImage } from './pad.tsx';
import { type PropsWith, Slide } from './slide.tsx';

/** A report has no controls, and a saved talk only the switch. */
export interface ModelControls {
  setPrecision(precision: Precision): void;
  live?: {
    isClassifying: boolean;
    setPad(pad: Choices['pad']): void;
    showImage(isHard: boolean): void;
  };
}

const printPercent = (probability: number): string => `${Math.round(100 * probability)}%`;

function findAnswer(sample: Sample | undefined, precision: Precision) {
  const probabilities = sample?.probabilities[precision] ?? [];
  const digit = pickDigit(probabilities);
  return digit === undefined ? undefined : { digit, percent: printPercent(probabilities[digit]) };
}

function Switch({
  talk,
  figures,
  chosen,
  onChange,
}: PropsWith<ModelFigures> & { chosen: Precision; onChange?(precision: Precision): void }) {
  return (
    <fieldset className="precision-switch" aria-label={t('talk.precision')}>
      {figures.precisions.map(({ precision }) => {
        const answer = findAnswer(talk.sample, precision);
        return (
          <button
            key={precision}
            type="button"
            aria-pressed={precision === chosen}
            disabled={!onChange}
            onClick={() => onChange?.(precision)}
          >
            {namePrecision(precision)} <small>{answer ? t('talk.reads', answer) : '–'}</small>
          </button>
        );
      })}
    </fieldset>
  );
}

function Probabilities({ probabilities = [] }: { probabilities?: readonly number[] }) {
  const picked = pickDigit(probabilities);
  const bars = Array.from({ length: DIGITS }, (_, digit) => ({
    digit,
    probability: probabilities[digit] ?? 0,
  }));
  return (
    <ol className="probabilities" aria-label={t('talk.probabilities')}>
      {bars.map(({ digit, probability }) => (
        <li key={digit} data-picked={digit === picked}>
          <span>
            <small>{probability >= 0.01 && printPercent(probability)}</small>
            <i style={{ height: `calc(${probability} * (100% - 1.2em))` }} />
          </span>
          {digit}
        </li>
      ))}
    </ol>
  );
}

function Facts({ talk, figures, row }: PropsWith<ModelFigures> & { row: PrecisionFigures }) {
  const facts = [
    [t('talk.accuracyOf', { images: figures.images }), printAccuracy(figures, row)],
    [t('talk.memory'), printBytes(row.bytes)],
    [
      t(talk.origin.kind === 'npu' ? 'talk.imageRate' : 'talk.standInImageRate'),
      printImageRate(figures, row),
    ],
  ];
  return (
    <dl className="model-facts">
      {facts.map(
        ([name, value]) =>
          value && (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

export function ModelSlide({
  talk,
  figures,
  controls,
}: PropsWith<ModelFigures> & { controls?: ModelControls }) {
  const { sample } = talk;
  const live = controls?.live;
  const row =
    figures.precisions.find(({ precision }) => precision === talk.precision) ?? figures.precisions[0];
  const answer = findAnswer(sample, row.precision);
  const label = sample?.label;
  const isWrong = answer !== undefined && label !== undefined && answer.digit !== label;

  function writeTitle(): string {
    if (answer) return t(isWrong ? 'talk.misreads' : 'talk.readsAs', { ...answer, label: label ?? '' });
    if (!sample) return t(live ? 'talk.draw' : 'talk.slide.model');
    return t(live?.isClassifying ? 'talk.reading' : 'talk.noAnswer');
  }
  return (
    <Slide
      talk={talk}
      subject={t(live ? 'talk.aboutLiveModel' : 'talk.aboutModel', { parameters: figures.parameters })}
      title={writeTitle()}
      isWrong={isWrong}
      isUndocumented={figures.undocumented}
      credit={t('talk.credit')}
      className="model"
    >
      <div className="model-input">
        <Pad sample={sample} onDraw={live?.setPad} />
        {live && (
          <div className="pad-buttons">
            <button type="button" onClick={() => live.setPad(null)}>
              {t('talk.clear')}
            </button>
            <button type="button" onClick={() => live.showImage(false)}>
              {t('talk.testImage')}
            </button>
            <button type="button" title={t('talk.aboutHardImage')} onClick={() => live.showImage(true)}>
              {t('talk.hardImage')}
            </button>
          </div>
        )}
      </div>
      <div className="model-output">
        <Switch talk={talk} figures={figures} chosen={row.precision} onChange={controls?.setPrecision} />
        <div className="model-reading">
          <figure>
            <SeenImage sample={sample} />
            <figcaption>{t('talk.seen')}</figcaption>
          </figure>
          <Probabilities probabilities={sample?.probabilities[row.precision]} />
        </div>
        <Facts talk={talk} figures={figures} row={row} />
        <p className="rounding">
          {listRoundings(figures, [row]).join(' ') || t('talk.rounder.none', { precision: row.precision })}
        </p>
      </div>
    </Slide>
  );
}
