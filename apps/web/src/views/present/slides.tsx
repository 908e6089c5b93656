import { MAX_DIGITS, printDigits } from '@aclnn-playground/shared/analysis/digits';
import { printDetails, printTitle } from '@aclnn-playground/shared/analysis/print-headline';
import { isUndocumented } from '@aclnn-playground/shared/catalog/check';
import { describeOrigin } from '@aclnn-playground/shared/catalog/origin';
import { printRounded } from '@aclnn-playground/shared/numbers/print';
import type { ReactNode } from 'react';
import { describeFailure } from '../../components/task-notes.tsx';
import { t, translate, translateAll } from '../../locales/i18n.ts';
import type { Talk } from '../../state/formats/talk.ts';
import { nameTalkSubject } from './subject.ts';

// The slides use only plain elements and SVG, so that they also make a report that needs no script.

interface SlideProps {
  talk: Talk;
  title: string;
  /** The subject stands above a title that does not name it. */
  subject?: string;
  isWrong?: boolean;
  children: ReactNode;
}

function Slide({ talk: { origin }, title, subject, isWrong, children }: SlideProps) {
  // A file must name its host. A live audience has no use for it.
  const shown = origin.recorded ? origin : { ...origin, host: undefined };
  return (
    <section className="slide">
      <hgroup>
        {subject && <p>{subject}</p>}
        <h2 className={isWrong ? 'wrong' : undefined}>{title}</h2>
      </hgroup>
      <div>{children}</div>
      <footer data-measured={(origin.kind === 'npu' && !origin.recorded) || undefined}>
        {translateAll(describeOrigin(shown))}
      </footer>
    </section>
  );
}

function DeviceSlide({ talk }: { talk: Talk }) {
  const { kind, product, chip = '?', cann = '?' } = talk.origin;
  const source = kind === 'imported' ? 'simulated' : kind;
  return (
    <Slide talk={talk} title={t(`talk.device.${source}`, { product })}>
      <p className="lead">{t(`talk.about.${source}`, { chip, cann })}</p>
    </Slide>
  );
}

const printShapes = (shapes: NonNullable<Talk['shapes']>): string =>
  shapes.map((shape) => shape.join(' × ')).join(t('talk.and'));

function RunSlide({ talk }: { talk: Talk }) {
  const { curve, count, shapes } = talk;
  const key = t(shapes ? 'talk.runKeyOfSums' : 'talk.runKey');
  const operator = nameTalkSubject(talk);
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
      title={
        shapes
          ? t('talk.runSums', { operator, count, shapes: printShapes(shapes) })
          : t('talk.run', { operator, count })
      }
    >
      <svg viewBox="0 0 1000 375" role="img" aria-label={key}>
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

function DigitBars({ talk: { digits, version } }: { talk: Talk }) {
  const share = (count: number): string => `${(100 * Math.min(count, MAX_DIGITS)) / MAX_DIGITS}%`;
  // Older talks list their dtypes from the worst on.
  const ranked = version < 3 ? digits.toReversed() : digits;
  return (
    <dl className="digits-by-dtype">
      {ranked.map(({ dtype, typical, worst, headline }) => [
        <dt key={dtype}>{dtype}</dt>,
        <dd key={`${dtype} bar`} aria-hidden>
          <span className="typical" style={{ width: share(typical) }} />
          <span className="worst" style={{ width: share(worst) }} />
        </dd>,
        <dd key={`${dtype} figures`}>
          {t('talk.digitsOf', { typical: printDigits(typical), worst: printDigits(worst) })}
          {headline?.tone === 'wrong' && <small className="wrong">{printTitle(headline, translate)}</small>}
        </dd>,
      ])}
    </dl>
  );
}

function AnswerSlide({ talk }: { talk: Talk }) {
  const { dtype, count, range, shapes } = talk;
  const operator = nameTalkSubject(talk);
  const headline = talk.digits.find((one) => one.dtype === dtype)?.headline;
  const inputs = range && { count, from: printRounded(range[0]), to: printRounded(range[1]) };
  return (
    <Slide
      talk={talk}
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
      <DigitBars talk={talk} />
      {talk.gaps?.map(
        ({ part, failure }) =>
          part !== 'speed' && (
            <p key={part}>
              {t('gap.digits', { dtype: part })} {describeFailure(failure)}
            </p>
          ),
      )}
      <p className="slide-key">
        <span>{t('talk.digitsKey')}</span>
        <span>
          <i className="typical" /> {t('talk.typically')}
        </span>
        <span>
          <i className="worst" /> {t('talk.atWorst')}
        </span>
      </p>
    </Slide>
  );
}

function SpeedSlide({ talk }: { talk: Talk }) {
  const { speed, origin } = talk;
  if (!speed) {
    const gap = talk.gaps?.find(({ part }) => part === 'speed');
    return (
      <Slide talk={talk} title={t(gap ? 'gap.speed' : 'talk.noSpeed')}>
        <p className="lead">{gap ? describeFailure(gap.failure) : t('talk.whyNoSpeed')}</p>
      </Slide>
    );
  }
  const millions = (ms: number): number => Number((speed.count / 1e3 / ms).toPrecision(2));
  return (
    <Slide
      talk={talk}
      title={t(origin.kind === 'npu' ? 'talk.speed' : 'talk.standInSpeed', {
        millions: millions(speed.deviceMs),
        // A sum has fewer answers than inputs, and it is the inputs that are counted.
        what: talk.shapes ? 'talk.inputs' : 'talk.answers',
      })}
    >
      <p className="lead">
        {speed.endToEndMs === undefined
          ? t('talk.steps')
          : t('talk.withTransfers', { millions: millions(speed.endToEndMs) })}
      </p>
      <p>{t('talk.speedKey', { operator: nameTalkSubject(talk), count: speed.count })}</p>
      {speed.launchBound && <p>{t('bench.launchBound')}</p>}
    </Slide>
  );
}

function SupportSlide({ talk }: { talk: Talk }) {
  const { support, origin } = talk;
  const marks = support.map(({ operator, supported }) => {
    if (!supported) return '–';
    return isUndocumented(operator, origin.product) ? '(✓)' : '✓';
  });
  const count = marks.filter((mark) => mark === '✓').length;
  return (
    <Slide
      talk={talk}
      title={t(origin.product === 'unknown' ? 'talk.present' : 'talk.support', {
        count,
        total: support.length,
      })}
    >
      <ul className="operators">
        {support.map(({ operator }, index) => (
          <li key={operator} data-supported={marks[index] === '✓'}>
            {marks[index]} {operator}
          </li>
        ))}
      </ul>
      <p>{t('talk.supportKey')}</p>
      {marks.includes('(✓)') && <p>(✓) {t('support.key.undocumented')}</p>}
    </Slide>
  );
}

export const SLIDES = [AnswerSlide, RunSlide, DeviceSlide, SpeedSlide, SupportSlide];
