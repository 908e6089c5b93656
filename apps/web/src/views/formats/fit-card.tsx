import { findBestScale, fitRange } from '@aclnn-playground/shared/analysis/range-fit';
import { PROFILED_FORMATS, type SizeProfile } from '@aclnn-playground/shared/analysis/size-profile';
import { firstInputOf } from '@aclnn-playground/shared/experiment/experiment';
import { useMemo } from 'react';
import { Chip, Choice } from '../../components/buttons.tsx';
import { Callout } from '../../components/callout.tsx';
import { Card, Dot } from '../../components/card.tsx';
import { FileChip } from '../../components/file-chip.tsx';
import { printCount, t } from '../../locales/i18n.ts';
import { useApp, useAppState } from '../../state/use-app.ts';
import { FitTable } from './fit-table.tsx';
import { describeFit, printScale } from './fit-words.ts';
import { createSizeAxis } from './size-axis.ts';
import { useFormatsFields } from './use-formats-fields.ts';
import { EXAMPLES, nameInput, type ProfiledTensor, useChosenTensor, useProfile } from './use-profile.ts';

/** The slider reaches this far past 1 and past every best scale, in exponents of 2. */
const SLIDER_MARGIN = 12;
/** No float64 needs a larger exponent to reach any format. */
const MAX_SCALE = 1300;

function readScale(text = ''): number {
  const scale = Number(text);
  return Number.isInteger(scale) && Math.abs(scale) <= MAX_SCALE ? scale : 0;
}

function describeTensor(
  { input, example }: ProfiledTensor,
  { count, zeros, nonFinite }: SizeProfile,
): string {
  const all = printCount(count);
  return [
    input === undefined
      ? t(`fit.about.${example}`, { all })
      : t('fit.about.input', { all, count, name: input }),
    zeros > 0 && t('fit.zeros', { part: printCount(zeros), count: zeros }),
    nonFinite > 0 && t('fit.nonFinite', { part: printCount(nonFinite), count: nonFinite }),
  ]
    .filter(Boolean)
    .join(t('headline.space'));
}

function Fit({ profile }: { profile: SizeProfile }) {
  const { fields, shown, selected, change } = useFormatsFields();
  const scale = readScale(fields.scale);
  const setScale = (next: number): void => change({ scale: next === 0 ? undefined : String(next) });
  const bestScales = useMemo(
    () => PROFILED_FORMATS.map((entry) => [entry, findBestScale(profile, entry)] as const),
    [profile],
  );
  const [entry, best] = bestScales.find(([one]) => one === selected) ?? bestScales[0];
  const scales = [0, ...bestScales.map(([, one]) => one)];
  return (
    <>
      <p aria-live="polite">
        {describeFit(fitRange(profile, entry, scale), profile.count, entry.name, scale)}
      </p>
      <div className="row">
        <label className="scale-slider">
          <span>
            {t('fit.scaleBy')} <strong className="mono">{printScale(scale)}</strong>
          </span>
          <input
            type="range"
            aria-label={t('fit.scaleBy')}
            aria-valuetext={printScale(scale)}
            min={Math.min(scale, Math.min(...scales) - SLIDER_MARGIN)}
            max={Math.max(scale, Math.max(...scales) + SLIDER_MARGIN)}
            value={scale}
            onChange={({ currentTarget }) => setScale(currentTarget.valueAsNumber)}
          />
        </label>
        <Chip onClick={() => setScale(best)}>{t('fit.bestFor', { name: entry.name })}</Chip>
        <Chip disabled={scale === 0} onClick={() => setScale(0)}>
          {t('fit.noScale')}
        </Chip>
      </div>
      <FitTable
        profile={profile}
        axis={createSizeAxis(profile)}
        scale={scale}
        formats={bestScales.filter(([one]) => shown.includes(one))}
        onBest={({ id }, next) => change({ format: id, scale: String(next) })}
      />
      <p className="note row fit-key">
        {(['scaled', 'unscaled', 'normal', 'subnormal'] as const).map((mark) => (
          <span key={mark}>
            <Dot colour={`var(--${mark})`} />
            {t(`fit.key.${mark}`)}
          </span>
        ))}
        <span>{t('fit.key.red')}</span>
      </p>
    </>
  );
}

export function FitCard({ onOpened }: { onOpened(input: string): void }) {
  const { openFile, showError } = useApp();
  const { fields, change } = useFormatsFields();
  const experiment = useAppState(({ setup }) => setup.experiment);
  const chosen = useChosenTensor(fields.tensor);
  const { last, isStale } = useProfile(chosen);
  const options = [
    ...EXAMPLES.map((value) => ({ value, label: t(`fit.tensor.${value}`) })),
    ...Object.keys(experiment.inputs).map((name) => ({
      value: nameInput(name),
      label: t('fit.tensor.input', { name }),
    })),
  ];

  function open(file: File): void {
    const input = chosen.input ?? firstInputOf(experiment);
    openFile(file, input).then((isOpen) => isOpen && onOpened(input), showError);
  }

  return (
    <Card title={t('fit.title')} untitled busy={isStale}>
      <div className="row spread">
        <h2 className="headline">{t('fit.title')}</h2>
        <Choice
          options={options}
          value={chosen.tensor}
          onChange={(tensor) => change({ tensor, scale: undefined })}
        >
          <FileChip label={t('fit.open')} onFile={open} />
        </Choice>
      </div>
      {!last && <p className="note fit-loading">{t('view.loading')}</p>}
      {last && !last.profile && (
        <Callout tone="bad">{t('fit.unreadable', { name: last.input ?? '' })}</Callout>
      )}
      {last?.profile && (
        <>
          {last.profile.binades.length > 0 ? <Fit profile={last.profile} /> : <p>{t('fit.nothing')}</p>}
          <p className="note">{describeTensor(last, last.profile)}</p>
        </>
      )}
    </Card>
  );
}
