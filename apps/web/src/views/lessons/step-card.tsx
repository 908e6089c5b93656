import { symbolOf } from '@aclnn-playground/shared/catalog/operators';
import type { Origin } from '@aclnn-playground/shared/catalog/origin';
import type { Experiment } from '@aclnn-playground/shared/experiment/experiment';
import { Button } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { Chip, LinkButton } from '../../components/buttons.tsx';
import { Callout } from '../../components/callout.tsx';
import { Card } from '../../components/card.tsx';
import { OriginBadge } from '../../components/origin-badge.tsx';
import { useQuery } from '../../components/use-query.ts';
import { placeFor } from '../../connection/places.ts';
import { t } from '../../locales/i18n.ts';
import { choiceOf } from '../../state/calls.ts';
import { openSaved } from '../../state/edits/open.ts';
import {
  experimentOf,
  figuresOfStep,
  fillInFigures,
  inLanguage,
  isClaimMet,
  type Lesson,
  type Step,
} from '../../state/formats/lesson.ts';
import { predictTarget } from '../../state/predict-target.ts';
import { isPending, keysOf, reportOf } from '../../state/results.ts';
import { sameCalls } from '../../state/setup.ts';
import { useApp, useAppState, useLanguage } from '../../state/use-app.ts';
import { Explore } from '../explore/explore.tsx';
import { Anatomy, NumberLine } from './pictures.tsx';
import { scaleOfStep } from './step-scale.ts';

/** Gives the step's figures, from its own run. They stay when the student goes on to change the experiment. */
function useOutcome(step: Step, experiment: Experiment) {
  const { analyst } = useApp();
  const live = useAppState(({ shown }) =>
    shown && !shown.results.some(isPending) && sameCalls(shown.experiment, experiment) ? shown : undefined,
  );
  const [kept, setKept] = useState(live);
  if (live && live !== kept) setKept(live);
  const states = kept?.results.map(({ outcome }) => outcome.state);
  return useQuery(
    [keysOf(kept), states],
    async () =>
      kept && {
        reports: kept.results.map(reportOf),
        figures: await analyst.figures(keysOf(kept), ['typed', ...figuresOfStep(step)]),
      },
  );
}

const keyOfBadge = ({ kind, chip, undocumented }: Origin): string => [kind, chip, undocumented].join();

function Explanation({ step, experiment }: { step: Step; experiment: Experiment }) {
  const language = useLanguage();
  const outcome = useOutcome(step, experiment);
  if (!outcome) return <p className="muted">{t('answer.running')}</p>;
  const { figures, reports } = outcome;
  const print = (value = '?'): string =>
    value === 'passes' || value === 'fails' ? t(`lesson.${value}`) : value;
  const broken = step.claims.filter((claim) => !isClaimMet(claim, figures[claim.figure]));
  const origins = reports
    .flatMap((report) => report?.origin ?? [])
    .filter((origin, i, all) => all.findIndex((other) => keyOfBadge(other) === keyOfBadge(origin)) === i);
  const [first] = experiment.targets;
  const operator = predictTarget(experiment, first).operators.at(0);
  const typed = Number(figures.typed);
  return (
    <>
      <div className="row spread">
        <h3 className="label">{t('lesson.why')}</h3>
        <div className="row">
          {origins.map((origin) => (
            <OriginBadge key={keyOfBadge(origin)} origin={origin} />
          ))}
        </div>
      </div>
      {broken.length > 0 && (
        <Callout>
          <strong>{t('lesson.otherwise')}</strong>
          {broken.map(({ figure, is, above, below }) => {
            const expected = [
              is !== undefined && print(is),
              above !== undefined && `> ${above}`,
              below !== undefined && `< ${below}`,
            ]
              .filter(Boolean)
              .join(', ');
            return (
              <p key={figure + expected}>
                {t('lesson.claim', { figure, expected, got: print(figures[figure]) })}
              </p>
            );
          })}
        </Callout>
      )}
      <p className="prose">
        {fillInFigures(inLanguage(step.explanation, language), (figure) => print(figures[figure]))}
      </p>
      {step.picture === 'numberLine' && Number.isFinite(typed) && (
        <NumberLine value={typed} dtypes={experiment.targets.map(({ dtype }) => dtype)} />
      )}
      {step.picture === 'anatomy' && reports[0] && operator && (
        <Anatomy
          symbol={symbolOf(operator, choiceOf(experiment, first).inplace)}
          report={{ ...reports[0], ...reports[0].stepTimings?.[0] }}
        />
      )}
    </>
  );
}

/** Shows a step's question. Once the step is run, it also shows the explanation above the live playground. */
export function StepCard({ lesson, number, onward }: { lesson: Lesson; number: number; onward: ReactNode }) {
  const language = useLanguage();
  const step = lesson.steps[number - 1];
  const [experiment, setExperiment] = useState<Experiment>();
  const { edit, setScale, setSweepFields, showPage, store } = useApp();
  const changed = useAppState(({ setup }) => experiment && !sameCalls(setup.experiment, experiment));
  const last = number === lesson.steps.length;
  const goTo = (next: number): Promise<void> => showPage({ ...store.getState().page, step: next });

  async function run(): Promise<void> {
    const fresh = experimentOf(step, (product) => placeFor(store.getState().npus, product));
    await edit(openSaved({ experiment: fresh, results: [] }));
    // The range of an earlier sweep does not belong to this experiment, which a lesson may send to Sweep.
    setSweepFields({ range: {} });
    setScale(scaleOfStep(step));
    setExperiment(fresh);
  }
  return (
    <>
      <Card title={t('view.lessons')} untitled>
        <div className="row spread">
          <h2 className="headline">{inLanguage(lesson.title, language)}</h2>
          <span className="note">
            {t('lesson.step', { step: number, steps: lesson.steps.length })} ·{' '}
            <LinkButton onClick={() => showPage({ view: 'lessons' })}>{t('lesson.all')}</LinkButton>
          </span>
        </div>
        <p className="prose question">{inLanguage(step.question, language)}</p>
        {experiment && <Explanation step={step} experiment={experiment} />}
        {experiment && last && lesson.next && (
          <p className="prose">
            <strong>{t('lesson.tryNext')}</strong> {inLanguage(lesson.next, language)}
          </p>
        )}
        <div className="row">
          {number > 1 && <Chip onClick={() => goTo(number - 1)}>{t('lesson.back')}</Chip>}
          {!experiment && <Button onClick={run}>{t('lesson.run')}</Button>}
          {!experiment && <span className="note">{t('lesson.predict')}</span>}
          {experiment &&
            (last ? onward : <Button onClick={() => goTo(number + 1)}>{t('lesson.nextStep')}</Button>)}
          {changed && <Chip onClick={run}>{t('lesson.restore')}</Chip>}
        </div>
      </Card>
      {experiment && <Explore hasExamples={false} />}
    </>
  );
}
