import { symbolOf } from '@aclnn-playground/shared/catalog/operators';
import type { Stage } from '@aclnn-playground/shared/device';
import { type Dtype, formatOf } from '@aclnn-playground/shared/numbers/dtypes';
import { printBytes, printRounded } from '@aclnn-playground/shared/numbers/print';
import { Card, SidewaysScroll } from '../../components/card.tsx';
import { t } from '../../locales/i18n.ts';
import { choiceOf } from '../../state/calls.ts';
import type { Step } from '../../state/formats/lesson.ts';
import type { StepOutcome } from '../../state/lessons/progress.ts';
import { predictTarget } from '../../state/predict-target.ts';
import { reportOf } from '../../state/results.ts';
import type { Report } from '../../workers/result.ts';

const MOST_TICKS = 150;

/** Shows each dtype's numbers around `value`, over three steps of the coarsest dtype. */
function NumberLine({ value, dtypes }: { value: number; dtypes: Dtype[] }) {
  const reach = 1.5 * Math.max(...dtypes.map((dtype) => formatOf(dtype).ulpAt(value)));
  const at = (x: number): string => `${50 + (50 * (x - value)) / reach}%`;
  return (
    <figure className="number-line">
      {[...new Set(dtypes)].map((dtype) => {
        const format = formatOf(dtype);
        const step = format.ulpAt(value);
        const stored = format.round(value);
        const count = Math.round((2 * reach) / step);
        // The search takes half steps, because the spacing halves below a power of two.
        const ticks =
          count > MOST_TICKS
            ? []
            : [
                ...new Set(
                  Array.from({ length: 4 * count + 1 }, (_, i) =>
                    format.round(stored + ((i - 2 * count) * step) / 2),
                  ),
                ),
              ].filter((x) => Math.abs(x - value) <= reach);
        const about = t('lesson.numbersHere', { count: ticks.length || count });
        return [
          <span key={dtype}>{dtype}</span>,
          <svg key={`${dtype} line`} width="100%" height="26" role="img" aria-label={`${dtype}: ${about}`}>
            <rect
              width="100%"
              y={ticks.length ? 12.5 : 6}
              height={ticks.length ? 1 : 14}
              fill="var(--muted)"
              opacity="0.5"
            />
            {ticks.map((x) => (
              <line key={x} x1={at(x)} x2={at(x)} y1="6" y2="20" stroke="var(--muted)" strokeWidth="1.5" />
            ))}
            <line x1="50%" x2="50%" y2="26" stroke="var(--mark)" strokeDasharray="3 2" />
            {Number.isFinite(stored) && <circle cx={at(stored)} cy="13" r="5" fill="var(--accent)" />}
          </svg>,
          <span key={`${dtype} count`} className="note">
            {about}
          </span>,
        ];
      })}
      <figcaption className="note">
        {t('lesson.numberLine', {
          value: printRounded(value, 9),
          from: printRounded(value - reach, 5),
          to: printRounded(value + reach, 5),
        })}
      </figcaption>
    </figure>
  );
}

/** Shows the steps of an aclnn call, beside the run's own timings. */
function Anatomy({
  symbol,
  report: { timings, workspaceBytes, origin, launchBound },
}: {
  symbol: string;
  report: Report;
}) {
  const ms = (stage: Stage): string | undefined =>
    timings[stage] === undefined
      ? undefined
      : `${launchBound && stage === 'deviceMs' ? '≤ ' : ''}${printRounded(timings[stage])} ms`;
  const steps = [
    ['upload', 'aclrtMalloc, aclrtMemcpy, aclCreateTensor', ms('uploadMs')],
    ['plan', `${symbol}GetWorkspaceSize`, ms('workspaceMs')],
    ['workspace', 'aclrtMalloc', workspaceBytes === undefined ? undefined : printBytes(workspaceBytes)],
    [
      'launch',
      `${symbol}, aclrtSynchronizeStream`,
      ms('deviceMs') ?? `${ms('simulatorMs')} (${t('speed.simulator')})`,
    ],
    ['download', 'aclrtMemcpy, aclDestroyTensor, aclrtFree', ms('downloadMs')],
  ] as const;
  return (
    <SidewaysScroll label={t('anatomy.title')}>
      <table className="table">
        <thead>
          <tr>
            <th className="text">{t('anatomy.title')}</th>
            <th className="text">{t('anatomy.calls')}</th>
            <th>{t(origin.kind === 'imported' ? 'badge.imported' : `timing.${origin.kind}`)}</th>
          </tr>
        </thead>
        <tbody>
          {steps.map(([name, calls, figure], i) => (
            <tr key={name}>
              <td className="text">
                {i + 1}. {t(`anatomy.${name}`)}
              </td>
              <td className="mono" style={{ textAlign: 'left' }}>
                {calls}
              </td>
              <td className={figure ? 'mono' : 'note'}>{figure ?? t('anatomy.needsNpu')}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </SidewaysScroll>
  );
}

function drawPicture(name: Step['picture'], { set: { experiment, results }, figures }: StepOutcome) {
  if (name === 'numberLine') {
    const value = Number(figures.typed);
    return (
      Number.isFinite(value) && (
        <NumberLine value={value} dtypes={experiment.targets.map(({ dtype }) => dtype)} />
      )
    );
  }
  const [first] = experiment.targets;
  const report = reportOf(results[0]);
  const operator = predictTarget(experiment, first).operators.at(0);
  if (!report || !operator) return false;
  const symbol = symbolOf(operator, choiceOf(experiment, first).inplace);
  return <Anatomy symbol={symbol} report={{ ...report, ...report.stepTimings?.[0] }} />;
}

export function Picture({ name, outcome }: { name: Step['picture']; outcome: StepOutcome }) {
  const picture = drawPicture(name, outcome);
  return (
    picture && (
      <Card title={t('lesson.picture')} untitled>
        {picture}
      </Card>
    )
  );
}
