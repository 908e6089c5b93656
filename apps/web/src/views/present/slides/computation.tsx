import { MAX_DIGITS, printDigits } from '@aclnn-playground/shared/analysis/digits';
import { printDetails, printTitle } from '@aclnn-playground/shared/analysis/print-headline';
import { printRounded } from '@aclnn-playground/shared/numbers/print';
import { describeFailure } from '../../../components/task-notes.tsx';
import { t, translate } from '../../../locales/i18n.ts';
import type { ComputationFigures } from '../../../state/formats/talk-versions.ts';
import { nameComputation } from '../names.ts';
import { Meter, type PropsWith, Slide } from './slide.tsx';

type Props = PropsWith<ComputationFigures>;

const printShapes = (shapes: NonNullable<ComputationFigures['shapes']>): string =>
  shapes.map((shape) => shape.join(' × ')).join(t('talk.and'));

export function CurveSlide({ talk, figures }: Props) {
  const { curve, count, shapes } = figures;
  const key = t(shapes ? 'talk.runKeyOfSums' : 'talk.runKey');
  const operator = nameComputation(figures);
  const ends = (part: 0 | 2): [number, number] => [
    Math.min(...curve.map((point) => point[part])),
    Math.max(...curve.map((point) => point[part])),
  ];
  const [left, right] = ends(0);
  const [bottom, top] = ends(2);
  const x = (value: number): number => 80 + (900 * (value - left)) / (right - left || 1);
  const y = (value: number): number => 330 - (310 * (value - bottom)) / (top - bottom || 1);
  return (
    <Slide
      talk={talk}
      isUndocumented={figures.undocumented}
      title={
        shapes
          ? t('talk.runSums', { operator, count, shapes: printShapes(shapes) })
          : t('talk.run', { operator, count })
      }
    >
      <svg className="curve" viewBox="0 0 1000 375" role="img" aria-label={key}>
        <path d="M70 10V340H990" className="axis" />
        <polyline
          points={curve.map(([input, , truth]) => `${x(input)},${y(truth)}`).join(' ')}
          className="truth"
        />
        {curve.map(([input, output]) => (
          <circle key={input} cx={x(input)} cy={y(output)} r="3.5" />
        ))}
        <text x="80" y="368">
          {printRounded(left)}
        </text>
        <text x="985" y="368" textAnchor="end">
          {printRounded(right)}
        </text>
        <text x="62" y="28" textAnchor="end">
          {printRounded(top, 2)}
        </text>
        <text x="62" y="335" textAnchor="end">
          {printRounded(bottom, 2)}
        </text>
      </svg>
      <p>{key}</p>
    </Slide>
  );
}

function DigitBars({ digits }: Pick<ComputationFigures, 'digits'>) {
  const share = (count: number): number => Math.min(count, MAX_DIGITS) / MAX_DIGITS;
  return (
    <dl className="digits-by-dtype">
      {digits.map(({ dtype, typical, worst, headline }) => [
        <dt key={dtype}>{dtype}</dt>,
        <dd key={`${dtype} bar`}>
          <Meter share={share(worst)} track={share(typical)} />
        </dd>,
        <dd key={`${dtype} figures`}>
          {t('talk.digitsOf', { typical: printDigits(typical), worst: printDigits(worst) })}
          {headline?.tone === 'wrong' && <small className="wrong">{printTitle(headline, translate)}</small>}
        </dd>,
      ])}
    </dl>
  );
}

export function AnswerSlide({ talk, figures }: Props) {
  const { dtype, count, range, shapes } = figures;
  const operator = nameComputation(figures);
  const headline = figures.digits.find((one) => one.dtype === dtype)?.headline;
  const inputs = range && { count, from: printRounded(range[0]), to: printRounded(range[1]) };
  return (
    <Slide
      talk={talk}
      isUndocumented={figures.undocumented}
      title={headline ? printTitle(headline, translate) : t('talk.digits')}
      subject={
        inputs && dtype
          ? t(shapes ? 'talk.subjectOfSums' : 'talk.subject', {
              operator,
              dtype,
              ...inputs,
              shapes: printShapes(shapes ?? []),
            })
          : operator
      }
      isWrong={headline?.tone === 'wrong'}
    >
      {headline && <p className="details">{printDetails(headline, translate)}</p>}
      <DigitBars digits={figures.digits} />
      {figures.gaps?.map(
        ({ part, failure }) =>
          part !== 'speed' && (
            <p key={part}>
              {t('talk.missing', { dtype: part })} {describeFailure(failure)}
            </p>
          ),
      )}
      <p className="slide-key">
        <span>{t('talk.digitsKey')}</span>
        <span>
          <i className="pale" /> {t('talk.typically')}
        </span>
        <span>
          <i className="solid" /> {t('talk.atWorst')}
        </span>
      </p>
    </Slide>
  );
}

export function SpeedSlide({
  talk,
  figures,
  speed,
}: Props & { speed: NonNullable<ComputationFigures['speed']> }) {
  const { count, flops, deviceMs, endToEndMs } = speed;
  function printRate(ms: number): string {
    if (flops) return t('talk.teraflops', { rate: printRounded(flops / 1e9 / ms) });
    const millions = Number((count / 1e3 / ms).toPrecision(2));
    // A sum has fewer answers than inputs, and it is the inputs that are counted.
    return t(figures.shapes ? 'talk.inputsASecond' : 'talk.answersASecond', { millions });
  }
  const rate = printRate(deviceMs);
  return (
    <Slide
      talk={talk}
      subject={nameComputation(figures)}
      title={talk.origin.kind === 'npu' ? rate : t('talk.standInSpeed', { rate })}
    >
      <p className="lead">
        {endToEndMs === undefined
          ? t('talk.steps')
          : t('talk.withTransfers', { rate: printRate(endToEndMs) })}
      </p>
      <p>{t('talk.speedKey', { operator: nameComputation(figures), count })}</p>
      {speed.launchBound && <p>{t('bench.launchBound')}</p>}
    </Slide>
  );
}
