import type { Origin } from '@aclnn-playground/shared/catalog/origin';
import { Callout, FailureText } from '../../components/callout.tsx';
import { OriginBadge } from '../../components/origin-badge.tsx';
import { t } from '../../locales/i18n.ts';
import { type Claim, figuresOfStep, type Step, viewOf } from '../../state/formats/lesson.ts';
import { fillInFigures, inLanguage } from '../../state/formats/lesson-text.ts';
import { isClaimMet, type StepOutcome } from '../../state/lessons/progress.ts';
import { originOf } from '../../state/results.ts';
import { useLanguage } from '../../state/use-app.ts';
import { Verdict } from './guesses.tsx';
import { Prose } from './prose.tsx';

const printFigure = (value = '?'): string =>
  value === 'passes' || value === 'fails' ? t(`lesson.${value}`) : value;

function describeClaim({ figure, is, above, below }: Claim, got: string | undefined): string {
  const expected = [
    is !== undefined && printFigure(is),
    above !== undefined && `> ${above}`,
    below !== undefined && `< ${below}`,
  ];
  return t('lesson.claim', { figure, expected: expected.filter(Boolean).join(', '), got: printFigure(got) });
}

const keyOfBadge = ({ kind, chip, undocumented }: Origin): string => [kind, chip, undocumented].join();

function Origins({ outcome }: { outcome: StepOutcome }) {
  const origins = outcome.set.results.flatMap((result) => originOf(result) ?? []);
  const distinct = new Map(origins.map((origin) => [keyOfBadge(origin), origin]));
  return (
    <div className="row">
      {[...distinct].map(([key, origin]) => (
        <OriginBadge key={key} origin={origin} />
      ))}
    </div>
  );
}

interface ExplanationProps {
  step: Step;
  guess?: number;
  /** Only a step that rests on its Experiment's results has an outcome. */
  outcome?: StepOutcome;
}

/** A step rests on its results if it quotes them, or if Explore shows them. */
export const needsOutcome = (step: Step): boolean =>
  viewOf(step) === 'explore' || figuresOfStep(step).length > 0 || step.picture !== undefined;

export function Explanation({ step, guess, outcome }: ExplanationProps) {
  const language = useLanguage();
  const figures = outcome?.figures ?? {};
  const missing = figuresOfStep(step).filter((figure) => figures[figure] === undefined);
  const [failure] =
    outcome?.set.results.flatMap(({ outcome: one }) => (one.state === 'failed' ? [one.failure] : [])) ?? [];
  // A lesson can be about a refusal, so a failure is a fault only if it costs a figure.
  if (failure && missing.length > 0) {
    return (
      <Callout tone="bad">
        <p>{t('lesson.failed')}</p>
        <FailureText failure={failure} />
      </Callout>
    );
  }
  const broken = step.claims
    .filter((claim) => !missing.includes(claim.figure) && !isClaimMet(claim, figures[claim.figure]))
    .map((claim) => describeClaim(claim, figures[claim.figure]));
  return (
    <>
      {outcome && <Origins outcome={outcome} />}
      {guess && <Verdict step={step} picked={guess} isJudged={broken.length === 0} />}
      {missing.length > 0 && <Callout>{t('lesson.noFigure', { figures: missing.join('; ') })}</Callout>}
      {broken.length > 0 && (
        <Callout>
          <strong>{t('lesson.otherwise')}</strong>
          {[...new Set(broken)].map((sentence) => (
            <p key={sentence}>{sentence}</p>
          ))}
        </Callout>
      )}
      {step.explanation && (
        <Prose>
          {fillInFigures(inLanguage(step.explanation, language), (figure) => printFigure(figures[figure]))}
        </Prose>
      )}
    </>
  );
}
